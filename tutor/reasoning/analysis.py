"""Answers questions about any position, given as the facts that a player has set down."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from tutor.proof.model import CONTRADICTION, Step
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Numbers
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.proof_steps.conversion import proof_steps
from tutor.reasoning.rules import NAMES
from tutor.reasoning.search.driver import Budget, find_line, first_supposition, is_quickly_refuted
from tutor.reasoning.search.ideas import LOAD_WEIGHT, Scouting, lightest_ideas
from tutor.reasoning.search.reasoner import DIRECT, PAIRS, QUICK_TRIES, Reasoner, Snapshot
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import FactRow
from tutor.reasoning.state.steps import FIRST, LOOK, STRING, SUPPOSE, StepRow, stated_fact
from tutor.support.bits import lowest, members
from tutor.support.reporting import Report, about, no_report

Facts = tuple[Fact, ...]
IDEAS_WEIGHED = 6  # for a hint


class Direct(NamedTuple):
    """A step that can be taken at once. Each fact comes with its rule."""

    step: Numbers
    load: int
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
        return self.load, max(_plainness(rule) for rule, _ in self.found), len(self.found)


def _plainness(rule: str) -> int:
    """Patterns come after the rules."""
    return NAMES.index(rule) if rule in NAMES else len(NAMES) + (rule == "suppose")


def openings(steps: Iterable[Direct]) -> list[Direct]:
    """One technique at a time, the easiest first."""
    return sorted((step.opening for step in steps), key=lambda step: step.ease)


class Analysis:
    """Not for two threads at once. `report` is called often, and may raise to stop the work."""

    def __init__(self, puzzle: Puzzle, profile: Profile) -> None:
        self.reasoner = Reasoner(Board(puzzle), profile)
        self.report: Report = no_report
        self.board, self._start = self.reasoner.board, self.reasoner.start
        self._latest: tuple[Facts, Snapshot] = (), self._start
        self._solvable: dict[frozenset[Fact], bool] = {}

    def is_solvable(self, facts: Facts) -> bool:
        if (key := frozenset(facts)) not in self._solvable:
            if not self._solvable and self.board.is_large:  # The board keeps a lone tiling, and answers from that.
                self.board.few_tilings(self.reasoner.live(self._start), 2, about(self.report, "Asking the oracle"))
            live = self.reasoner.live(self.position(facts))
            self._solvable[key] = bool(self.board.few_tilings(live, 1, about(self.report, "Asking the oracle")))
        return self._solvable[key]

    def direct(self, facts: Facts, pairs: bool = False) -> list[Direct]:
        """Every step that follows at once, the easiest first."""
        position = self.position(facts)
        exits, strings, found = self.reasoner.sets_by_cell("exits"), self.reasoner.sets_by_cell("string"), []
        for sort in (DIRECT, PAIRS) if pairs else (DIRECT,):
            for step in self.reasoner.open_steps(position, sort)[0]:
                found.append(first := self._taken(position, step))
                if step[LOOK] == STRING and not first.is_dead_end:
                    beside = {strings[cell] for cell in members(exits[step[FIRST]] & ~strings[step[FIRST]])}
                    found += self._at_other_exits(position, first, beside)
        return sorted(found, key=lambda direct: direct.ease)

    def _taken(self, position: Snapshot, step: Numbers) -> Direct:
        self.reasoner.go_to(position)
        load, rows = self.reasoner.take(step), self.reasoner.results()
        return Direct(
            step, load, [(self.reasoner.rule_names[row[FactRow.slot("rule")]], self.board.fact(row)) for row in rows]
        )

    def _at_other_exits(self, position: Snapshot, first: Direct, exits: set[int]) -> list[Direct]:
        """A count round a string stops at the first exit that it decides. A player may have seen another."""
        cell, rule, found = int(first.step[FIRST]), NAMES.index(first.found[0][0]), {first.facts: first}
        for other in sorted(map(lowest, exits)):
            aimed = self._taken(position, StepRow(look=STRING, first=cell, second=other, rule=rule + 1).numbers)
            if aimed.load:
                found.setdefault(aimed.facts, aimed)
        return list(found.values())[1:]

    def quick_tries(self, facts: Facts) -> list[Direct]:
        """The joins and walls that follow because their opposites fail at once."""
        self.position(facts)
        self.reasoner.view.position.sets.in_sight = self.board.everywhere  # so that no load has a jump in it
        steps, loads = self.reasoner.open_steps(self.reasoner.here(), QUICK_TRIES)
        return [
            Direct(step, int(load), [("suppose", self.board.fact(stated_fact(step)).opposite(()))])
            for step, load in zip(steps, loads, strict=True)
        ]

    def best_idea(self, facts: Facts) -> Direct | None:
        """The step or supposition that opens most for its load, in a position with one tiling."""
        position, scouting = self.position(facts), Scouting(self.reasoner, uses_cases=False)
        self.reasoner.vary(0)
        scouting.scout(position)
        weighed = lightest_ideas(scouting.prospects(True), IDEAS_WEIGHED)
        if not weighed:
            return None
        _, idea = min(weighed, key=lambda it: it[0] + LOAD_WEIGHT * it[1].load)
        if (step := idea.steps[0])[LOOK] != SUPPOSE:
            return self._taken(position, step).opening
        return Direct(step, idea.load, [])

    def best_supposition(self, facts: Facts) -> Numbers:
        with self.starting_from(facts) as reasoner:
            return first_supposition(reasoner, about(self.report, "Looking ahead"))

    def is_quickly_refuted(self, facts: Facts, most_load: float) -> bool:
        with self.starting_from(facts) as reasoner:
            return is_quickly_refuted(reasoner, most_load, about(self.report, "Looking ahead"))

    def try_at(self, facts: Facts, quick_try: Numbers) -> tuple[Step, ...]:
        with self.starting_from(facts) as reasoner:
            return proof_steps(reasoner, reasoner.with_block(reasoner.start, quick_try), no_report)

    def proof_from(self, facts: Facts, budget: Budget) -> tuple[Step, ...]:
        with self.starting_from(facts) as reasoner:
            line = find_line(reasoner, budget, self.report).line
            return proof_steps(reasoner, line.steps, about(self.report, "Putting it into words"))

    def step_at(self, facts: Facts, row: Numbers, most_facts: int | None = None) -> Step:
        """A supposition comes without its block."""
        if row[LOOK] == SUPPOSE:
            return Step(1, "supposing", "suppose", "", (), (), suppose=self.board.fact(stated_fact(row)))
        with self.starting_from(facts) as reasoner:
            return proof_steps(reasoner, row[None], no_report, most_facts)[0]

    @contextmanager
    def starting_from(self, facts: Facts) -> Iterator[Reasoner]:
        self.reasoner.start = self.position(facts)
        self.reasoner.vary(0)
        yield self.reasoner

    def position(self, facts: Facts) -> Snapshot:
        """It goes on from the last one that was asked for, if it can, as a game mostly grows."""
        learnt, position = self._latest if facts[: len(self._latest[0])] == self._latest[0] else ((), self._start)
        self.reasoner.go_to(position)
        for fact in facts[len(learnt) :]:
            position = self.reasoner.assuming(position, self.board.choosing(fact), True)
        self._latest = facts, position
        self.reasoner.view.position.sets.counted = 0  # A hint stands alone.
        return self.reasoner.here()
