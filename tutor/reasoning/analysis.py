"""Answers questions about any position, given as the facts that a player has set down."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from tutor.bits import bit_set, has, members
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.table import Numbers
from tutor.native.cells import unpack
from tutor.oracle.search import finder, solutions
from tutor.proof.model import CONTRADICTION, Fact, Step
from tutor.reasoning.profile import Profile
from tutor.reasoning.rules import NAMES
from tutor.reasoning.search.driver import Budget, find_line, first_line, first_supposition
from tutor.reasoning.search.prover import TooLong
from tutor.reasoning.search.reasoner import Reasoner, Snapshot
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import KINDS, FactRow
from tutor.reasoning.state.steps import (
    AREA,
    CHOICE,
    HOMES,
    LOOK,
    PAIR,
    STATING,
    STRING,
    SUPPOSE,
    WAYS,
    Steps,
    stated_fact,
    step_row,
)
from tutor.reasoning.telling import suppositions
from tutor.reasoning.telling.narration import Narration, narrate
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.reasoning.telling.trials import TrialCaptions
from tutor.reporting import Report, unheard

Facts = tuple[Fact, ...]


class Direct(NamedTuple):
    """A step that can be taken at once. Each fact comes with its rule."""

    step: Numbers
    price: int
    found: list[tuple[str, Fact]]

    @property
    def facts(self) -> Facts:
        return tuple(fact for _, fact in self.found)

    @property
    def opening(self) -> "Direct":
        """Counting round a string may run on from one rule to the next. This is the part by the first."""
        if self.step[LOOK] != STRING:
            return self
        return self._replace(found=list(takewhile(lambda found: found[0] == self.found[0][0], self.found)))

    @property
    def is_dead_end(self) -> bool:
        return self.facts == (CONTRADICTION,)

    @property
    def ease(self) -> tuple[int, int, int]:
        """Lower is easier: the rules are listed from the plainest."""
        return self.price, max(NAMES.index(rule) for rule, _ in self.found), len(self.found)


def openings(steps: Iterable[Direct]) -> list[Direct]:
    """One technique at a time, the easiest first."""
    return sorted((step.opening for step in steps), key=lambda step: step.ease)


class Analysis:
    """Not for two threads at once. `report` is called often, and may raise to stop the work."""

    def __init__(self, puzzle: Puzzle, profile: Profile) -> None:
        self.reasoner = Reasoner(Board(puzzle), profile)
        self.report: Report = unheard
        self.board, self._start = self.reasoner.board, self.reasoner.start
        self._placements = {unpack(cells): n for n, cells in enumerate(self.board.array("footprint"))}
        self._solvable: dict[frozenset[Fact], bool] = {}

    def is_solvable(self, facts: Facts) -> bool:
        if (key := frozenset(facts)) not in self._solvable:
            search = finder(self.board.problem, self.reasoner.live(self._position(facts)) & bool(self.board.fillable))
            self._solvable[key] = next(solutions(search, lambda _: self.report("Asking the oracle")), None) is not None
        return self._solvable[key]

    def direct(self, facts: Facts, pairs: bool = False) -> list[Direct]:
        """Every step that follows at once, the easiest first."""
        reasoner, position, found = self.reasoner, self._position(facts), []
        for look, first, second in list(self._places(pairs)):
            step = step_row(look, first, second)
            reasoner.go_to(position)
            if price := reasoner.take(step):
                rows = reasoner.results()
                found.append(
                    Direct(step, price, [(NAMES[row[FactRow.slot("rule")]], self.board.fact(row)) for row in rows])
                )
        return sorted(found, key=lambda direct: direct.ease)

    def way_ahead(self, facts: Facts, most_price: float) -> Steps:
        """A quick proof from here. If that would be too long, just the best supposition."""
        with self._starting_from(facts) as reasoner:
            try:
                return first_line(reasoner, most_price, lambda: self.report("Looking ahead")).steps
            except TooLong:
                return first_supposition(reasoner, lambda: self.report("Looking ahead"))

    def shown_by(self, facts: Facts, steps: Steps) -> Facts:
        """What the steps conclude, up to the first that is no deduction."""
        self._position(facts)
        shown: list[Fact] = []
        for step in takewhile(lambda step: step[LOOK] not in STATING, steps):
            self.reasoner.take(step)
            shown += map(self.board.fact, self.reasoner.results())
        return tuple(shown)

    def settled(self, facts: Facts, budget: Budget) -> Narration:
        """The steps of a whole proof from here."""
        with self._starting_from(facts) as reasoner:
            line = find_line(reasoner, budget, self.report).line
            return narrate(reasoner, line.steps, lambda: self.report("Putting it into words"))

    def worded(self, facts: Facts, step: Numbers, most_facts: int | None = None) -> Step:
        """One step from here. A supposition comes without its block."""
        with self._starting_from(facts) as reasoner:
            if step[LOOK] != SUPPOSE:
                return narrate(reasoner, step[None], lambda: None, most_facts).steps[0]
            row, position = stated_fact(step), PositionCopy(reasoner)
            text, (caption, marks) = (
                suppositions.opening(row, position, self.board),
                TrialCaptions(row, position, self.board).opening(),
            )
            return Step(
                1, "supposing", "suppose", text, (), (), suppose=self.board.fact(row), caption=caption, marks=marks
            )

    @contextmanager
    def _starting_from(self, facts: Facts) -> Iterator[Reasoner]:
        self.reasoner.start = self._position(facts)
        self.reasoner.vary(0)
        yield self.reasoner

    def _position(self, facts: Facts) -> Snapshot:
        position = self._start
        self.reasoner.go_to(position)
        for fact in facts:
            cells, pieces = [self.board.names.number[name] for name in fact.cells], 0
            if fact.kind == "is":
                pieces = bit_set(map(self.board.piece_names.index, fact.pieces))
            elif fact.pieces:
                cells = [self._placements[bit_set(cells)]]
            row = step_row(CHOICE, cells[0], cells[-1], KINDS.index(fact.kind), pieces)
            position = self.reasoner.assuming(position, row, True)
        return position

    def _places(self, pairs: bool) -> Iterator[tuple[int, int, int]]:
        board, position, copy = self.board, self.reasoner.view.position, PositionCopy(self.reasoner)
        leads, seen = list(members(position.sets.leads)), 0
        for cell in leads or [0]:
            if not has(seen, cell):
                seen |= sum(copy.sides(copy.string(cell)), copy.string(cell))
                yield AREA, cell, 0
        yield from ((look, cell, 0) for look in (STRING, WAYS) for cell in leads)
        wanting = position.array("used") < board.array("kinds")[:, 0]
        yield from ((HOMES, piece, 0) for piece in np.flatnonzero(wanting).tolist())
        yield from ((PAIR, one, other) for one in leads for other in leads if pairs and one < other)
