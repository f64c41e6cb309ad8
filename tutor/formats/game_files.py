"""Games as JSON, and single moves as people type them."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

import msgspec

from tutor.formats.fact_records import FactRecord, fact_data, read_fact
from tutor.formats.files import check_version
from tutor.formats.puzzle_files import build_puzzle, puzzle_data
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.proof.game import MOST_MOVES, MOST_UNDONE, Action, Game, Move, Refused, Undone, cases_at
from tutor.proof.knowledge import Flaw
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-game", 4


class MoveRecord(msgspec.Struct):
    action: Action
    facts: list[FactRecord] = []
    helped: str = ""


class GameRecord(msgspec.Struct):
    puzzle: PuzzleRecord
    moves: list[MoveRecord] = []
    at: int | None = None
    undone: Annotated[list[tuple[int, list[FactRecord], list[FactRecord]]], msgspec.Meta(max_length=MOST_UNDONE)] = []
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0


def game_json(game: Game) -> str:
    moves = [{"action": action, "facts": list(map(fact_data, facts)), "helped": by} for action, facts, by in game.moves]
    return json.dumps(
        {
            "format": f"{FORMAT}/{VERSION}",
            "puzzle": puzzle_data(game.puzzle),
            "moves": moves,
            "at": game.at,
            "undone": [(it.number, [*map(fact_data, it.grounds)], [*map(fact_data, it.claims)]) for it in game.undone],
            "seconds": round(game.seconds, 1),
        }
    )


def is_game(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{FORMAT}/' in text


def read_game(text: str) -> Game:
    try:
        data = json.loads(text)
        check_version(str(data["format"]), FORMAT, VERSION)
        record = msgspec.convert(data, GameRecord)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"this is no saved game: {error}", getattr(error, "lineno", None)) from None
    if len(record.moves) > MOST_MOVES:
        raise InputError(f"the game has {len(record.moves):,} moves; the limit is {MOST_MOVES:,}")
    moves = (
        Move(move.action, tuple(read_fact(fact, f"move {number}") for fact in move.facts), move.helped)
        for number, move in enumerate(record.moves, 1)
    )
    game = Game(build_puzzle(record.puzzle), moves, record.at)

    def known(records: list[FactRecord]) -> tuple[Fact, ...]:
        facts = tuple(read_fact(fact, "an undone move") for fact in records)
        try:
            game.states[0].known.after(*facts)
        except Flaw as flaw:
            raise InputError(f"an undone move: {flaw}") from None
        return facts

    game.undone = tuple(Undone(number, known(grounds), known(claims)) for number, grounds, claims in record.undone)
    game.seconds = record.seconds
    return game


def stated_grade(text: str) -> str:
    """Of a saved game's puzzle."""
    try:
        return msgspec.json.decode(text, type=GameRecord).puzzle.grade or ""
    except msgspec.MsgspecError:
        return ""


def helped_share(text: str) -> float:
    """Of a saved game's moves, without replaying it."""
    try:
        moves = msgspec.json.decode(text, type=GameRecord).moves
    except msgspec.MsgspecError:
        return 1
    return sum(move.helped not in ("", "auto") for move in moves) / max(1, len(moves))


def play_typed(game: Game, moves: Iterable[str]) -> None:
    """A cell may also be called by its label, if no other has that.

    A label that is also a cell's name, such as Genius Square's B5, must be typed as it is printed.
    """
    printed = {text: cell_name(cell) for cell, text in game.puzzle.namelike_labels}
    labels = [(text.lower(), cell_name(cell)) for cell, text in game.puzzle.labels if text not in printed]
    times = Counter([*game.puzzle.names, *(text for text, _ in labels)])
    called = {text: name for text, name in labels if times[text] == 1}
    for typed in moves:
        move = read_move(re.sub(r"\w+", lambda word: printed.get(word[0], word[0]), typed), game.puzzle.pool.names)
        facts = (fact._replace(cells=tuple(called.get(name, name) for name in fact.cells)) for fact in move.facts)
        try:
            is_by_cases = move.action == "cases"
            game.play(
                cases_at(game.state.known, next(facts).cells[0]) if is_by_cases else move._replace(facts=tuple(facts))
            )
        except Refused as refusal:
            raise type(refusal)(f"the move '{typed[:60]}' cannot be played: {refusal}") from None


def read_move(text: str, pieces: tuple[str, ...] = ()) -> Move:
    """'merge a1 a2 b2', 'suppose split a1 b1', 'place V a1 a2 a3 b3 c3', 'is a1 L', 'not a1 P', 'refute',
    'abandon' or 'next'. Of 'cases a1' it knows only the cell.
    """
    words = text.replace(",", " ").split()
    supposing = text.lower().split()[:1] == ["suppose"]
    kind, *rest = words[supposing:] or [""]
    cells = tuple(word.lower() for word in rest)
    match kind.lower():
        case "refute" | "abandon" | "next" as action if not rest and not supposing:
            return Move(action)
        case "cases" if len(cells) == 1 and not supposing:
            return Move("cases", (Fact("place", cells),))
        case "not" if len(cells) > 1 and set(rest[1:]) <= set(pieces):
            facts = [Fact("is", cells[:1], tuple(rest[1:])).opposite(pieces)]
        case "merge" | "join" if len(cells) > 1:
            facts = [Fact("merge", (cells[0], other)) for other in cells[1:]]
        case "split" | "wall" if len(cells) > 1:
            facts = [Fact("split", (cells[0], other)) for other in cells[1:]]
        case "place" if len(cells) > 1:
            facts = [Fact("place", cells[1:], (rest[0],))]
        case "is" if len(cells) > 1:
            facts = [Fact("is", cells[:1], tuple(rest[1:]))]
        case _:
            raise InputError(f"'{text[:60]}' is no move; try 'merge a1 a2', 'suppose split a1 b1' or 'place V a1 ...'")
    return Move("suppose" if supposing else "state", tuple(facts))
