"""Short reasons why a board has no tiling, for searches that do not end at once and for answers of none."""

from collections.abc import Sequence

import numpy as np

from tutor.colouring.area import OpenArea
from tutor.colouring.finding import first_colouring
from tutor.english import counted, sentence
from tutor.flooding import components
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.table import Mask
from tutor.oracle.problem import start_placements
from tutor.reporting import Pulse

# A colouring that takes more words than this, with no picture, is no short reason.
MOST_WORDS = 120


def reason_for_none(puzzle: Puzzle, pulse: Pulse) -> str | None:
    """One that a person can check, or None."""
    found = argument_against(puzzle, start_placements(puzzle), puzzle.start, pulse)
    return found if found and len(found.split()) <= MOST_WORDS else None


def argument_against(puzzle: Puzzle, allowed: Mask, laid: Sequence[int], pulse: Pulse) -> str | None:
    pool, nouns, table = puzzle.pool, puzzle.game.nouns, puzzle.table
    if why := pool.why_unfillable(len(puzzle.cells)):
        return f"{sentence(why)}."
    if len(bare := np.setdiff1d(np.arange(table.cell_count), table.cells[allowed])):
        return f"No {puzzle.game.allowed_piece} fits over {puzzle.names[bare[0]]}."
    for piece, least in enumerate(pool.demand(len(puzzle.cells))):
        if least and piece not in table.piece[allowed]:
            return f"The {pool.names[piece]} must be used, and fits nowhere."
    areas = open_areas_of(puzzle, allowed, laid)
    for area in areas:
        if area.is_refuted_by(np.zeros(len(area.cells), np.int64)):
            first, cells = puzzle.names[area.cells[0]], counted(len(area.cells), "cell")
            return (
                f"The part at {first} has {cells}, and no choice of the {nouns.pieces} that fit there adds up to that."
            )
    colouring = first_colouring(areas, pulse)
    return colouring and colouring.text


def open_areas_of(puzzle: Puzzle, allowed: Mask, laid: Sequence[int]) -> list[OpenArea]:
    """Each part of what the laid pieces leave, the smallest first, and then all of them together."""
    covered = {cell for number in laid for cell in puzzle.table.rows[number]}
    left = [cell for cell in range(len(puzzle.cells)) if cell not in covered]
    parts = sorted(components(left, puzzle.neighbours.__getitem__), key=lambda part: (len(part), min(part)))
    return [OpenArea.within(puzzle, part, allowed, laid) for part in [*parts, *[set(left)] * (len(parts) > 1)]]
