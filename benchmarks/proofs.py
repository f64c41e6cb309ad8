"""The length of default proofs against the baselines in boards.tsv, and the time that they take."""

import json
import sys
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks.measure import boards, command, in_x, report


def run() -> None:
    small = boards("small")[0]["board"]
    with TemporaryDirectory() as empty:
        report("first run, which compiles", in_x(command("explain", small, TUTOR_CACHE=empty).seconds), "10 X")
    process = min(command("explain", small) for _ in range(4))
    report("a small board, as a whole process", f"{in_x(process.seconds)}, {process.megabytes:.0f} MB", "0.3 X, 400 MB")
    for tier in ("published", "small", "medium", "full", "impossible"):
        compare(tier, "greedy", {"medium": "0.75", "full": "0.75 within 5 X"}.get(tier, "1.0"))
    for profile, target in (("plain", ""), ("beginner", ""), ("by-eye", "1.25")):
        compare("medium", "greedy", target, "--heuristic", profile)
    process = command("grade", "sollbruchstelle", "--json")
    asked = json.loads(process.output)["oracle_steps"]
    report(f"sollbruchstelle, with {asked} oracle steps", in_x(process.seconds), "6 X")


def compare(tier: str, baseline: str, target: str, *options: object) -> None:
    rows = boards(tier)
    process = command("explain", *(row["board"] for row in rows), "--json", *options)
    ratios = []
    for row, proof in zip(rows, map(json.loads, process.output.splitlines()), strict=True):
        if proof["outcome"] != row["outcome"] or proof["figures"]["oracle_steps"]:
            sys.exit(f"The proof of {row['name']} has the wrong outcome, or an oracle step.")
        ratios.append(proof["figures"]["effort"] / int(row[baseline]))
    what = " ".join(map(str, [tier, *options]))
    report(f"{what}: effort over {baseline}", f"{geometric_mean(ratios):.3f} in {in_x(process.seconds)}", target)
