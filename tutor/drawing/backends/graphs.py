"""Graphviz: layouts for our own back ends to draw, and DOT for other programs."""

from collections.abc import Iterable
from html import escape

import graphviz

from tutor.drawing.backends.typesetting import PICTURE_ENDINGS
from tutor.drawing.primitives import PAPER, Spot
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import HEXAGONAL, TRIANGULAR, is_dark

POINTS_PER_INCH = 72
DOT_ENDINGS = (".dot", ".gv")
GRAPH_ENDINGS = (*DOT_ENDINGS, *PICTURE_ENDINGS)


def laid_out(
    sizes: list[Spot], links: Iterable[tuple[int, int, int]], gaps: Spot, program: str = "dot"
) -> tuple[list[Spot], Spot]:
    """The top left corner of each box, and the size of the whole. A heavier link is kept shorter and straighter."""
    import pygraphviz

    across, down = (f"{gap / POINTS_PER_INCH:.3f}" for gap in gaps)
    settings = {"nodesep": across, "ranksep": down, "ordering": "out", "overlap": "scale", "sep": f"+{gaps[0] / 2}"}
    graph = graphviz.Digraph(
        graph_attr=settings | {"splines": "false", "mode": "sgd", "epsilon": "0.0001"},
        node_attr={"shape": "box", "fixedsize": "true"},
    )
    for number, (width, height) in enumerate(sizes):
        graph.node(str(number), "", width=f"{width / POINTS_PER_INCH:.3f}", height=f"{height / POINTS_PER_INCH:.3f}")
    for tail, head, weight in links:
        graph.edge(str(tail), str(head), weight=str(weight))
    engine = pygraphviz.AGraph(string=graph.source)
    engine.layout(program)
    corners = []
    for number, (width, height) in enumerate(sizes):
        x, y = map(float, engine.get_node(str(number)).attr["pos"].split(","))
        corners.append((x - width / 2, -y - height / 2))
    left, top = map(min, zip(*corners, strict=True))
    corners = [(x - left, y - top) for x, y in corners]
    ends = [(x + width, y + height) for (x, y), (width, height) in zip(corners, sizes, strict=True)]
    width, height = map(max, zip(*ends, strict=True))
    return corners, (width, height)


def text_label(*lines: str) -> str:
    return "<" + ("<BR/>".join(map(_text, filter(None, lines))) or " ") + ">"


def board_label(scene: Scene, *caption: str) -> str:
    """A board as a table. Each cell spans two columns, so that a row of hexagons can be set off by one."""
    (rows, columns), slant, table = scene.box, scene.lattice is HEXAGONAL, []
    span = 2 * columns + slant * rows
    for row in range(rows):
        cells = ['<TD WIDTH="7"></TD>'] * (slant * row)
        for column in range(columns):
            look, mark = scene.looks.get((row, column)), ""
            if look:
                mark = look.text or ("△▽"[is_dark((row, column))] if scene.lattice is TRIANGULAR else "")
            paint = f' BORDER="1" COLOR="#999999" BGCOLOR="{look.colour or PAPER}"' if look else ""
            cells.append(f'<TD COLSPAN="2" WIDTH="14" HEIGHT="14"{paint}>{_text(mark)}</TD>')
        table.append(f"<TR>{''.join(cells)}</TR>")
    ruler = "<TR>" + '<TD WIDTH="7"></TD>' * span + "</TR>"
    board = f'<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{ruler}{"".join(table)}</TABLE>'
    below = "".join(f"<TR><TD>{_text(line)}</TD></TR>" for line in caption)
    return f'<<TABLE BORDER="0" CELLPADDING="0"><TR><TD FIXEDSIZE="FALSE">{board}</TD></TR>{below}</TABLE>>'


def _text(text: str) -> str:
    """Graphviz reads backslashes even in HTML labels, and stumbles on brackets there."""
    return escape(text).replace("\\", "\\\\").replace("[", "&#91;").replace("]", "&#93;")
