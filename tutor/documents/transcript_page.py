"""Proofs as a page, which shows a walk-through a picture at a time or as a list. Each picture unfolds in place."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.documents.pages import Pictures, page_file
from tutor.story.frames import Frame
from tutor.story.narrative import Story, picture_asides
from tutor.story.panels import lemmas
from tutor.story.picture_boards import board_rows
from tutor.story.walkthrough import Picture

# A page builds its later pictures as they come into view, so that a long proof opens promptly.
DRAWN_AT_ONCE = 60


class ListedFrame(NamedTuple):
    frame: Frame
    anchors: list[str]
    links: dict[str, str]  # the labels of the steps that it rests on, each with the anchor of what it shows by now


def transcript_page(stories: list[Story]) -> bytes:
    prefixes = [f"p{number}-" for number in range(1, len(stories) + 1)] if stories[1:] else [""]
    values = {
        "stories": [
            (story, prefix, _sections(story, prefix)) for story, prefix in zip(stories, prefixes, strict=False)
        ],
        "drawn_at_once": DRAWN_AT_ONCE,
        "rows_of": board_rows,
        "lemmas_of": lemmas,
        "asides_of": picture_asides,
    }
    return page_file("transcript", "proof.html", stories[0].title, Pictures(stories[0].report), **values)


def _sections(story: Story, prefix: str) -> Iterator[tuple[Picture, list[ListedFrame]]]:
    latest = dict[int, tuple[str, str]]()
    for picture, frames in story.sections():
        listed = []
        for frame in frames:
            assert frame.step
            names = (
                [f"{frame.step.id}-end"]
                if frame.kind == "closing"
                else [*map(str, frame.ids)] or [f"{frame.step.id}-{frame.step.case}"]
            )
            anchors = [f"{prefix}s{name}" for name in names]
            listed.append(ListedFrame(frame, anchors, dict(latest[used] for used in frame.uses)))
            latest |= dict.fromkeys(frame.ids or [frame.step.id], (frame.label, anchors[0]))
        yield picture, listed
