"""Sorts all solutions into a tree, each time by the piece that has fewest distinct places."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from tutor.oracle.problem import open_placements, tiling_problem
from tutor.puzzle.symmetry import Symmetry
from tutor.puzzle.table import Mask
from tutor.studies.links import Solutions, Tiling
from tutor.support.reporting import Report


class Branch(NamedTuple):
    piece: str  # empty at the root
    placements: Tiling  # of that piece; none if it is left out
    solutions: list[int]
    branches: list["Branch"]


def index_tree(found: Solutions, report: Report) -> Branch:
    """A piece's places are those that it has on the board, beside the pieces pinned above. Empty ones are left out."""
    puzzle, problem = found.puzzle, tiling_problem(found.puzzle)
    piece_of = puzzle.table.piece.tolist()

    def split(tilings: list[Tiling], group: list[Symmetry], allowed: Mask) -> list[Branch]:
        report("Building the index")
        if len({found.number[tiling] for tiling in tilings}) < 2:
            return []
        keeping = [[one for one in group if one.pieces[piece] == piece] for piece in range(len(puzzle.pool.names))]
        places = [_orbits(allowed & (puzzle.table.piece == piece), own) for piece, own in enumerate(keeping)]
        for piece in np.argsort(places, kind="stable").tolist():
            by_place = defaultdict(list)
            for tiling in tilings:
                by_place[tuple(placement for placement in tiling if piece_of[placement] == piece)].append(tiling)
            if len(by_place) > 1:
                break
        branches = []
        for place, these in sorted(by_place.items()):
            if all(place <= _image(symmetry, place) for symmetry in keeping[piece]):
                still = [symmetry for symmetry in keeping[piece] if _image(symmetry, place) == place]
                below = split(these, still, reduce(problem.given, place, allowed))
                branches.append(
                    Branch(puzzle.pool.names[piece], place, sorted({*map(found.number.__getitem__, these)}), below)
                )
        return branches

    branches = split(list(found.number), found.group, open_placements(puzzle))
    return Branch("", (), list(range(len(found.tilings))), branches)


def walk(branch: Branch, depth: int = 0) -> Iterator[tuple[int, Branch]]:
    yield depth, branch
    for inner in branch.branches:
        yield from walk(inner, depth + 1)


def _orbits(placements: Mask, group: list[Symmetry]) -> int:
    own = np.flatnonzero(placements)
    return int((np.min([own, *(symmetry.placements[own] for symmetry in group)], axis=0) == own).sum())


def _image(symmetry: Symmetry, place: Tiling) -> Tiling:
    return tuple(sorted(int(symmetry.placements[placement]) for placement in place))
