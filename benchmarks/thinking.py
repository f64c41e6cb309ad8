"""Proofs that are given time, or room."""

from benchmarks.proofs import compare, compare_effort


def run() -> None:
    for tier in ("medium", "full"):
        compare(tier, "", "--think", 3, "--threads", 1)
    compare_effort("hard", "greedy", "--no-oracle")
    compare_effort("extreme", "by_pieces", "--no-oracle")
