"""A frame, a picture or a key as one drawing, and a whole proof as one sheet of them."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from tutor.drawing.cell_marks import FRESH
from tutor.drawing.figures import figure, piece_row, way_figure
from tutor.drawing.primitives import GREY, Drawing, flowed, in_rows, paragraph, prose, scaled, stacked, text_width
from tutor.drawing.way_pictures import WayPicture
from tutor.story.frames import Frame
from tutor.story.key import Sample
from tutor.story.narrative import MOST_WAYS_DRAWN, Story, asides, picture_asides
from tutor.story.panels import Panel, lemmas
from tutor.story.picture_boards import Board, board_rows
from tutor.story.walkthrough import Picture

COLUMN, GUTTER, TEXT, HEADING = 380.0, 20.0, 10.5, 12.5
PANEL_SCALE, WAY_SCALE = 0.9, 0.5
NARROWEST_TEXT, CASE_WIDTH = 130, 184


def frame_figure(frame: Frame) -> Drawing:
    """The board, with its small pictures and its free pieces beneath."""
    below = [*_ways_figure(frame.ways), *panels_figure(frame.panels)]
    for heading, panels in frame.lemmas:
        below += [paragraph(heading, 9, 300, bold=True), *panels_figure(panels)]
    below += [piece_row(frame.after.index.pool, frame.free_pieces)] if frame.free_pieces else []
    return stacked(figure(frame.view), *below, gap=6, margin=3)


def panels_figure(panels: list[Panel]) -> list[Drawing]:
    return [stacked(*(_panel(panel) for panel in panels), gap=6)] if panels else []


def picture_figure(picture: Picture) -> Drawing:
    """Complete with its words."""
    rows = [flowed(list(map(_case, row)), COLUMN + 2, 8) if row[1:] else _board(row[0]) for row in board_rows(picture)]
    for heading, panels in lemmas(picture.introduces):
        rows += [prose(f"{heading}:", TEXT - 1, COLUMN, GREY, bold=True), *panels_figure(panels)]
    notes = prose(" ".join(picture_asides(picture)), TEXT - 1, COLUMN, GREY)
    return stacked(prose(picture.heading, HEADING, COLUMN, bold=True), notes, *rows, gap=5)


def key_figure(key: list[Sample], width: float = COLUMN) -> Drawing:
    entries = []
    for scene, meaning in key:
        sample = flowed([scaled(figure(scene, axes=False), 0.72)], 48, 0)
        entries.append(flowed([sample, prose(meaning, TEXT - 1.5, 132, GREY)], 185, 3))
    return flowed(entries, width, 4)


def story_sheet(stories: list[Story]) -> Drawing:
    return stacked(*map(_sheet, stories), gap=GUTTER, margin=16)


def _sheet(story: Story) -> Drawing:
    """In columns, as in a magazine, about as wide as it is tall."""
    cards = list(_cards(story))
    bottoms = list(accumulate(card.height + GUTTER for card in cards))
    across = min(len(cards), max(2, round((bottoms[-1] / COLUMN) ** 0.5)))
    columns = groupby(
        zip(cards, bottoms, strict=True), lambda it: int((it[1] - it[0].height / 2) * across / bottoms[-1])
    )
    body = in_rows([stacked(*(card for card, _ in column), gap=GUTTER) for _, column in columns], GUTTER, across)
    source = prose(story.proof.puzzle.source, TEXT, body.width, GREY)
    return stacked(prose(story.title, 22, body.width, bold=True), source, body, gap=8)


def _cards(story: Story) -> Iterator[Drawing]:
    yield stacked(_frame_card(story.start), key_figure(story.key), gap=6)
    for picture, frames in story.shown_sections():
        if not story.is_unfolded:
            yield picture_figure(picture)
        for at, frame in enumerate(frames):
            yield stacked(prose("" if at else picture.heading, HEADING, COLUMN, bold=True), _frame_card(frame), gap=5)
    yield _frame_card(story.end)


def _frame_card(frame: Frame) -> Drawing:
    heading = prose(frame.heading, TEXT if frame.step else HEADING, COLUMN, bold=True)
    drawn, room = _with_room(frame_figure(frame) if frame.step else figure(frame.view), 1.0 if frame.step else 0.9)
    words = prose(" ".join([frame.text, *asides(frame)]), TEXT, room)
    pieces = (
        [_fitted(piece_row(frame.after.index.pool, frame.free_pieces), 1.0)]
        if frame.free_pieces and not frame.step
        else []
    )
    return stacked(heading, flowed([drawn, words, *pieces], COLUMN + 2, 6), gap=4)


def _board(board: Board) -> Drawing:
    drawn, room = _with_room(figure(board.scene), 1.0)
    return flowed([drawn, _said(board, room)], COLUMN + 2, 6)


def _case(board: Board) -> Drawing:
    drawn = figure(board.scene)
    return stacked(scaled(drawn, min(PANEL_SCALE, CASE_WIDTH / drawn.width)), _said(board, CASE_WIDTH), gap=3)


def _said(board: Board, room: float) -> Drawing:
    margin = max((text_width(line.badge) * TEXT + 8 for line, _ in board.lines if line.badge), default=0)
    rows = []
    for line, ways in board.lines:
        badge = [prose(line.badge, TEXT, margin, FRESH, bold=True)] if line.badge else []
        rows += [
            flowed([*badge, prose(line.text, TEXT, room - (margin if badge else 0))], room + 1, 0),
            *_ways_figure(ways, room),
        ]
    return stacked(*rows, prose(free_words(board.free), TEXT - 1, room, GREY), gap=2)


def _panel(panel: Panel) -> Drawing:
    drawn, room = _with_room(figure(panel.scene, axes=False), PANEL_SCALE)
    words = prose(f"{panel.text} {free_words(panel.free)}", TEXT - 1, room)
    return flowed([drawn, stacked(words, *_ways_figure(panel.ways, room), gap=2)], COLUMN + 2, 6)


def _with_room(drawing: Drawing, scale: float) -> tuple[Drawing, float]:
    """And the width of the words, which stand beside it if they can."""
    drawn = _fitted(drawing, scale)
    beside = COLUMN - drawn.width - 6
    return drawn, beside if beside >= NARROWEST_TEXT else COLUMN


def _fitted(drawing: Drawing, scale: float) -> Drawing:
    return scaled(drawing, min(scale, COLUMN / drawing.width))


def _ways_figure(ways: list[WayPicture], width: float = COLUMN) -> list[Drawing]:
    drawn = [
        stacked(
            scaled(way_figure(way.scene, way.is_out), WAY_SCALE),
            paragraph(way.name, 8, 80, bold=True),
            paragraph(way.fate, 8, 80),
        )
        for way in ways[:MOST_WAYS_DRAWN]
    ]
    return [flowed(drawn, width, 5)] if drawn else []


def free_words(names: list[str]) -> str:
    return f"Free: {' '.join(names)}." if names else ""
