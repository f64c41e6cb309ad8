"""Writes patterns out as the terms that the matcher reads."""

from functools import lru_cache

import numpy as np

from tutor.native.cells import pack
from tutor.proof.pattern_proofs import PatternProof, proof_of
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.pattern import OBVIOUS_PATTERNS, Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Numbers
from tutor.reasoning.rules import NAMES
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import KINDS
from tutor.reasoning.state.pattern_rows import (
    CELL,
    CLOSED,
    COVERED,
    FOCUS,
    JOINED,
    MARGIN,
    SHUT,
    WALLED,
    Patterns,
    Spot,
)
from tutor.support.bits import bit_set

MOST_MATCHED = 128  # The families that a proof has shown are a set of bits.


def proof(pattern: Pattern) -> PatternProof:
    if not (found := proof_of(pattern)):
        raise AssertionError(f"the pattern {pattern.name} has no proof")
    return found


def patterns_for(puzzle: Puzzle, patterns: tuple[Pattern, ...]) -> tuple[Pattern, ...]:
    """One whose clues stand for letters is there with each choice of them that the board has in those places."""
    found = []
    for pattern in (it for it in patterns if it.holds_for(puzzle)):
        choices = pattern.with_letters(puzzle.game.clue_at.values())
        found += [it for it in choices if not it.general or (_has_its_clues(puzzle, it) and proof_of(it))]
    return tuple(found[:MOST_MATCHED])


def _has_its_clues(puzzle: Puzzle, pattern: Pattern) -> bool:
    first, printed = pattern.clues[0][0], puzzle.game.clue_at
    return any(
        all(printed.get((image[cell][0] + down, image[cell][1] + right)) == clue for cell, clue in pattern.clues)
        for image in pattern.images
        for down, right in ((row - image[first][0], column - image[first][1]) for row, column in printed)
    )


def tables(patterns: tuple[Pattern, ...], board: Board) -> Patterns:
    terms, orientations = _written(patterns)
    rows, columns = board.array("spots")[:, :2].T + MARGIN
    grid = np.full((rows.max() + MARGIN + 1, columns.max() + MARGIN + 1), -1, np.int64)
    grid[rows, columns] = np.arange(board.cell_count)

    def pieces(names: tuple[str, ...]) -> int:
        return bit_set(number for number, name in enumerate(board.piece_names) if name in names)

    most_spots = len(orientations) * board.cell_count + 1
    families = [pattern.family for pattern in patterns]
    about = [
        [
            *pack([pieces(it.taken), pieces(it.follows[0].pieces)]).ravel(),
            bool(proof(it).supposed),
            families.index(it.family),
        ]
        for it in patterns
    ]
    return Patterns(
        terms=terms,
        orientations=orientations,
        orientation_count=len(orientations),
        rows=np.array(about, np.int64),
        obvious=bit_set(at for at, family in enumerate(families) if family in OBVIOUS_PATTERNS),
        first_rule=len(NAMES),
        grid=grid,
        clue=np.array([_code(board.puzzle.game.mark(cell)) for cell in board.places], np.int64),
        spots=Spot.blanks(most_spots),
        **{name: board.no_sets(most_spots) for name in ("cells", "joined", "walled")},
        first_spot=np.zeros(board.cell_count + 1, np.int64),
    )


@lru_cache(maxsize=64)
def _written(patterns: tuple[Pattern, ...]) -> tuple[Numbers, Numbers]:
    terms, orientations = list[tuple[int, ...]](), []
    for number, pattern in enumerate(patterns):
        asked = _asked(pattern)
        facts = [(KINDS.index(fact.kind), *_ends(fact.cells, pattern)) for fact in pattern.follows]
        for image in pattern.images:
            (row, column), first = image[pattern.anchors[0]], len(terms)
            for kind, one, other in asked + facts:
                ends = (at - start for end in (one, other) for at, start in zip(image[end], (row, column), strict=True))
                terms.append((kind, *ends, _code(dict(pattern.clues).get(one, ""))))
            parity = -1 if pattern.pool.handling.lattice.slides_freely else (row + column) % 2
            orientations.append((number, parity, first, first + len(asked), len(terms)))
    return np.array(terms, np.int64), np.array(orientations, np.int64)


def _asked(pattern: Pattern) -> list[tuple[int, Cell, Cell]]:
    terms = [(CELL, cell, cell) for cell in pattern.cells]
    terms += [(JOINED, *edge) for edge in pattern.joins] + [(WALLED, *edge) for edge in pattern.walls]
    supposed, steps = proof(pattern)
    here = steps[0].before
    terms += [] if supposed else [(FOCUS, cell, cell) for cell in here.cells_in(bit_set(steps[0].focus))]
    for area, covered in sorted({(area, covered & here.cells) for step in steps for area, covered in step.closed}):
        terms += [
            (kind, cell, cell) for kind, cells in ((SHUT, area), (COVERED, covered)) for cell in here.cells_in(cells)
        ]
        terms.append((CLOSED, *pattern.anchors))
    return terms


def _ends(names: tuple[str, ...], pattern: Pattern) -> tuple[Cell, Cell]:
    return (cell_at(names[0]), cell_at(names[-1])) if names else pattern.anchors


def _code(clue: str) -> int:
    return ord(clue[0]) if clue else 0
