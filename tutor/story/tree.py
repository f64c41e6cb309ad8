"""A proof as a tree of positions, folded to a budget of nodes."""

import textwrap
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from tutor.drawing.marking import with_moves
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Proof, Step, concluded, walk
from tutor.proof.statements import stated
from tutor.story.captions.dead_ends import what_broke
from tutor.story.folding import finished_pieces, refutations_folded, runs_folded
from tutor.story.frames import Frame
from tutor.support.english import counted, printable, sentence

DEFAULT_NODES, FEWEST_NODES = 40, 4
LONGEST_REASON = 110


@dataclass(eq=False)
class Node:
    frame: Frame
    scene: Scene
    parent: "Node | None" = None
    move: str = ""  # what leads here from the parent
    caption: str = ""  # why it is a dead end, or that it is the solution
    supposed: bool = False  # the move is a supposition
    dead: bool = False
    on_the_way: bool = False


class Tree(NamedTuple):
    title: str
    nodes: list[Node]  # each after its parent
    remark: str = ""


def proof_tree(proof: Proof, frames: list[Frame], budget: int = DEFAULT_NODES, fold: bool = False) -> Tree:
    """Runs are folded first, then refutations from the deepest, and last the end of the main line."""
    nodes = [] if fold or len(frames) > 2 * budget else _nodes(proof, frames)
    if 0 < len(nodes) <= budget:
        return Tree(proof.puzzle.heading, nodes)
    shown, last = _unfolded(proof.steps, budget)
    folded = refutations_folded(frames, lambda step: step.id not in shown)
    nodes = _nodes(proof, list(runs_folded(folded, lambda step: not step.supposes or step.id >= last)))
    steps = list(proof.walk())
    hidden = sum(step.supposes and step.id not in shown for step in steps)
    remark = f"{counted(len(steps), 'step')} folded into {counted(len(nodes), 'node')}"
    return Tree(
        proof.puzzle.heading, nodes, remark + (f", with {counted(hidden, 'refutation')} cut short." if hidden else ".")
    )


def _size(steps: tuple[Step, ...]) -> int:
    """The most nodes that a block takes, with its runs and its refutations folded."""
    kinds = groupby(steps, lambda step: 2 if step.supposes else int(step.concludes == (CONTRADICTION,)))
    return sum(kind * len(list(group)) or 1 for kind, group in kinds)


def _unfolded(steps: tuple[Step, ...], budget: int) -> tuple[set[int], float]:
    """The suppositions to show in full, and the step from which the main line is one run."""
    spare = budget - 1 - _size(steps)
    if spare < 0:
        kept = max(count for count in range(len(steps)) if count == 0 or _size(steps[:count]) <= budget - FEWEST_NODES)
        return set(), steps[kept].id
    shown, waiting = set(), [step for step in steps if step.supposes]
    for step in waiting:
        if _size(step.steps) <= spare:
            spare -= _size(step.steps)
            shown.add(step.id)
            waiting += [inner for inner in step.steps if inner.supposes]
    return shown, float("inf")


def _nodes(proof: Proof, frames: list[Frame]) -> list[Node]:
    here = Node(frames[0], frames[0].scene)
    nodes, forks = [here], []
    for frame, following in pairwise(frames[1:]):
        assert frame.step
        if frame.opens:
            forks.append(here)
        elif frame.kind == "closing":
            here = forks.pop()
        elif frame.kind == "refutation":
            nodes.append(_refuted(frame, here))
        # A placement that is ruled out changes no picture, so the next move branches from the same one.
        if frame.step.suppose and frame.kind in ("closing", "refutation") and frame.facts[0].kind == "exclude":
            continue
        here = Node(frame, _unmarked(frame), here, _move(frame), supposed=frame.opens, dead=frame.is_dead_end)
        if here.dead:
            why = _why_dead(frame.before, frame.step) if following.kind == "closing" else _short(frame.full_text)
            here.caption = f"Dead end: {why}"
        nodes.append(here)
    if proof.outcome != "unsolvable":
        here.caption = "Solved"
        ancestor: Node | None = here
        while ancestor:
            ancestor.on_the_way, ancestor = True, ancestor.parent
    return nodes


def _unmarked(frame: Frame) -> Scene:
    """A node has no caption, so it has no marks that one would point to."""
    return replace(frame, full=True).scene


def _refuted(frame: Frame, parent: Node) -> Node:
    assert frame.step
    assert frame.step.suppose
    inside = frame.before.after(frame.step.suppose)
    scene = with_moves(position_scene(inside), frame.before, [frame.step.suppose], "supposed")
    move = f"{frame.step.id}. Suppose {stated(frame.step.suppose, inside.index.puzzle)}"
    *lead, last = frame.step.steps
    why = _why_dead(inside.after(*concluded(lead)), last)
    note = f"Dead end, {counted(len(list(walk(frame.step.steps))), 'step')} on: {why}"
    return Node(frame, scene, parent, printable(move), note, supposed=True, dead=True)


def _move(frame: Frame) -> str:
    assert frame.step
    pieces, fact = finished_pieces(frame), stated(frame.facts[0], frame.after.index.puzzle)
    placing = f", finishing {pieces}" if pieces else ""
    if frame.kind == "run":
        return frame.heading + placing
    if frame.step.supposes:
        return f"{frame.step.id}. Suppose {fact}" if frame.opens else f"So {fact}"
    place = f" at {frame.step.focus[0]}" if frame.step.focus else ""
    return printable(f"{frame.step.id}. {sentence(frame.step.technique)}{place}{placing}")


def _why_dead(known: Knowledge, step: Step) -> str:
    return _short(f"that {what_broke(known, step)}")


def _short(text: str) -> str:
    return textwrap.shorten(text, LONGEST_REASON, placeholder=" ...")
