"""Proofs that are given time, or room."""

from benchmarks.proofs import measure


def run() -> None:
    for tier in ("medium", "full"):
        measure(tier, "", "--think", 3, "--threads", 1)
    measure("hard", "", "--no-oracle")
    measure("extreme", "", "--no-oracle")
