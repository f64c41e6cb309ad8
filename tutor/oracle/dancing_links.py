"""Knuth's dancing links. It takes any problem, however large or sparse, and it alone keeps quotas."""

import numpy as np

from tutor.native.jit import helper, kernel
from tutor.native.structs import Row, Struct
from tutor.oracle.engine import fraction_done
from tutor.oracle.problem import ENDLESS, ExactCover, Quotas
from tutor.puzzle.table import Mask

WORK_PER_SLICE = 3_000_000


class LinkNode(Struct):
    """The first nodes head the items' columns; the rest are the problem's entries."""

    up: int
    down: int
    item: int
    option: int


class Item(Struct):
    left: int
    right: int
    length: int


class LinksLevel(Struct):
    item: int
    node: int
    tried: int
    choices: int


class Links(Struct):
    starts: Row[int]
    entries: Row[int]
    primary: int
    root: int  # the head of the ring of open primary items, numbered after the last item
    nodes: Row[LinkNode]
    items: Row[Item]
    kind: Row[int]
    uses: Row[int]
    allowed: Row[int]  # options
    least: Row[int]
    most: Row[int]
    used: Row[int]
    kinds: int
    levels: Row[LinksLevel]
    depth: int
    found: int
    work: int

    def __init__(self, problem: ExactCover, allowed: Mask) -> None:
        none = np.zeros(len(problem), np.int64)
        quotas = problem.quotas or Quotas(none, none, np.array([0]), np.array([ENDLESS]))
        super().__init__(
            starts=problem.starts,
            allowed=np.flatnonzero(allowed),
            entries=problem.entries,
            primary=problem.primary,
            root=problem.items,
            nodes=LinkNode.blanks(problem.items + len(problem.entries)),
            items=Item.blanks(problem.items + 1),
            used=np.zeros_like(quotas.least),
            kinds=len(quotas.least),
            levels=LinksLevel.blanks(problem.primary + 1),
            **quotas._asdict(),
        )
        _link(self)

    @property
    def finished(self) -> bool:
        return self.depth < 0

    def advance(self, wanted: int) -> None:
        _dance(self, wanted)

    def fraction(self) -> float:
        path = self.array("levels")[: self.depth + 1]
        return fraction_done(path[:, LinksLevel.slot("tried")], path[:, LinksLevel.slot("choices")])

    def solution(self) -> list[int]:
        path = self.array("levels")[: self.depth + 1, LinksLevel.slot("node")]
        return list(self.array("nodes")[path, LinkNode.slot("option")].tolist())


@kernel
def _link(links: Links) -> None:
    for item in range(links.root):
        links.nodes[item].up = links.nodes[item].down = item
        links.items[item].left = links.items[item].right = item
    last = links.root
    for item in range(links.primary):
        links.items[last].right, links.items[item].left, last = item, last, item
    links.items[last].right, links.items[links.root].left = links.root, last
    for at in range(len(links.allowed)):
        option = links.allowed[at]
        for entry in range(links.starts[option], links.starts[option + 1]):
            item, number = links.entries[entry], links.root + entry
            node, head = links.nodes[number], links.nodes[item]
            node.item, node.option, node.up, node.down = item, option, head.up, item
            links.nodes[head.up].down = number
            head.up = number
            links.items[item].length += 1
    _branch(links, links.levels[0])


@kernel
def _dance(links: Links, wanted: int) -> None:
    until = links.work + WORK_PER_SLICE
    while links.depth >= 0 and links.found < wanted and links.work < until:
        level = links.levels[links.depth]
        if level.node != level.item:
            _take_back(links, level.node)
        level.node = links.nodes[level.node].down
        level.tried += 1
        if level.node == level.item:
            _uncover(links, level.item)
            links.depth -= 1
        elif not _take(links, level.node):
            continue
        elif links.items[links.root].right == links.root:
            links.found += _quotas_met(links)
        else:
            links.depth += 1
            _branch(links, links.levels[links.depth])


@helper
def _branch(links: Links, level: LinksLevel) -> None:
    """Opens a level on the item with fewest options."""
    best = item = links.items[links.root].right
    while item != links.root and links.items[best].length:
        if links.items[item].length < links.items[best].length:
            best = item
        item = links.items[item].right
        links.work += 1
    level.item, level.node, level.tried, level.choices = best, best, 0, links.items[best].length
    _cover(links, best)


@helper
def _take(links: Links, node: int) -> bool:
    """Covers the other items of the node's option; False if that overdraws its quota."""
    option = links.nodes[node].option
    for other in range(links.root + links.starts[option], links.root + links.starts[option + 1]):
        if other != node:
            _cover(links, links.nodes[other].item)
    kind = links.kind[option]
    links.used[kind] += links.uses[option]
    links.work += 1
    return links.used[kind] <= links.most[kind]


@helper
def _take_back(links: Links, node: int) -> None:
    option = links.nodes[node].option
    links.used[links.kind[option]] -= links.uses[option]
    for other in range(links.root + links.starts[option + 1] - 1, links.root + links.starts[option] - 1, -1):
        if other != node:
            _uncover(links, links.nodes[other].item)


@helper
def _quotas_met(links: Links) -> bool:
    for kind in range(links.kinds):
        if links.used[kind] < links.least[kind]:
            return False
    return True


@helper
def _cover(links: Links, item: int) -> None:
    nodes, items = links.nodes, links.items
    items[items[item].left].right, items[items[item].right].left = items[item].right, items[item].left
    links.work += 4 * items[item].length
    row = nodes[item].down
    while row != item:
        option = nodes[row].option
        for other in range(links.root + links.starts[option], links.root + links.starts[option + 1]):
            if other != row:
                node = nodes[other]
                nodes[node.up].down, nodes[node.down].up = node.down, node.up
                items[node.item].length -= 1
        row = nodes[row].down


@helper
def _uncover(links: Links, item: int) -> None:
    nodes, items = links.nodes, links.items
    row = nodes[item].up
    while row != item:
        option = nodes[row].option
        for other in range(links.root + links.starts[option], links.root + links.starts[option + 1]):
            if other != row:
                node = nodes[other]
                nodes[node.up].down = nodes[node.down].up = other
                items[node.item].length += 1
        row = nodes[row].up
    items[items[item].left].right = items[items[item].right].left = item
