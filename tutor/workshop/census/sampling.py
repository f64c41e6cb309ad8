"""Estimates a census, and its cost, from a uniform sample."""

import random
import time
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from tutor.oracle.counting import count
from tutor.oracle.families import Families
from tutor.support.bits import bit_set
from tutor.support.reporting import Report
from tutor.workshop.census.ranges import Census, ready

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# For each board of the sample, so many nodes are timed in each stratum.
NODES_PER_BOARD = 50_000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate._make(number * factor for number in self)


def estimates(census: Census, size: int, seed: int, report: Report) -> dict[str, Estimate]:
    """The census's columns. A board is drawn only as the least of its images, so each is equally likely."""
    chance, found = random.Random(f"sample {seed}"), list[int]()
    while len(found) < size:
        holes = chance.sample(range(census.box.size), census.holes)
        if bit_set(holes) == min(bit_set(move[hole] for hole in holes) for move in census.box.moves):
            report(f"Sampling: board {len(found) + 1:,} of {size:,}")
            found.append(count(census.box.board(bit_set(holes)), limit=2 if census.verdicts_only else None).found)
    shares = {
        "unsolvable": _share(found.count(0), size),
        "solvable": _share(size - found.count(0), size),
        "unique": _share(found.count(1), size),
    }
    if not census.verdicts_only:
        shares["tilings"] = _around(fmean(found), variance(found) / size)
    return {name: share.times(census.board_count) for name, share in shares.items()}


def core_seconds(census: Census, size: int, seed: int, report: Report) -> Estimate:
    """Times the census's own engine on random families, with about the same work for each stratum."""
    chance, total, spread = random.Random(f"forecast {seed}"), 0.0, 0.0
    for number, stratum in enumerate(census.strata, 1):
        seconds, families = list[float](), ready(census, stratum, 0, 0)
        # A call from Python takes longer than most heads of a sparse box, and a real range makes few.
        overhead = min(_timed(families) for _ in range(20))
        until, heads = families.sweep.nodes + size * NODES_PER_BOARD, min(stratum.heads, size)
        while len(seconds) < heads and (families.sweep.nodes < until or len(seconds) < 2):
            families, spent = ready(census, stratum, chance.randrange(stratum.heads), 1), 0.0
            while families.heads_left:
                report(f"Timing families: stratum {number} of {len(census.strata)}")
                spent += _timed(families) - overhead
            seconds.append(spent)
        total += stratum.heads * fmean(seconds)
        spread += stratum.heads**2 * variance(seconds) / len(seconds) if len(seconds) > 1 else 0
    return _around(total, spread)


def _timed(families: Families) -> float:
    began = time.thread_time()
    families.advance()
    return time.thread_time() - began


def _around(mean: float, spread: float) -> Estimate:
    return Estimate(mean, max(0.0, mean - Z * sqrt(spread)), mean + Z * sqrt(spread))


def _share(hits: int, size: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    centre = (hits + Z**2 / 2) / (size + Z**2)
    half = Z * sqrt(hits * (size - hits) / size + Z**2 / 4) / (size + Z**2)
    return Estimate(hits / size, max(0.0, centre - half), min(1.0, centre + half))
