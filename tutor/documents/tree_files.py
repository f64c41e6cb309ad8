"""A tree as a file. A PDF has A4 pages, turned or split so that its text can be read."""

from dataclasses import replace

from tutor.documents.tree_pictures import tree_dot, tree_drawing
from tutor.drawing.backends.graphs import DOT_ENDINGS
from tutor.drawing.backends.typesetting import image, own_source, picture_file, typeset
from tutor.drawing.primitives import MILLIMETRES_PER_UNIT, Drawing
from tutor.story.tree import Node, Tree
from tutor.support.reporting import Report

PAGE, MARGIN = (210, 297), 10  # millimetres
# Millimetres in a unit. At the least, the text is of 7 points.
LEAST_SCALE = 0.29


def tree_file(tree: Tree, ending: str, report: Report) -> bytes:
    if ending in DOT_ENDINGS:
        return tree_dot(tree).encode()
    return _pdf(tree, report) if ending == ".pdf" else picture_file(tree_drawing(tree), ending, report)


def _pdf(tree: Tree, report: Report) -> bytes:
    parts, pages = [tree.nodes], list[Drawing]()
    while len(pages) < len(parts):
        report()
        number = len(pages)
        title = tree.title + (f", page {number + 1}" if number else "")
        drawing = tree_drawing(Tree(title, parts[number], "" if number else tree.remark))
        if _fit(drawing)[0] >= LEAST_SCALE or len(parts[number]) <= 2:
            pages.append(drawing)
        else:
            parts[number], rest = _split(parts[number], len(parts) + 1)
            parts.append(rest)
    sheets = [{"paper": paper, "picture": image(page, scale)} for page in pages for scale, paper in [_fit(page)]]
    return typeset(own_source("pages.typ"), {"pages": sheets, "margin": MARGIN}, report)


def _fit(drawing: Drawing) -> tuple[float, tuple[int, int]]:
    def scale(paper: tuple[int, int]) -> float:
        room = [side - 2 * MARGIN - 1 for side in paper]
        return min(MILLIMETRES_PER_UNIT, room[0] / drawing.width, room[1] / drawing.height)

    return scale(paper := max(PAGE, PAGE[::-1], key=scale)), paper


def _split(nodes: list[Node], page: int) -> tuple[list[Node], list[Node]]:
    """Moves the last branches of one node to another page, which repeats that node: as near to half as it can."""
    below = {node: [node] for node in nodes}
    for node in reversed(nodes[1:]):
        assert node.parent
        below[node.parent][1:1] = below[node]
    cuts = [(fork, below[fork][below[fork].index(child) :]) for child in nodes[2:] for fork in [child.parent] if fork]
    fork, moved = min(cuts, key=lambda cut: abs(2 * len(cut[1]) - len(nodes)))
    kept = [node for node in nodes if node not in moved]
    return _copied(kept, fork, f"More on page {page}"), _copied([fork, *moved], fork, "")


def _copied(nodes: list[Node], fork: Node, note: str) -> list[Node]:
    copies: dict[Node | None, Node] = {}
    for node in nodes:
        caption = node.caption
        if node is fork:
            caption = f"{caption} {note}".strip() if note else ""
        copies[node] = replace(node, parent=copies.get(node.parent), caption=caption)
    return list(copies.values())
