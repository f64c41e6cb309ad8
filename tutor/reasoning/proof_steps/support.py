"""Cuts each step down to the facts that later steps need, and finds the facts that it needs in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from tutor.puzzle.table import Numbers
from tutor.reasoning.search.lines import end_of_block, opposite, units_of
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.facts import CONTRADICTION, FactRow
from tutor.reasoning.state.steps import (
    CASES,
    CHOICE,
    COUNTING,
    LOOK,
    SHARED,
    STATING,
    SUPPOSE,
    StepRow,
    Steps,
    stated_fact,
)
from tutor.support.minimising import fewest
from tutor.support.reporting import Report

FIRST_WANTED, WANTED_COUNT = StepRow.slot("first_wanted"), StepRow.slot("wanted_count")


@dataclass(eq=False)
class SupportedStep:
    """A step with its facts, as numbers in a table."""

    step: Numbers
    scope: list[int]  # the facts in force before it
    found: list[int]  # all that it can conclude
    supposed: int | None = None
    block: list["SupportedStep"] = field(default_factory=list)
    cases: list["SupportedStep"] = field(default_factory=list)  # each with what it supposes, and its block
    shared: Numbers | None = None  # the rows of their facts
    facts: list[int] = field(default_factory=list)  # those that are needed; with none, the step is dropped
    support: list[int] = field(default_factory=list)

    @property
    def all_supposed(self) -> list[int | None]:
        return [it.supposed for it in (self, *self.cases)]


def kept(entries: list[SupportedStep]) -> Iterator[SupportedStep]:
    """The entries that are still needed, in reading order."""
    for entry in entries:
        if entry.facts:
            yield entry
            for opened in (entry, *entry.cases):
                yield from kept(opened.block)


class Support:
    def __init__(self, reasoner: Reasoner, steps: Steps, report: Report) -> None:
        self.reasoner, self._report = reasoner, report
        self._rows: list[Numbers] = []
        reasoner.go_to(reasoner.start)
        self.entries, self._solved = self._record(steps, []), not reasoner.view.dead_end
        # Past the facts lies room for the wanted facts of the step that is being tried.
        self.table = np.concatenate([*self._rows, reasoner.view.array("results")])
        reasoner.view.hold("fact_table", self.table)
        reasoner.view.hold("known", np.zeros(len(self.table), np.int64))
        self._whole: set[SupportedStep] = set()
        self._trim()

    def run(self, entry: SupportedStep, facts: list[int]) -> int:
        """Takes the step from the current position for just these facts; its load, or 0 if they do not follow."""
        step, spare = entry.step.copy(), len(self._rows)
        self.table[spare : spare + len(facts)] = self.table[facts]
        step[FIRST_WANTED], step[WANTED_COUNT] = spare, len(facts)
        load = self.reasoner.take(step)
        return load if self.reasoner.view.facts == len(facts) else 0

    def _record(self, steps: Steps, scope: list[int]) -> list[SupportedStep]:
        reasoner, entries, at = self.reasoner, [], 0
        while at < len(steps):
            self._report()
            step, end = steps[at], at + 1
            if step[LOOK] == SUPPOSE:
                end, before, supposed = end_of_block(steps, at), reasoner.here(), self._stated(step)
                reasoner.assuming(before, step, True)
                block = self._record(steps[at + 1 : end], [*scope, supposed])
                reasoner.assuming(before, step, False)
                reasoner.view.dead_end = 0
                entry = SupportedStep(step, scope, [self._stated(opposite(reasoner, step))], supposed, block)
            elif step[LOOK] == CASES:
                end = end_of_block(steps, at)
                entry = self._record_cases(steps[at:end], scope)
            else:
                reasoner.take(step)
                entry = SupportedStep(
                    step, scope, [self._stated(step)] if step[LOOK] in STATING else self._enter(reasoner.results())
                )
            entries.append(entry)
            scope, at = scope + entry.found, end
        return entries

    def _record_cases(self, unit: Steps, scope: list[int]) -> SupportedStep:
        reasoner, before, cases, shared = self.reasoner, self.reasoner.here(), [], unit[unit[:, LOOK] == SHARED]
        for part in units_of(unit[1 : -len(shared)]):
            reasoner.assuming(before, part[0], True)
            supposed = self._stated(part[0])
            cases.append(SupportedStep(part[0], scope, [], supposed, self._record(part[1:], [*scope, supposed])))
        reasoner.after_unit(before, unit)
        reasoner.view.dead_end = 0
        return SupportedStep(unit[0], scope, list(map(self._stated, shared)), cases=cases, shared=shared)

    def _stated(self, step: Numbers) -> int:
        return self._enter(stated_fact(step)[None])[0]

    def _enter(self, rows: Numbers) -> list[int]:
        self._rows += [row[None] for row in rows.copy()]
        return list(range(len(self._rows) - len(rows), len(self._rows)))

    def _trim(self) -> None:
        """A rule may miss its fact when it knows more than its support but less than all. It then keeps all."""
        while True:
            needed = set(np.flatnonzero(self.table[: len(self._rows), FactRow.slot("kind")] == CONTRADICTION).tolist())
            if self._solved and self.entries:
                last = self.entries[-1]
                needed |= set(fewest(last.scope + last.found, self._solves))
            self._trim_block(self.entries, needed)
            present = {fact for entry in kept(self.entries) for fact in (*entry.facts, *entry.all_supposed)}
            missed = {
                entry
                for entry in kept(self.entries)
                if not self.load_in(entry, [it for it in entry.scope if it in present])
            }
            if missed <= self._whole:
                return
            self._whole |= missed

    def load_in(self, entry: SupportedStep, scope: list[int]) -> int:
        """Of the step, with just these facts in force; 0 if it does not follow, or a count would say more or less."""
        if entry.step[LOOK] in COUNTING:
            self.reasoner.know(scope)
            self.reasoner.take(entry.step)
            if self.reasoner.view.facts != len(entry.found):
                return 0
        if entry.cases:
            return self._load_of_cases(entry, scope)
        return 1 if entry.step[LOOK] in STATING else self._load(entry, scope, entry.facts)

    def _load_of_cases(self, entry: SupportedStep, scope: list[int]) -> int:
        assert entry.shared is not None
        rows = [it.step for case in entry.cases for it in (case, *kept(case.block))]
        self.reasoner.know(scope)
        return self.reasoner.load_of(self.reasoner.here(), np.vstack([entry.step, *rows, entry.shared]))

    def _trim_cases(self, entry: SupportedStep, needed: set[int]) -> None:
        """Each case keeps its dead end or what marks the shared facts, and the focus keeps what limits its ways."""
        assert entry.shared is not None
        entry.facts, shared = entry.found, entry.shared

        def marks_them(facts: list[int]) -> bool:
            self.reasoner.know(facts)
            return all(map(self.reasoner.shows, shared))

        for case in entry.cases:
            assert case.supposed is not None
            inside = [*entry.scope, case.supposed, *(fact for inner in case.block for fact in inner.found)]
            if self.table[inside[-1], FactRow.slot("kind")] != CONTRADICTION:
                needed.update(fewest(inside, marks_them))
            self._trim_block(case.block, needed)
        load, paid = self._load_of_cases(entry, entry.scope), [fact for fact in entry.scope if fact in needed]

        def suffices(support: list[int]) -> bool:
            return 0 < self._load_of_cases(entry, sorted(support)) <= load

        extra = fewest([fact for fact in entry.scope if fact not in needed], lambda some: suffices(paid + some))
        entry.support = extra + fewest(paid, lambda some: suffices(extra + some))
        needed.update(entry.scope if entry in self._whole else entry.support)

    def _solves(self, facts: list[int]) -> bool:
        self.reasoner.know(facts)
        return self.reasoner.is_solved()

    def _trim_block(self, entries: list[SupportedStep], needed: set[int]) -> None:
        for entry in reversed(entries):
            self._report()
            entry.facts = [fact for fact in entry.found if fact in needed or entry.step[LOOK] == CHOICE]
            if entry.facts and entry.step[LOOK] == SUPPOSE:
                self._trim_block(entry.block, needed)
            elif entry.facts and entry.cases:
                self._trim_cases(entry, needed)
            elif entry.facts and entry.step[LOOK] not in STATING:
                self._trim_deduction(entry, needed)
                needed.update(entry.scope if entry in self._whole else entry.support)

    def _trim_deduction(self, entry: SupportedStep, needed: set[int]) -> None:
        wanted, scope = entry.facts, entry.scope
        # One fact of a step may lead to the next, so some that nobody else needs must stay.
        others = [fact for fact in entry.found if fact not in needed]
        # A count keeps them all, as its words speak of all.
        if entry.step[LOOK] not in COUNTING:
            others = fewest(others, lambda more: self._load(entry, scope, sorted(wanted + more)) > 0)
        facts = entry.facts = sorted(wanted + others)
        load = self._load(entry, scope, facts)

        def suffices(support: list[int]) -> bool:
            return 0 < self._load(entry, sorted(support), facts) <= load

        paid = [fact for fact in scope if fact in needed]
        extra = fewest([fact for fact in scope if fact not in needed], lambda some: suffices(paid + some))
        entry.support = extra + fewest(paid, lambda some: suffices(extra + some))

    def _load(self, entry: SupportedStep, known: list[int], facts: list[int]) -> int:
        self.reasoner.know(known)
        return self.run(entry, facts)
