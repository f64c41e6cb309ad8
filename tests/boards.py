"""Boards for tests, and a second opinion on them that shares no search with the product."""

from collections import Counter
from functools import cache

import pytest
import xcover

import tutor
from tutor.puzzle.puzzle import puzzle_on
from tutor.story.narrative import Story


def tilings_by_xcover(puzzle):
    """Each tiling as a set of sets of cells. Placements are found by sliding every orientation everywhere."""
    pool, cells = puzzle.pool, set(puzzle.cells)
    options = []
    for piece in pool.pieces:
        for shape in piece.orientations:
            for row, column in puzzle.cells:
                laid = [(r + row - shape[0][0], c + column - shape[0][1]) for r, c in shape]
                if cells.issuperset(laid) and pool.handling.normal(laid) == shape:
                    options.append((piece, laid))
    if {cell for _, laid in options for cell in laid} != cells:
        return []
    singles = sorted({piece.name for piece, _ in options if piece.supply == 1})
    rows = [[str(cell) for cell in laid] + [piece.name] * (piece.supply == 1) for piece, laid in options]
    found = []
    for cover in xcover.covers(rows, primary=[str(cell) for cell in puzzle.cells], secondary=singles):
        used = Counter(options[number][0].name for number in cover)
        if all(
            max((piece.supply or 1) * pool.spec.all_pieces, dict(pool.spec.least).get(piece.name, 0))
            <= used[piece.name]
            <= (piece.supply or len(cells))
            for piece in pool.pieces
        ):
            found.append(frozenset(frozenset(options[number][1]) for number in cover))
    return found


def turned(puzzle, motion):
    return puzzle_on(puzzle.lattice.moved(puzzle.cells, motion), puzzle.pool)


def queens(n):
    lines = [" ".join([*(f"r{i} c{i}" for i in range(n)), "|", *(f"a{i} b{i}" for i in range(2 * n - 1))])]
    return "\n".join(lines + [f"r{r} c{c} a{r + c} b{r - c + n - 1}" for r in range(n) for c in range(n)])


def langford(n):
    lines = [" ".join([*(f"d{i}" for i in range(1, n + 1)), *(f"s{i}" for i in range(2 * n))])]
    return "\n".join(lines + [f"d{d} s{i} s{i + d + 1}" for d in range(1, n + 1) for i in range(2 * n - d - 1)])


def explained(name, **options):
    return tutor.explain(tutor.load(name), **options) if options else _default_proof(tutor.load(name))


@cache
def _default_proof(puzzle):
    """A proof cannot be changed, so tests share it."""
    return tutor.explain(puzzle)


def frames(proof, full=False):
    return Story(proof, full=full).frames()


AWKWARD_TITLE = '<b>&"50%_#{x}\\ [red]'


def sampled(items, every):
    """Only a sample of them is in the quick tests."""
    return [pytest.param(item, marks=[pytest.mark.slow] * bool(at % every)) for at, item in enumerate(items)]
