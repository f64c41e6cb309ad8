"""Folds runs of steps, and whole refutations, into one frame with one sentence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from tutor.proof.model import Step, told
from tutor.proof.statements import stated
from tutor.reasoning.rules import is_plain
from tutor.story.frames import Frame
from tutor.support.bits import members
from tutor.support.english import counted, listed


def is_obvious(step: Step) -> bool:
    return all(map(is_plain, (step.rule, *step.also)))


def at_detail(frames: Iterable[Frame], detail: str) -> Iterable[Frame]:
    if detail == "full":
        return frames
    return runs_folded(refutations_folded(frames, lambda _: detail == "outline"), is_obvious, True)


def refutations_folded(frames: Iterable[Frame], is_hidden: Callable[[Step], bool]) -> Iterator[Frame]:
    hiding, chapter = None, ""
    for frame in frames:
        if hiding is None and frame.opens and frame.step and is_hidden(frame.step):
            hiding, chapter = frame.step, frame.chapter
        elif hiding is None:
            yield frame
        elif frame.step is hiding and hiding.suppose:
            supposed = stated(hiding.suppose, frame.after.index.puzzle)
            length = counted(len(list(told(hiding.steps))), "step")
            text = f"Suppose {supposed}, and follow that for {length}. {frame.text}"
            yield replace(frame, kind="refutation", text=text, run=(hiding,), chapter=chapter)
            hiding, chapter = None, ""


def runs_folded(frames: Iterable[Frame], may_join: Callable[[Step], bool], by_chapter: bool = False) -> Iterator[Frame]:
    chapters = 0

    def joins(frame: Frame) -> tuple[bool, int]:
        nonlocal chapters
        chapters += by_chapter and bool(frame.chapter)
        plain = frame.kind == "refutation" or (frame.kind == "step" and not frame.opens and not frame.is_dead_end)
        return plain and frame.step is not None and may_join(frame.step), chapters

    for (joining, _), group in groupby(frames, joins):
        run = list(group) if joining else []
        if len(run) > 1:
            steps = tuple(step for frame in run for step in frame.run or [frame.step] if step)
            folded = replace(
                run[-1], kind="run", before=run[0].before, run=steps, chapter=run[0].chapter, introduces=()
            )
            yield replace(folded, text=_summary(folded))
        else:
            yield from run or group  # noqa: B031


def finished_pieces(frame: Frame) -> str:
    """'the L and P', or '2 districts'."""
    index, game = frame.after.index, frame.after.index.puzzle.game
    names = [index.piece[number] for number in members(frame.after.finished & ~frame.before.finished)]
    return "" if not names else game.the(*names) if game.has_named_pieces else counted(len(names), *game.nouns[:2])


def _summary(frame: Frame) -> str:
    rules = dict.fromkeys(step.technique for step in frame.run)
    places = dict.fromkeys(step.focus[0] for step in frame.run if step.focus)
    pieces = finished_pieces(frame)
    result = f"finish {pieces}" if pieces else "make the joins that are marked"
    return f"{counted(len(frame.run), 'simple step')} at {listed(places)} ({', '.join(rules)}) {result}."
