"""The words of a step by counting, by clues or by ways, from what its rules saw."""

from dataclasses import replace
from itertools import islice
from typing import Any

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.reach import reach_of
from tutor.reasoning.rules import RULES
from tutor.story.captions import area_rules, clue_rules, string_rules, way_rules
from tutor.story.captions.caption import Caption
from tutor.story.captions.pen import Pen
from tutor.story.captions.reach import reach_sentences
from tutor.story.captions.reason import Reason, Wording
from tutor.story.captions.way_captions import way_caption
from tutor.story.captions.ways import WayWords
from tutor.story.names import Names
from tutor.support.bits import lowest, size
from tutor.support.english import sentence

WORDINGS = area_rules.WORDINGS | string_rules.WORDINGS | way_rules.WORDINGS | clue_rules.WORDINGS


class DeductionWords:
    def __init__(self, known: Knowledge, after: Knowledge, step: Step, say: Names) -> None:
        self.ways = WayWords(known, step, say) if step.by == "ways" else None
        self.reach, self.has_walls = reach_of(known, step), any(it.kind == "split" for it in step.concludes)
        self.reasons: list[tuple[Wording, Reason[Any]]] = []
        facts = iter(step.concludes)
        for at, (rule, fact_count, cells, records) in enumerate(step.saw):
            reason = Reason[Any](say, Pen(say), known, earlier=at, again=at > 0 and step.saw[at - 1].rule == rule)
            reason.facts, reason.string = list(islice(facts, fact_count)), say.bits(cells)
            reason.parted = [after.string[say.number[it.cells[1]]] for it in reason.facts if it.kind == "split"]
            for fields in records:
                reason.records.append(
                    RULES[rule].record(*(it if isinstance(it, int) else say.bits(it) for it in fields))
                )
            if self.ways:
                reason.way_count, reason.open_count = len(self.ways.ways), self.ways.open_count
                reason.string = sum(self.ways.strings)
            self.reasons.append((WORDINGS[rule], reason))
        self.finished = _piece_finished(after, say.bits(step.saw[0].cells), say)

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        if self.reach and self.ways:
            return list(map(sentence, reach_sentences(self.reach, self.ways, pen, self.has_walls)))
        found = [way_caption(self.ways, pen, brief)] if self.ways else []
        found += [wording.caption(replace(reason, pen=pen)) for wording, reason in self.reasons if wording.caption]
        found += [f"That is {self.finished}."] if self.finished and not brief else []
        return [sentence(text) for text in found if text]

    def text(self) -> str:
        found = [self.ways.text()] if self.ways else []
        found += [sentence(wording.words(reason)) for wording, reason in self.reasons]
        found += [f"It is {self.finished}."] if self.finished else []
        return " ".join(filter(None, found))


def together(counts: list[DeductionWords], say: Names) -> Caption:
    """For a count that goes on over several steps."""
    pen, wording = Pen(say), counts[0].reasons[0][0]
    assert wording.together
    return Caption(wording.together([replace(it.reasons[0][1], pen=pen) for it in counts]), pen.marks)


def _piece_finished(after: Knowledge, string: int, say: Names) -> str:
    """The piece that counting has made of the string, if it has."""
    if not string or not size(after.string[lowest(string)]) == say.unit > size(string):
        return ""
    ways = after.usable & after.index.over[lowest(string)]
    return say.the(after.index.piece[lowest(ways)]) if ways else ""
