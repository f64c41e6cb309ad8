"""Draws a tree of positions with characters, where Graphviz puts its nodes."""

import textwrap
from typing import NamedTuple

from rich.text import Text

from tutor.documents.tree_pictures import tree_layout
from tutor.drawing.backends.canvas import Canvas
from tutor.drawing.backends.terminal import JUNCTIONS, sketch_lines
from tutor.story.tree import Node, Tree

TEXT_WIDTH, GAPS = 22, (3, 2)
POINTS_PER_CHARACTER = 10


class TextBox(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @property
    def middle(self) -> int:
        return self.left + self.width // 2


class TreeText:
    def __init__(self, tree: Tree) -> None:
        self._blocks = {node: _block(node) for node in tree.nodes}
        sizes = [
            (max(TEXT_WIDTH, *(line.cell_len for line in block)) + 2, len(block)) for block in self._blocks.values()
        ]
        scaled = [(width * POINTS_PER_CHARACTER * 1.0, height * POINTS_PER_CHARACTER * 1.0) for width, height in sizes]
        corners, _ = tree_layout(tree, scaled, (GAPS[0] * POINTS_PER_CHARACTER, GAPS[1] * POINTS_PER_CHARACTER))
        self.boxes = {
            node: TextBox(round(y / POINTS_PER_CHARACTER), round(x / POINTS_PER_CHARACTER), height, width)
            for node, (x, y), (width, height) in zip(tree.nodes, corners, sizes, strict=True)
        }

    def lines(self, chosen: Node) -> list[Text]:
        """The chosen node stands between bars."""
        canvas = Canvas()
        for (y, x), (arms, on_the_way) in self._joints().items():
            canvas.write(y, x, "┃" if on_the_way and arms == 5 else JUNCTIONS[arms], "bold" if on_the_way else "dim")
        for node, box in self.boxes.items():
            canvas.write(box.top, box.left, " ")
            for y, line in enumerate(self._blocks[node], box.top):
                canvas.paste(y, box.middle - line.cell_len // 2, line)
                for x in (box.left, box.left + box.width - 1) if node is chosen else ():
                    canvas.write(y, x, "█", "#b00020")
        return canvas.lines()

    def _joints(self) -> dict[tuple[int, int], tuple[int, bool]]:
        """The arms of the lines at each place: up 1, right 2, down 4, left 8."""
        joints: dict[tuple[int, int], tuple[int, bool]] = {}
        for node, box in self.boxes.items():
            if node.parent:
                above, turn = self.boxes[node.parent], box.top - 2
                left, right = sorted((above.middle, box.middle))
                strokes = [(y, above.middle, 5) for y in range(above.top + above.height, turn)]
                strokes += [(turn, above.middle, 1), (turn, box.middle, 4), (turn + 1, box.middle, 5)]
                strokes += [(turn, x, 2 * (x < right) | 8 * (x > left)) for x in range(left, right + 1)]
                for y, x, arms in strokes:
                    had, marked = joints.get((y, x), (0, False))
                    joints[y, x] = had | arms, marked or node.on_the_way
        return joints


def _block(node: Node) -> list[Text]:
    move = [Text(line, "bold" if node.on_the_way else "") for line in textwrap.wrap(node.move, TEXT_WIDTH)]
    note = textwrap.wrap(node.caption, TEXT_WIDTH)
    return [*move, *sketch_lines(node.scene), *(Text(line, "italic" if node.dead else "bold") for line in note)]
