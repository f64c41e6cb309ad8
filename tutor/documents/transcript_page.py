"""Proofs as a page, which shows them a frame at a time or as a list."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.documents.pages import Pictures, page_file
from tutor.story.frames import Frame
from tutor.story.narrative import LEGEND, Story
from tutor.support.english import counted

# A page builds its later pictures as they come into view, so that a long proof opens promptly.
DRAWN_AT_ONCE = 100


class ListedFrame(NamedTuple):
    frame: Frame
    anchors: list[str]
    links: list[tuple[int, str]]  # the steps that it rests on, each with the anchor of what it shows by now
    place: str
    chapter: int


def transcript_page(stories: list[Story]) -> bytes:
    headings: list[tuple[str, str]] = []
    prefixes = ["s"] if len(stories) == 1 else [f"p{number}-s" for number in range(1, len(stories) + 1)]
    listed = [(story, list(_listed(story, prefix, headings))) for story, prefix in zip(stories, prefixes, strict=True)]
    values = {"stories": listed, "chapters": headings, "legend": LEGEND, "drawn_at_once": DRAWN_AT_ONCE}
    return page_file("transcript", "proof.html", stories[0].title, Pictures(stories[0].report), **values)


def _listed(story: Story, prefix: str, headings: list[tuple[str, str]]) -> Iterator[ListedFrame]:
    total, reached, latest = len(list(story.proof.walk())), 0, dict[int, str]()
    for frame in story.frames():
        if frame.step is None:
            anchors = [f"{prefix}0" if frame.kind == "start" else f"{prefix}-end"]
            place = counted(total, "step") if frame.kind == "start" else "The end"
        elif frame.kind == "closing":
            anchors, place = [f"{prefix}{frame.step.id}-end"], f"After step {reached:,} of {total:,}"
        else:
            anchors, reached = [f"{prefix}{number}" for number in frame.ids], frame.ids[-1]
            place = f"Step {frame.ids[0]:,} of {total:,}"
        if frame.kind == "start" or frame.chapter:
            headings.append((anchors[0], frame.chapter or (story.title if prefix != "s" else frame.heading)))
        yield ListedFrame(frame, anchors, [(used, latest[used]) for used in frame.uses], place, len(headings) - 1)
        latest |= dict.fromkeys(frame.ids or ([frame.step.id] if frame.step else []), anchors[0])
