"""Holds each frame, plan, chapter, tree node and hint to the checker's position."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from tutor.audit.captions import faults_in_caption
from tutor.audit.scenes import Move, faults_in_back_ends, faults_in_moves, faults_in_scene
from tutor.documents.exports import transcript_file
from tutor.drawing.backends.tikz import latex
from tutor.drawing.scene import Scene, Tone
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, Step, concluded, told
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_at
from tutor.story.explain import checked
from tutor.story.frames import Frame, frames, hint_frame
from tutor.story.narrative import Story
from tutor.story.tree import Node, proof_tree
from tutor.support.bits import members
from tutor.support.english import spelt
from tutor.teaching.hints import Hint

# For a word of place: its axis, and the shares of the board's span between which it is true.
PLACES = {"top": (0, 0, 0.5), "bottom": (0, 0.5, 1), "left": (1, 0, 0.5), "right": (1, 0.5, 1)}


class Place(NamedTuple):
    known: Knowledge  # before a step
    supposing: list[Move]


def faults_in_story(proof: Proof, drawn: bool = False) -> Iterator[str]:
    """If it is `drawn`, every back end draws it too."""
    shown, places = list(frames(proof)), dict(places_of(proof.steps, Knowledge.at_start(proof.puzzle), []))
    yield from (f"the plan: {fault}" for fault in faults_in_plan(shown[0].text, proof))
    yield from faults_in_chapters(shown, places)
    yield from faults_in_framing(proof)
    for frame in shown:
        found = list(faults_in_frame(frame, places[frame.step.id]) if frame.step else ())
        for scene in [frame.scene, *(panel.scene for panel in frame.panels)] * drawn:
            found += faults_in_back_ends(scene)
        yield from (f"{frame.heading}, '{frame.text}': {fault}" for fault in found)
    for budget in (12, 400):
        for node in proof_tree(proof, shown, budget).nodes:
            yield from (f"the tree's '{node.move}': {fault}" for fault in faults_in_node(node, places))
    yield from _faults_in_documents(proof, shown) if drawn else ()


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


def places_of(steps: tuple[Step, ...], known: Knowledge, supposing: list[Move]) -> Iterator[tuple[int, Place]]:
    for step in steps:
        yield step.id, Place(known, supposing)
        if step.suppose:
            yield from places_of(step.steps, known.after(step.suppose), [*supposing, (known, step.suppose, "supposed")])
        known = known.after(*step.concludes)


def faults_in_frame(frame: Frame, place: Place) -> Iterator[str]:
    assert frame.step
    step, (known, supposing) = frame.step, place
    moves: list[Move]
    if frame.opens and step.suppose:
        after, moves = known.after(step.suppose), [(known, step.suppose, "supposed")]
    else:
        facts = concluded(frame.run or [step])
        after, moves = known.after(*facts), _in_turn(known, facts, "forced" if supposing else "concluded")
    yield from faults_in_scene(frame.scene, after, known)
    yield from faults_in_moves(frame.scene, [*supposing, *moves])
    ways = [*frame.ways, *(way for panel in frame.panels if not panel.text for way in panel.ways if not frame.ways)]
    free = [*frame.free_pieces, *(name for panel in frame.panels if not panel.text for name in panel.free)]
    if step.caption and not step.pattern:
        yield from faults_in_caption(frame.text, [frame.scene, *(it.scene for it in frame.panels)], ways, free, known)
    elif step.drawn and (listed := set(step.drawn.taken) & set(free)):
        yield f"it needs the {listed.pop()} gone, and lists it as free"
    if frame.is_aside and step.suppose and step.same_as is None:
        yield from _faults_in_panels(frame, step.steps, known, step.suppose)


def _faults_in_panels(frame: Frame, steps: tuple[Step, ...], start: Knowledge, supposed: Fact) -> Iterator[str]:
    if len(frame.panels) != len(steps) or (steps[1:] and not all(panel.text for panel in frame.panels)):
        yield f"a try of {len(steps)} steps has {len(frame.panels)} panels, or one with no caption"
    known = start.after(supposed)
    for step, (text, scene, ways, free) in zip(steps, frame.panels, strict=False):
        yield from faults_in_scene(scene, after := known.after(*step.concludes), known)
        yield from faults_in_moves(scene, [(start, supposed, "supposed"), *_in_turn(known, step.concludes, "forced")])
        yield from () if step.pattern else faults_in_caption(text, [scene], ways, free, known)
        known = after


def _in_turn(known: Knowledge, facts: tuple[Fact, ...], tone: Tone) -> list[Move]:
    return [(known.after(*facts[:at]), fact, tone) for at, fact in enumerate(facts)]


def faults_in_plan(text: str, proof: Proof) -> Iterator[str]:
    tries = sum(step.supposes for step in told(proof.steps))
    if "seen directly" in text and tries:
        yield f"it says that each step is direct, and {tries} suppose"
    if (said := re.search(r"(\S+) steps? tr(?:y|ies) something", text)) and said[1].lower() != spelt(tries):
        yield f"it speaks of {said[1]} tries, and there are {tries}"
    if ("There is no " in text) != (proof.outcome == "unsolvable") and proof.steps:
        yield "it is wrong about whether there is a tiling"
    if said := re.search(r"We start \w+ the ([a-z ]+)", text):
        first = proof.steps[0]
        names = [*(name for fact in first.concludes for name in fact.cells), *first.focus]
        cells = [cell_at(name) for name in set(names).intersection(proof.puzzle.names)] or proof.puzzle.cells
        for axis, least, most in (PLACES[word] for word in said[1].split() if word in PLACES):
            low, high = (end(cell[axis] for cell in proof.puzzle.cells) for end in (min, max))
            middle = sum(cell[axis] for cell in cells) / len(cells)
            if not least <= (middle + 0.5 - low) / (high + 1 - low) <= most:
                yield f"it starts at the {said[1]}, and step 1 is not there"


def faults_in_chapters(shown: list[Frame], places: dict[int, Place]) -> Iterator[str]:
    starts = [(frame.chapter, places[frame.step.id].known) for frame in shown if frame.chapter and frame.step]
    for (title, before), (_, after) in pairwise([*starts, ("", shown[-1].after)]):
        laid = [before.index.piece[number] for number in members(after.finished & ~before.finished)]
        if said := re.search(r" takes (.*)", title):
            named = re.fullmatch(r"the (\S+)(?: and (\S+))?", said[1])
            if set(filter(None, named.groups())) != set(laid) if named else said[1].split()[0] != spelt(len(laid)):
                yield f"the chapter '{title}' lays {', '.join(laid) or 'nothing'}"


def faults_in_node(node: Node, places: dict[int, Place]) -> Iterator[str]:
    if not (step := node.frame.step):
        return
    facts = (step.suppose,) if node.supposed and step.suppose else concluded(node.frame.run or [step])
    yield from faults_in_scene(node.scene, known := places[(node.frame.run or [step])[0].id].known.after(*facts), known)
    said = re.search(r"(?:So|Suppose) (\w+) and (\w+) are in (one|different)", node.move)
    if said and _is_joined(node.scene, said[1], said[2]) != (said[3] == "one"):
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


def _faults_in_documents(proof: Proof, shown: list[Frame]) -> Iterator[str]:
    captions = [text for frame in shown for text in (frame.text, *(panel.text for panel in frame.panels)) if text]
    for form in ("html", "latex"):
        document = unescape(transcript_file([Story(proof, "full")], form).decode())
        for text in captions:
            if (latex(text) if form == "latex" else text) not in document:
                yield f"the {form} transcript lacks '{text}'"
