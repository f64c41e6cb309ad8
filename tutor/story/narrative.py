"""What every form of transcript says, in the order in which it says it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from tutor.drawing.positions import final_position, regrouped
from tutor.formats.proof_files import proof_line
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, Step, told
from tutor.puzzle.lattice import column_name
from tutor.puzzle.pattern import Pattern
from tutor.story.frames import Frame, fits_one_frame, step_frames
from tutor.story.key import Sample, key_to
from tutor.story.opening import ending, introduction, plan
from tutor.story.picture_words import picture_text
from tutor.story.walkthrough import Picture, walkthrough
from tutor.support.english import listed
from tutor.support.reporting import Report, no_report

MOST_WAYS_DRAWN = 48


@dataclass(frozen=True)
class Story:
    proof: Proof
    detail: str = "brief"
    report: Report = no_report
    full: bool = False  # the full text, in place of captions

    @property
    def title(self) -> str:
        return self.proof.puzzle.heading

    @property
    def is_unfolded(self) -> bool:
        """Is it told a frame at a time, under the pictures' titles?"""
        return self.detail == "full" or self.full

    @cached_property
    def pictures(self) -> list[Picture]:
        return walkthrough(self.proof, self.detail == "outline")

    @cached_property
    def key(self) -> list[Sample]:
        return key_to(self.proof, self.pictures, self.is_unfolded)

    @cached_property
    def start(self) -> Frame:
        known, text = Knowledge.at_start(self.proof.puzzle), introduction(self.proof, self.pictures, self.full)
        return Frame("start", None, text, known, known, regrouped({}, known), (), full=self.full)

    @property
    def end(self) -> Frame:
        known = final_position(self.proof)
        return Frame("end", None, ending(self.proof), known, known, regrouped({}, known), (), full=self.full)

    def sections(self) -> Iterator[tuple[Picture, list[Frame]]]:
        """Each picture, with the frames that it unfolds into. A quick try may run on into the next picture."""
        unfolded = groupby(self._unfolded(), lambda frame: frame.picture)
        number, frames = next(unfolded, (0, iter(())))
        for picture in self._reported():
            yield picture, list(frames) if number == picture.number else []
            if number == picture.number:
                number, frames = next(unfolded, (0, iter(())))

    def shown_sections(self) -> Iterator[tuple[Picture, list[Frame]]]:
        """For a format that cannot unfold in place. It has no frames unless it is told by them."""
        return self.sections() if self.is_unfolded else ((picture, []) for picture in self._reported())

    def _reported(self) -> Iterator[Picture]:
        for picture in self.pictures:
            self.report(f"Drawing picture {picture.number:,} of {len(self.pictures):,}")
            yield picture

    def frames(self) -> Iterator[Frame]:
        yield self.start
        for _, frames in self.sections():
            yield from frames
        yield self.end

    def _unfolded(self) -> Iterator[Frame]:
        """Frames go by their picture's number and a letter."""

        def is_whole(step: Step) -> bool:
            return self.detail == "outline" or (fits_one_frame(step) and not self.full)

        labels, first_uses, number, count = dict[int, str](), dict[Pattern, int](), 1, 0
        for frame in step_frames(self.proof.steps, self.start.before, self.start.groups, self.full, is_whole):
            assert frame.step
            own = max(number, self.pictures[0].picture_of.get(frame.step.id, 0))
            number, count = own, count + 1 if own == number else 1
            labels |= dict.fromkeys(frame.ids, label := f"{number}{column_name(count - 1)}")
            is_followed = frame.kind != "refutation" or frame.is_aside
            used = dict.fromkeys(step.drawn for step in told(frame.run) if step.drawn and is_followed)
            new = tuple(pattern for pattern in used if pattern not in first_uses)
            recalls = tuple(first_uses[pattern] for pattern in used if pattern in first_uses)
            first_uses |= dict.fromkeys(new, frame.step.id)
            move = self.pictures[number - 1].move_numbers.get(frame.step.id, 0) if frame.kind != "closing" else 0
            yield frame.labelled(label, labels, move, new, recalls)


def asides(frame: Frame) -> list[str]:
    """What a reader needs beside the step's own words, where steps cannot be links."""
    proved = [f"The pattern is proved at {frame.label_of(step)}." for step in frame.recalls]
    if not frame.full:
        return [*frame.notes, *proved]
    rests = [f"Rests on {listed(dict.fromkeys(map(frame.label_of, frame.uses)))}."] if frame.uses else []
    return [*frame.notes, *proved, *rests, *([f"Supposing: {'; '.join(frame.supposed)}."] if frame.supposing else [])]


def picture_asides(picture: Picture) -> list[str]:
    opened = [str(picture.picture_of[step.id]) for step in picture.supposing]
    still = f"This begins inside what {'pictures' if opened[1:] else 'picture'} {listed(opened)} supposed."
    return [*([still] if opened else []), *picture.beats[-1].frame.notes]


def proof_json(proof: Proof) -> str:
    """As it is saved, with its walk-through."""
    pictures = walkthrough(proof) if proof.figures else []
    entries = [
        {"steps": [step.id for step in picture.steps], "title": picture.title, "text": picture_text(picture)}
        | ({"role": picture.role} if picture.role else {})
        for picture in pictures
    ]
    return proof_line(proof, {"plan": plan(proof, pictures), "walkthrough": entries})
