"""What the tutor says to a player, whatever shows it."""

from typing import NamedTuple

from tutor.drawing.positions import notes_on
from tutor.drawing.scene import cropped
from tutor.drawing.way_pictures import WayPicture, way_row
from tutor.proof.game import Game, State
from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.ways import Way, ways_of
from tutor.puzzle.lattice import HEXAGONAL
from tutor.story.frames import Frame, hint_frame
from tutor.story.panels import Panel, pointed_cells
from tutor.support.bits import size
from tutor.support.english import counted, duration, sentence
from tutor.teaching.feedback import WORDS
from tutor.teaching.hints import STAGES, Hint
from tutor.teaching.library import learners_rating
from tutor.teaching.refutation import Refutation
from tutor.teaching.sitting import Notice, Sitting
from tutor.teaching.verdicts import verdict_counts
from tutor.teaching.whole_pieces import thinks_in_pieces

MOST_WAYS_SHOWN = 200
CRIB = (
    "Drag, or press j and an arrow, to join cells. Click an edge, or press w and an arrow, for a wall. h gives a hint."
)
PIECE_CRIB = "Click a piece, and then its place on the board. Click one that is laid to lift it. h gives a hint."
LATER_CRIB = "h gives a hint, and H skips the routine to the next idea. c checks your marks."
STAGE_NAMES = ("where to look", "the technique", "the reason")
LESSON_NAMES = ("the technique", "where to look", "the reason")
MISTAKE_NAMES = ("a wrong move", "more about it", "what to take back")
NOTICES: dict[Notice, tuple[str, ...]] = {
    "refused": ("Not possible", "{detail}"),
    "refuted": ("A dead end", "{detail}"),
    "no tiling": ("No {tiling}", "{reason}", "This dead end rests on no supposition, so the board has no {tiling}."),
    "dead by mistake": (
        "A dead end",
        "{reason}",
        "Nothing is supposed, so a move was wrong. g goes back to before it.",
    ),
    "no dead end": ("No dead end yet", "No rule shows a dead end here."),
    "may insist": ("No dead end yet", "No rule shows a dead end here.", "d again keeps the opposite anyway."),
    "right": ("Still right", "No mistake so far.", "{caveat}"),
    "wrong": (
        "Not any more",
        "One of your moves was wrong.",
        "g goes back to before the first, and n shows why it fails.",
    ),
    "went back": ("Back on track", "That took back {detail}. y would redo the wrong one."),
    "no routine": ("No routine left", "H says what comes next."),
    "routine": ("Routine", "That was {detail}, which u takes back. No more is open: H says what comes next."),
    "all routine": ("No idea is needed", "The rest is {detail}. h gives one at a time, and a plays them all."),
}


class Said(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    ways: tuple[WayPicture, ...] = ()
    frame: Frame | None = None  # whose small pictures go with it
    panels: tuple[Panel, ...] = ()


def greeting(sitting: Sitting) -> Said:
    game, puzzle = sitting.game, sitting.game.puzzle
    if game.state.tiling:
        onward = "N gives your next puzzle. Enter reviews this game, and t shows the tutor's proof."
        return Said("Solved!", (score(sitting) if sitting.judged else "", onward))
    if game.state.levels[-1].case:
        return _in_a_case(game.state)
    if game.at and game.moves[game.at - 1].action == "next":
        return Said("What the cases share", (f"{game.so_far().described(game.at - 1)}.",))
    slants = "9 and 1 are a hexagon's other two directions." if puzzle.lattice is HEXAGONAL else ""
    crib = PIECE_CRIB if thinks_in_pieces(game.so_far()) else CRIB
    opening = [LATER_CRIB] if game.at > 2 else [puzzle.task, *puzzle.remarks, crib, slants]
    return Said(
        "Your move",
        (_overdrawn(game.state.known), _broken_clue(game.state.known), *notes_on(game.state.known), *opening),
    )


def _in_a_case(state: State) -> Said:
    """With all that are left side by side, if they are ways."""
    outside, level = state.levels[-2].known, state.levels[-1]
    left = [it.supposed for it in (*level.survivors, level) if it.supposed]
    fates = ["case done"] * len(level.survivors) + ["tried now"] + ["still open"] * len(level.waiting)
    laid = [Way((outside.index.placement(it),), "stands") for it in (*left, *level.waiting) if it.kind == "place"]
    ways = (way._replace(fate=fate) for way, fate in zip(way_row(outside, laid), fates, strict=False))
    onward = "goes on to the next case" if level.waiting else "keeps what all the cases that are left share"
    said = f"Play what follows, or let a do the routine. At a dead end press d. Otherwise o {onward}."
    return Said(f"Case {level.case} of {level.case + len(level.waiting)}", (said,), tuple(ways) if laid[1:] else ())


def suppositions_of(state: State) -> list[str]:
    puzzle, levels = state.known.index.puzzle, enumerate(state.levels[1:], 1)
    return [
        f"{at}. {f'Case {it.case}: ' * bool(it.case)}{stated(it.supposed, puzzle)}" for at, it in levels if it.supposed
    ]


def score(sitting: Sitting) -> str:
    rating = learners_rating(sitting.progress.unaided())
    rated = (
        f"Your rating is now {rating:.2f}." if rating else "Solve a graded puzzle with no hint, and you get a rating."
    )
    return f"{verdict_counts(sitting.judged)} It took {duration(sitting.game.seconds)}. {rated}"


def _overdrawn(known: Knowledge) -> str:
    index = known.index
    over = [name for name, most in index.supply.items() if most and size(known.finished & index.homes[name]) > most]
    return f"{sentence(index.puzzle.game.the(*over[:1]))} is used too often." if over else ""


def _broken_clue(known: Knowledge) -> str:
    """By a string that has grown to a whole piece."""
    puzzle = known.index.puzzle
    for string in set(known.string):
        if size(string) == puzzle.pool.unit and string not in known.index.lying_on:
            cells = puzzle.cells_in(string)
            for piece in (name for name in puzzle.pool.names if not puzzle.why_misshapen(name, cells)):
                return f"{sentence(puzzle.why_not_allowed(piece, cells))}."
    return ""


def notice(sitting: Sitting, full: bool = False) -> Said:
    """A dead end is drawn. One that has ended a supposition is no longer on the board, so it gets a panel."""
    shown = sitting.dead_end if sitting.notice in ("refuted", "no tiling", "dead by mistake") else None
    frame = hint_frame(*shown) if shown else None
    reason = (frame.full_text if full else frame.text) if frame else ""
    caveat = "That says nothing about what you are supposing." if sitting.game.state.supposed else ""
    terms = sitting.game.puzzle.game.nouns._asdict() | {"detail": sitting.detail, "caveat": caveat, "reason": reason}
    heading, *rest = (part.format_map(terms) for part in NOTICES[sitting.notice])
    if frame and sitting.notice == "refuted":
        panel = Panel(reason, cropped(frame.scene, pointed_cells(frame.scene)), frame.ways, frame.free_pieces)
        return Said(heading, tuple(rest), panels=(panel,))
    return Said(heading, tuple(rest), frame=frame)


def hint_stage(hint: Hint, stage: int, known: Knowledge, full: bool) -> Said:
    step, names = hint.step if stage == STAGES else None, MISTAKE_NAMES if hint.kind == "mistake" else STAGE_NAMES
    names = LESSON_NAMES if hint.is_in_lesson else names
    text = hint.caption if step and hint.caption and not full else hint.stages[stage - 1]
    last = "h plays it." if hint.move else ("h goes back to before it." if hint.kind == "mistake" else "")
    onward = f"h again gives {names[stage]}." if stage < STAGES and hint.kind != "solved" else last
    onward = (
        WORDS["costly hint"]
        if hint.is_in_lesson and stage == 1
        else onward or ("h plays it." if hint.is_in_lesson else "")
    )
    skipped = f"{sentence(counted(hint.skipped, 'routine move'))} came first." if hint.skipped and stage == 1 else ""
    return Said(f"Hint: {names[stage - 1]}", (skipped, text, onward), frame=hint_frame(known, step) if step else None)


def why_not(game: Game, refutation: Refutation | None) -> Said:
    """Where there are no steps to play out."""
    if refutation:
        move = f"Your move says that {stated(refutation.fact, game.puzzle)}."
        return Said("Why not?", (f"{move} {refutation.idea}", "h says how to go on."))
    agrees = game.puzzle.game.phrase("Nothing refutes your move: a {tiling} agrees with it.")
    return Said("Why not?", (agrees if game.at else "Make a move first.",))


def ways_at(known: Knowledge, name: str) -> Said:
    try:
        ways = ways_of(known, Step(0, "ways", "", "", (), (CONTRADICTION,), (name,)))
    except Flaw:
        return Said(f"Ways at {name}", ("There are too many to list.",))
    ways.sort(key=lambda way: way.fate != "unexplained")
    still = sum(way.fate == "unexplained" for way in ways)
    pictures = tuple(way_row(known, ways[:MOST_WAYS_SHOWN]))
    return Said(f"Ways at {name}", (f"{counted(len(ways), 'way')} to cover {name}, and {still} still open.",), pictures)
