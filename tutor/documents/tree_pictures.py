"""Draws a tree of positions. The way to the solution is a heavy line, and a supposition a dashed one."""

import textwrap

import graphviz

from tutor.drawing.backends.graphs import board_label, laid_out, text_label
from tutor.drawing.cell_marks import FRESH
from tutor.drawing.figures import figure
from tutor.drawing.primitives import GREY, INK, Drawing, Inset, Part, Path, Spot, paragraph, scaled, stacked
from tutor.story.tree import Node, Tree

BOARD_SCALE, TEXT_SIZE, TEXT_WIDTH, DOT_TEXT_WIDTH = 0.62, 8.5, 120, 26
GAPS = (14, 22)
WAY_COLOUR = "#004488"


def tree_layout(tree: Tree, sizes: list[Spot], gaps: Spot) -> tuple[list[Spot], Spot]:
    """Boxes of one generation share their top, and a forced run keeps to one column."""
    number, depth, tallest = (
        {node: n for n, node in enumerate(tree.nodes)},
        dict[Node | None, int](),
        dict[int, float](),
    )
    for node, (_, height) in zip(tree.nodes, sizes, strict=True):
        depth[node] = depth.get(node.parent, -1) + 1
        tallest[depth[node]] = max(tallest.get(depth[node], 0), height)
    links = [(number[node.parent], number[node], 1 if node.supposed else 20) for node in tree.nodes if node.parent]
    return laid_out(
        [(size[0], tallest[depth[node]]) for node, size in zip(tree.nodes, sizes, strict=True)], links, gaps
    )


def tree_drawing(tree: Tree) -> Drawing:
    boxes = list(map(_box, tree.nodes))
    corners, size = tree_layout(tree, [(box.width, box.height) for box in boxes], GAPS)
    placed = {node: Inset(box, corner) for node, box, corner in zip(tree.nodes, boxes, corners, strict=True)}
    parts = [part for node in tree.nodes if node.parent for part in _arrow(node, placed[node.parent], placed[node])]
    room = max(size[0], 260)
    heading = paragraph(tree.title, 15, room, bold=True), paragraph(tree.remark, 9.5, room, GREY)
    return stacked(*heading, Drawing(*size, (*parts, *placed.values())), gap=6, margin=10)


def tree_dot(tree: Tree) -> str:
    graph = graphviz.Digraph(
        graph_attr={"label": text_label(tree.title, tree.remark), "labelloc": "t", "ordering": "out"},
        node_attr={"shape": "plaintext", "fontsize": "9"},
        edge_attr={"fontsize": "9"},
    )
    number = {node: str(n) for n, node in enumerate(tree.nodes)}
    for node in tree.nodes:
        graph.node(number[node], board_label(node.scene, *textwrap.wrap(node.caption, DOT_TEXT_WIDTH)))
        if node.parent:
            style = {"penwidth": "3", "color": WAY_COLOUR, "weight": "20"} if node.on_the_way else {}
            move = text_label(*textwrap.wrap(node.move, DOT_TEXT_WIDTH))
            graph.edge(number[node.parent], number[node], move, style="dashed" if node.supposed else "solid", **style)
    return str(graph.source)


def _box(node: Node) -> Drawing:
    move = paragraph(node.move, TEXT_SIZE, TEXT_WIDTH, WAY_COLOUR if node.on_the_way else INK)
    note = paragraph(node.caption, TEXT_SIZE, TEXT_WIDTH, FRESH if node.dead else WAY_COLOUR, bold=not node.dead)
    return stacked(move, scaled(figure(node.scene, axes=True), BOARD_SCALE), note, gap=1)


def _arrow(node: Node, parent: Inset, child: Inset) -> list[Part]:
    start = parent.corner[0] + parent.drawing.width / 2, parent.corner[1] + parent.drawing.height + 1
    x, y = child.corner[0] + child.drawing.width / 2, child.corner[1] - 1
    colour, width = (WAY_COLOUR, 2.4) if node.on_the_way else (GREY, 0.9)
    turn = y - 0.65 * GAPS[1]
    line = (start, (start[0], turn), (x, turn), (x, y - 5))
    head = ((x, y), (x - 2.5 - width, y - 7), (x + 2.5 + width, y - 7), (x, y))
    return [Path((line,), None, colour, width, dash=2.5 * node.supposed), Path((head,), colour)]
