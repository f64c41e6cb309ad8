"""Gives each step of a block its text and its caption."""

from dataclasses import replace
from itertools import takewhile

from tutor.proof.cases import supposed_in
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step, concluded
from tutor.proof.statements import stated
from tutor.story.captions.caption import StepWords, caption_of
from tutor.story.captions.cases import with_case_words
from tutor.story.captions.choices import ChoiceWords
from tutor.story.captions.dead_ends import what_broke
from tutor.story.captions.deductions import DeductionWords, together
from tutor.story.captions.pattern_steps import PatternWords
from tutor.story.captions.suppositions import Cases, SuppositionWords, cases_for
from tutor.story.captions.whole_areas import UniquenessWords, WeightWords
from tutor.story.names import Names
from tutor.support.reporting import Report


class Captioner:
    def __init__(self, say: Names, report: Report) -> None:
        self.say, self.report = say, report
        # By their steps' ids, for telling those afresh once it is known which share a frame.
        self._words: dict[int, StepWords] = {}
        self._suppositions: dict[int, SuppositionWords] = {}

    def one_by_one(self, known: Knowledge, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """As if each step had a frame of its own."""
        told, cases = [], None
        for at, step in enumerate(steps):
            self.report()
            supposed = (later.suppose for later in steps[at:])
            in_turn = [it for it in takewhile(lambda it: it and it.kind == "place", supposed) if it]
            cases, after = cases_for(in_turn, known, cases) if in_turn else None, known.after(*step.concludes)
            if step.cases:
                told.append(self._by_cases(known, step))
            else:
                told.append(self._supposition(known, step, cases) if step.supposes else self._plain(known, after, step))
            known = after
        return tuple(told)

    def as_framed(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """Gives new captions to steps that are marked as quick, as repeats or as told together."""
        retold = []
        for step in steps:
            run = [self._words.get(it.id) for it in steps if step.id in (it.id, it.told_with)]
            if step.cases:
                step = replace(step, cases=tuple(replace(it, steps=self.as_framed(it.steps)) for it in step.cases))
            elif step.supposes and not step.in_one_frame:
                step = replace(step, steps=self.as_framed(step.steps))
            elif step.supposes:
                block = [] if any(it.supposes for it in step.steps) else [self._words[it.id] for it in step.steps]
                step = self._suppositions[step.id].in_one_frame(step, block)
            elif len(counts := [words for words in run if isinstance(words, DeductionWords)]) > 1:
                step = together(counts, self.say).on(step)
            retold.append(step)
        return tuple(retold)

    def _plain(self, known: Knowledge, after: Knowledge, step: Step) -> Step:
        words: StepWords
        if step.pattern:
            words = PatternWords(step, self.say)
            step = words.with_block_told(step)
        elif step.by in ("choice", "oracle"):
            words = ChoiceWords(step, self.say)
        elif step.weights or step.moves:
            words = WeightWords(known, step, self.say) if step.weights else UniquenessWords(step, self.say)
        else:
            words = DeductionWords(known, after, step, self.say)
        self._words[step.id] = words
        return caption_of(words, self.say)[0].on(replace(step, text=words.text()))

    def _by_cases(self, known: Knowledge, step: Step) -> Step:
        pairs = zip(step.cases, supposed_in(step), strict=True)
        cases = tuple(replace(case, steps=self.one_by_one(known.after(fact), case.steps)) for case, fact in pairs)
        return with_case_words(known, replace(step, cases=cases), self.say)

    def _supposition(self, known: Knowledge, step: Step, cases: Cases | None) -> Step:
        """In a hint, it may come without its block."""
        assert step.suppose
        words = self._suppositions[step.id] = SuppositionWords(known, step.suppose, cases, self.say)
        opened, inside = words.opening().on(replace(step, text=words.text())), known.after(step.suppose)
        if not step.steps:
            return opened
        broke = what_broke(inside.after(*concluded(step.steps[:-1])), step.steps[-1])
        closing = f"That supposition {broke}. So {stated(step.concludes[0], self.say.puzzle)}."
        return replace(
            opened, steps=self.one_by_one(inside, step.steps), closing=closing, closing_caption=words.closing()
        )
