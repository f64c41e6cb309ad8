"""Advice where several tilings are left, and no reasoning can choose. `benchmarks/strategy.py` measures each part."""

from typing import NamedTuple

import numpy as np

from tutor.proof.game import Move
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import HOMES_OF, STAR, WAYS_OF, Mark, Step
from tutor.puzzle.symmetry import symmetries
from tutor.puzzle.table import Mask
from tutor.support.bits import bit_set, members, size
from tutor.support.english import counted, sentence
from tutor.support.errors import Unmet
from tutor.teaching.hints import Hint
from tutor.teaching.tilings_left import TilingsLeft

AWKWARD = "Awkward {pieces} first. The one with the fewest places is the likeliest to be left with none."
TIGHTEST = "The tightest corner first. Where least fits, a choice is likeliest to be right."


class Spot(NamedTuple):
    """A piece that must be used or a cell, with the placements that could settle it."""

    name: str
    places: list[int]
    is_piece: bool

    @property
    def marks(self) -> tuple[Mark, ...]:
        """A star on a cell, and whose ways are to be drawn."""
        return (Mark(HOMES_OF, ()),) if self.is_piece else (Mark(STAR, (self.name,)), Mark(WAYS_OF, (self.name,)))


def open_places(known: Knowledge, sound: Mask) -> int:
    return bit_set(np.flatnonzero(known.allowed & sound).tolist()) & ~known.finished


def awkward_piece(known: Knowledge, places: int) -> Spot | None:
    index = known.index
    wanted = [name for name, homes in index.homes.items() if index.demand[name] > size(homes & known.finished)]
    name = min(wanted, key=lambda name: size(index.homes[name] & places), default=None)
    return Spot(name, list(members(index.homes[name] & places)), True) if name else None


def tightest_cell(known: Knowledge, places: int) -> Spot:
    index = known.index
    cells = [cell for cell, over in enumerate(index.over) if not over & known.finished]
    cell = min(cells, key=lambda cell: size(index.over[cell] & places))
    return Spot(index.puzzle.names[cell], list(members(index.over[cell] & places)), False)


def handiest_piece(known: Knowledge, places: int) -> str | None:
    """The one that fits in most places, if it can run out."""
    index = known.index
    name = max(
        (name for name in index.homes if not index.pool.is_gap(name)), key=lambda name: size(index.homes[name] & places)
    )
    return name if index.supply[name] and index.puzzle.game.has_named_pieces else None


def advice_hint(known: Knowledge, left: TilingsLeft) -> Hint:
    index, game, places = known.index, known.index.puzzle.game, open_places(known, left.sound)
    spots = filter(None, (awkward_piece(known, places), tightest_cell(known, places)))
    spot, handiest = min(spots, key=lambda spot: len(spot.places)), handiest_piece(known, places)
    sound = [place for place in spot.places if not known.stranded_by(index.footprint[place])]
    place, kept = _best(known, sound, handiest, left)
    fact, total = index.placing(place), left(known)

    remain = f"{total:,} {game.nouns.tilings} remain." if total else f"Very many {game.nouns.tilings} remain."
    only, here = f"only {counted(len(sound), 'place' if spot.is_piece else 'way')}", game.the(*fact.pieces)
    why = (
        f"{sentence(here)} has {only}"
        if spot.is_piece
        else f"There {'are' if sound[1:] else 'is'} {only} to cover {{spot}}"
    )
    why += f", leaving areas that are multiples of {index.pool.unit}." if len(sound) < len(spot.places) else "."
    keeps = "can still be finished" if kept is None else f"keeps {'them all' if kept == total else f'{kept:,} of them'}"
    is_saved = handiest not in fact.pieces and any(index.piece[other] == handiest for other in sound)
    saving = f" Keep the {handiest} for last." if is_saved else ""
    caption = f"{remain} {why.format(spot=STAR)} This {fact.pieces[0]} {keeps}.{saving}"
    text = f"{remain} {why.format(spot=spot.name)} {sentence(here)} on {' '.join(fact.cells)} {keeps}.{saving}"

    step = Step(1, "choice", "choice", text, (), (fact,), caption=caption, marks=spot.marks)
    look = f"Look at where the {spot.name} can go." if spot.is_piece else f"Look at {spot.name}."
    stages = f"{remain} {look}", game.phrase(AWKWARD if spot.is_piece else TIGHTEST), text
    return Hint("step", stages, (spot.name,), step, Move("state", (fact,), "choice"), caption=caption)


def _best(known: Knowledge, places: list[int], handiest: str | None, left: TilingsLeft) -> tuple[int, int | None]:
    """The place that keeps most tilings, or uncounted, any that works. The handiest piece and gaps come last."""
    index = known.index
    moves = [move for move in symmetries(index.puzzle) if np.array_equal(known.allowed[move.placements], known.allowed)]
    unlike = [place for place in places if not any(place > move.placements[place] in places for move in moves)]
    lateness = {at: 2 if index.pool.is_gap(index.piece[at]) else index.piece[at] == handiest for at in unlike}
    for group in ([at for at in unlike if lateness[at] == late] for late in range(3)):
        after = {place: known.after(index.placing(place)) for place in group}
        if left(known) is None:
            if (place := next((place for place in group if left.surely_some(after[place])), None)) is not None:
                return place, None
        elif kept := {place: found for place in group if (found := left(after[place]))}:
            return max(kept.items(), key=lambda entry: entry[1])
    raise Unmet("the search found no good move within its budget; lay a few pieces, and ask again")
