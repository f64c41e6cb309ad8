"""What is written in a cell. A clue has the middle, a caption's mark the left, and numbers the right."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from tutor.drawing.backends.terminal.canvas import Canvas
from tutor.drawing.backends.terminal.inks import Ink
from tutor.drawing.backends.terminal.stencils import Stencil
from tutor.drawing.scene import CROSSED, IDEA, Look

EMPTY, NODE = "·", "○"
RAISED, LOWERED = str.maketrans("0123456789,", "⁰¹²³⁴⁵⁶⁷⁸⁹˙"), str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")


class Writing(NamedTuple):
    text: str = ""
    ink: Ink = ""
    gives_way: bool = False  # to a mark or a count, which is then in the middle


def write_in_cell(
    canvas: Canvas, stencil: Stencil, look: Look, middle: Writing, badge_ink: Ink, has_digits: bool
) -> None:
    """On a board that `has_digits` for clues, a count never stands where one of those would."""
    y, x = stencil.middle
    room, mark, count = len(stencil.rows[y]), look.mark, str(look.area or "")
    is_roomy = len(stencil.rows) > 1 and max(map(len, stencil.rows.values())) > 3
    if middle.gives_way and mark:
        middle, mark = Writing(f" {mark} " if room > 5 else mark, "mark"), ""
    elif middle.gives_way and count and not look.lit and room > 6:
        middle, count = Writing(_counted(look.area, room), "count"), ""
    elif middle.gives_way and count and not has_digits and len(count) <= room:
        middle, count = Writing(count, "count"), ""
    elif middle.text in ("", EMPTY) and look.badge == CROSSED and not is_roomy:
        middle, look = Writing(CROSSED, "supposed"), look._replace(badge="")
    text = set_cell_size(middle.text, min(room, cell_len(middle.text)))
    first = x - cell_len(text) // 2
    canvas.write(y, first, text, middle.ink)
    span = range(first, first + cell_len(text)) if text else range(x, x + 1)
    if look.lit and middle.ink != "mark":
        span = _ring(canvas, stencil, span)
    if is_roomy:
        _in_corners(canvas, stencil, Writing(mark, "mark"), Writing(look.badge, badge_ink), Writing(count, "count"))
    else:
        numbers = count.translate(LOWERED) + look.badge.replace(f"{IDEA},", IDEA).translate(RAISED)
        ink: Ink = "clue" if count else "concluded" if badge_ink == "badge" else "supposed"
        _in_line(canvas, stencil, span, middle, mark, Writing(numbers, ink))


def _counted(cells: int, room: int) -> str:
    words = f"{cells} {'cell' if cells == 1 else 'cells'}"
    return f" {words} " if len(words) + 2 <= room else words if len(words) <= room else f" {cells} "


def _ring(canvas: Canvas, stencil: Stencil, span: range) -> range:
    """Gives the part of the middle line that is taken now."""
    y = stencil.middle[0]
    room = min(len(stencil.rows.get(line, ())) for line in (y - 1, y, y + 1))
    if room >= len(span) + 6:
        margin = 1 + (room >= len(span) + 8)
        left, right = span[0] - margin, span[-1] + margin
        canvas.write(y - 1, left, f"╭{'─' * (right - left - 1)}╮", "pattern")
        canvas.write(y + 1, left, f"╰{'─' * (right - left - 1)}╯", "pattern")
        canvas.write(y, left, "│".ljust(margin), "pattern")
        canvas.write(y, span[-1] + 1, "│".rjust(margin), "pattern")
        return range(left, right + 1)
    if span[0] - 1 not in stencil.rows[y] or span[-1] + 1 not in stencil.rows[y]:
        canvas.marks |= {(y, x): (canvas.marks.get((y, x), EMPTY)[0], "mark") for x in span}
        return span
    canvas.write(y, span[0] - 1, "(", "clue")
    canvas.write(y, span[-1] + 1, ")", "clue")
    return range(span[0] - 1, span[-1] + 2)


def _in_corners(canvas: Canvas, stencil: Stencil, mark: Writing, badge: Writing, count: Writing) -> None:
    """On the widest lines above and below the middle. With just one such line, a count goes beside the middle."""
    y = stencil.middle[0]
    widest = max(map(len, stencil.rows.values()))
    lines = [line for line, span in stencil.rows.items() if len(span) == widest and line != y] or [y]
    upper, lower = lines[0], lines[-1] if lines[1:] else y
    for (text, ink, _), line, is_left in ((count, lower, False), (badge, upper, False), (mark, upper, True)):
        span = stencil.rows[line]
        free = len(span) // 2 if abs(line - y) > 1 else (len(span) - 5) // 2  # beside a link, or a ring
        text = f" {text} " if text and len(text) + 2 <= free else text[: len(span)]
        canvas.write(line, span[0] if is_left else span[-1] + 1 - len(text), text, ink)


def _in_line(canvas: Canvas, stencil: Stencil, span: range, middle: Writing, mark: str, numbers: Writing) -> None:
    """Short of room, they take the place of a ring, and then of whatever is in the middle, unless that is a clue."""
    (y, x), row = stencil.middle, stencil.rows[stencil.middle[0]]
    first = (
        x + 1 if (middle.ink in ("clue", "mark") or middle.text == CROSSED) and len(row) > 1 else row[0] + bool(mark)
    )
    text = numbers.text if len(numbers.text) <= row[-1] + 1 - first else numbers.text.replace("˙", "")
    if len(row) > 1 or middle.ink not in ("clue", "mark"):
        start = max(first, min(span[-1] + 1, row[-1] + 1 - len(text)))
        canvas.write(y, start, text[: row[-1] + 1 - start], numbers.ink)
    if len(row) > 1 or middle.ink != "clue":
        canvas.write(y, max(row[0], span[0] - 1), mark, "mark")
