"""Proves a pattern for any surroundings, in steps that the checker will pass wherever it matches."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain, combinations, islice
from typing import NamedTuple

from tutor.proof.model import CONTRADICTION
from tutor.proof.surroundings import LocalWay, Surroundings
from tutor.proof.ways import MOST_WAYS
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.pattern import Pattern
from tutor.support.bits import lowest, members, single, size
from tutor.support.flooding import around

FEW_WAYS, WAYS_AT_A_GLANCE = 12, 6


class Inference(NamedTuple):
    before: Surroundings
    focus: tuple[int, ...]
    facts: tuple[Fact, ...]
    ways: tuple[LocalWay, ...] | None = None  # None for a step by counting
    shut: tuple[int, ...] = ()  # the areas that it counts
    behind: int = 0  # the string that those lie behind, if they are not closed
    is_pocket: bool = False  # Those cells are too few for a piece, and join it.
    reads_clues: bool = False  # Those in focus show it, with no counting and no ways.

    @property
    def closed(self) -> list[tuple[int, int]]:
        """Each area that it takes to be closed, and what it takes to be covered for that."""
        cut_off = ((way.stranded, sum(cells for cells, _ in way.laid)) for way in self.ways or () if way.stranded)
        return [*((area, self.behind) for area in self.shut), *cut_off]


class PatternProof(NamedTuple):
    supposed: Fact | None  # with none, it is one step
    steps: tuple[Inference, ...]

    @property
    def is_short(self) -> bool:
        return all(len(step.ways or ()) <= FEW_WAYS for step in self.steps)


@lru_cache(maxsize=1024)
def proof_of(pattern: Pattern) -> PatternProof | None:
    """None if it is false, or if its proof would list too many ways."""
    start, (fact, *others) = Surroundings.of(pattern), pattern.follows
    if step := _direct(start, pattern.follows):
        return PatternProof(None, (step,))
    if not others and fact.kind in ("merge", "split") and (block := _refuted(start.after(fact.opposite(())))):
        return PatternProof(fact.opposite(()), block)
    step = _by_ways(start, tuple(map(lowest, start.strings)), pattern.follows, MOST_WAYS)
    return PatternProof(None, (step,)) if step else None


def plainest_proof(pattern: Pattern) -> PatternProof | None:
    """The one to show. A short supposition reads better than a long list of ways."""
    proof, (fact, *others) = proof_of(pattern), pattern.follows
    if proof and not proof.supposed and not others and fact.kind in ("merge", "split"):
        listed, denial = len(proof.steps[0].ways or ()), fact.opposite(())
        block = _refuted(Surroundings.of(pattern).after(denial)) if listed > WAYS_AT_A_GLANCE else None
        if block and sum(len(step.ways or ()) for step in block) < listed:
            return PatternProof(denial, block)
    return proof


def _refuted(start: Surroundings) -> tuple[Inference, ...] | None:
    """It takes whatever follows until there is a dead end, and then drops what it can."""
    moves, here = list[tuple[Fact, ...]](), start
    while not _direct(here, (CONTRADICTION,)):
        edges = [(fact,) for fact in _open_edges(here)]
        tries = (facts for find in (_by_clues, _by_counting, _direct) for facts in edges if find(here, facts))
        if not (facts := next(chain((step.facts for step in _pockets(here)), tries), None)):
            return None
        moves, here = [*moves, facts], reduce(Surroundings.after, facts, here)
    for facts in moves[::-1]:
        fewer = [other for other in moves if other != facts]
        moves = fewer if _in_turn(start, fewer) else moves
    return _in_turn(start, moves)


def _in_turn(here: Surroundings, moves: list[tuple[Fact, ...]]) -> tuple[Inference, ...] | None:
    steps = []
    for facts in (*moves, (CONTRADICTION,)):
        if not (step := next((step for step in _pockets(here) if step.facts == facts), None) or _direct(here, facts)):
            return None
        steps.append(step)
        here = here if CONTRADICTION in facts else reduce(Surroundings.after, facts, here)
    return tuple(steps)


def _pockets(here: Surroundings) -> Iterator[Inference]:
    for string in here.strings if here.pool.unit else ():
        for side in here.closed_areas(string):
            if size(side) + size(string) <= (here.pool.unit or 0) and around(here.links, side) & string:
                leads = [lowest(string), *(lowest(other) for other in here.strings if other & side)]
                mouth, *inside = (cell_name(here.cells_in(single(lead))[0]) for lead in leads)
                facts = tuple(Fact("merge", (mouth, cell)) for cell in inside)
                yield Inference(here, (leads[0],), facts, None, (side,), string, True)


def _open_edges(here: Surroundings) -> Iterator[Fact]:
    for one, other in combinations(members(here.cells), 2):
        first, second = here.cells_in(single(one) | single(other))
        is_open = here.links[one] & ~here.string_of(single(one)) & single(other)
        if is_open and second in here.pool.handling.lattice.neighbours(first):
            yield from (Fact(kind, (cell_name(first), cell_name(second))) for kind in ("merge", "split"))


def _direct(here: Surroundings, facts: tuple[Fact, ...]) -> Inference | None:
    if step := _by_clues(here, facts) or _by_counting(here, facts):
        return step
    few = [cell for cell in map(lowest, here.strings) if len(here.fitting(cell)) <= FEW_WAYS]
    pairs = ((one, other) for one in few for other in map(lowest, here.strings) if other != one)
    for foci in ([(cell,) for cell in few], pairs):
        if steps := list(filter(None, (_by_ways(here, focus, facts, FEW_WAYS) for focus in foci))):
            return min(steps, key=lambda step: len(step.ways or ()))
    return None


def _by_ways(here: Surroundings, focus: tuple[int, ...], facts: tuple[Fact, ...], most: int) -> Inference | None:
    ways = []
    for way in islice(here.ways(focus, facts), most + 1):
        if way.fate == "unexplained":
            return None
        ways.append(way)
    return Inference(here, focus, facts, tuple(ways)) if len(ways) <= most else None


def _by_clues(here: Surroundings, facts: tuple[Fact, ...]) -> Inference | None:
    if not here.genre or any(fact.kind == "is" for fact in facts):
        return None
    denials = [here if fact == CONTRADICTION else here.after(fact.opposite(())) for fact in facts]
    for cells in combinations((lowest(at) for at, _ in here.clues), here.genre.clues_read_together):
        if all(denied.contradiction(cells) for denied in denials):
            return Inference(here, cells, facts, reads_clues=True)
    return None


def _by_counting(here: Surroundings, facts: tuple[Fact, ...]) -> Inference | None:
    unit, (fact, *others) = here.pool.unit, facts
    if others or fact.kind == "is" or not unit:
        return None
    denied = here if fact == CONTRADICTION else here.after(fact.opposite(()))
    for area in sorted(denied.closed_areas(), key=size):
        if size(area) % unit:
            return Inference(here, (lowest(area),), facts, None, (area,))
    for string in denied.strings:
        sides = [area for area in denied.closed_areas(string) if around(denied.links, area) & string]
        if size(string) + sum(size(side) % unit for side in sides) > unit:
            return Inference(here, (lowest(string),), facts, None, tuple(sides), string)
    return None
