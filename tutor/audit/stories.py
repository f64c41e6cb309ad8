"""Holds each frame, picture, tree node and hint to the checker's position."""

import json
import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from html import unescape

from tutor.audit.captions import faults_in_caption
from tutor.audit.places import Place, places_of
from tutor.audit.scenes import Move, faults_in_back_ends, faults_in_moves, faults_in_scene
from tutor.audit.walkthroughs import faults_in_walkthrough
from tutor.audit.ways import faults_in_ways
from tutor.documents.exports import transcript_file
from tutor.drawing.backends.tikz import latex
from tutor.drawing.scene import Scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, Step, concluded
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_at
from tutor.story.explain import checked
from tutor.story.frames import Frame, hint_frame
from tutor.story.narrative import Story
from tutor.story.picture_boards import picture_boards
from tutor.story.picture_words import picture_words
from tutor.story.tree import Node, proof_tree
from tutor.teaching.hints import Hint


def faults_in_story(proof: Proof, drawn: bool = False) -> Iterator[str]:
    """If it is `drawn`, every back end draws it too."""
    story, places = Story(proof), dict(places_of(proof.steps, Place(Knowledge.at_start(proof.puzzle), [])))
    shown = list(story.frames())
    yield from faults_in_walkthrough(story, places)
    yield from faults_in_framing(proof)
    for frame in shown:
        found = list(faults_in_frame(frame, places[frame.step.id]) if frame.step else ())
        for scene in [frame.scene, *(panel.scene for panel in frame.panels)] * drawn:
            found += faults_in_back_ends(scene)
        yield from (f"{frame.heading}, '{frame.text}': {fault}" for fault in found)
    for budget in (12, 400):
        for node in proof_tree(story, budget).nodes:
            yield from (f"the tree's '{node.move}': {fault}" for fault in faults_in_node(node, places))
    for board in (board for picture in story.pictures if drawn for board in picture_boards(picture)):
        yield from faults_in_back_ends(board.scene)
    yield from _faults_in_documents(story, shown) if drawn else ()


def faults_in_framing(proof: Proof) -> Iterator[str]:
    """The checker passes a step however it is told, so each claim about its telling is tested here."""
    rules = {step.id: step.rule for step in proof.walk()}
    for step, sound in zip(proof.walk(), checked(proof).walk(), strict=True):
        if not (step.rule and step.text):
            yield f"step {step.id} has no rule or no text"
        if step.at_once != sound.at_once:
            yield f"step {step.id} is too much to see at once"
        if step.same_as != sound.same_as:
            yield f"step {step.id} is not step {step.same_as} again, nor its mirror image"
        if step.told_with is not None and (sound.told_with is None or rules[step.told_with] != step.rule):
            yield f"step {step.id} does not go on with the argument of step {step.told_with}"


def faults_in_frame(frame: Frame, place: Place) -> Iterator[str]:
    assert frame.step
    step, (known, supposing) = frame.step, place
    moves: list[Move]
    if frame.opens and step.suppose:
        after, moves = known.after(step.suppose), [(known, step.suppose, "supposed")]
    else:
        facts = () if frame.lists_cases else concluded(frame.run or [step])
        after, moves = known.after(*facts), place.moves(facts)
    yield from faults_in_scene(frame.scene, after, known)
    yield from faults_in_moves(frame.scene, [*supposing, *moves])
    ways = [*frame.ways, *(way for panel in frame.panels if not panel.text for way in panel.ways if not frame.ways)]
    free = [*frame.free_pieces, *(name for panel in frame.panels if not panel.text for name in panel.free)]
    if step.caption and not step.pattern:
        yield from faults_in_caption(frame.text, [frame.scene, *(it.scene for it in frame.panels)], ways, free, known)
    elif step.drawn and (listed := set(step.drawn.taken) & set(free)):
        yield f"it needs the {listed.pop()} gone, and lists it as free"
    if frame.kind == "step" and not frame.full:
        yield from faults_in_ways(step, known, frame.scene, frame.ways)
    if frame.is_aside and step.suppose and step.same_as is None:
        yield from _faults_in_panels(frame, step.steps, known, step.suppose)


def _faults_in_panels(frame: Frame, steps: tuple[Step, ...], start: Knowledge, supposed: Fact) -> Iterator[str]:
    if len(frame.panels) != len(steps) or (steps[1:] and not all(panel.text for panel in frame.panels)):
        yield f"a try of {len(steps)} steps has {len(frame.panels)} panels, or one with no caption"
    place = Place(start, []).supposing_too(supposed)
    known = place.known
    for step, (text, scene, ways, free) in zip(steps, frame.panels, strict=False):
        yield from faults_in_scene(scene, after := known.after(*step.concludes), known)
        yield from faults_in_moves(scene, [*place.supposing, *place._replace(known=known).moves(step.concludes)])
        yield from faults_in_ways(step, known, scene, ways)
        yield from () if step.pattern else faults_in_caption(text, [scene], ways, free, known)
        known = after


def faults_in_node(node: Node, places: dict[int, Place]) -> Iterator[str]:
    if not (step := node.frame.step):
        return
    facts = (step.suppose,) if node.frame.opens and step.suppose else concluded(node.frame.run or [step])
    yield from faults_in_scene(node.scene, known := places[(node.frame.run or [step])[0].id].known.after(*facts), known)
    said = re.search(r"(?:So|Suppose|Case \d:) (?:a wall parts )?(\w+) (joins|and) ([a-z]+\d+)", node.move)
    if said and _is_joined(node.scene, said[1], said[3]) != (said[2] == "joins"):
        yield "its picture shows the opposite"


def _is_joined(scene: Scene, one: str, other: str) -> bool:
    return scene.looks[cell_at(one)].group == scene.looks[cell_at(other)].group is not None


def faults_in_hint(hint: Hint, known: Knowledge) -> Iterator[str]:
    if not (step := hint.step):
        return
    yield from faults_in_frame(hint_frame(known, step), Place(known, []))
    named = {*step.focus, *(name for fact in (*step.concludes, step.suppose) if fact for name in fact.cells)}
    for name in set(re.findall(r"\b[a-z]+\d+\b", hint.stages[0])) - named:
        yield f"the hint says to look at {name}, and its step is elsewhere"


def _faults_in_documents(story: Story, shown: list[Frame]) -> Iterator[str]:
    captions = [text for frame in shown for text in (frame.text, *(panel.text for panel in frame.panels)) if text]
    lines = [line.text for picture in story.pictures for board in picture_words(picture) for line in board.lines]
    for form, detail, texts in (
        ("html", "brief", captions + lines),
        ("latex", "full", captions),
        ("latex", "brief", lines),
    ):
        document = _as_read(transcript_file([Story(story.proof, detail)], form).decode())
        for text in texts:
            if (latex(text) if form == "latex" else text) not in document:
                yield f"the {form} transcript lacks '{text}'"


def _as_read(document: str) -> str:
    """With what a long page keeps compressed."""
    packed = re.findall(r'<script id="data"[^>]*>(.*?)</script>', document)
    held_back = [part for data in packed for part in json.loads(zlib.decompress(b64decode(data)))["packed"]]
    return unescape("".join([document, *held_back]))
