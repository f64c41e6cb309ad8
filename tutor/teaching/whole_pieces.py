"""Hints for someone who has the pieces in their hands, and thinks in those and not in strings."""

from tutor.proof.game import History, Move
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import STAR, Step
from tutor.proof.rivals import trouble_after
from tutor.puzzle.facts import Fact
from tutor.puzzle.game_type import TILING, GameType
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.piece_sets import is_boxed_set
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import members
from tutor.support.english import counted, sentence
from tutor.teaching.hints import Hint
from tutor.teaching.strategy import AWKWARD, TIGHTEST, Spot
from tutor.teaching.tilings_left import TilingsLeft

DEAD_ENDS_OF_PIECES = ("odd-area", "piece-supply", "no-room", "nothing-fits", "no-home")
STUCK = "Look for cells that no {piece} can fill, or a {piece} that has no place left."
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


def without_strings(dead_end: Hint, game: GameType) -> Hint:
    return dead_end._replace(stages=(dead_end.stages[0], game.phrase(STUCK), dead_end.stages[2]))


def forced_piece_hint(known: Knowledge, left: TilingsLeft) -> Hint:
    """One tiling is left. Of the tightest spots, it takes the one where fewest ways fail only later."""
    index, game, tightest = known.index, known.index.puzzle.game, _spots(known)[:SPOTS_TRIED]
    troubles = {place: trouble_after(known, place) for spot in tightest for place in spot.places}
    spot = min(tightest, key=lambda it: sum(not troubles[place] for place in it.places))
    lasting = [place for place in spot.places if not troubles[place]]
    fact = index.placing(next(place for place in lasting if left.surely_some(known.after(index.placing(place)))))

    at_once, later = len(spot.places) - len(lasting), len(lasting) - 1
    fates = [f"{at_once} {'fails' if at_once == 1 else 'fail'} at once"] if at_once else []
    fates += [f"a search by computer rules out {later}{' more' if at_once else ''}"] if later else []
    why = f" {sentence(', and '.join(fates))}." if fates else ""
    return _laying_hint(spot, fact, why, game)


def _laying_hint(spot: Spot, fact: Fact, why: str, game: GameType) -> Hint:
    piece = game.the(*fact.pieces)
    caption = f"{_listing(spot, STAR, game)}{why} So {piece} goes here."
    text = f"{_listing(spot, spot.name, game)}{why} So {piece} goes on {' '.join(fact.cells)}."
    step = Step(1, "oracle", "whole-piece", text, (), (fact,), caption=caption, marks=spot.marks)
    return _hint(spot, step, Move("state", (fact,), step.rule), game)


def tried_piece_hint(known: Knowledge) -> Hint:
    """No tiling is left, and nothing shows that at once."""
    game, spot = known.index.puzzle.game, _spots(known)[0]
    fact = known.index.placing(spot.places[0])
    if not spot.places[1:]:
        return _laying_hint(spot, fact, "", game)
    piece = game.the(*fact.pieces)
    caption = f"{_listing(spot, STAR, game)} Try {piece} here, and follow that to a dead end."
    text = f"{_listing(spot, spot.name, game)} Try {piece} on {' '.join(fact.cells)}, and follow that to a dead end."
    step = Step(1, "supposing", "suppose", text, (), (), suppose=fact, caption=caption, marks=spot.marks)
    return _hint(spot, step, Move("suppose", (fact,), step.rule), game)


def _spots(known: Knowledge) -> list[Spot]:
    """The open cells and the pieces that must be used, the tightest first."""
    index, places = known.index, known.usable & ~known.finished
    cells = [Spot(name, list(members(index.over[at] & places)), False) for at, name in enumerate(index.puzzle.names)]
    needed = [name for name in index.homes if index.supply[name] == index.demand[name] == 1]
    pieces = [Spot(name, list(members(index.homes[name] & places)), True) for name in needed]
    return sorted((it for it in (*cells, *pieces) if it.places), key=lambda it: len(it.places))


def _listing(spot: Spot, cell: str, game: GameType) -> str:
    if spot.is_piece:
        return f"{sentence(game.the(spot.name))} has {counted(len(spot.places), 'place')}."
    return f"There {'are' if spot.places[1:] else 'is'} {counted(len(spot.places), 'way')} to cover {cell}."


def _hint(spot: Spot, step: Step, move: Move, game: GameType) -> Hint:
    look = f"Look at where {game.the(spot.name)} can go." if spot.is_piece else f"Look at {spot.name}."
    stages = look, game.phrase(AWKWARD if spot.is_piece else TIGHTEST), step.text
    return Hint("step", stages, (spot.name,), step, move, caption=step.caption)
