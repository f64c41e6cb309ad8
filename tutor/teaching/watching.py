"""A reader's place in a proof, with no screen: at a board of its walk-through or, once unfolded, at a frame."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from tutor.drawing.positions import regrouped
from tutor.drawing.scene import Scene
from tutor.proof.statements import stated
from tutor.story.frames import Frame, step_frames
from tutor.story.narrative import Story
from tutor.story.picture_boards import board_scene
from tutor.story.picture_words import BoardWords, picture_words
from tutor.story.walkthrough import Picture
from tutor.teaching.refutation import Refutation


@dataclass(frozen=True, eq=False)
class Stop:
    """One frame, or one board of a picture with the frames that it stands for."""

    frames: tuple[Frame, ...]
    picture: Picture | None = None
    words: BoardWords | None = None

    @cached_property
    def stages(self) -> list[int]:
        """How many of its beats are shown, as they appear. The clues that are read at the start come together."""
        if not self.words or self.words.is_reason:
            return [1]
        leg = self.words.leg
        return [at for at in range(1, len(leg) + 1) if at == len(leg) or leg[at].part != "clue"]

    def scene(self, beats: int | None = None) -> Scene:
        return board_scene(self.picture, self.words, beats) if self.picture and self.words else self.frames[0].scene

    def tells(self, step: int, is_closing: bool = False) -> bool:
        return any(_tells(frame, step, is_closing) for frame in self.frames)


def _tells(frame: Frame, step: int, is_closing: bool) -> bool:
    if frame.kind == "closing":
        return is_closing and frame.step is not None and frame.step.id == step
    return step in frame.ids and not (is_closing and frame.opens)


class Watch:
    def __init__(self, frames: list[Frame], story: Story | None = None) -> None:
        """With no story, there are just the frames."""
        self.story, self.pictures = story, story.pictures if story else []
        self._frames = [Stop((it,), self.pictures[it.picture - 1] if it.picture else None) for it in frames]
        boards = [stop for picture in self.pictures for stop in _boards(picture)]
        self._boards = [self._frames[0], *boards, self._frames[-1]] if story else self._frames
        self.stops, self.at, self._trail = self._boards, 0, list[tuple[list[Stop], int]]()

    @property
    def stop(self) -> Stop:
        return self.stops[self.at]

    @property
    def is_unfolded(self) -> bool:
        return self.stops is self._frames

    def fold_or_unfold(self) -> None:
        frame, is_start = self.stop.frames[0], self.at == 0
        self.stops = self._boards if self.is_unfolded else self._frames
        self.at = 0 if is_start else len(self.stops) - 1
        self.go_to_frame(frame)

    def go_to_frame(self, frame: Frame) -> None:
        if frame.step:
            self._first_of(self._telling(frame.step.id, frame.kind == "closing"))
        else:
            self.at = 0 if frame.kind == "start" else len(self.stops) - 1

    def step(self, direction: int) -> None:
        self.at = max(0, min(self.at + direction, len(self.stops) - 1))

    def over(self, direction: int) -> None:
        """A supposition counts as one step: from its opening to its closing, or back."""
        first, left = self.stop.frames[0], self.at
        if first.step and (first.opens if direction > 0 else first.kind == "closing"):
            self._first_of(self._telling(first.step.id, direction > 0))
        if self.at == left:
            self.step(direction)

    def out(self) -> None:
        if supposing := self.stop.frames[0].supposing:
            self._first_of(at + (at == self.at) for at in self._telling(supposing[-1].id, True))

    def grounds(self) -> list[int]:
        """The earlier stops that this one rests on. For a closed supposition, that is where its opposite was kept."""
        used = sorted({step for frame in self.stop.frames for step in frame.uses})
        earlier = ([at for at in (*self._telling(it), *self._telling(it, True)) if at < self.at] for it in used)
        return list(dict.fromkeys(places[-1] for places in earlier if places))

    def follow(self, at: int) -> None:
        self._trail.append((self.stops, self.at))
        self.at = at

    def retrace(self) -> None:
        if self._trail:
            self.stops, self.at = self._trail.pop()

    def _telling(self, step: int, is_closing: bool = False) -> Iterator[int]:
        return (at for at, stop in enumerate(self.stops) if stop.tells(step, is_closing))

    def _first_of(self, places: Iterable[int]) -> None:
        self.at = next(iter(places), self.at)


def _boards(picture: Picture) -> Iterator[Stop]:
    """A conclusion that has no board of its own is told with the last."""
    every = picture_words(picture)
    for words in every:
        beats = picture.beats[picture.beats.index(words.leg[0]) :] if words is every[-1] else words.leg
        yield Stop(tuple(beat.frame for beat in beats), picture, words)


def watch_story(story: Story) -> Watch:
    return Watch(list(story.frames()), story)


def watch_refutation(refutation: Refutation) -> Watch:
    fact, start, steps = refutation
    puzzle, groups = start.index.puzzle, regrouped({}, start)
    opening = f"Suppose that {stated(fact, puzzle)}. {refutation.idea}"
    played = list(step_frames(steps, start, groups))
    ending = f"That is a dead end, so {stated(fact.opposite(puzzle.pool.names), puzzle)}. Esc goes back to your game."
    last = played[-1]
    first, end = (
        Frame("start", None, opening, start, start, groups, ()),
        Frame("end", None, ending, last.after, last.after, last.groups, ()),
    )
    return Watch([first, *played, end])
