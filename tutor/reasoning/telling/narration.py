"""Turns a trimmed line into the steps of a proof. The words come last, in the user's orientation."""

from typing import Any

from tutor.bits import size
from tutor.english import sentence
from tutor.native.cells import Cells, unpack
from tutor.proof.model import Argument, Fact, Step
from tutor.reasoning.rules import NAMES, RULES
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.facts import OPENING, RECORD, SPLIT, FactRow
from tutor.reasoning.state.steps import (
    AREA,
    CHOICE,
    COUNTING,
    HOMES,
    LOOK,
    ORACLE,
    PAIR,
    STRING,
    SUPPOSE,
    StepRow,
    Steps,
    stated_fact,
)
from tutor.reasoning.telling import suppositions
from tutor.reasoning.telling.dead_ends import what_broke
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.reasoning.telling.support import Support, SupportedStep, kept
from tutor.reasoning.telling.ways import WayWords
from tutor.reporting import Pulse

# Cells that a rule notes go into the step's focus, unless they are too many to take in.
MOST_LIT = 14

Reasons = list[tuple[Rule, Reason[Any]]]


def narrate(reasoner: Reasoner, steps: Steps, pulse: Pulse, most_facts: int | None = None) -> tuple[Step, ...]:
    """`most_facts` cuts the last step short."""
    support = Support(reasoner, steps, pulse)
    for entry in support.entries[-1:]:
        entry.facts = entry.facts[:most_facts]
    reasoner.view.noting = 1
    try:
        reasoner.go_to(reasoner.start)
        return Narrator(support, pulse).block(support.entries)
    finally:
        reasoner.view.noting = 0


class Narrator:
    def __init__(self, support: Support, pulse: Pulse) -> None:
        self.support, self.reasoner, self.pulse = support, support.reasoner, pulse
        self.board, self.say = self.reasoner.board, self.reasoner.board.names
        self.ids = {entry: number for number, entry in enumerate(kept(support.entries), 1)}
        self.source = {fact: number for entry, number in self.ids.items() for fact in (*entry.facts, entry.supposed)}
        self.choices: list[int] = []
        self.last_string = ""  # in the focus of the last deduction

    def block(self, entries: list[SupportedStep]) -> tuple[Step, ...]:
        tellers = {SUPPOSE: self._supposition, CHOICE: self._stated, ORACLE: self._stated}
        return tuple(tellers.get(entry.step[LOOK], self._deduction)(entry) for entry in entries if entry.facts)

    def _facts(self, entry: SupportedStep) -> tuple[Fact, ...]:
        self.pulse()
        return tuple(self.board.fact(self.support.table[fact]) for fact in entry.facts)

    def _supposition(self, entry: SupportedStep) -> Step:
        number, row, before = self.ids[entry], stated_fact(entry.step), self.reasoner.here()
        text, concludes = suppositions.opening(row, PositionCopy(self.reasoner), self.board), self._facts(entry)
        self.reasoner.assuming(before, entry.step, True)
        steps = self.block(entry.block)
        broke = what_broke(steps[-1], self.last_string, self.say)
        closing = suppositions.closing(broke, concludes[0], self.board.puzzle)
        self.reasoner.assuming(before, entry.step, False)
        uses = tuple(sorted({used for step in steps for used in step.uses if used < number}))
        return Step(number, "supposing", "suppose", text, uses, concludes, (), self.board.fact(row), steps, closing)

    def _stated(self, entry: SupportedStep) -> Step:
        """The tilings that the oracle searches depend on the choices so far, and on nothing else."""
        self.reasoner.take(entry.step)
        number, facts, uses = self.ids[entry], self._facts(entry), tuple(self.choices)
        if entry.step[LOOK] == ORACLE:
            return Step(number, "oracle", "oracle", suppositions.verdict(facts[0], self.board.puzzle), uses, facts)
        self.choices.append(number)
        return Step(number, "choice", "choice", suppositions.choice(facts[0], self.board.puzzle.game), uses, facts)

    def _deduction(self, entry: SupportedStep) -> Step:
        step, say, before = StepRow.viewing(entry.step), self.say, PositionCopy(self.reasoner)
        self.last_string = "" if step.look == HOMES else say.string(before.string(step.first))
        self.support.run(entry, entry.facts)
        after = PositionCopy(self.reasoner)
        reasons = self._reasons(step.look, after)
        if step.look in COUNTING:
            by: Argument = "counting"
            focus, text = self._counted(step, reasons, before, after)
        else:
            by, ways = "ways", WayWords(self.reasoner.view, before)
            for _, reason in reasons:
                reason.way_count, reason.open_count = len(ways.ways), ways.open_count
            cells = [step.first, step.second] if step.look == PAIR else [step.first]
            focus = [self.board.piece_names[step.first]] if step.look == HOMES else list(map(say.cell, cells))
            text = " ".join(filter(None, [ways.text(), *(rule.words(reason) for rule, reason in reasons)]))
        name = reasons[0][0].name if step.look != PAIR or reasons[0][0].looks[0] == PAIR else "two-strings"
        uses = tuple(sorted({self.source[fact] for fact in entry.support}))
        also = tuple(dict.fromkeys(rule.name for rule, _ in reasons if rule.name != name))
        return Step(self.ids[entry], by, name, text, uses, self._facts(entry), tuple(focus), also=also)

    def _counted(
        self, step: StepRow, reasons: Reasons, before: PositionCopy, after: PositionCopy
    ) -> tuple[list[str], str]:
        """The focus and the text of a step by counting."""
        say, lit = self.say, before.string(step.first)
        sentences = [sentence(rule.words(reason)) for rule, reason in reasons]
        for rule, reason in reasons:
            for record in reason.records:
                for cells, kind in zip(record, rule.record.__annotations__.values(), strict=True):
                    lit |= cells if kind == Cells and (step.look == AREA or size(cells) <= MOST_LIT) else 0
            lit |= sum(reason.parted)
        grown, ways = after.string(step.first), after.ways(step.first)
        if step.look == STRING and size(grown) == say.unit > size(before.string(step.first)) and ways:
            sentences.append(f"It is {say.the(self.board.piece_on(ways[0]))}.")
        first = say.cell(step.first)
        return [first, *(name for name in say.of(lit) if name != first)], " ".join(sentences)

    def _reasons(self, look: int, after: PositionCopy) -> Reasons:
        """Groups the results by rule. Counting on a string opens each group with that string."""
        noted, reasons = self.reasoner.view.array("noted"), Reasons()
        for row in self.reasoner.results():
            result = FactRow.viewing(row)
            rule = RULES[NAMES[result.rule]]
            again = bool(reasons) and reasons[-1][0] is rule
            if result.kind == OPENING or (look != STRING and not again):
                reasons.append((rule, Reason(self.say, earlier=len(reasons), again=again)))
            reason = reasons[-1][1]
            if result.kind == OPENING:
                reason.string = unpack(noted[result.first])
            elif result.kind == RECORD:
                reason.records.append(rule.record(*map(unpack, noted[result.first :][: len(rule.record._fields)])))
            else:
                reason.facts.append(self.board.fact(row))
                reason.parted += [after.string(result.second)] if result.kind == SPLIT else []
        return reasons
