"""A proof as a tree of positions, with a node for each board of its walk-through, folded to a budget of nodes."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.drawing.scene import Scene
from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.story.frames import Frame
from tutor.story.narrative import Story
from tutor.story.picture_boards import leg_scene
from tutor.story.titles import failure, finished_pieces
from tutor.story.walkthrough import Leg, Picture
from tutor.support.english import counted, printable

DEFAULT_NODES, FEWEST_NODES = 40, 4


@dataclass(eq=False)
class Node:
    first: Frame
    frame: Frame  # the last that it stands for, whose position it shows
    leg: Leg = ()
    parent: "Node | None" = None
    pictures: tuple[int, int] = (0, 0)  # the first and the last
    move: str = ""  # what leads here from the parent
    caption: str = ""  # why it is a dead end, or that it is the solution
    dead: bool = False
    on_the_way: bool = False
    has_role: bool = False  # It is the break-in or the crux.

    @property
    def supposed(self) -> bool:
        return self.first.opens

    @property
    def scene(self) -> Scene:
        return leg_scene(self.leg) if self.leg else self.frame.scene


class Tree(NamedTuple):
    title: str
    nodes: list[Node]  # each after its parent
    remark: str = ""


def proof_tree(story: Story, budget: int = DEFAULT_NODES, fold: bool = False) -> Tree:
    """Runs are folded first, then refutations from the deepest, and last the end of the main line."""
    nodes = whole = _nodes(story)
    if fold or len(nodes) > budget:
        nodes = _runs_folded(nodes, 0 if fold else budget)
    nodes, hidden = _refutations_cut(nodes, budget)
    if len(nodes) > budget:
        nodes = _ending_folded(nodes, budget)
    if story.proof.outcome != "unsolvable":
        nodes[-1].caption = "Solved"
        ancestor: Node | None = nodes[-1]
        while ancestor:
            ancestor.on_the_way, ancestor = True, ancestor.parent
    remark = f"{counted(len(story.pictures), 'picture')} folded into {counted(len(nodes), 'node')}"
    remark += f", with {counted(hidden, 'refutation')} cut short." if hidden else "."
    return Tree(story.title, nodes, remark if len(nodes) < len(whole) else "")


def _nodes(story: Story) -> list[Node]:
    here = Node(story.start, story.start)
    nodes, forks = [here], list[Node]()
    for picture in story.pictures:
        story.report()
        for leg in picture.legs:
            first, last = leg[0].frame, leg[-1].frame
            if first.lists_cases:
                forks.append(here)
                continue
            if leg[0].part == "case":
                here = forks[-1]
            elif first.opens:
                forks.append(here)
            elif first.kind == "closing":
                here = forks.pop()
            # A placement that is ruled out changes no picture, so the next move branches from the same one.
            if leg[1:] or first.kind != "closing" or first.facts[0].kind != "exclude":
                here = Node(first, last, leg, here, (picture.number,) * 2, _move(picture, leg), dead=last.is_dead_end)
                here.has_role = bool(picture.role)
                here.caption = _why_dead(last) if here.dead else _what_it_shows(leg[0].step) if leg[0].step.case else ""
                nodes.append(here)
    return nodes


def _briefly(fact: Fact) -> str:
    """What tells a join from a wall comes early, as a label may be cut short."""
    return {"merge": "{0} joins {1}", "split": "a wall parts {0} and {1}"}.get(fact.kind, "").format(*fact.cells)


def _move(picture: Picture, leg: Leg) -> str:
    first = leg[0].frame
    fact = _briefly(first.facts[0]) or stated(first.facts[0], first.after.index.puzzle)
    if first.opens:
        return printable(f"{picture.number}. {f'Case {leg[0].step.case}:' if leg[0].step.case else 'Suppose'} {fact}")
    if leg[0].step.cases:
        return picture.heading
    return printable(f"So {fact}{_finishing(first, leg[-1].frame)}") if first.kind == "closing" else picture.heading


def _finishing(first: Frame, last: Frame) -> str:
    pieces = finished_pieces(first.before, last.after)
    return f", finishing {pieces}" if pieces else ""


def _what_it_shows(case: Step) -> str:
    return {"merge": "It makes the join", "split": "It makes the wall"}.get(case.concludes[0].kind, "It is left")


def _why_dead(frame: Frame) -> str:
    assert frame.step
    return f"Dead end: {'that' if frame.supposing else 'going on'} would {failure(frame.before, frame.step)}"


def _children(nodes: list[Node]) -> defaultdict[Node | None, list[Node]]:
    children = defaultdict(list)
    for node in nodes:
        children[node.parent].append(node)
    return children


def _runs_folded(nodes: list[Node], budget: int) -> list[Node]:
    """A node takes in its only child, and the shortest runs go first. The break-in and the crux go last."""
    nodes, children = list(nodes), _children(nodes)

    def length(node: Node) -> tuple[bool, int]:
        assert node.parent
        return node.has_role or node.parent.has_role, node.pictures[1] - node.parent.pictures[0]

    while len(nodes) > budget:
        only = [it for it in nodes[1:] if children[it.parent] == [it] and it.parent is not nodes[0] and not it.supposed]
        if not only:
            break
        nodes.remove(node := min(only, key=length))
        assert node.parent
        _extend(node.parent, node)
        children[node.parent] = children[node]
        for child in children[node]:
            child.parent = node.parent
    return nodes


def _extend(node: Node, last: Node) -> None:
    node.frame, node.leg, node.caption, node.dead = last.frame, last.leg, last.caption, last.dead
    node.pictures = node.pictures[0], last.pictures[1]
    if not node.supposed and node.pictures[0] < node.pictures[1]:
        node.move = "Pictures {} to {}".format(*node.pictures) + _finishing(node.first, node.frame)


def _refutations_cut(nodes: list[Node], budget: int) -> tuple[list[Node], int]:
    """With how many of those that are left are cut short."""
    children, cut, gone = _children(nodes), set[Node](), set[Node]()
    for node in sorted((it for it in reversed(nodes) if it.supposed), key=lambda it: -len(it.first.supposing)):
        if len(nodes) - len(gone) <= budget:
            break
        below = list(children.pop(node, ()))
        for other in below:
            below += children.pop(other, ())
        if below:
            gone.update(below)
            cut.add(node)
            last = max(below, key=lambda other: other.pictures[1])
            node.pictures, node.dead = (node.pictures[0], last.pictures[1]), True
            node.caption = f"Dead end, in picture {last.pictures[1]}"
    return [node for node in nodes if node not in gone], len(cut - gone)


def _ending_folded(nodes: list[Node], budget: int) -> list[Node]:
    kept, first = nodes[: budget - 1], nodes[budget - 1]
    last = replace(first, first=first.frame if not first.supposed else nodes[-1].first)
    _extend(last, nodes[-1])
    assert last.parent
    last.move = "Pictures {} to {}".format(*last.pictures) + _finishing(first.first, last.frame)
    return [*kept, last]
