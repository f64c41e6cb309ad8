"""What a picture says: its idea's caption, and in a few words what kinds its numbered moves are."""

from collections import defaultdict
from typing import NamedTuple

from tutor.drawing.scene import CROSSED, IDEA
from tutor.proof.model import Step, technique
from tutor.proof.statements import stated
from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.story.frames import STEP_NUMBER, Frame
from tutor.story.ideas import Beat
from tutor.story.move_words import kind_of_move
from tutor.story.titles import failure
from tutor.story.walkthrough import MOST_WORDS, Leg, Picture
from tutor.support.english import sentence

SWEEPS = {
    "number": "where a ringed number has all its walls, join the rest, and where it has all its joins, wall the rest",
    "two-numbers": "part two numbers that cannot share a {piece}",
    "letters": "join ringed letters that are equal and touch, and wall off those that differ",
    "between-twins": "a cell that would make twins touch is not that shape",
    "letter-shape": "wall off what would spoil a letter's shape",
}


class Line(NamedTuple):
    badge: str  # as on the board: the numbers of some moves, IDEA, CROSSED or nothing
    text: str
    reason: Frame | None = None  # whose ways are drawn beneath it
    link: int = 0  # the picture that it refers to

    def __str__(self) -> str:
        return f"({self.badge}) {self.text}" if self.badge else self.text


class BoardWords(NamedTuple):
    leg: Leg
    lines: list[Line]
    is_reason: bool = False  # It shows just the leg's idea, with the marks of its caption.


def picture_words(picture: Picture) -> list[BoardWords]:
    for brevity in range(4):
        boards = [board for leg in picture.legs for board in _boards(picture, leg, brevity)]
        last, *moves = boards[-1].leg
        # A conclusion that nothing follows needs no board of its own, unless it has been long awaited.
        is_awaited = bool(picture.role) or picture.picture_of[last.step.id] != picture.number
        if (
            not moves
            and last.part == "closing"
            and not last.step.cases
            and not (is_awaited and last.step.concludes[0].kind != "exclude")
        ):
            conclusion = boards.pop().lines[0]
            boards[-1].lines.append(conclusion._replace(badge=""))
        if len(_text(boards).split()) <= MOST_WORDS:
            break
    return boards


def picture_text(picture: Picture) -> str:
    """As one paragraph. A proof that was saved without captions may have only longer words than a picture's."""
    text = _text(picture_words(picture))
    return text if len(text.split()) <= MOST_WORDS else f"{picture.title}."


def _text(boards: list[BoardWords]) -> str:
    return " ".join(str(line) for board in boards for line in board.lines)


def _boards(picture: Picture, leg: Leg, brevity: int) -> list[BoardWords]:
    """At 1 the moves have their short names, and at 2 a case's dead end has only its cause. At 3 they have none."""
    first, is_short = leg[0], brevity > 0
    ends = [_reason(picture, beat.frame, CROSSED) for beat in leg if beat.part == "dead end"]
    if first.step.case and brevity > 1:
        ends = [it._replace(text=f"That would {failure(leg[-1].frame.before, leg[-1].step)}.") for it in ends]
    moves = _moves(picture, leg, is_short)
    if first.step.case and brevity > 2 and (plain := [line for line in moves if not line.reason]):
        numbers = sorted((number for line in plain for number in line.badge.split(",")), key=int)
        moves = [Line(",".join(numbers), "Routine."), *(line for line in moves if line.reason)]
    rest = [*moves, *ends]
    if first.step.case:
        return [BoardWords(leg, [Line("", first.frame.text), *rest])]
    if first.part == "clue":
        rules = dict.fromkeys(beat.step.rule for beat in leg if beat.part == "clue")
        sweep = "; ".join(SWEEPS.get(rule, technique(rule)) for rule in rules)
        sweep = "read the ringed clues" if is_short else first.frame.before.index.puzzle.game.phrase(sweep)
        return [BoardWords(leg, [Line("", f"{sentence(sweep)}."), *rest])]
    if first.part == "closing":
        return [BoardWords(leg, [_conclusion(picture, first), *rest])]
    if first.part != "idea":
        return [BoardWords(leg, rest)]
    if first.frame.opens:
        fails = picture.picture_of[first.step.steps[-1].id]
        later = [Line("", f"That fails only in picture {fails}.", link=fails)] if fails != picture.number else []
        return [BoardWords(leg, [_supposition(first.frame), *rest, *later])]
    if not rest:
        return [BoardWords(leg, [_reason(picture, first.frame, "")], is_reason=True)]
    if first.step.pattern or first.step.supposes or first.step.by in ("choice", "oracle"):
        return [BoardWords(leg, [_reason(picture, first.frame, IDEA), *rest])]
    return [BoardWords(leg[:1], [_reason(picture, first.frame, "")], is_reason=True), BoardWords(leg, rest)]


def _reason(picture: Picture, frame: Frame, badge: str) -> Line:
    assert frame.step
    text = STEP_NUMBER.sub(lambda found: f"picture {picture.picture_of.get(int(found[1]), picture.number)}", frame.text)
    proved = picture.proved_in[frame.step.drawn] if frame.step.drawn else picture.number
    if proved == picture.number:
        return Line(badge, text, frame)
    return Line(badge, f"{text} See picture {proved}.", frame, proved)


def _supposition(frame: Frame) -> Line:
    assert frame.step
    assert frame.step.suppose
    fact, puzzle = frame.step.suppose, frame.before.index.puzzle
    if fact.kind in ("merge", "split"):
        return Line("", f"Suppose the dashed {'join' if fact.kind == 'merge' else 'wall'}.")
    if fact.kind != "place":
        return Line("", f"Suppose {stated(fact, puzzle)}.")
    return Line("", f"Try the dashed {_piece(frame.step, frame)}.", frame)


def _conclusion(picture: Picture, closing: Beat) -> Line:
    step, opened = closing.step, picture.picture_of[closing.step.id]
    kind, puzzle = step.concludes[0].kind, closing.frame.before.index.puzzle
    badge = IDEA if kind in ("merge", "split") else ""
    if step.cases:
        return Line(IDEA, closing.frame.text)
    if opened != picture.number:
        return Line(badge, f"So picture {opened} supposed wrongly: {stated(step.concludes[0], puzzle)}.", link=opened)
    if kind == "exclude":
        return Line(badge, f"So that {_piece(step, closing.frame)} is out.")
    return Line(
        badge,
        {"merge": "So it must be a join.", "split": "So it must be a wall."}.get(kind)
        or f"So {stated(step.concludes[0], puzzle)}.",
    )


def _piece(step: Step, frame: Frame) -> str:
    game = frame.before.index.puzzle.game
    return step.concludes[0].pieces[0] if game.has_named_pieces else game.nouns.piece


def _moves(picture: Picture, leg: Leg, is_short: bool) -> list[Line]:
    """One line for each kind, in the order in which they first come."""
    by_kind = defaultdict(list)
    for beat in (beat for beat in leg if beat.part == "move"):
        by_kind[*_kind(picture, beat, is_short), beat.shows_ways and beat.step.id].append(beat)
    lines = []
    for (text, link, shows_ways), some in by_kind.items():
        numbers = ",".join(str(picture.move_numbers[beat.step.id]) for beat in some)
        lines.append(Line(numbers, f"{sentence(text)}.", some[0].frame if shows_ways else None, link))
    return lines


def _kind(picture: Picture, beat: Beat, is_short: bool) -> tuple[str, int]:
    """With the picture that it refers to."""
    step, kind = beat.step, kind_of_move(beat, is_short)
    if step.pattern in OBVIOUS_PATTERNS or not (step.drawn or step.supposes):
        return kind, 0
    earlier = picture.proved_in[step.drawn] if step.drawn else picture.picture_of.get(step.same_as or 0, picture.number)
    return (f"{kind} again", 0) if earlier == picture.number else (f"{kind}, as in picture {earlier}", earlier)
