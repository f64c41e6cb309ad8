"""The load of default proofs against the baselines in boards.tsv, and the time that they take."""

import json
import sys
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import boards, command, in_x, report


def run() -> None:
    small = boards("small")[0]["board"]
    with TemporaryDirectory() as empty:
        report("first run, which compiles", in_x(command("explain", small, TUTOR_CACHE=empty).seconds), "10 X")
    process = min(command("explain", small) for _ in range(4))
    report("a small board, as a whole process", f"{in_x(process.seconds)}, {process.megabytes:.0f} MB", "0.3 X, 400 MB")
    for tier in ("published", "small", "medium", "full"):
        compare(tier, {"medium": "0.8, 0.45", "full": "0.7, 0.35 within 5 X"}.get(tier, ""))
    for profile in ("plain", "beginner", "by-eye"):
        compare("medium", "", "--heuristic", profile)
    compare_effort("impossible", "greedy")
    process = command("grade", "sollbruchstelle", "--json")
    asked = json.loads(process.output)["oracle_steps"]
    report(f"sollbruchstelle, with {asked} oracle steps", in_x(process.seconds), "6 X")


def compare(tier: str, target: str, *options: object) -> None:
    explained, took = _explained(tier, *options)
    load = geometric_mean(proof["figures"]["load"] / int(row["load"]) for row, proof in explained)
    words = geometric_mean(_words(proof["steps"]) / int(row["words"]) for row, proof in explained)
    report(" ".join(map(str, [tier, *options])) + ": load, words", f"{load:.3f}, {words:.3f} in {took}", target)


def compare_effort(tier: str, baseline: str, *options: object) -> None:
    explained, took = _explained(tier, *options)
    effort = geometric_mean(proof["figures"]["effort"] / int(row[baseline]) for row, proof in explained)
    report(" ".join(map(str, [tier, *options])) + f": effort over {baseline}", f"{effort:.3f} in {took}")


def _explained(tier: str, *options: object) -> tuple[list[tuple[dict[str, str], Any]], str]:
    rows = boards(tier)
    process = command("explain", *(row["board"] for row in rows), "--json", *options)
    explained = list(zip(rows, map(json.loads, process.output.splitlines()), strict=True))
    for row, proof in explained:
        if proof["outcome"] != row["outcome"] or proof["figures"]["oracle_steps"]:
            sys.exit(f"The proof of {row['name']} has the wrong outcome, or an oracle step.")
    return explained, in_x(process.seconds)


def _words(steps: list[Any]) -> int:
    unfolded = [step for step in steps if "steps" in step and not (step.get("at_once") or "same_as" in step)]
    inside = sum(_words(step["steps"]) + len(step["closing_caption"].split()) for step in unfolded)
    return inside + sum(len(step["caption"].split()) for step in steps)
