"""Replays a proof. It knows facts and kinds of argument, and nothing of rules' names, words or frames."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from tutor.oracle.search import tilings_within
from tutor.proof.cases import check_cases_are_all, supposed_in
from tutor.proof.clues import check_by_clue
from tutor.proof.counting import check_by_counting
from tutor.proof.knowledge import Flaw, Knowledge, holds
from tutor.proof.model import CONTRADICTION, Figures, Outcome, Proof, Step, walk
from tutor.proof.pattern_matches import check_pattern
from tutor.proof.statements import stated
from tutor.proof.symmetric_choices import copies, lose_nothing
from tutor.proof.tariff import StepLoad
from tutor.proof.uniqueness import check_by_uniqueness
from tutor.proof.ways import check_by_ways
from tutor.proof.weights import check_by_weights
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import bit_set, has, members
from tutor.support.english import listed
from tutor.support.errors import Unmet
from tutor.support.flooding import flood
from tutor.support.reporting import Report, about, no_report

CHECKS = {
    "counting": check_by_counting,
    "clue": check_by_clue,
    "ways": check_by_ways,
    "uniqueness": check_by_uniqueness,
}
Earlier = dict[int, tuple[Fact, ...]]  # what each step that still holds stands for


@dataclass(frozen=True)
class Verdict:
    """`step` is the first that does not follow; it is None if the steps hold but miss the stated outcome."""

    valid: bool
    step: int | None = None
    reason: str = ""
    figures: Figures | None = None


def replay(proof: Proof, checker: "Checker") -> Verdict:
    """The checker starts from the proof's puzzle, and afterwards holds the load of each deduction."""
    checker.assumes_unique = proof.assumes == "unique"
    try:
        end = checker.block(checker.start, proof.steps, 0, {})
        checker.check_promises(end)
    except Flaw as flaw:
        return Verdict(False, checker.current, str(flaw))
    tally = checker.tally
    shown: Outcome
    if end is None and not tally["choices"]:
        shown = "unsolvable"
    elif end is not None and end.is_tiling():
        shown = "solved" if tally["choices"] else "unique"
    else:
        return Verdict(False, None, "the steps neither tile the board nor refute it")
    if shown != proof.outcome:
        return Verdict(False, None, f"the steps show '{shown}', but the proof says '{proof.outcome}'")
    return Verdict(True)


def verify_own_proof(proof: Proof, start: Knowledge, report: Report) -> "Checker":
    """For one that the tutor has just found. A flaw is blamed on its rule."""
    verdict = replay(proof, checker := Checker(start, report))
    if not verdict.valid:
        raise _unsound(proof.puzzle, proof.steps, verdict.step, verdict.reason)
    return checker


def verify_own_steps(known: Knowledge, steps: tuple[Step, ...], report: Report, refuting: bool = False) -> "Checker":
    """The same for a hint, or a refutation, from a player's position."""
    checker = Checker(known, report)
    try:
        if checker.block(known, steps, 0, {}) and refuting:
            raise Flaw("that is no dead end")
    except Flaw as flaw:
        raise _unsound(known.index.puzzle, steps, checker.current, str(flaw)) from None
    return checker


def _unsound(puzzle: Puzzle, steps: tuple[Step, ...], number: int | None, flaw: str) -> Unmet:
    culprit = "the proof ends"
    for step in (step for step in walk(steps) if step.id == number):
        claims = listed(stated(fact, puzzle) for fact in step.concludes)
        culprit = f"the rule {listed([step.rule, *step.also], 'or')} says that {claims}"
    return Unmet(f"unsound reasoning on {'/'.join(puzzle.picture(puzzle.placed))}: {culprit}, but {flaw}")


class Checker:
    def __init__(self, start: Knowledge, report: Report | None = None, uses: bool = True) -> None:
        self.start, self.report, self.uses = start, report or no_report, uses
        self.tally: Counter[str] = Counter()
        self.current, self.assumes_unique = 0, False
        self._by_symmetry: list[Step] = []
        self._choices: set[int] = set()
        self._rests_on: dict[int, int] = {}
        self.step_loads: dict[int, StepLoad] = {}

    def block(self, known: Knowledge, steps: tuple[Step, ...], depth: int, earlier: Earlier) -> Knowledge | None:
        """What is known after the steps, or None if they end in a contradiction."""
        self.tally["depth"] = max(self.tally["depth"], depth)
        for step in steps:
            self.report()
            self.tally["steps"] += 1
            self.current = step.id
            self._check_form(step, earlier)
            self._rests_on[step.id] = bit_set(step.uses)
            self._justify(known, step, depth, earlier)
            if step.pattern:
                check_pattern(known, step)
            if self.uses:
                self._check_uses(step, depth, earlier)
            if step.concludes == (CONTRADICTION,):
                if step is not steps[-1]:
                    raise Flaw("a contradiction must end its block")
                return None
            known, earlier = known.after(*step.concludes), earlier | {step.id: step.concludes}
        return known

    def check_promises(self, end: Knowledge | None) -> None:
        """That a board said to have one tiling has, and that each choice by symmetry did part some copies."""
        if self.assumes_unique and len(self._tilings(self.start, 2)) != 1:
            raise Flaw("it assumes that the puzzle has one tiling, and that is not so")
        left = (
            copies(list(members(end.finished)), end.index) if end and self._by_symmetry and end.is_tiling() else set()
        )
        for step in self._by_symmetry if left else ():
            self.current, usable = step.id, self.start.after(*step.concludes).usable
            if left == (left := {tiling for tiling in left if not tiling & ~usable}):
                raise Flaw("the choice is not free: every copy of the tiling agrees with it")

    def _check_uses(self, step: Step, depth: int, earlier: Earlier) -> None:
        """A supposition rests on what its steps do, and an oracle step on no more than all that has been assumed."""
        if step.by in CHECKS or (step.by == "oracle" and (depth or self._choices - set(step.uses))):
            for facts in self._grounds(step, earlier):
                with suppress(Flaw):
                    return Checker(self.start, self.report)._justify(self.start.after(*facts), step, depth, earlier)
            raise Flaw("it does not follow from the steps that it uses")

    def _grounds(self, step: Step, earlier: Earlier) -> Iterator[list[Fact]]:
        """The facts of the steps that it uses, then also of those that they rest on. One fact may hide a count."""
        yield (facts := [fact for used in step.uses for fact in earlier[used]])
        beneath = flood(self._rests_on, step.id, bit_set(earlier), -1)
        yield [fact for used in earlier if has(beneath, used) for fact in earlier[used]]
        yield from (facts[:at] + facts[at + 1 :] for at in range(len(facts)))

    def _justify(self, known: Knowledge, step: Step, depth: int, earlier: Earlier) -> None:
        """Raises Flaw unless the step follows from what is known."""
        fact = step.concludes[0]
        match step.by:
            case "counting" | "clue" | "ways" | "uniqueness":
                measured = self.step_loads[step.id] = (check_by_weights if step.weights else CHECKS[step.by])(
                    known, step
                )
                self.tally["most_ways"] = max(self.tally["most_ways"], measured.way_count)
            case "supposing":
                if step.suppose is None:
                    raise Flaw("it supposes nothing")
                opposite = _opposite(known, step.suppose)
                end = self.block(known.after(step.suppose), step.steps, depth + 1, earlier | {step.id: (step.suppose,)})
                self.current = step.id
                if end is not None:
                    raise Flaw("its supposition leads to no contradiction")
                if fact.kind != opposite.kind or known.after(fact) != known.after(opposite):
                    raise Flaw(f"it may conclude only that {stated(opposite, known.index.puzzle)}")
            case "cases":
                check_cases_are_all(known, step)
                for case, supposed in zip(step.cases, supposed_in(step), strict=True):
                    end = self.block(known.after(supposed), case.steps, depth + 1, earlier | {step.id: (supposed,)})
                    self.current = step.id
                    for shared in (it for it in step.concludes if end and not holds(end, it)):
                        raise Flaw(f"case {case.case} does not show that {stated(shared, known.index.puzzle)}")
                self.step_loads[step.id] = StepLoad(1 + len(step.cases))
            case "choice":
                if depth:
                    raise Flaw("a free choice cannot stand inside a supposition")
                sides = fact, _opposite(known, fact)
                if step.by_symmetry:
                    self._check_symmetry(step)
                elif not all(self._can_tile(known.after(side)) for side in sides):
                    raise Flaw("the choice is not free: one side of it leaves no tiling")
                self.tally["choices"] += 1
                self._choices.add(step.id)
                self.step_loads[step.id] = StepLoad(1)
            case "oracle":
                if any(map(self._can_tile, _denials(known, fact))):
                    raise Flaw("the oracle finds a tiling that disagrees")
                self.tally["oracle_steps"] += 1
                self.step_loads[step.id] = StepLoad(0)

    def _check_symmetry(self, step: Step) -> None:
        if len(self._choices) > len(self._by_symmetry):
            raise Flaw("an earlier free choice has spoilt the symmetry")
        self._by_symmetry.append(step)
        if not lose_nothing(self.start, [chosen.concludes[0] for chosen in self._by_symmetry], self.report):
            raise Flaw("the board's symmetry does not allow this choice")

    def _check_form(self, step: Step, earlier: Earlier) -> None:
        if step.id != self.tally["steps"]:
            raise Flaw(f"steps are numbered in reading order, so this should be {self.tally['steps']}")
        if stale := sorted(set(step.uses) - earlier.keys()):
            raise Flaw(f"it uses step {stale[0]}, which does not hold here")
        if not step.concludes:
            raise Flaw("a step needs a conclusion")
        if len(step.concludes) > 1 and (
            step.by not in ("counting", "clue", "ways", "cases") or CONTRADICTION in step.concludes
        ):
            raise Flaw("it may conclude only one fact")
        if step.by == "uniqueness" and not self.assumes_unique:
            raise Flaw("it argues from uniqueness, which the proof does not say that it assumes")
        if step.weights and step.by != "counting":
            raise Flaw("only a step by counting has weights")
        if step.by != "supposing" and (step.steps or step.suppose):
            raise Flaw("only a supposition has a block of steps")
        if step.by != "cases" and step.cases:
            raise Flaw("only a step by cases has them")

    def _can_tile(self, known: Knowledge) -> bool:
        return bool(self._tilings(known, 1))

    def _tilings(self, known: Knowledge, wanted: int) -> list[list[int]]:
        laid = list(members(known.finished))
        return list(islice(tilings_within(known.index.puzzle, known.allowed, laid, about(self.report, "")), wanted))


def _opposite(known: Knowledge, fact: Fact) -> Fact:
    if fact.kind in ("claim", "contradiction"):
        raise Flaw(f"a {fact.kind} cannot be supposed or chosen")
    return fact.opposite(known.index.pool.names)


def _denials(known: Knowledge, fact: Fact) -> list[Knowledge]:
    """The cases in which the fact would be false."""
    if fact == CONTRADICTION:
        return [known]
    if fact.kind == "claim":
        return [
            known.after(*(_opposite(known, Fact("is", (cell,), (piece,))) for cell in fact.cells))
            for piece in fact.pieces
        ]
    return [known.after(_opposite(known, fact))]
