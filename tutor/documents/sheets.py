"""One board, or a numbered sheet of many, as a file."""

from collections.abc import Sequence

from rich.text import Text

from tutor.documents.transcript import WIDTH
from tutor.drawing.backends.terminal.board import board_lines
from tutor.drawing.backends.terminal.panels import side_by_side
from tutor.drawing.backends.typesetting import PICTURE_ENDINGS, image, own_source, picture_file, typeset_parts
from tutor.drawing.figures import figure
from tutor.drawing.primitives import GREY, Drawing, in_grid, in_rows, paragraph, scaled, stacked
from tutor.drawing.scene import Scene
from tutor.support.reporting import Report

SHEET_ENDINGS = (*PICTURE_ENDINGS, ".txt")
# In units: a sheet shrinks toward what an A4 page holds, for as long as its letters stay legible.
PAGE, LEAST_SCALE = (540, 770), 0.36
GAP = 10


def sheet_file(
    heading: str, scenes: Sequence[Scene], ending: str, report: Report, axes: bool = True, together: int = 1
) -> bytes:
    """So many scenes in a row stand together, under one number."""
    if ending == ".txt":
        return "".join(f"{line}\n" for line in [*([heading] if heading else []), *_lines(scenes)]).encode()
    if ending != ".pdf" or len(scenes) == 1:
        return picture_file(sheet(heading, scenes, report, axes, together), ending, report)
    boards, gap = _numbered(scenes, together, report), GAP * together
    across, down = (
        max(1, int(PAGE[axis] / LEAST_SCALE / max(board[:2][axis] + gap for board in boards))) for axis in (0, 1)
    )
    if len(boards) <= across * down:
        return picture_file(_headed(heading, _shrunk(in_grid(boards, gap))), ending, report)
    pages = (in_rows(boards[start:][: across * down], gap, across) for start in range(0, len(boards), across * down))
    return typeset_parts(
        own_source("picture.typ"), (image(_headed(heading, scaled(page, LEAST_SCALE))) for page in pages), report
    )


def sheet(heading: str, scenes: Sequence[Scene], report: Report, axes: bool = True, together: int = 1) -> Drawing:
    if len(scenes) == 1:
        return _headed(heading, figure(scenes[0], axes))
    return _headed(heading, _shrunk(in_grid(_numbered(scenes, together, report), GAP * together)))


def _numbered(scenes: Sequence[Scene], together: int, report: Report) -> list[Drawing]:
    boards = []
    for number in range(len(scenes) // together):
        report()
        row = [figure(scene, axes=False) for scene in scenes[number * together : (number + 1) * together]]
        name = str(number + 1) * (len(scenes) > together)
        boards.append(stacked(in_grid(row, gap=8, aspect=1000), paragraph(name, 16, 100, GREY)))
    return boards


def _shrunk(body: Drawing) -> Drawing:
    return scaled(body, max(LEAST_SCALE, min(1, PAGE[0] / body.width, PAGE[1] / body.height)))


def _headed(heading: str, body: Drawing) -> Drawing:
    return stacked(paragraph(heading, 13, max(body.width, 260), bold=True), body, gap=6, margin=8)


def _lines(scenes: Sequence[Scene]) -> list[str]:
    boards = [
        ([Text(str(number))] if len(scenes) > 1 else []) + board_lines(scene) for number, scene in enumerate(scenes, 1)
    ]
    across = max(1, WIDTH // (max(line.cell_len for line in boards[0]) + 2))
    return [
        line.plain for start in range(0, len(boards), across) for line in side_by_side(boards[start : start + across])
    ]
