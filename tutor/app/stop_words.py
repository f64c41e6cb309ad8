"""What the app says and draws beside the board, at one stop of a proof."""

import textwrap

from rich.text import Text

from tutor.documents.text_panels import beside_lines, lemma_lines, panel_lines
from tutor.drawing.backends.terminal.panels import Block, Room, way_lines
from tutor.drawing.scene import cropped
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.statements import stated
from tutor.story.frames import Frame
from tutor.story.panels import Panel, lemmas, pointed_cells
from tutor.story.picture_words import Line
from tutor.teaching.watching import Stop

WIDEST_MARGIN = 6
BEGIN = "Press → to begin, or ? for help."


def stop_heading(stop: Stop, with_words: bool = False) -> str:
    frame = stop.frames[0]
    if stop.picture and stop.words:
        return stop.picture.heading if with_words else f"Picture {stop.picture.number}"
    return f"{frame.heading}. {frame.text}" if with_words else frame.heading


def stop_words(stop: Stop, beats: int | None, is_full: bool, room: Room) -> list[Text]:
    """Of a board whose moves are still appearing, the words of those to come are dim."""
    frame, picture = stop.frames[0], stop.picture
    title = (
        Text.assemble((picture.title, "bold"), (f" (the {picture.role})" if picture.role else "", "italic"))
        if picture
        else Text()
    )
    asides = [*frame.after.index.puzzle.remarks, BEGIN] if frame.kind == "start" else stop.frames[-1].notes
    if is_full or not (picture and stop.words):
        said = [Text(it.full_text if is_full else it.text) for it in stop.frames]
    else:
        shown = {str(picture.move_numbers.get(beat.step.id)) for beat in stop.words.leg[:beats] if beat.part == "move"}
        is_over = beats is None or beats == len(stop.words.leg)
        lines, ink = stop.words.lines, room.inks.style("supposed" if frame.supposing else "concluded", "")
        margin = min(WIDEST_MARGIN, max(len(it.badge) + 1 if it.badge else 0 for it in lines))
        said = [
            Text("\n").join(
                _line(it, margin, room.width, ink if is_over or _has_come(it, it is lines[0], shown) else "")
                for it in lines
            )
        ]
    return [title, *said, *(Text(aside, "italic") for aside in asides)]


def _has_come(line: Line, is_first: bool, moves: set[str]) -> bool:
    return is_first or line.badge.split(",")[0] in moves


def _line(line: Line, margin: int, width: int, ink: str) -> Text:
    """Its badge stands in the margin, in that ink. With none, all of it is dim."""
    badge = f"{line.badge} ".ljust(margin) if line.badge else ""
    text = textwrap.fill(line.text, width, initial_indent=badge, subsequent_indent=" " * margin if badge else "")
    return Text.assemble((badge, ink or "dim"), (text[len(badge) :], "" if ink else "dim"))


def supposed_at(stop: Stop, frame: Frame) -> list[str]:
    if not (stop.picture and stop.words):
        return frame.supposed
    puzzle, numbers = frame.after.index.puzzle, stop.picture.picture_of
    return [f"{numbers[step.id]}. {stated(step.suppose, puzzle)}" for step in frame.supposing if step.suppose]


def stop_pictures(earlier: list[Stop], stop: Stop, room: Room) -> Block:
    """Its ways and its patterns' proofs. With none, what has just been followed stays in sight."""
    if not (stop.picture and stop.words):
        return beside_lines(stop.frames[0], room)
    used = {step.drawn for beat in stop.words.leg for step in beat.steps}
    proofs = lemmas(pattern for pattern in stop.picture.introduces if pattern in used)
    rows = [line.reason.ways for line in stop.words.lines if line.reason and line.reason.ways]
    share = room._replace(height=room.height // max(1, len(rows) + len(proofs)))
    lines = [*(line for ways in rows for line in way_lines(ways, share)), *lemma_lines(proofs, share)]
    before = [it for it in earlier if it.picture is stop.picture and it.words]
    if cases := [it for it in before if it.words and it.words.leg[0].part == "case"]:
        return lines or _side_by_side(cases, room)
    if lines or not (earlier and (previous := earlier[-1]).words) or stop.frames[0].kind != "closing":
        return lines
    scene, words = previous.scene(), " ".join(map(str, previous.words.lines))
    return panel_lines([Panel(f"Before: {words}", cropped(scene, pointed_cells(scene)), [], [])], room)


def _side_by_side(cases: list[Stop], room: Room) -> Block:
    scenes = [(it.scene(), it.frames[0].step) for it in cases]
    cells = [cell for scene, _ in scenes for cell in pointed_cells(scene)]
    drawn = [
        WayPicture(cropped(scene, cells), "", f"case {case.case}{' fails' * case.fails}")
        for scene, case in scenes
        if case
    ]
    return way_lines(drawn, room)
