"""Cuts each step down to the facts that later steps need, and finds the facts that it needs in turn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from tutor.geometry.table import Numbers
from tutor.reasoning.desk import CHOICE, SUPPOSE, Step
from tutor.reasoning.lines import end_of_block, opposite
from tutor.reasoning.position import CONTRADICTION, Fact
from tutor.reasoning.workbench import LOOK, Steps, Workbench

FIRST_PIN, PINS = Step.slot("first_pin"), Step.slot("pins")


@dataclass(eq=False)
class Entry:
    """A step with its facts, as numbers in a ledger."""

    step: Numbers
    scope: list[int]  # the facts in force before it
    found: list[int]  # all that it can conclude
    supposed: int | None = None
    block: list["Entry"] = field(default_factory=list)
    facts: list[int] = field(default_factory=list)  # those that are needed; with none, the step is dropped
    support: list[int] = field(default_factory=list)


def kept(entries: list[Entry]) -> Iterator[Entry]:
    """The entries that are still needed, in reading order."""
    for entry in entries:
        if entry.facts:
            yield entry
            yield from kept(entry.block)


def fewest(items: list[int], enough: Callable[[list[int]], bool]) -> list[int]:
    """Drops runs of items, from long runs down to single ones, while what is left is enough."""
    run = len(items)
    while run:
        at = 0
        while at < len(items):
            rest = items[:at] + items[at + run :]
            if enough(rest):
                items = rest
            else:
                at += run
        run = min((run + 1) // 2, len(items)) if run > 1 else 0
    return items


class Ledger:
    def __init__(self, bench: Workbench, steps: Steps, pulse: Callable[[], None]) -> None:
        self.bench, self._pulse = bench, pulse
        self._rows: list[Numbers] = []
        bench.go_to(bench.start)
        self.entries, self._solved = self._record(steps, []), not bench.desk.broken
        # Past the facts lies room for the pins of the step that is being tried.
        self.table = np.concatenate([*self._rows, bench.desk.array("findings")])
        bench.desk.hold("pins", self.table)
        self._whole: set[Entry] = set()
        self._trim()

    def run(self, entry: Entry, facts: list[int]) -> int:
        """Takes the step from the current position for just these facts; its effort, or 0 if they do not follow."""
        step, spare = entry.step.copy(), len(self._rows)
        self.table[spare : spare + len(facts)] = self.table[facts]
        step[FIRST_PIN], step[PINS] = spare, len(facts)
        effort = self.bench.take(step)
        return effort if self.bench.desk.facts == len(facts) else 0

    def _record(self, steps: Steps, scope: list[int]) -> list[Entry]:
        bench, entries, at = self.bench, [], 0
        while at < len(steps):
            self._pulse()
            step, end = steps[at], at + 1
            if step[LOOK] == SUPPOSE:
                end, before, supposed = end_of_block(steps, at), bench.here(), self._stated(step)
                bench.assuming(before, step, True)
                block = self._record(steps[at + 1 : end], [*scope, supposed])
                bench.assuming(before, step, False)
                bench.desk.broken = 0
                entry = Entry(step, scope, [self._stated(opposite(bench, step))], supposed, block)
            else:
                bench.take(step)
                found = bench.desk.array("findings")[: bench.desk.found]
                entry = Entry(step, scope, [self._stated(step)] if step[LOOK] > SUPPOSE else self._enter(found))
            entries.append(entry)
            scope, at = scope + entry.found, end
        return entries

    def _stated(self, step: Numbers) -> int:
        source, row = Step.viewing(step), Fact.blanks(1)
        fact = Fact.viewing(row[0])
        fact.kind, fact.first, fact.second, fact.pieces = source.kind, source.first, source.second, source.pieces
        return self._enter(row)[0]

    def _enter(self, rows: Numbers) -> list[int]:
        self._rows += [row[None] for row in rows.copy()]
        return list(range(len(self._rows) - len(rows), len(self._rows)))

    def _trim(self) -> None:
        """A rule may miss its fact when it knows more than its support but less than all. It then keeps all."""
        while True:
            needed = set(np.flatnonzero(self.table[: len(self._rows), Fact.slot("kind")] == CONTRADICTION).tolist())
            if self._solved and self.entries:
                last = self.entries[-1]
                needed |= set(fewest(last.scope + last.found, self._solves))
            self._trim_block(self.entries, needed)
            present = {fact for entry in kept(self.entries) for fact in (*entry.facts, entry.supposed)}
            missed = {entry for entry in kept(self.entries) if not self._still_follows(entry, present)}
            if missed <= self._whole:
                return
            self._whole |= missed

    def _still_follows(self, entry: Entry, present: set[int | None]) -> bool:
        scope = [fact for fact in entry.scope if fact in present]
        return entry.step[LOOK] >= SUPPOSE or self._effort(entry, scope, entry.facts) > 0

    def _solves(self, facts: list[int]) -> bool:
        self.bench.know(facts)
        return self.bench.is_solved()

    def _trim_block(self, entries: list[Entry], needed: set[int]) -> None:
        for entry in reversed(entries):
            self._pulse()
            entry.facts = [fact for fact in entry.found if fact in needed or entry.step[LOOK] == CHOICE]
            if entry.facts and entry.step[LOOK] == SUPPOSE:
                self._trim_block(entry.block, needed)
            elif entry.facts and entry.step[LOOK] < SUPPOSE:
                self._trim_deduction(entry, needed)
                needed.update(entry.scope if entry in self._whole else entry.support)

    def _trim_deduction(self, entry: Entry, needed: set[int]) -> None:
        wanted, scope = entry.facts, entry.scope
        # One fact of a step may lead to the next, so some that nobody else needs must stay.
        unwanted = [fact for fact in entry.found if fact not in needed]
        facts = entry.facts = sorted(
            wanted + fewest(unwanted, lambda more: self._effort(entry, scope, sorted(wanted + more)) > 0)
        )
        effort = self._effort(entry, scope, facts)

        def suffices(support: list[int]) -> bool:
            return 0 < self._effort(entry, sorted(support), facts) <= effort

        paid = [fact for fact in scope if fact in needed]
        extra = fewest([fact for fact in scope if fact not in needed], lambda some: suffices(paid + some))
        entry.support = extra + fewest(paid, lambda some: suffices(extra + some))

    def _effort(self, entry: Entry, known: list[int], facts: list[int]) -> int:
        self.bench.know(known)
        return self.run(entry, facts)
