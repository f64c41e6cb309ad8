"""The length of proofs that are given time, or room."""

import json

from benchmarks.measure import command, report
from benchmarks.proofs import compare


def run() -> None:
    for tier in ("published", "medium", "full"):
        compare(tier, "best_known", "0.85", "--think", 5)
    for name, target in (("minotaur-p5", "10"), ("minotaur-s2", "35")):
        proof = json.loads(command("explain", name, "--json", "--think", 5).output)
        report(f"{name} --think 5", f"{proof['figures']['steps']} steps", target)
    compare("hard", "greedy", "0.5", "--no-oracle")
    compare("extreme", "by_pieces", "", "--no-oracle")
