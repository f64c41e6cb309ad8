"""Turns a trimmed line into the steps of a proof. The words come last, in the user's orientation."""

from dataclasses import replace
from typing import NamedTuple

from tutor.bits import size
from tutor.english import sentence
from tutor.geometry.facts import Fact
from tutor.native.cells import unpack
from tutor.proof.model import Argument, Step
from tutor.reasoning.rules import NAMES, RULES
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.facts import OPENING, PLACE, RECORD, SPLIT, FactRow
from tutor.reasoning.state.steps import (
    AREA,
    BY_SYMMETRY,
    COUNTING,
    FIRST,
    HOMES,
    KIND,
    LOOK,
    ORACLE,
    PAIR,
    STATING,
    STRING,
    SUPPOSE,
    StepRow,
    Steps,
    stated_fact,
)
from tutor.reasoning.state.view import TAKEN
from tutor.reasoning.telling import suppositions
from tutor.reasoning.telling.captions import Caption, Deduction, Reasons, in_fewer_frames
from tutor.reasoning.telling.dead_ends import what_broke
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.reasoning.telling.support import Support, SupportedStep, kept
from tutor.reasoning.telling.trials import TrialCaptions
from tutor.reasoning.telling.ways import WayWords
from tutor.reporting import Report


class Narration(NamedTuple):
    steps: tuple[Step, ...]
    one_frame: dict[int, tuple[Caption, Caption]]  # for each supposition, if it is told at once or recalled

    def as_marked(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return in_fewer_frames(steps, self.one_frame)


def narrate(reasoner: Reasoner, steps: Steps, report: Report, most_facts: int | None = None) -> Narration:
    """`most_facts` cuts the last step short."""
    support = Support(reasoner, steps, report)
    for entry in support.entries[-1:]:
        entry.facts = entry.facts[:most_facts]
    reasoner.view.noting = 1
    try:
        reasoner.go_to(reasoner.start)
        narrator = Narrator(support, report)
        return Narration(narrator.block(support.entries), narrator.one_frame)
    finally:
        reasoner.view.noting = 0


class Narrator:
    def __init__(self, support: Support, report: Report) -> None:
        self.support, self.reasoner, self.report = support, support.reasoner, report
        self.board, self.say = self.reasoner.board, self.reasoner.board.names
        self.ids = {entry: number for number, entry in enumerate(kept(support.entries), 1)}
        self.source = {fact: number for entry, number in self.ids.items() for fact in (*entry.facts, entry.supposed)}
        self.choices: list[int] = []
        self.last_string = ""  # in the focus of the last deduction
        self.deductions: dict[int, Deduction] = {}
        self.one_frame: dict[int, tuple[Caption, Caption]] = {}

    def block(self, entries: list[SupportedStep]) -> tuple[Step, ...]:
        entries, steps = [entry for entry in entries if entry.facts], []
        cases = [0, *map(self._case_cells, entries), 0, 0]
        for at, entry in enumerate(entries):
            if entry.step[LOOK] != SUPPOSE:
                steps.append(self._stated(entry) if entry.step[LOOK] in STATING else self._deduction(entry))
                continue
            shared, earlier = cases[at + 1], steps[-1].suppose if cases[at] else None
            for side in (reversed(cases[: at + 1]), cases[at + 2 :]):
                for cells in side:
                    if not cells & shared:
                        break
                    shared &= cells
            steps.append(self._supposition(entry, shared, earlier))
        return tuple(steps)

    def _case_cells(self, entry: SupportedStep) -> int:
        is_case = entry.step[LOOK] == SUPPOSE and entry.step[KIND] == PLACE
        return self.board.cells_of(entry.step[FIRST]) if is_case else 0

    def _facts(self, entry: SupportedStep) -> tuple[Fact, ...]:
        self.report()
        return tuple(self.board.fact(self.support.table[fact]) for fact in entry.facts)

    def _supposition(self, entry: SupportedStep, cases: int, earlier: Fact | None) -> Step:
        number, row, before = self.ids[entry], stated_fact(entry.step), self.reasoner.here()
        position, concludes = PositionCopy(self.reasoner), self._facts(entry)
        text, trial = (
            suppositions.opening(row, position, self.board),
            TrialCaptions(row, position, self.board, cases, earlier),
        )
        self.reasoner.assuming(before, entry.step, True)
        steps = self.block(entry.block)
        closing = suppositions.closing(
            what_broke(steps[-1], self.last_string, self.say), concludes[0], self.board.puzzle
        )
        self.reasoner.assuming(before, entry.step, False)
        block = None if any(step.suppose for step in steps) else [self.deductions[step.id] for step in steps]
        self.one_frame[number] = trial.in_one_frame(block, False), trial.in_one_frame(block, True)
        uses = tuple(sorted({used for step in steps for used in step.uses if used < number}))
        step = Step(number, "supposing", "suppose", text, uses, concludes, (), self.board.fact(row), steps, closing)
        return _captioned(replace(step, closing_caption=trial.closing()), trial.opening())

    def _stated(self, entry: SupportedStep) -> Step:
        """The tilings that the oracle searches depend on the choices so far, and on nothing else."""
        self.reasoner.take(entry.step)
        number, facts, uses, puzzle = self.ids[entry], self._facts(entry), tuple(self.choices), self.board.puzzle
        if entry.step[LOOK] == ORACLE:
            step = Step(number, "oracle", "oracle", suppositions.verdict(facts[0], puzzle), uses, facts)
        elif StepRow.viewing(entry.step).rule == BY_SYMMETRY:
            self.choices.append(number)
            return suppositions.symmetry_step(number, facts[0], uses, self.say)
        else:
            self.choices.append(number)
            step = Step(number, "choice", "choice", suppositions.choice(facts[0], puzzle.game), uses, facts)
        return _captioned(step, suppositions.stated_caption(facts[0], step.by == "choice", self.say))

    def _deduction(self, entry: SupportedStep) -> Step:
        step, say, before = StepRow.viewing(entry.step), self.say, PositionCopy(self.reasoner)
        string = 0 if step.look == HOMES else before.string(step.first)
        self.last_string = say.string(string)
        self.support.run(entry, entry.facts)
        after = PositionCopy(self.reasoner)
        reasons = self._reasons(step.look, after)
        if step.look in COUNTING:
            by: Argument = "counting"
            deduction, first = Deduction(reasons, None, self._finished(step, before, after)), say.cell(step.first)
            seen = self.reasoner.view.area if step.look == AREA else string
            focus = [first, *(name for name in say.of(seen) if name != first)]
            sentences = [sentence(rule.words(reason)) for rule, reason in reasons]
            sentences += [f"It is {deduction.finished}."] * bool(deduction.finished)
        else:
            by, ways = "ways", WayWords(self.reasoner.view, before)
            for _, reason in reasons:
                reason.way_count, reason.open_count, reason.string = len(ways.ways), ways.open_count, sum(ways.strings)
                reason.all_taken = len(ways.with_fate(TAKEN)) == len(ways.ways) > 0
            cells, deduction = (
                [step.first, step.second] if step.look == PAIR else [step.first],
                Deduction(reasons, ways),
            )
            focus = [self.board.piece_names[step.first]] if step.look == HOMES else list(map(say.cell, cells))
            sentences = [ways.text(), *(rule.words(reason) for rule, reason in reasons)]
        name = reasons[0][0].name if step.look != PAIR or reasons[0][0].looks[0] == PAIR else "two-strings"
        uses = tuple(sorted({self.source[fact] for fact in entry.support}))
        also = tuple(dict.fromkeys(rule.name for rule, _ in reasons if rule.name != name))
        number, text = self.ids[entry], " ".join(filter(None, sentences))
        self.deductions[number] = deduction
        return _captioned(
            Step(number, by, name, text, uses, self._facts(entry), tuple(focus), also=also), deduction.caption()
        )

    def _finished(self, step: StepRow, before: PositionCopy, after: PositionCopy) -> str:
        grown, ways = after.string(step.first), after.ways(step.first)
        is_new = step.look == STRING and size(grown) == self.say.unit > size(before.string(step.first))
        return self.say.the(self.board.piece_on(ways[0])) if is_new and ways else ""

    def _reasons(self, look: int, after: PositionCopy) -> Reasons:
        """Groups the results by rule. Counting on a string opens each group with that string."""
        noted, reasons = self.reasoner.view.array("noted"), Reasons()
        for row in self.reasoner.results():
            result = FactRow.viewing(row)
            rule = RULES[NAMES[result.rule]]
            again = bool(reasons) and reasons[-1][0] is rule
            if result.kind == OPENING or (look != STRING and not again):
                reasons.append((rule, Reason(self.say, Pen(self.say), earlier=len(reasons), again=again)))
            reason = reasons[-1][1]
            if result.kind == OPENING:
                reason.string = unpack(noted[result.first])
            elif result.kind == RECORD:
                reason.records.append(rule.record(*map(unpack, noted[result.first :][: len(rule.record._fields)])))
            else:
                reason.facts.append(self.board.fact(row))
                reason.parted += [after.string(result.second)] if result.kind == SPLIT else []
        return reasons


def _captioned(step: Step, caption: Caption) -> Step:
    return replace(step, caption=caption.text, marks=caption.marks)
