"""Hints for someone who has the pieces in their hands, and thinks in those and not in strings."""

from msgspec.structs import replace

from tutor.proof.game import History, Move
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import STAR, Step
from tutor.proof.rivals import trouble_after
from tutor.puzzle.game_type import TILING
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.piece_sets import is_boxed_set
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.profile import Profile
from tutor.support.bits import members
from tutor.support.english import counted, sentence
from tutor.teaching.hints import Hint
from tutor.teaching.strategy import AWKWARD, TIGHTEST, Spot
from tutor.teaching.tilings_left import TilingsLeft

RULES_OF_PIECES = ("odd-area", "piece-supply", "no-room", "nothing-fits", "only-way", "no-home", "one-home")
SPOTS_TRIED = 8


def is_toy(puzzle: Puzzle) -> bool:
    """A calendar, a boxed set such as Kanoodle, or a tray that its pieces fill, as in Katamino."""
    is_tray = puzzle.lattice is SQUARE and len(puzzle.cells) == puzzle.box[0] * puzzle.box[1] == puzzle.pool.area
    return puzzle.game == TILING and (bool(puzzle.labels) or is_boxed_set(puzzle.pool.spec.pieces) or is_tray)


def thinks_in_pieces(history: History) -> bool:
    """One who joins cells or draws walls knows strings."""
    facts = (fact for move in history.moves if move.action != "erase" for fact in move.facts)
    return is_toy(history.puzzle) and not any(
        fact.kind in ("merge", "split") for fact in (*facts, *history.puzzle.given)
    )


def by_pieces(profile: Profile) -> Profile:
    return replace(profile.keeping(RULES_OF_PIECES.__contains__), suppose_merges=False)


def forced_piece_hint(known: Knowledge, left: TilingsLeft) -> Hint:
    """One tiling is left. Of the tightest spots, it takes the one where fewest ways fail only later."""
    index, game, places = known.index, known.index.puzzle.game, known.usable & ~known.finished
    cells = [
        Spot(name, list(members(over & places)), False)
        for name, over in zip(index.puzzle.names, index.over, strict=True)
    ]
    needed = [name for name, homes in index.homes.items() if index.supply[name] == index.demand[name] == 1]
    pieces = [Spot(name, list(members(index.homes[name] & places)), True) for name in needed]
    tightest = sorted((it for it in (*cells, *pieces) if it.places), key=lambda it: len(it.places))[:SPOTS_TRIED]
    troubles = {place: trouble_after(known, place) for spot in tightest for place in spot.places}
    spot = min(tightest, key=lambda it: sum(not troubles[place] for place in it.places))
    lasting = [place for place in spot.places if not troubles[place]]
    fact = index.placing(next(place for place in lasting if left.surely_some(known.after(index.placing(place)))))

    piece, ways = game.the(*fact.pieces), counted(len(spot.places), "place" if spot.is_piece else "way")
    listing = (
        f"{sentence(piece)} has {ways}."
        if spot.is_piece
        else f"There {'are' if spot.places[1:] else 'is'} {ways} to cover {{}}."
    )
    at_once, later = len(spot.places) - len(lasting), len(lasting) - 1
    fates = [f"{at_once} {'fails' if at_once == 1 else 'fail'} at once"] if at_once else []
    fates += [f"a search by computer rules out {later}{' more' if at_once else ''}"] if later else []
    why = f" {sentence(', and '.join(fates))}." if fates else ""
    caption = f"{listing.format(STAR)}{why} So {piece} goes here."
    text = f"{listing.format(spot.name)}{why} So {piece} goes on {' '.join(fact.cells)}."
    step = Step(1, "oracle", "whole-piece", text, (), (fact,), caption=caption, marks=spot.marks)
    look = f"Look at where {piece} can go." if spot.is_piece else f"Look at {spot.name}."
    stages = look, game.phrase(AWKWARD if spot.is_piece else TIGHTEST), text
    return Hint("step", stages, (spot.name,), step, Move("state", (fact,), step.rule), caption=caption)
