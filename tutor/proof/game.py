"""A proof in the making: a player's moves, and the positions that they lead to."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from tutor.proof.cases import check_cases_are_all
from tutor.proof.knowledge import Flaw, Knowledge, holds
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import MOST_CASES
from tutor.proof.ways import ways_of
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.support.bits import has, lowest, members, single, size
from tutor.support.english import counted, sentence, spelt
from tutor.support.errors import InputError

# 'refute' ends the innermost supposition and keeps its opposite; 'abandon' ends it and keeps nothing.
# 'cases' supposes the first of its facts. 'next' goes on to the next case, and after the last keeps what they share.
Action = Literal["state", "suppose", "refute", "abandon", "erase", "cases", "next"]
MOST_MOVES, MOST_SUPPOSITIONS, MOST_UNDONE = 20_000, 100, 200
BROUGHT = "brought"  # said of a mark from another program, which saves no order of moves


class Refused(InputError):
    """The move cannot be made in this position."""


class BreaksRule(Refused):
    """The move is well formed, and a clue or a twin forbids it."""


class Move(NamedTuple):
    action: Action
    facts: tuple[Fact, ...] = ()
    helped: str = ""  # the rule of the hint that gave it away, 'auto', or BROUGHT


class Undone(NamedTuple):
    """A move that was taken back, kept for the review."""

    number: int
    grounds: tuple[Fact, ...]
    claims: tuple[Fact, ...]


class Level(NamedTuple):
    """What has been found under one supposition, or under none."""

    supposed: Fact | None
    facts: tuple[Fact, ...]
    start: Knowledge
    known: Knowledge
    case: int = 0  # its number, if it is one of several
    waiting: tuple[Fact, ...] = ()  # the cases to come
    survivors: tuple["Level", ...] = ()  # the earlier ones that did not fail


@dataclass(frozen=True, eq=False)
class State:
    levels: tuple[Level, ...]
    given: tuple[Fact, ...]

    @property
    def known(self) -> Knowledge:
        return self.levels[-1].known

    @property
    def supposed(self) -> list[Fact]:
        return [level.supposed for level in self.levels if level.supposed]

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        return self.given + tuple(fact for level in self.levels for fact in (level.supposed, *level.facts) if fact)

    @cached_property
    def tiling(self) -> Knowledge | None:
        """The board is won if its strings, or its walls alone, mark a tiling out, and no other agrees with them."""
        known, index = self.known, self.known.index
        if not self.facts and not known.is_tiling():
            return None
        for parts in (set(known.string), set(known.areas(index.everywhere, index.everywhere))):
            if all(part in index.lying_on for part in parts):
                finished = known.after(*(index.placing(index.lying_on[part]) for part in parts))
                if finished.is_tiling() and (index.pool.unit or not _has_two_tilings(known)):
                    return finished
        return None

    def after(self, move: Move) -> "State":
        *outer, level = self.levels
        if move.action in ("refute", "abandon", "next"):
            if not level.supposed:
                raise Refused("no supposition is open")
            outside, opposite = State(tuple(outer), self.given), level.supposed.opposite(self.known.index.pool.names)
            if move.action == "next":
                level = level if level.case else level._replace(case=1, waiting=(opposite,))
                return outside._after_case(level._replace(survivors=(*level.survivors, level)))
            return outside._with((opposite,))._after_case(level) if move.action == "refute" else outside
        if move.action == "cases":
            _check_cases(self.known, move.facts)
            return self._supposing(move.facts[0], case=1, waiting=move.facts[1:])
        if move.action == "erase":
            if not set(move.facts) & set(level.facts):
                raise Refused("there is nothing of yours to erase here" + (" under this supposition" if outer else ""))
            left = tuple(fact for fact in level.facts if fact not in move.facts)
            return State((*outer, level._replace(facts=left, known=level.start.after(*left))), self.given)
        news = _news(self.known, move.facts)
        if move.action == "state":
            return self._with(news)
        if len(move.facts) > 1:
            raise Refused("suppose one thing at a time")
        return self._supposing(news[0])

    def changing_part(self, move: Move) -> Move:
        """Of a move that erases or states. A record of play may repeat what is so already."""
        if move.action == "erase":
            return move._replace(facts=tuple(set(move.facts).intersection(self.facts)))
        return move._replace(facts=tuple(fact for fact in move.facts if not holds(self.known, fact)))

    def _supposing(self, fact: Fact, **of_a_case: Any) -> "State":
        if len(self.levels) > MOST_SUPPOSITIONS:
            raise Refused(f"suppositions go at most {MOST_SUPPOSITIONS} deep")
        inside = self.known.after(fact)
        return State((*self.levels, Level(fact, (), inside, inside, **of_a_case)), self.given)

    def _after_case(self, ended: Level) -> "State":
        if ended.waiting:
            first, *rest = ended.waiting
            return self._supposing(first, case=ended.case + 1, waiting=tuple(rest), survivors=ended.survivors)
        known, kept = self.known, list[Fact]()
        marked = (fact for level in ended.survivors for fact in (level.supposed, *level.facts) if fact)
        for fact in (*marked, *open_edges(known)) if ended.survivors else ():
            is_news = not (holds(known, fact) or objection_to(known, fact))
            if is_news and all(holds(level.known, fact) for level in ended.survivors):
                known, kept = known.after(fact), [*kept, fact]
        return self._with(tuple(kept))

    def _with(self, facts: tuple[Fact, ...]) -> "State":
        *outer, level = self.levels
        return State((*outer, level._replace(facts=level.facts + facts, known=level.known.after(*facts))), self.given)


def cases_at(known: Knowledge, name: str) -> Move:
    """Each way that is left to cover the cell, unless it cuts cells off."""
    try:
        ways = [way for way in ways_of(known, _listing((name,))) if way.fate == "unexplained"]
    except Flaw as flaw:
        raise Refused(str(flaw)) from None
    if not 2 <= len(ways) <= MOST_CASES:
        raise Refused(f"{name} has {counted(len(ways), 'way')} left, and cases need two to {spelt(MOST_CASES)}")
    return Move("cases", tuple(known.index.placing(way.placements[0]) for way in ways))


def _listing(focus: tuple[str, ...]) -> Step:
    return Step(0, "ways", "", "", (), (CONTRADICTION,), focus)


def _check_cases(known: Knowledge, facts: tuple[Fact, ...]) -> None:
    for fact in facts:
        _news(known, (fact,))
    for name in (name for fact in facts[:1] for name in fact.cells):
        with suppress(Flaw):
            step = _listing((name,))
            return check_cases_are_all(known, replace(step, cases=tuple(replace(step, suppose=it) for it in facts)))
    raise Refused("those cases leave something out")


def _has_two_tilings(known: Knowledge) -> bool:
    """With pieces of several sizes, a string that has a piece's shape may yet grow, and such an area may yet split."""
    index, found = known.index, 0
    waiting = [(index.everywhere, known.usable, 0)]
    while waiting and found < 2:
        left, usable, laid = waiting.pop()
        found += not left and all(size(laid & index.homes[piece]) >= least for piece, least in index.demand.items())
        for number in members(usable & index.over[lowest(left)] if left else 0):
            cells, homes = index.footprint[number], index.homes[index.piece[number]]
            spent = homes if size(laid & homes) + 1 == index.supply[index.piece[number]] else 0
            waiting.append((left & ~cells, usable & ~index.overlapping(cells) & ~spent, laid | single(number)))
    return found > 1


def position_puzzle(puzzle: Puzzle, facts: tuple[Fact, ...]) -> Puzzle:
    """What is left to solve once these facts are set down. Whole pieces are placed, and the other facts given."""
    cell_at, given = dict(zip(puzzle.names, puzzle.cells, strict=True)), list(puzzle.given)
    laid = {
        Placement(pieces[0], tuple(sorted(map(cell_at.__getitem__, cells))))
        for kind, cells, pieces in facts
        if kind == "place"
    }
    puzzle = replace(puzzle, placed=tuple(sorted({*puzzle.placed, *laid})))
    known = Knowledge.at_start(puzzle)
    for fact in facts:
        # A piece that fits nowhere by now makes the position impossible, and not malformed.
        if fact.kind not in ("place", "is") and (objection := objection_to(known, fact)):
            raise Refused(objection)
        if fact.kind != "place" and not holds(known, fact):
            known, given = known.after(fact), [*given, fact]
    return replace(puzzle, given=tuple(given))


class Game:
    """`moves[at:]` have been undone, and can be redone."""

    def __init__(
        self, puzzle: Puzzle, moves: Iterable[Move] = (), at: int | None = None, given: tuple[Fact, ...] = ()
    ) -> None:
        """`given` are facts that an exercise starts from."""
        start = Knowledge.at_start(puzzle).after(*given)
        self.puzzle, self.at = puzzle, 0
        self.moves: list[Move] = []
        self.undone: tuple[Undone, ...] = ()  # and since played over
        self.seconds = 0.0
        self.states = [State((Level(None, (), start, start),), given)]
        for move in moves:
            try:
                self.play(move)
            except Refused as error:
                raise InputError(f"move {self.at + 1} cannot be made: {error}") from None
        self.go_to(self.at if at is None else at)

    @property
    def state(self) -> State:
        return self.states[self.at]

    def play(self, move: Move) -> None:
        if self.at == MOST_MOVES:
            raise Refused(f"a game has at most {MOST_MOVES:,} moves")
        state, self.undone = self.state.after(move), self._all_undone()
        self.moves[self.at :], self.states[self.at + 1 :] = [move], [state]
        self.at += 1

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.moves)))

    def so_far(self) -> "History":
        return History(
            self.puzzle,
            tuple(self.moves[: self.at]),
            tuple(self.states[: self.at + 1]),
            self._all_undone(),
            self.seconds,
        )

    def _all_undone(self) -> tuple[Undone, ...]:
        if self.at == len(self.moves):
            return self.undone
        whole = History(self.puzzle, tuple(self.moves), tuple(self.states))
        own = (at for at in range(self.at, len(self.moves)) if self.moves[at].action in ("state", "refute"))
        return tuple(dict.fromkeys([*self.undone, *(Undone(at, *whole.claims(at)) for at in own)]))[:MOST_UNDONE]


@dataclass(frozen=True)
class History:
    """A game up to its current position, safe to read on another thread. Move n leads from state n."""

    puzzle: Puzzle
    moves: tuple[Move, ...]
    states: tuple[State, ...]
    undone: tuple[Undone, ...] = ()
    seconds: float = 0

    def until(self, at: int) -> "History":
        return replace(self, moves=self.moves[:at], states=self.states[: at + 1])

    def after(self, move: Move) -> "History":
        return replace(self, moves=(*self.moves, move), states=(*self.states, self.states[-1].after(move)))

    def claims(self, number: int) -> tuple[tuple[Fact, ...], tuple[Fact, ...]]:
        """The facts that a move rests on, and those that it adds."""
        before, after = self.states[number : number + 2]
        if self.moves[number].action in ("abandon", "erase"):
            return after.facts, ()
        if self.moves[number].action not in ("refute", "next"):
            return before.facts, after.facts[len(before.facts) :]
        outside = State(before.levels[:-1], before.given)
        return outside.facts, after.levels[len(outside.levels) - 1].facts[len(outside.levels[-1].facts) :]

    def described(self, number: int) -> str:
        action, before, after = self.moves[number].action, *self.states[number : number + 2]
        if action in ("abandon", "erase"):
            return "Left the supposition" if action == "abandon" else "Erased a mark"
        facts = "; ".join(stated(fact, self.puzzle) for fact in self.claims(number)[1])
        level = after.levels[-1]
        if action != "state" and level.case and level.supposed and len(after.levels) >= len(before.levels):
            failed = "a dead end. " if action == "refute" else ""
            return sentence(f"{failed}Case {level.case}: {stated(level.supposed, self.puzzle)}")
        if action == "next":
            return f"In each case that is left, {facts}" if facts else "The cases share nothing new"
        return sentence({"suppose": "suppose ", "refute": "a dead end, so "}.get(action, "") + facts)


def position_after(history: History) -> Puzzle:
    """An open supposition counts as a fact."""
    facts = history.states[-1].facts
    return position_puzzle(history.puzzle.graded(""), facts) if facts else history.puzzle


def _news(known: Knowledge, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """The facts that are not known yet. One that is plainly impossible is refused."""
    news = []
    try:
        for fact in facts:
            if broken := rule_broken_by(known, fact):
                raise BreaksRule(broken)
            if objection := objection_to(known, fact):
                raise Refused(objection)
            if not holds(known, fact):
                news.append(fact)
                known = known.after(fact)
    except Flaw as flaw:
        raise Refused(str(flaw)) from None
    if not news:
        raise Refused("that is known already")
    return tuple(news)


def rule_broken_by(known: Knowledge, fact: Fact) -> str:
    """The clue or the twin that forbids laying or naming a piece there, if there is one."""
    index, puzzle = known.index, known.index.puzzle
    if fact.kind == "is" and fact.cells[0] in puzzle.names:
        for cell in members(known.string[index.cell(fact.cells[0])]):
            for piece in index.pieces_named_on(single(cell)) - set(fact.pieces):
                return f"the clue at {puzzle.names[cell]} says that this is the {piece}"
    if fact.kind != "place":
        return ""
    piece, covered = fact.pieces[0], index.cells(fact.cells)
    if puzzle.why_misshapen(piece, cells := puzzle.cells_in(covered)):
        return ""
    if broken := puzzle.why_not_allowed(piece, cells):
        return broken
    if not has(known.fitting & known.taken, index.placement(fact)):
        return ""
    for string in known.twins_beside(covered, piece):
        twin = puzzle.names[lowest(string & index.border(covered))]
        return f"the {piece} on {' '.join(fact.cells)} would touch its twin, the {piece} at {twin}"
    return ""


def objection_to(known: Knowledge, fact: Fact) -> str:
    index, game = known.index, known.index.puzzle.game
    cells = list(map(index.cell, fact.cells))
    match fact.kind:
        case "merge" if has(known.apart[cells[0]], cells[1]):
            return f"a wall parts {fact.cells[0]} from {fact.cells[1]}"
        case "merge" if size(known.string[cells[0]] | known.string[cells[1]]) > index.pool.largest:
            return f"that string would have more than {index.pool.largest} cells"
        case "split" if has(known.string[cells[0]], cells[1]):
            return f"{fact.cells[0]} and {fact.cells[1]} are joined"
        case "place" if not has(known.fitting, index.placement(fact)):
            return f"{game.the(*fact.pieces)} would cross a wall there, or part a string"
        case "place" if not has(known.usable, index.placement(fact)):
            return f"{game.the(*fact.pieces)} is taken, or ruled out there"
        case "exclude" if has(known.finished, index.placement(fact)):
            return f"{game.the(*fact.pieces)} lies there"
        case "is" if not known.fitting & index.over[lowest(known.string[cells[0]])] & index.homes_of(fact.pieces):
            return f"no such {game.allowed_piece} fits over {fact.cells[0]}"
        case "claim" | "contradiction":
            return f"a {fact.kind} is no move"
    return ""


def open_edges(known: Knowledge) -> list[Fact]:
    """The joins and walls between neighbours that are not decided yet."""
    names, adjacent = known.index.puzzle.names, known.index.adjacent
    undecided = (known.links[cell] & ~known.string[cell] & adjacent[cell] for cell in range(len(names)))
    pairs = [
        (names[cell], names[near]) for cell, nears in enumerate(undecided) for near in members(nears) if near > cell
    ]
    return [fact for pair in pairs for fact in (Fact("merge", pair), Fact("split", pair))]
