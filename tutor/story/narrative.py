"""What every form of transcript says, in the order in which it says it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.proof.model import Proof
from tutor.puzzle.game_type import GameType
from tutor.story.folding import at_detail
from tutor.story.frames import Frame, frames
from tutor.support.english import listed
from tutor.support.reporting import Report, no_report

MOST_WAYS_DRAWN = 48
LEGEND = (
    "Cells that a thin line links, dotted if they do not touch, are a string and lie in one {piece}; {labels}. Heavy "
    "lines are walls. A wall parts whole strings, so neither can reach the other by any way round, and strings too "
    "large to share a {piece} have one at once. Red marks what a step concludes, dashed blue what it supposes, and "
    "solid blue what that forces. A caption points to letters on yellow discs, and to shaded cells, which a dark disc "
    "counts. A yellow band outlines a pattern. Crosses mark cells that are cut off, or a {piece} that is out. Small "
    "pictures show each way that a {piece} could lie, and are struck through once it is out."
)


class Story(NamedTuple):
    proof: Proof
    detail: str = "full"
    report: Report = no_report
    full: bool = False  # the full text, in place of captions

    @property
    def title(self) -> str:
        return self.proof.puzzle.heading

    def legend(self, template: str) -> str:
        return legend(template, self.proof.puzzle.game)

    def frames(self) -> Iterator[Frame]:
        for frame in at_detail(frames(self.proof, self.full), self.detail):
            self.report(f"Drawing step {frame.step.id:,}" if frame.step else "Drawing")
            yield frame


def legend(template: str, game: GameType) -> str:
    return template.format(labels=game.phrase(game.legend), **game.nouns._asdict())


def asides(frame: Frame) -> list[str]:
    """What a reader needs beside the step's own words, where steps cannot be links."""
    if not frame.full:
        return frame.notes
    rests = f"Rests on {'step' if len(frame.uses) == 1 else 'steps'} {listed(map(str, frame.uses))}."
    return [
        *frame.notes,
        *([rests] if frame.uses else []),
        *([f"Supposing: {'; '.join(frame.supposed)}."] if frame.supposing else []),
    ]
