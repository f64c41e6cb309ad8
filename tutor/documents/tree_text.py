"""A tree of positions in characters. Its nodes run on in rows like words, under a rail for each depth of supposing."""

import textwrap
from dataclasses import replace
from typing import NamedTuple

from rich.text import Text

from tutor.drawing.backends.terminal.board import text_board
from tutor.drawing.backends.terminal.panels import Block, Room, side_by_side, width_of
from tutor.drawing.backends.terminal.sketches import sketch_lines
from tutor.drawing.backends.terminal.stencils import SCALES, USUAL, WIDE, Scale
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import SQUARE
from tutor.story.tree import Node, Tree

NARROWEST_CARD, WIDEST_CARD, GAP = 17, 44, 2
DEEPEST_RAIL = 3
# How large its boards are: none, one line to a row of cells, or at a scale.
Detail = Scale | bool


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def details_for(scene: Scene) -> list[Detail]:
    """From the largest."""
    usual = USUAL[scene.lattice]
    scales: list[Detail] = [it for it in SCALES[scene.lattice] if usual <= it and it.lines <= 4 and it != WIDE]
    return [*scales[::-1], True if scene.lattice is SQUARE else SCALES[scene.lattice][0]]


def fits(tree: Tree, detail: Detail, room: Room) -> bool:
    board = _board(tree.nodes[0].scene, detail, room)
    return _card_width(board) <= room.width and _fits(tree, room.width // _card_width(board), len(board), room)


def capacity(scene: Scene, detail: Detail, room: Room) -> int:
    """The nodes that fit in the room if nothing is supposed."""
    board = _board(scene, detail, room)
    return (room.width // _card_width(board)) * (room.height // (1 + _title_lines(len(board)) + len(board)))


def _title_lines(board: int) -> int:
    return 2 if board else 1


def _rows(tree: Tree, across: int) -> list[list[Node]]:
    return [tree.nodes[at : at + across] for at in range(0, len(tree.nodes), across)]


def _height(row: list[Node], board: int) -> int:
    return 1 + max(map(_depth, row)) + _title_lines(board) + board


def _fits(tree: Tree, across: int, board: int, room: Room) -> bool:
    return sum(_height(row, board) for row in _rows(tree, across)) <= room.height


class TreeText:
    def __init__(self, tree: Tree, detail: Detail, room: Room) -> None:
        self.tree, self.detail, self._inks = tree, detail, room.inks
        self._boards = {node: _board(node.scene, detail, room) for node in tree.nodes}
        least = max(map(_card_width, self._boards.values()))
        most, tallest = max(1, room.width // least), max(map(len, self._boards.values()))
        # Fewer in a row leave more room for their titles.
        fewest = min(most, -(-room.width // WIDEST_CARD))
        across = next((it for it in range(fewest, most) if _fits(tree, it, tallest, room)), most)
        self._width, self.rows = max(least, room.width // across), _rows(tree, across)
        self.boxes, top = dict[Node, Box](), 0
        for row in self.rows:
            height = _height(row, tallest)
            self.boxes |= {node: Box(at * self._width, top, self._width, height) for at, node in enumerate(row)}
            top += height

    def lines(self, chosen: Node) -> Block:
        lines = []
        for row in self.rows:
            lines += [self._rail(row, depth) for depth in range(1 + max(map(_depth, row)))]
            lines += side_by_side([self._card(node, node is chosen) for node in row], 0)
        return lines

    def _card(self, node: Node, is_chosen: bool) -> Block:
        width, most = self._width - GAP, _title_lines(len(self._boards[node]))
        title = textwrap.wrap(node.move or "The puzzle", width, max_lines=most, placeholder="…")
        style = "bold reverse" if is_chosen else self._inks.style("supposed" if _depth(node) else "letter", "")
        lines = [Text.assemble((line.ljust(width), style), " " * GAP) for line in [*title, "", ""][:most]]
        tallest = max(map(len, self._boards.values()))
        return [*lines, *self._boards[node], *(Text() for _ in range(tallest - len(self._boards[node])))]

    def _rail(self, row: list[Node], depth: int) -> Text:
        """The heavy one is the way to the solution. A supposition drops from the rail above, and ends in a cross."""
        rail, (line, fork) = Text(no_wrap=True), ("╌", "┬") if depth else ("━", "┯")
        for node in row:
            if _depth(node) == depth:
                start = ("╰" if node.supposed else line) if node.parent else " "
                end = "× dead end" if node.dead else "○" if depth else "● solved" if node.caption else "●"
                text = f"{start}{end}".ljust(self._width, " " if node.caption else line)
            elif _depth(node) > depth:
                text = (fork if node.supposed and _depth(node) == depth + 1 else line).ljust(self._width, line)
            else:
                text = " " * self._width
            rail.append(text, self._inks.style("supposed" if depth else "wall", ""))
        return rail


def _depth(node: Node) -> int:
    return min(DEEPEST_RAIL, len(node.first.supposing))


def _board(scene: Scene, detail: Detail, room: Room) -> Block:
    if isinstance(detail, Scale):
        return text_board(replace(scene, box=(0, 0)), detail, room.inks).lines
    return sketch_lines(scene, None, room.inks) if detail else []


def _card_width(board: Block) -> int:
    return max(NARROWEST_CARD, width_of(board)) + GAP
