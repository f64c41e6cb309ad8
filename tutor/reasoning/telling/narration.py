"""Turns a trimmed line into the steps of a proof. The words come last, in the user's orientation."""

from dataclasses import replace
from itertools import accumulate, takewhile
from typing import NamedTuple

from tutor.native.cells import unpack
from tutor.proof.model import Argument, Step
from tutor.puzzle.facts import Fact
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
    PATTERN,
    STATING,
    STRING,
    SUPPOSE,
    StepRow,
    Steps,
    stated_fact,
)
from tutor.reasoning.telling import suppositions
from tutor.reasoning.telling.captions import Deduction, Reasons, Teller, caption_of, together
from tutor.reasoning.telling.dead_ends import what_broke
from tutor.reasoning.telling.pattern_steps import Sighting, length_of
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.reasoning.telling.support import Support, SupportedStep, kept
from tutor.reasoning.telling.trials import Cases, TrialCaptions, cases_for
from tutor.reasoning.telling.ways import WayWords
from tutor.support.bits import members, size
from tutor.support.english import sentence
from tutor.support.reporting import Report


class Narration(NamedTuple):
    steps: tuple[Step, ...]
    # By their steps' ids, for telling those afresh once it is known which share a frame.
    tellers: dict[int, Teller]
    trials: dict[int, TrialCaptions]

    def as_marked(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """Gives their captions to steps that are marked as quick, as repeats or as told together."""
        retold = []
        for step in steps:
            run = [self.tellers.get(it.id) for it in steps if step.id in (it.id, it.told_with)]
            if step.supposes and not step.in_one_frame:
                step = replace(step, steps=self.as_marked(step.steps))
            elif step.supposes:
                block = [teller for inner in step.steps if (teller := self.tellers.get(inner.id))]
                step = self.trials[step.id].in_one_frame(step, block * (len(block) == len(step.steps)))
            elif len(counts := [teller for teller in run if isinstance(teller, Deduction)]) > 1:
                step = together(counts, counts[0].reasons[0][1].say).on(step)
            retold.append(step)
        return tuple(retold)


def narrate(reasoner: Reasoner, steps: Steps, report: Report, most_facts: int | None = None) -> Narration:
    """`most_facts` cuts the last step short."""
    support = Support(reasoner, steps, report)
    for entry in support.entries[-1:]:
        entry.facts = entry.facts[:most_facts]
    reasoner.view.noting = 1
    try:
        reasoner.go_to(reasoner.start)
        narrator = Narrator(support, report)
        return Narration(narrator.block(support.entries), narrator.tellers, narrator.trials)
    finally:
        reasoner.view.noting = 0


class Narrator:
    def __init__(self, support: Support, report: Report) -> None:
        self.support, self.reasoner, self.report = support, support.reasoner, report
        self.board, self.say = self.reasoner.board, self.reasoner.board.names
        entries = list(kept(support.entries))
        self.ids = dict(zip(entries, accumulate(map(self._length, entries), initial=1), strict=False))
        self.source = {fact: number for entry, number in self.ids.items() for fact in (*entry.facts, entry.supposed)}
        self.choices: list[int] = []
        self.last_string = ""  # in the focus of the last deduction
        self.tellers: dict[int, Teller] = {}
        self.trials: dict[int, TrialCaptions] = {}

    def block(self, entries: list[SupportedStep]) -> tuple[Step, ...]:
        entries, steps, cases = [entry for entry in entries if entry.facts], [], None
        tried = [int(it.step[FIRST]) if (it.step[LOOK], it.step[KIND]) == (SUPPOSE, PLACE) else None for it in entries]
        for at, entry in enumerate(entries):
            in_turn = [
                placement for placement in takewhile(lambda it: it is not None, tried[at:]) if placement is not None
            ]
            cases = cases_for(in_turn, PositionCopy(self.reasoner), self.board, cases) if in_turn else None
            if entry.step[LOOK] == SUPPOSE:
                steps.append(self._supposition(entry, cases))
            elif entry.step[LOOK] == PATTERN:
                steps.append(self._pattern(entry))
            else:
                steps.append(self._stated(entry) if entry.step[LOOK] in STATING else self._deduction(entry))
        return tuple(steps)

    def _length(self, entry: SupportedStep) -> int:
        step = StepRow.viewing(entry.step)
        return length_of(self.reasoner.patterns[step.rule - 1]) if step.look == PATTERN else 1

    def _pattern(self, entry: SupportedStep) -> Step:
        self.last_string = self.say.string(PositionCopy(self.reasoner).string(entry.step[FIRST]))
        self.support.run(entry, entry.facts)
        sighting = self.tellers[self.ids[entry]] = Sighting.last_of(self.reasoner, entry.step[FIRST])
        uses = tuple(sorted({self.source[fact] for fact in entry.support}))
        return caption_of(sighting, self.say)[0].on(sighting.step(self.ids[entry], self._facts(entry), uses))

    def _facts(self, entry: SupportedStep) -> tuple[Fact, ...]:
        self.report()
        return tuple(self.board.fact(self.support.table[fact]) for fact in entry.facts)

    def _supposition(self, entry: SupportedStep, cases: Cases | None) -> Step:
        number, row, before = self.ids[entry], stated_fact(entry.step), self.reasoner.here()
        position, concludes = PositionCopy(self.reasoner), self._facts(entry)
        text = suppositions.opening(row, position, self.board)
        trial = self.trials[number] = TrialCaptions(row, position, self.board, cases)
        self.reasoner.assuming(before, entry.step, True)
        steps = self.block(entry.block)
        closing = suppositions.closing(
            what_broke(steps[-1], self.last_string, self.say), concludes[0], self.board.puzzle
        )
        self.reasoner.assuming(before, entry.step, False)
        uses = tuple(sorted({used for step in steps for used in step.uses if used < number}))
        step = Step(number, "supposing", "suppose", text, uses, concludes, (), self.board.fact(row), steps, closing)
        return trial.opening().on(replace(step, closing_caption=trial.closing()))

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
        return suppositions.stated_caption(facts[0], step.by == "choice", self.say).on(step)

    def _deduction(self, entry: SupportedStep) -> Step:
        step, say, before = StepRow.viewing(entry.step), self.say, PositionCopy(self.reasoner)
        string = 0 if step.look == HOMES else before.string(step.first)
        self.last_string = say.string(string)
        self.support.run(entry, entry.facts)
        after = PositionCopy(self.reasoner)
        reasons, support = self._reasons(step.look, after), entry.support
        if step.look in COUNTING:
            by: Argument = "counting"
            deduction, first = Deduction(reasons, None, self._finished(step, before, after)), say.cell(step.first)
            seen = self.reasoner.view.area if step.look == AREA else string
            focus = [first, *(name for name in say.of(seen) if name != first)]
            if reasons[0][0].genre:
                by, focus = "clue", list(say.of(reasons[0][1].seen.clues))
                support = support + self._behind_clues(entry, reasons[0][1].seen.clues, before)
            sentences = [sentence(rule.words(reason)) for rule, reason in reasons]
            sentences += [f"It is {deduction.finished}."] * bool(deduction.finished)
        else:
            by, ways = "ways", WayWords(self.reasoner.view, before)
            for _, reason in reasons:
                reason.way_count, reason.open_count, reason.string = len(ways.ways), ways.open_count, sum(ways.strings)
            cells, deduction = (
                [step.first, step.second] if step.look == PAIR else [step.first],
                Deduction(reasons, ways),
            )
            focus = [self.board.piece_names[step.first]] if step.look == HOMES else list(map(say.cell, cells))
            sentences = [ways.text(), *(rule.words(reason) for rule, reason in reasons)]
        name = reasons[0][0].name if step.look != PAIR or reasons[0][0].looks[0] == PAIR else "two-strings"
        uses = tuple(sorted({self.source[fact] for fact in support}))
        also = tuple(dict.fromkeys(rule.name for rule, _ in reasons if rule.name != name))
        number, text = self.ids[entry], " ".join(filter(None, sentences))
        self.tellers[number] = deduction
        told = Step(number, by, name, text, uses, self._facts(entry), tuple(focus), also=also)
        return caption_of(deduction, say)[0].on(told)

    def _behind_clues(self, entry: SupportedStep, clues: int, before: PositionCopy) -> list[int]:
        """The facts about each string with several clues, as the least support may reach one that is not ringed."""
        strings = [before.string(clue) for clue in members(clues)]
        cells = {name for string in strings if size(string & self.board.clued) > 1 for name in self.say.of(string)}
        stated = (fact for fact in entry.scope if fact in self.source)
        return [fact for fact in stated if cells.intersection(self.board.fact(self.support.table[fact]).cells)]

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
