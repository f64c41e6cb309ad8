"""The words of a step by cases: why these are all, each in its turn, and what they share."""

from dataclasses import replace

from tutor.proof.cases import is_either_or, without_cases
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
    shown = listed(stated(fact, say.puzzle) for fact in step.concludes)
    left = sum(not case.fails for case in step.cases)
    which = (
        "Just one case is left" if left == 1 else "Either way" if len(step.cases) == 2 else "In each case that is left"
    )
    link = ", so" if left == 1 else ","
    result = {"merge": "this is a join", "split": "this is a wall"}.get(step.concludes[0].kind, "the piece lies here")
    cases = tuple(_case(known, step, case, say) for case in step.cases)
    return replace(
        step,
        cases=cases,
        text=_why_these(known, step, say),
        caption=cases[0].caption,
        marks=cases[0].marks,
        closing=f"{which}{link} {shown}.",
        closing_caption=f"{which}{link} {result}.",
    )


def case_name(case: Step, say: Names) -> str:
    assert case.suppose
    kind, _, pieces = case.suppose
    piece = pieces[0] if pieces and say.puzzle.game.has_named_pieces else say.piece
    return f"the dashed {'join' if kind == 'merge' else 'wall' if kind == 'split' else piece}"


def _why_these(known: Knowledge, step: Step, say: Names) -> str:
    first = step.cases[0].suppose
    assert first
    if is_either_or(step):
        return f"Either {listed(first.cells)} are in one {say.piece}, or they are not."
    ways = WayWords(*without_cases(known, step), say)
    return (
        f"{sentence(say.string(ways.strings[0]))} has {spelt(len(step.cases))} ways left. {ways.dismissals()}".strip()
    )


def _case(known: Knowledge, step: Step, case: Step, say: Names) -> Step:
    assert case.suppose
    pen, opening = Pen(say), ""
    if case.case == 1 and not is_either_or(step):
        ways = WayWords(*without_cases(known, step), say)
        opening = f"{pen.name(ways.strings[0])} has {spelt(len(step.cases))} ways left. "
        pen.room(ways.room & ~ways.strings[0])
        if ways.clues:
            ringed = pen.ring(ways.clues)
            opening = f"Given the ringed {ringed if size(ways.clues) == 1 else 'clues'}, {opening}"
    start = f"{_why_these(known, step, say)} " if case.case == 1 else ""
    told = replace(case, text=f"{start}Case {case.case}: {stated(case.suppose, say.puzzle)}.")
    return Caption(f"{opening}Case {case.case}: {case_name(case, say)}.", pen.marks).on(told)
