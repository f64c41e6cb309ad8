"""Turns a trimmed line into the steps of a proof, in the user's orientation."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from tutor.native.cells import unpack
from tutor.proof.model import Argument, Observation, Step
from tutor.puzzle.facts import Fact
from tutor.reasoning.proof_steps.pattern_steps import last_match, length_of, pattern_step
from tutor.reasoning.proof_steps.reading_order import put_in_reading_order
from tutor.reasoning.proof_steps.support import Support, SupportedStep, kept
from tutor.reasoning.rules import NAMES, RULES
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.facts import OPENING, RECORD, FactRow
from tutor.reasoning.state.steps import (
    AREA,
    BY_SYMMETRY,
    CASES,
    CHOICE,
    COUNTING,
    FIRST,
    HOMES,
    LOOK,
    ORACLE,
    PAIR,
    PATTERN,
    STRING,
    SUPPOSE,
    StepRow,
    Steps,
    stated_fact,
)
from tutor.support.bits import Cells, size
from tutor.support.reporting import Report


def proof_steps(
    reasoner: Reasoner, steps: Steps, report: Report, most_facts: int | None = None, may_reorder: bool = False
) -> tuple[Step, ...]:
    """`most_facts` cuts the last step short."""
    support = Support(reasoner, steps, report)
    if may_reorder:
        put_in_reading_order(support)
    for entry in support.entries[-1:]:
        entry.facts = entry.facts[:most_facts]
    reasoner.view.noting = 1
    try:
        reasoner.go_to(reasoner.start)
        return Converter(support, report).block(support.entries)
    finally:
        reasoner.view.noting = 0


def symmetry_step(number: int, fact: Fact, uses: tuple[int, ...]) -> Step:
    return Step(number, "choice", "symmetry", "", uses, (fact,), by_symmetry=True)


class Converter:
    """Replays the steps that are needed, now with the rules keeping their records."""

    def __init__(self, support: Support, report: Report) -> None:
        self.support, self.reasoner, self.board, self.report = support, support.reasoner, support.reasoner.board, report
        entries = list(kept(support.entries))
        self.ids = dict(zip(entries, accumulate(map(self._length, entries), initial=1), strict=False))
        self.source = {
            fact: number for entry, number in self.ids.items() for fact in (*entry.facts, *entry.all_supposed)
        }
        self.choices: list[int] = []

    def block(self, entries: list[SupportedStep]) -> tuple[Step, ...]:
        by_look = {SUPPOSE: self._supposition, CASES: self._cases, PATTERN: self._pattern}
        by_look |= dict.fromkeys((CHOICE, ORACLE), self._stated)
        return tuple(by_look.get(int(entry.step[LOOK]), self._deduction)(entry) for entry in entries if entry.facts)

    def _length(self, entry: SupportedStep) -> int:
        step = StepRow.viewing(entry.step)
        return length_of(self.reasoner.patterns[step.rule - 1]) if step.look == PATTERN else 1

    def _facts(self, entry: SupportedStep) -> tuple[Fact, ...]:
        self.report()
        return tuple(self.board.fact(self.support.table[fact]) for fact in entry.facts)

    def _uses(self, support: list[int]) -> tuple[int, ...]:
        return tuple(sorted({self.source[fact] for fact in support}))

    def _pattern(self, entry: SupportedStep) -> Step:
        self.support.run(entry, entry.facts)
        pattern, there = last_match(self.reasoner, entry.step[FIRST])
        return pattern_step(pattern, there, self.ids[entry], self._facts(entry), self._uses(entry.support))

    def _supposition(self, entry: SupportedStep) -> Step:
        number, before = self.ids[entry], self.reasoner.here()
        self.reasoner.assuming(before, entry.step, True)
        steps = self.block(entry.block)
        self.reasoner.assuming(before, entry.step, False)
        uses = tuple(sorted({used for step in steps for used in step.uses if used < number}))
        supposed = self.board.fact(stated_fact(entry.step))
        return Step(number, "supposing", "suppose", "", uses, self._facts(entry), (), supposed, steps)

    def _cases(self, entry: SupportedStep) -> Step:
        assert entry.shared is not None
        number, before, cases = self.ids[entry], self.reasoner.here(), list[Step]()
        focus = (self.board.name_of(entry.step[FIRST]),)
        step = Step(number, "cases", "either-way", "", (), self._facts(entry), focus)
        for at, case in enumerate(entry.cases, 1):
            self.reasoner.assuming(before, case.step, True)
            supposed = self.board.fact(stated_fact(case.step))
            cases.append(replace(step, suppose=supposed, steps=self.block(case.block), case=at))
        self.reasoner.after_unit(before, np.vstack([entry.step, entry.shared]))
        inside = (used for case in cases for inner in case.steps for used in inner.uses if used < number)
        return replace(step, uses=tuple(sorted({*inside, *self._uses(entry.support)})), cases=tuple(cases))

    def _stated(self, entry: SupportedStep) -> Step:
        """The tilings that the oracle searches depend on the choices so far, and on nothing else."""
        self.reasoner.take(entry.step)
        number, facts, uses = self.ids[entry], self._facts(entry), tuple(self.choices)
        if entry.step[LOOK] == ORACLE:
            return Step(number, "oracle", "oracle", "", uses, facts)
        self.choices.append(number)
        if StepRow.viewing(entry.step).rule == BY_SYMMETRY:
            return symmetry_step(number, facts[0], uses)
        return Step(number, "choice", "choice", "", uses, facts)

    def _deduction(self, entry: SupportedStep) -> Step:
        step, board, support = StepRow.viewing(entry.step), self.board, entry.support
        strings = self.reasoner.sets_by_cell("string")
        self.support.run(entry, entry.facts)
        saw = self._observations(step.look)
        first = RULES[saw[0].rule]
        by: Argument = "ways"
        if first.reads_clues:
            by, focus = "clue", saw[0].records[0][0]
            assert isinstance(focus, tuple)
            support = support + self._behind_clues(entry, [strings[board.number[name]] for name in focus])
        elif step.look in COUNTING:
            seen = self.reasoner.view.area if step.look == AREA else strings[step.first]
            by, focus = "counting", tuple(dict.fromkeys([board.name_of(step.first), *board.names_of(seen)]))
        elif step.look == HOMES:
            focus = (board.piece_names[step.first],)
        else:
            focus = tuple(map(board.name_of, [step.first, step.second] if step.look == PAIR else [step.first]))
        name = first.name if step.look != PAIR or first.looks[0] == PAIR else "two-strings"
        also = tuple(dict.fromkeys(it.rule for it in saw if it.rule != name))
        return Step(self.ids[entry], by, name, "", self._uses(support), self._facts(entry), focus, also=also, saw=saw)

    def _behind_clues(self, entry: SupportedStep, strings: list[Cells]) -> list[int]:
        """The facts about each string with several clues, as the least support may reach one that is not ringed."""
        cells = {
            name for string in strings if size(string & self.board.clued) > 1 for name in self.board.names_of(string)
        }
        stated = (fact for fact in entry.scope if fact in self.source)
        return [fact for fact in stated if cells.intersection(self.board.fact(self.support.table[fact]).cells)]

    def _observations(self, look: int) -> tuple[Observation, ...]:
        """Groups the last step's results by rule. Counting round a string opens each group with that string."""
        noted, saw = self.reasoner.view.array("noted"), list[Observation]()
        for result in map(FactRow.viewing, self.reasoner.results()):
            rule = RULES[NAMES[result.rule]]
            if result.kind == OPENING:
                saw.append(Observation(rule.name, 0, self.board.names_of(unpack(noted[result.first]))))
                continue
            if look != STRING and (not saw or saw[-1].rule != rule.name):
                saw.append(Observation(rule.name, 0))
            if result.kind == RECORD:
                saw[-1] = saw[-1]._replace(records=(*saw[-1].records, self._record(rule.record, noted[result.first :])))
            else:
                saw[-1] = saw[-1]._replace(fact_count=saw[-1].fact_count + 1)
        return tuple(saw)

    def _record(self, kind: Any, rows: Any) -> tuple[tuple[str, ...] | int, ...]:
        fields = zip(kind.__annotations__.values(), map(unpack, rows), strict=False)
        return tuple(self.board.names_of(value) if sort is Cells else value for sort, value in fields)
