"""Turns the marks on a board, which another program saved in no order, into a game."""

from contextlib import suppress
from dataclasses import replace

from tutor.oracle.problem import open_placements
from tutor.oracle.search import Undecided, few_tilings
from tutor.proof.game import BROUGHT, Game, Move, Refused
from tutor.proof.knowledge import Knowledge, holds
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import size
from tutor.support.reporting import no_report

ORDER = ("split", "merge", "is")
MOST_REMARKS = 5


def game_with_marks(puzzle: Puzzle, marks: list[Fact]) -> Game:
    """Wrong marks come last, so that taking them back loses no right one. A piece that is walled in gets joined."""
    game, solved, left_out = Game(puzzle), _solved(puzzle), []
    wrong = [fact for fact in marks if solved and not holds(solved, fact)]
    for some in ([fact for fact in marks if fact not in wrong], wrong):
        for fact in sorted(some, key=lambda fact: ORDER.index(fact.kind)):
            try:
                if not holds(game.state.known, fact):
                    game.play(Move("state", (fact,), BROUGHT))
            except Refused as refusal:
                left_out.append(f"Your mark that {stated(fact, puzzle)} is wrong, as {refusal}. It is left out.")
        if some is not wrong:
            with suppress(Refused):
                game.play(Move("state", _joins_within_walls(game.state.known, wrong), "auto"))
    remarks = (*puzzle.remarks, *left_out[:MOST_REMARKS], *["So are some more."] * bool(left_out[MOST_REMARKS:]))
    return Game(replace(puzzle, remarks=remarks), game.moves) if left_out else game


def _solved(puzzle: Puzzle) -> Knowledge | None:
    """If it has just one tiling."""
    with suppress(Undecided):
        if len(found := few_tilings(puzzle, open_placements(puzzle), (), 2, no_report)) == 1:
            start = Knowledge.at_start(puzzle)
            return start.after(*map(start.index.placing, found[0]))
    return None


def _joins_within_walls(known: Knowledge, wrong: list[Fact]) -> tuple[Fact, ...]:
    """Not round a wrong mark, which could then be no move."""
    index = known.index
    doubted = {name for fact in wrong if fact.kind != "merge" for name in fact.cells}
    rooms = (index.names(it) for it in known.areas(index.everywhere, index.everywhere) if size(it) == index.pool.unit)
    return tuple(
        Fact("merge", (first, other))
        for first, *others in rooms
        if doubted.isdisjoint((first, *others))
        for other in others
    )
