"""Sets an exercise. The engine works out now what it will take to answer each move."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tutor.proof.game import Game, objection_to, open_edges
from tutor.proof.knowledge import Knowledge, holds
from tutor.proof.model import Step, concluded, told
from tutor.proof.syllabus import EVERYTHING, Syllabus
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.analysis import Direct, openings
from tutor.reasoning.profiles.profile import ESSENTIAL_RULES, load_profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.driver import Budget
from tutor.story.telling import Explainer
from tutor.support.flooding import around
from tutor.support.reporting import Report, no_report
from tutor.teaching.coach import patient
from tutor.teaching.exercises import Exercise, Facts, Objection, Stage, to_mark

NEAR = 2  # cells from the point of an exercise
LONGEST, HEAVIEST = 6, 22  # a refutation's steps, and its load
# A refutation has to end somewhere, and these need no lesson to be understood.
ALWAYS = ("odd-area", "no-room", "piece-taken", *ESSENTIAL_RULES)


class Setter:
    def __init__(self, puzzle: Puzzle, syllabus: Syllabus = EVERYTHING) -> None:
        self.puzzle, self.start, profile = puzzle, Knowledge.at_start(puzzle), patient(load_profile())
        self.whole = Explainer(puzzle, profile)
        self.unnamed = Explainer(puzzle, profile.keeping(lambda rule: syllabus.has(rule) or rule in RULES))
        self.taught = Explainer(puzzle, profile.keeping(lambda rule: syllabus.has(rule) or rule in ALWAYS))

    def exercise(self, given: Facts, goals: tuple[Step, ...]) -> Exercise:
        """A single goal that supposes is followed step by step."""
        if goals[0].cases:
            stages = (stage for case in goals[0].cases for stage in self._following(case, given, (), None))
            return Exercise(self.puzzle, given, goals[0], (*stages, self._under_supposition(given, goals[0])))
        if goals[0].is_trial:
            return Exercise(self.puzzle, given, goals[0], tuple(self._following(goals[0], given, (), None)))
        if (stage := Stage(given, goals)).is_dead_end:
            return Exercise(self.puzzle, given, goals[0], (stage,))
        solved = self.start.after(*self.tiling)
        wrong = (fact for fact in near_moves(self.start.after(*given), goals) if not holds(solved, fact))
        objections = tuple(Objection(fact, steps) for fact in wrong if (steps := self.refuted(given, fact)))
        stage = stage._replace(others=_shown(self._open(given)), objections=objections)
        return Exercise(self.puzzle, given, goals[0], (stage,), self.tiling)

    def second_try(self, given: Facts, mistake: Fact) -> Exercise | None:
        """The position before a player's mistake, if one step near it shows a right move."""
        if len(self._tilings) != 1:
            return None
        index = self.start.index
        near = around(self.puzzle.within(NEAR), index.cells(mistake.cells))
        steps = (self.whole.worded(given, it.step, len(it.found)) for it in openings(self.whole.direct(given))[:12])
        goals = tuple(step for step in steps if to_mark(step) and near & index.cells(step.concludes[0].cells))
        return self.exercise(given, goals) if goals else None

    @cached_property
    def tiling(self) -> Facts:
        board, index = self.whole.board, self.start.index
        covered = (index.cells(board.names_of(board.cells_of(place))) for place in self._tilings[0])
        return tuple(index.placing(index.lying_on[cells]) for cells in covered)

    @cached_property
    def _tilings(self) -> list[list[int]]:
        return self.whole.board.few_tilings(self.whole.reasoner.live(self.whole.position(())), 2, no_report)

    def _open(self, given: Facts, tries: bool = True) -> list[Direct]:
        found = [*self.whole.direct(given), *(self.whole.quick_tries(given) if tries else ())]
        return [step for step in (*openings(found), *found) if not step.is_dead_end]

    def _following(self, step: Step, given: Facts, supposed: Facts, kept: Fact | None) -> Iterator[Stage]:
        assert step.suppose
        given, supposed = (*given, step.suppose), (*supposed, step.suppose)
        for inner in step.steps:
            if inner.supposes:
                yield from self._following(inner, given, supposed, kept)
            elif inner is step.steps[-1] and step.fails:
                ends = (it for it in self.taught.direct(given, pairs=True) if it.is_dead_end)
                yield Stage(given, (inner, *(self.taught.worded(given, it.step) for it in ends)), supposed, kept=kept)
            else:
                yield self._under_supposition(given, inner)._replace(supposed=supposed, kept=kept)
            given, kept = (*given, *inner.concludes), inner.concludes[0] if inner.supposes else None

    def _under_supposition(self, given: Facts, goal: Step) -> Stage:
        """No tiling is left to judge by, so a move is wrong just where one step shows its opposite."""
        known, direct, objections = self.start.after(*given), self._open(given, False), []
        reached = [known.after(*it.facts) for it in direct]
        for fact in near_moves(known, (goal,)):
            if objection_to(known.after(*goal.concludes), fact):
                objections.append(Objection(fact, (goal,)))
            elif against := [it for it, after in zip(direct, reached, strict=True) if objection_to(after, fact)]:
                objections.append(Objection(fact, (self.whole.worded(given, against[0].step, len(against[0].found)),)))
        return Stage(given, (goal,), (), _shown(direct), tuple(objections))

    def failing_at_once(self, given: Facts, fact: Fact) -> tuple[Step, ...]:
        """Under a false supposition any move fails in the end, so only a dead end that it makes itself tells."""
        facts = (*given, fact)
        ends = (it for it in self.unnamed.direct(facts) if it.is_dead_end)
        return tuple(self.unnamed.worded(facts, it.step) for it in islice(ends, 1))

    def refuted(self, given: Facts, fact: Fact) -> tuple[Step, ...]:
        """With what has been taught, where that will do. A later rule gives its reason, but a later pattern would not.

        Nothing if it would be long.
        """
        facts = (*given, fact)
        for analysis in (self.taught, self.unnamed):
            if analysis.is_quickly_refuted(facts, HEAVIEST):
                steps = analysis.refuted(facts, Budget(playouts=4, threads=1)).steps
                if len(list(told(steps))) <= LONGEST:
                    return steps
        return ()


def near_moves(known: Knowledge, goals: tuple[Step, ...]) -> list[Fact]:
    """The joins and walls of neighbours near what a goal decides, one for each two strings."""
    index, found = known.index, dict[object, Fact]()
    near = around(index.puzzle.within(NEAR), index.cells(name for fact in concluded(goals) for name in fact.cells))
    for fact in (fact for fact in open_edges(known) if not index.cells(fact.cells) & ~near):
        found.setdefault((fact.kind, frozenset(known.string[index.cell(name)] for name in fact.cells)), fact)
    return list(found.values())


def _shown(steps: list[Direct]) -> tuple[tuple[str, Facts], ...]:
    found = dict[Facts, str]()
    for step in steps:
        found.setdefault(step.facts, step.found[0][0])
    return tuple((rule, facts) for facts, rule in found.items())


def second_tries(mistakes: dict[int, Game], report: Report) -> dict[int, Exercise | None]:
    """For each game whose last move was a mistake."""
    found = {}
    for number, game in mistakes.items():
        report("Setting your own mistakes again")
        grounds, claims = game.so_far().claims(game.at - 1)
        found[number] = Setter(game.puzzle).second_try(grounds, claims[0])
    return found
