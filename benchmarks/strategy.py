"""Whether each piece of advice for a box of pieces keeps more tilings than a move that ignores it."""

import random
from collections import defaultdict
from statistics import fmean

import numpy as np

import tutor
from benchmarks.measure import report
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.oracle.search import finder, solutions
from tutor.proof.knowledge import Knowledge
from tutor.support.bits import members
from tutor.teaching.strategy import awkward_piece, handiest_piece, open_places, tightest_cell


def run() -> None:
    for board in ("6x10", "5x12", "scott"):
        for advice, (followed, ignored) in gains(board, 300).items():
            report(f"{board}: {advice}", f"{followed:.1%} against {ignored:.1%}")


def gains(board: str, positions: int) -> dict[str, tuple[float, float]]:
    """The mean share of the tilings that a random move keeps, if it follows the advice and if not.

    A position is up to four pieces of a random tiling.
    """
    puzzle, chance = tutor.load(board), random.Random(0)
    problem, start = tiling_problem(puzzle), Knowledge.at_start(puzzle)
    index, sound = start.index, open_placements(puzzle)
    tilings = np.array(list(solutions(finder(problem, sound))))
    shares = defaultdict[str, list[tuple[float, float]]](list)
    for _ in range(positions):
        laid = chance.sample(chance.choice(tilings.tolist()), chance.randrange(5))
        known, left = start.after(*map(index.placing, laid)), tilings[np.isin(tilings, laid).sum(axis=1) == len(laid)]
        kept, places = np.bincount(left.ravel(), minlength=len(problem)) / len(left), open_places(known, sound)
        awkward, moves = awkward_piece(known, places), set(members(places))
        handiest = handiest_piece(known, places)
        assert awkward
        fitting = set(members(known.usable & ~known.finished))
        tried = set(chance.sample(sorted(fitting), min(len(fitting), 100)))
        following = {
            "awkward pieces first": (set(awkward.places), moves),
            "the tightest corner": (set(tightest_cell(known, places).places), moves),
            "the handiest piece last": ({at for at in moves if index.piece[at] != handiest}, moves),
            "multiples of 5": ({at for at in tried if not known.stranded_by(index.footprint[at])}, tried),
        }
        for advice, (good, every) in following.items():
            if good and every - good:
                shares[advice].append((kept[list(good)].mean(), kept[list(every - good)].mean()))
    return {advice: (fmean(a for a, _ in pairs), fmean(b for _, b in pairs)) for advice, pairs in shares.items()}
