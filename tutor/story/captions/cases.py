"""The words of a step by cases: why these are all, each in its turn, and what they share."""

from dataclasses import replace

from tutor.proof.cases import is_either_or, supposed_in, without_cases
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.story.captions.caption import Caption
from tutor.story.captions.pen import Pen
from tutor.story.captions.ways import WayWords
from tutor.story.names import Names
from tutor.support.bits import size
from tutor.support.english import listed, sentence, spelt


def with_case_words(known: Knowledge, step: Step, say: Names) -> Step:
    """Its cases get theirs too, but their steps do not."""
    cases = (
        replace(case, text=f"Case {case.case}: {stated(fact, say.puzzle)}.", caption=f"Case {case.case}{what}.")
        for case, fact in zip(step.cases, supposed_in(step), strict=True)
        for what in [{"merge": ", a join", "split": ", a wall"}.get(fact.kind, "")]
    )
    shown = listed(stated(fact, say.puzzle) for fact in step.concludes)
    result = {"merge": "this join", "split": "this wall"}.get(step.concludes[0].kind)
    left = [str(case.case) for case in step.cases if not case.fails]
    if not left[1:]:
        which = f"Only case {listed(left)} is left"
        closings = f"{which}, so {shown}.", f"{which}, and it has {result}." if result else f"{which}."
    else:
        which = f"Cases {listed(left)} {'all' if left[2:] else 'both'}"
        closings = f"{which} show that {shown}.", f"{which} have {result}." if result else f"{which} show that {shown}."
    text, caption = _either_or(step, say) if is_either_or(step) else _ways_left(known, step, say)
    return caption.on(replace(step, cases=tuple(cases), text=text, closing=closings[0], closing_caption=closings[1]))


def _either_or(step: Step, say: Names) -> tuple[str, Caption]:
    pen, cells = Pen(say), supposed_in(step)[0].cells
    marked = listed(pen.name(say.bits([cell])) for cell in cells)
    return f"Either {listed(cells)} are in one {say.piece}, or they are not.", Caption(
        f"Either {marked} join, or they do not.", pen.marks
    )


def _ways_left(known: Knowledge, step: Step, say: Names) -> tuple[str, Caption]:
    pen, ways, left = Pen(say), WayWords(*without_cases(known, step), say), f"has {spelt(len(step.cases))} ways left."
    caption = f"{pen.name(ways.strings[0])} {left}"
    pen.room(ways.room & ~ways.strings[0])
    if ways.clues:
        ringed = pen.ring(ways.clues)
        caption = f"Given the ringed {ringed if size(ways.clues) == 1 else 'clues'}, {caption}"
    return f"{sentence(say.string(ways.strings[0]))} {left} {ways.dismissals()}".strip(), Caption(caption, pen.marks)
