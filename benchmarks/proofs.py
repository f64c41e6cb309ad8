"""The load, the pictures and the words of proofs of the boards in boards.tsv, and the time that they take."""

import json
import sys
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks.measure import boards, command, in_x, report


def run() -> None:
    small = boards("small")[0]["board"]
    with TemporaryDirectory() as empty:
        report("first run, which compiles", in_x(command("explain", small, TUTOR_CACHE=empty).seconds), "3.5 X")
    process = min(command("explain", small) for _ in range(4))
    report("a small board, as a whole process", f"{in_x(process.seconds)}, {process.megabytes:.0f} MB", "0.3 X, 400 MB")
    for tier in ("published", "small", "medium", "full", "impossible"):
        measure(tier, "5 X" * (tier == "full"))
    for profile in ("plain", "beginner", "by-eye"):
        measure("medium", "", "--heuristic", profile)
    measure("medium", "", "--method", "pieces")
    process = command("grade", "sollbruchstelle", "--json")
    asked = json.loads(process.output)["oracle_steps"]
    report(f"sollbruchstelle, with {asked} oracle steps", in_x(process.seconds), "6 X")


def measure(tier: str, target: str, *options: object) -> None:
    rows = boards(tier)
    process = command("explain", *(row["board"] for row in rows), "--json", *options)
    proofs = list(map(json.loads, process.output.splitlines()))
    for row, proof in zip(rows, proofs, strict=True):
        if proof["outcome"] != row["outcome"]:
            sys.exit(f"The proof of {row['name']} has the wrong outcome.")
    load = geometric_mean(proof["figures"]["load"] for proof in proofs)
    pictures = geometric_mean(len(proof["walkthrough"]) for proof in proofs)
    words = geometric_mean(sum(len(it["text"].split()) for it in proof["walkthrough"]) for proof in proofs)
    asked = sum(proof["figures"]["oracle_steps"] for proof in proofs)
    figures = f"{load:.1f}, {pictures:.1f}, {words:.0f}, {asked} in {in_x(process.seconds)}"
    report(" ".join(map(str, [tier, *options])) + ": load, pictures, words, oracle steps", figures, target)
