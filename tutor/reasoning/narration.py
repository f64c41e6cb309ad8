"""Turns a trimmed line into the steps of a proof. The words come last, in the user's orientation."""

from collections.abc import Callable
from dataclasses import replace

from tutor.bits import size
from tutor.english import sentence
from tutor.proof import model
from tutor.reasoning import supposition_words
from tutor.reasoning.desk import AREA, CHOICE, HOMES, ORACLE, PAIR, STRING, SUPPOSE, Step
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import NOTE, OPENING, SPLIT, Fact
from tutor.reasoning.rules import RULES
from tutor.reasoning.sight import Sight
from tutor.reasoning.support import Entry, Ledger, kept
from tutor.reasoning.voice import Voice
from tutor.reasoning.way_words import WayWords
from tutor.reasoning.workbench import Steps, Workbench

# Cells that a rule notes go into the step's focus, unless they are too many to take in.
MOST_LIT = 14
CONNECTIVES = ("Next,", "Now", "Then")


def narrate(
    bench: Workbench, steps: Steps, pulse: Callable[[], None], most_facts: int | None = None
) -> tuple[model.Step, ...]:
    """`most_facts` cuts the last step short."""
    ledger = Ledger(bench, steps, pulse)
    for entry in ledger.entries[-1:]:
        entry.facts = entry.facts[:most_facts]
    bench.desk.noting = 1
    try:
        bench.go_to(bench.start)
        return Narrator(ledger, pulse).block(ledger.entries)
    finally:
        bench.desk.noting = 0


class Narrator:
    def __init__(self, ledger: Ledger, pulse: Callable[[], None]) -> None:
        self.ledger, self.bench, self.pulse = ledger, ledger.bench, pulse
        self.voice = Voice(ledger.bench.board)
        self.ids = {entry: number for number, entry in enumerate(kept(ledger.entries), 1)}
        self.source = {fact: number for entry, number in self.ids.items() for fact in (*entry.facts, entry.supposed)}
        self.choices: list[int] = []
        self.last_seen = Sight(self.bench)

    def block(self, entries: list[Entry]) -> tuple[model.Step, ...]:
        steps = []
        for entry in entries:
            if entry.facts:
                self.pulse()
                tellers = {SUPPOSE: self._supposition, CHOICE: self._stated, ORACLE: self._stated}
                step = tellers.get(Step.viewing(entry.step).look, self._deduction)(entry)
                worded = self.bench.board.puzzle.worded
                steps.append(replace(step, text=worded(step.text), closing=worded(step.closing)))
        return tuple(steps)

    def _facts(self, entry: Entry) -> tuple[model.Fact, ...]:
        return tuple(self.voice.fact(self.ledger.table[fact]) for fact in entry.facts)

    def _supposition(self, entry: Entry) -> model.Step:
        assert entry.supposed is not None
        number, row, before = self.ids[entry], self.ledger.table[entry.supposed], self.bench.here()
        supposed, concludes = self.voice.fact(row), self._facts(entry)
        text = supposition_words.opening(Fact.viewing(row), supposed, Sight(self.bench), self.voice)
        self.bench.assuming(before, entry.step, True)
        steps = self.block(entry.block)
        closing = supposition_words.closing(
            Step.viewing(entry.block[-1].step), self.last_seen, concludes[0], self.voice
        )
        self.bench.assuming(before, entry.step, False)
        uses = tuple(sorted({used for step in steps for used in step.uses if used < number}))
        return model.Step(number, "supposing", "suppose", text, uses, concludes, (), supposed, steps, closing)

    def _stated(self, entry: Entry) -> model.Step:
        """The tilings that the oracle searches depend on the choices so far, and on nothing else."""
        self.bench.take(entry.step)
        number, facts, uses = self.ids[entry], self._facts(entry), tuple(self.choices)
        if Step.viewing(entry.step).look == ORACLE:
            return model.Step(number, "oracle", "oracle", supposition_words.verdict(facts[0], self.voice), uses, facts)
        self.choices.append(number)
        return model.Step(number, "choice", "choice", supposition_words.choice(facts[0]), uses, facts)

    def _deduction(self, entry: Entry) -> model.Step:
        step, say = Step.viewing(entry.step), self.voice
        before = self.last_seen = Sight(self.bench)
        self.ledger.run(entry, entry.facts)
        findings = self._findings(step.look)
        rules = [RULES[finding.rule] for finding in findings]
        if step.look <= STRING:
            by: model.Argument = "counting"
            focus, text = self._counted(step, findings, before)
        else:
            by, ways = "ways", WayWords(self.bench.desk, before, say)
            for finding in findings:
                finding.way_count, finding.open_count = len(ways.ways), ways.open_count
            cells = [step.first, step.second] if step.look == PAIR else [step.first]
            focus = [say.board.piece_names[step.first]] if step.look == HOMES else list(map(say.name, cells))
            text = " ".join([ways.text(), *(rule.words(found) for rule, found in zip(rules, findings, strict=True))])
        name = rules[0].name if step.look != PAIR or rules[0].looks[0] == PAIR else "two-strings"
        uses = tuple(sorted({self.source[fact] for fact in entry.support}))
        also = tuple(dict.fromkeys(rule.name for rule in rules if rule.name != name))
        return model.Step(self.ids[entry], by, name, text.strip(), uses, self._facts(entry), tuple(focus), also=also)

    def _counted(self, step: Step, findings: list[Finding], before: Sight) -> tuple[list[str], str]:
        """The focus and the text of a step by counting."""
        say, lit = self.voice, before.string(step.first)
        sentences: list[str] = []
        for number, finding in enumerate(findings):
            finding.again = number > 0 and findings[number - 1].rule == finding.rule
            finding.subject = "that string" if sentences and size(finding.string) > 1 else say.string(finding.string)
            words = RULES[finding.rule].words(finding)
            if number and words[0].islower():
                words = f"{CONNECTIVES[number % len(CONNECTIVES)]} {words}"
            sentences.append(sentence(words))
            for cells in finding.notes:
                lit |= cells if step.look == AREA or size(cells) <= MOST_LIT else 0
            lit |= sum(finding.parted)
        after = Sight(self.bench)
        grown, ways = after.string(step.first), after.ways(step.first)
        if step.look == STRING and size(grown) == say.unit > size(before.string(step.first)) and ways:
            sentences.append(f"It is the {say.piece_on(ways[0])}.")
        first = say.name(step.first)
        return [first, *(name for name in say.names(lit) if name != first)], " ".join(sentences)

    def _findings(self, look: int) -> list[Finding]:
        """Groups the desk's records. Counting on a string opens each finding with a note of that string."""
        desk, after = self.bench.desk, Sight(self.bench)
        findings: list[Finding] = []
        for row in desk.array("findings")[: desk.found]:
            record = Fact.viewing(row)
            if record.kind == OPENING:
                findings.append(Finding(record.rule, self.voice, string=record.cells))
                continue
            if look != STRING and (not findings or findings[-1].rule != record.rule):
                findings.append(Finding(record.rule, self.voice))
            if record.kind == NOTE:
                (findings[-1].notes if record.cells else findings[-1].numbers).append(record.cells or record.first)
            else:
                findings[-1].facts.append(self.voice.fact(row))
                findings[-1].parted += [after.string(record.second)] if record.kind == SPLIT else []
        return findings
