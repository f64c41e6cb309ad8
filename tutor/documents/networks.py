"""Boards joined by labelled links."""

from typing import NamedTuple

import graphviz

from tutor.drawing.backends.graphs import DOT_ENDINGS, board_label, laid_out, text_label
from tutor.drawing.backends.typesetting import picture_file
from tutor.drawing.figures import figure
from tutor.drawing.primitives import GREY, PAPER, Drawing, Inset, Part, Path, paragraph, rectangle, scaled, stacked
from tutor.drawing.scene import Scene
from tutor.support.reporting import Report

BOARD_SCALE, TEXT_SIZE, LABEL_WIDTH = 0.5, 8.5, 60
SHELF = 900  # Small networks stand side by side up to this width.


class Network(NamedTuple):
    caption: str
    nodes: list[tuple[Scene, str]]
    links: list[tuple[int, int, str]]
    ranked: bool = False  # links lead down


def networks_file(heading: str, networks: list[Network], ending: str, report: Report) -> bytes:
    if ending in DOT_ENDINGS:
        return _dot(heading, networks).encode()
    drawings = []
    for network in networks:
        report()
        drawings.append(_drawing(network))
    width, shelves = max(SHELF, *(drawing.width for drawing in drawings)), [Drawing(0, 0, ())]
    for drawing in drawings:
        if shelves[-1].width + drawing.width > width:
            shelves.append(Drawing(0, 0, ()))
        used, height, parts = shelves[-1]
        shelves[-1] = Drawing(used + drawing.width, max(height, drawing.height), (*parts, Inset(drawing, (used, 0))))
    return picture_file(stacked(paragraph(heading, 15, width, bold=True), *shelves, gap=6, margin=8), ending, report)


def _drawing(network: Network) -> Drawing:
    boxes = [
        stacked(scaled(figure(scene, False), BOARD_SCALE), paragraph(name, TEXT_SIZE, 90))
        for scene, name in network.nodes
    ]
    links = [(one, other, 1) for one, other, _ in network.links]
    gaps = (10, 40) if network.ranked else (LABEL_WIDTH + 10, LABEL_WIDTH)
    corners, size = laid_out([box[:2] for box in boxes], links, gaps, "dot" if network.ranked else "neato")
    centres = [(x + box.width / 2, y + box.height / 2) for (x, y), box in zip(corners, boxes, strict=True)]
    lines: list[Part] = [Path(((centres[one], centres[other]),), None, GREY, 1.2) for one, other, _ in links]
    placed = [Inset(_backed(box), corner) for box, corner in zip(boxes, corners, strict=True)]
    for one, other, text in network.links:
        label = _backed(paragraph(text, TEXT_SIZE, LABEL_WIDTH))
        # Links that cross tend to do so at their middles.
        share = 0.42 if len(links) > len(boxes) else 0.5
        x, y = (a + (b - a) * share for a, b in zip(centres[one], centres[other], strict=True))
        placed.append(Inset(label, (x - label.width / 2, y - label.height / 2)))
    caption = paragraph(network.caption, 10, max(size[0], 130), bold=True)
    return stacked(caption, Drawing(*size, (*lines, *placed)), gap=5, margin=14)


def _backed(drawing: Drawing) -> Drawing:
    return drawing._replace(parts=(Path((rectangle(0, 0, *drawing[:2]),), PAPER), *drawing.parts))


def _dot(heading: str, networks: list[Network]) -> str:
    settings = {"label": text_label(heading), "labelloc": "t", "overlap": "false"}
    settings["layout"] = "dot" if networks[0].ranked else "neato"
    graph = graphviz.Graph(
        graph_attr=settings, node_attr={"shape": "plaintext", "fontsize": "9"}, edge_attr={"len": "3"}
    )
    for number, network in enumerate(networks):
        for at, (scene, name) in enumerate(network.nodes):
            graph.node(f"{number}_{at}", board_label(scene, name))
        for one, other, text in network.links:
            graph.edge(f"{number}_{one}", f"{number}_{other}", text_label(text))
    return str(graph.source)
