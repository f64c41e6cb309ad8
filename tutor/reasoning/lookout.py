"""Answers questions about any position, given as the facts that a player has set down."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from tutor.bits import bit_set, has, members
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.table import Numbers
from tutor.native.cells import unpack
from tutor.oracle.search import finder, solutions
from tutor.proof import model
from tutor.reasoning import supposition_words
from tutor.reasoning.board import Board
from tutor.reasoning.desk import AREA, HOMES, PAIR, STRING, SUPPOSE, WAYS, Step
from tutor.reasoning.narration import narrate
from tutor.reasoning.position import EXCLUDE, IS, MERGE, PLACE, SPLIT, Fact
from tutor.reasoning.profile import Profile
from tutor.reasoning.prover import TooLong
from tutor.reasoning.rules import NAMES
from tutor.reasoning.search import Budget, Report, find_line, first_line, first_supposition
from tutor.reasoning.sight import Sight
from tutor.reasoning.voice import Voice
from tutor.reasoning.workbench import FIRST, LOOK, SECOND, Snapshot, Steps, Workbench

KINDS = {"merge": MERGE, "split": SPLIT, "place": PLACE, "exclude": EXCLUDE, "is": IS}

Facts = tuple[model.Fact, ...]


class Direct(NamedTuple):
    """A step that can be taken at once. Each fact comes with its rule."""

    step: Numbers
    effort: int
    found: list[tuple[str, model.Fact]]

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
        return self.facts == (model.CONTRADICTION,)

    @property
    def ease(self) -> tuple[int, int, int]:
        """Lower is easier: the rules are listed from the plainest."""
        return self.effort, max(NAMES.index(rule) for rule, _ in self.found), len(self.found)


class Lookout:
    """Not for two threads at once. `report` is called often, and may raise to stop the work."""

    def __init__(self, puzzle: Puzzle, profile: Profile) -> None:
        self.bench = Workbench(Board(puzzle), profile)
        self.report: Report = lambda _: None
        self._voice, self._start = Voice(self.bench.board), self.bench.start
        self._cells = {self._voice.name(cell): cell for cell in range(len(puzzle.cells))}
        self._placements = {unpack(cells): n for n, cells in enumerate(self.bench.board.array("footprint"))}
        self._solvable: dict[frozenset[model.Fact], bool] = {}

    def is_solvable(self, facts: Facts) -> bool:
        if (key := frozenset(facts)) not in self._solvable:
            board = self.bench.board
            search = finder(board.problem, self.bench.live(self._position(facts)) & bool(board.fillable))
            self._solvable[key] = next(solutions(search, lambda _: self.report("Asking the oracle")), None) is not None
        return self._solvable[key]

    def direct(self, facts: Facts, pairs: bool = False) -> list[Direct]:
        """Every step that follows at once, the easiest first."""
        bench, position, found = self.bench, self._position(facts), []
        for look, first, second in list(self._places(pairs)):
            step = Step.blanks(1)[0]
            step[[LOOK, FIRST, SECOND]] = look, first, second
            bench.go_to(position)
            if effort := bench.take(step):
                rows = bench.desk.array("findings")[: bench.desk.found]
                found.append(
                    Direct(step, effort, [(NAMES[row[Fact.slot("rule")]], self._voice.fact(row)) for row in rows])
                )
        return sorted(found, key=lambda direct: direct.ease)

    def way_ahead(self, facts: Facts, most_effort: float) -> Steps:
        """A quick proof from here. If that would be too long, just the best supposition."""
        with self._starting_from(facts) as bench:
            try:
                return first_line(bench, most_effort, lambda: self.report("Looking ahead")).steps
            except TooLong:
                return first_supposition(bench, lambda: self.report("Looking ahead"))

    def shown_by(self, facts: Facts, steps: Steps) -> Facts:
        """What the steps conclude, up to the first that is no deduction."""
        self._position(facts)
        shown: list[model.Fact] = []
        for step in takewhile(lambda step: step[LOOK] < SUPPOSE, steps):
            self.bench.take(step)
            shown += map(self._voice.fact, self.bench.desk.array("findings")[: self.bench.desk.found])
        return tuple(shown)

    def settled(self, facts: Facts, budget: Budget) -> tuple[model.Step, ...]:
        """The steps of a whole proof from here."""
        with self._starting_from(facts) as bench:
            line = find_line(bench, budget, self.report).line
            return narrate(bench, line.steps, lambda: self.report("Putting it into words"))

    def worded(self, facts: Facts, step: Numbers, most_facts: int | None = None) -> model.Step:
        """One step from here. A supposition comes without its block."""
        with self._starting_from(facts) as bench:
            if step[LOOK] != SUPPOSE:
                return narrate(bench, step[None], lambda: None, most_facts)[0]
            source, row = Step.viewing(step), Fact.blanks(1)[0]
            fact = Fact.viewing(row)
            fact.kind, fact.first, fact.second, fact.pieces = source.kind, source.first, source.second, source.pieces
            stated = self._voice.fact(row)
            text = bench.board.puzzle.worded(supposition_words.opening(fact, stated, Sight(bench), self._voice))
            return model.Step(1, "supposing", "suppose", text, (), (), suppose=stated)

    @contextmanager
    def _starting_from(self, facts: Facts) -> Iterator[Workbench]:
        self.bench.start = self._position(facts)
        self.bench.vary(0)
        yield self.bench

    def _position(self, facts: Facts) -> Snapshot:
        position = self._start
        self.bench.go_to(position)
        for fact in facts:
            row, cells = Step.blanks(1)[0], [self._cells[name] for name in fact.cells]
            step = Step.viewing(row)
            step.kind, step.first, step.second = KINDS[fact.kind], cells[0], cells[-1]
            if fact.kind == "is":
                step.pieces = bit_set(map(self.bench.board.piece_names.index, fact.pieces))
            elif fact.pieces:
                step.first = self._placements[bit_set(cells)]
            position = self.bench.assuming(position, row, True)
        return position

    def _places(self, pairs: bool) -> Iterator[tuple[int, int, int]]:
        board, position, sight = self.bench.board, self.bench.desk.position, Sight(self.bench)
        leads, seen = list(members(position.marks.leads)), 0
        for cell in leads or [0]:
            if not has(seen, cell):
                seen |= sum(sight.sides(sight.string(cell)), sight.string(cell))
                yield AREA, cell, 0
        yield from ((look, cell, 0) for look in (STRING, WAYS) for cell in leads)
        wanting = position.array("used") < board.array("kinds")[:, 0]
        yield from ((HOMES, piece, 0) for piece in np.flatnonzero(wanting).tolist())
        yield from ((PAIR, one, other) for one in leads for other in leads if pairs and one < other)
