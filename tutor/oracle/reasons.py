"""Arguments that a board has no tiling, for searches that do not end at once and for answers of none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tutor.oracle.colouring.area import OpenArea
from tutor.oracle.colouring.finding import first_colouring
from tutor.oracle.colouring.wording import Colouring
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Mask
from tutor.support.english import counted, listed, sentence, spelt
from tutor.support.flooding import components
from tutor.support.reporting import Report


class Argument(NamedTuple):
    text: str
    colouring: Colouring | None = None


def argument_against(puzzle: Puzzle, allowed: Mask, laid: Sequence[int], report: Report) -> Argument | None:
    pool, table = puzzle.pool, puzzle.table
    if why := pool.why_unfillable(len(puzzle.cells)):
        return Argument(f"{sentence(why)}.")
    if len(bare := np.setdiff1d(np.arange(table.cell_count), table.cells[allowed])):
        still = " that is still free" if laid and puzzle.game.has_named_pieces else ""
        return Argument(f"No {puzzle.game.allowed_piece}{still} fits over {puzzle.names[bare[0]]}.")
    for piece, least in enumerate(pool.demand(len(puzzle.cells))):
        if least and piece not in table.piece[allowed]:
            return Argument(f"The {pool.names[piece]} must be used, and fits nowhere.")
    covered = {cell for number in laid for cell in table.rows[number]}
    left = [cell for cell in range(len(puzzle.cells)) if cell not in covered]
    cell_sets = sorted(components(left, puzzle.neighbours.__getitem__), key=lambda part: (len(part), min(part)))
    parts = [OpenArea.within(puzzle, part, allowed, laid) for part in cell_sets]
    together = [OpenArea.within(puzzle, left, allowed, laid)] if parts[1:] else []
    ending = f"and no choice of the {puzzle.game.nouns.pieces} that fit there adds up to that."
    for part in filter(_is_unfillable, parts):
        return Argument(f"The part at {_first(part)} has {counted(len(part.cells), 'cell')}, {ending}")
    if any(map(_is_unfillable, together)):
        return Argument(_shortage(parts) or f"The {spelt(len(parts))} parts have {len(left)} cells in all, {ending}")
    if not (found := first_colouring(parts + together, report)):
        return None
    where = f"Take just the part at {_first(found.area)}. " if together and found.area in parts else ""
    return Argument((where or ("Take the cells that are left. " if laid else "")) + found.text, found)


def _shortage(parts: list[OpenArea]) -> str:
    """Names a piece that more parts need than there are copies of it."""
    pool, most = parts[0].puzzle.pool, parts[0].most
    for piece, name in enumerate(pool.names):
        without = [0 if other == piece else copies for other, copies in enumerate(most)]
        needy = [part for part in parts if _is_unfillable(replace(part, most=without))]
        if len(needy) > most[piece] and not pool.is_gap(name):
            places, both = listed(map(_first, needy[: most[piece] + 1])), "both" if most[piece] == 1 else "each"
            there = "there is only one" if most[piece] == 1 else f"there are only {spelt(most[piece])}"
            return f"The parts at {places} {both} need the {name}, and {there} for them."
    return ""


def _is_unfillable(area: OpenArea) -> bool:
    return area.is_refuted_by(np.zeros(len(area.cells), np.int64))


def _first(area: OpenArea) -> str:
    return area.puzzle.names[int(area.cells[0])]
