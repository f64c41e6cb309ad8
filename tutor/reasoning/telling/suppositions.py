"""Words for the steps that state a fact: suppositions, free choices and the oracle's verdicts."""

from dataclasses import replace

from tutor.proof.model import Step
from tutor.proof.names import Names, stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.game_type import GameType
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Numbers
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.search.ranking import SEEN_WAYS
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import MERGE, SPLIT, FactRow
from tutor.reasoning.telling.captions import Caption
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.support.bits import members, single, size
from tutor.support.english import counted, listed, sentence


def opening(row: Numbers, position: PositionCopy, board: Board) -> str:
    """Points to what makes the supposition worth trying."""
    fact, say = FactRow.viewing(row), board.names
    if fact.kind in (MERGE, SPLIT):
        clue = _edge_clue(fact.first, fact.second, position, say)
    else:
        clue = _placement_clue(fact.first, position, board)
    return f"{sentence(clue)} Suppose {stated(board.fact(row), board.puzzle)}."


def closing(broke: str, concluded: Fact, puzzle: Puzzle) -> str:
    return f"That supposition {broke}. So {stated(concluded, puzzle)}."


def choice(fact: Fact, game: GameType) -> str:
    return (
        f"A search by computer shows that there are {game.nouns.tilings} with "
        f"{game.the(*fact.pieces)} on {' '.join(fact.cells)}, and {game.nouns.tilings} without. "
        "We are free to choose, so we put it there."
    )


def verdict(fact: Fact, puzzle: Puzzle) -> str:
    return f"Reasoning this out would take too many steps. A search by computer shows that {stated(fact, puzzle)}."


def stated_caption(fact: Fact, is_choice: bool, say: Names) -> Caption:
    pen, tilings = Pen(say), say.puzzle.game.nouns.tilings
    if is_choice:
        return Caption(
            f"There are several {tilings} from here, so we may choose. We put {say.the(*fact.pieces)} here.", ()
        )
    if fact.kind in ("merge", "split"):
        found = listed(pen.name(single(say.number[cell])) for cell in fact.cells) + (
            " join" if fact.kind == "merge" else " stay apart"
        )
    else:
        found = f"{say.the(*fact.pieces)} {'goes' if fact.kind == 'place' else 'does not go'} here"
    return Caption(f"This would take too long to tell. A search by computer shows that {found}.", pen.marks)


def symmetry_step(number: int, fact: Fact, uses: tuple[int, ...], say: Names) -> Step:
    pen, puzzle = Pen(say), say.puzzle
    if fact.kind in ("place", "exclude"):
        taken = f"{say.the(*fact.pieces)} {'lies' if fact.kind == 'place' else 'does not lie'} here"
    else:
        taken = stated(fact._replace(cells=tuple(pen.name(single(say.number[cell])) for cell in fact.cells)), puzzle)
    start, why = (
        f"By symmetry we may {'also ' * bool(uses)}take it that",
        f"any {puzzle.game.nouns.tiling} can be turned or flipped to match",
    )
    text = f"{start} {stated(fact, puzzle)}. That choice loses nothing, as {why}."
    step = Step(number, "choice", "symmetry", text, uses, (fact,), by_symmetry=True)
    return replace(step, caption=f"{start} {taken}: {why}.", marks=pen.marks)


def _edge_clue(one: int, other: int, position: PositionCopy, say: Names) -> str:
    ends = sorted((one, other), key=lambda cell: (len(position.ways(cell)), say.cell(cell)))
    for cell in ends:
        if len(exits := position.exits(cell)) == 2:
            return f"{say.string(position.string(cell))} has just two exits, {say.strings(exits, 'and')}."
    sides = position.sides(position.string(one) | position.string(other))
    if len(sides) > 1:
        return f"{say.cell(one)} and {say.cell(other)} are the only way to {say.region(min(sides, key=size))}."
    string, ways = say.string(position.string(ends[0])), len(position.ways(ends[0]))
    if ways <= SEEN_WAYS:
        return _few_ways(string, ways, say)
    return f"{string} must grow into {say.strings(position.exits(ends[0]), 'or')}."


def _placement_clue(placement: int, position: PositionCopy, board: Board) -> str:
    say = board.names
    cell = min(
        members(board.cells_of(placement)), key=lambda cell: (len(position.ways(cell)), -size(position.string(cell)))
    )
    piece = int(board.array("piece")[placement])
    homes, ways = len(position.homes(piece)), len(position.ways(cell))
    if homes < ways and board.stock_of(piece).least:
        return f"the {board.piece_on(placement)} must be used, and has {counted(homes, 'home')} left."
    return _few_ways(say.string(position.string(cell)), ways, say)


def _few_ways(string: str, ways: int, say: Names) -> str:
    if ways > SEEN_WAYS:
        return f"{string} has {ways} ways to become a {say.piece}, to be tried in turn."
    return f"{string} can become a {say.piece} in {counted(ways, 'way')}."
