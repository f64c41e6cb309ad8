"""Help from a position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Unpack

from msgspec import Meta

from tutor.api.arguments import File, Moves, Progress, ReadingKeywords, Threads, operation, report_to
from tutor.api.puzzles import AnyPuzzle, game_after, subject_of
from tutor.drawing.marking import with_moves
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Scene
from tutor.formats.fact_records import fact_data
from tutor.formats.game_files import play_typed
from tutor.native.cells import MOST_CELLS
from tutor.proof.game import BreaksRule, position_after
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Mark, Proof, concluded
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.story.explain import prove
from tutor.story.frames import Frame, hint_frame
from tutor.support.english import counted, sentence
from tutor.teaching.coach import Coach
from tutor.teaching.hints import Hint
from tutor.teaching.last_move import bad_news, good_news, is_possible, ways_to_finish

Level = Annotated[int, Meta(ge=1, le=3)]


@dataclass(frozen=True, repr=False)
class GivenHint:
    """What its level withholds is None."""

    text: str
    caption: str
    focus: tuple[str, ...]
    level: int
    tilings_left: int | None
    marks: tuple[Mark, ...] | None
    rule: str | None
    move: dict[str, Any] | None
    frame: Frame | None  # the picture that the caption points to
    routine: list[Any] | None = None  # the facts that were played first, if the next idea was asked for
    routine_moves: int = 0
    routine_scene: Scene | None = None

    def __repr__(self) -> str:
        return f"<Hint: {self.caption}>"

    def _repr_html_(self) -> str | None:
        from tutor.documents.notebook import frame_html

        return frame_html(self.frame, "Hint", self.caption) if self.frame else None


@dataclass(frozen=True, repr=False)
class Judgement:
    possible: bool
    tilings_left: int | None  # None if they are too many to count
    text: str
    refutation: Proof | None  # None too for a move that breaks a clue, and on a board too large to explain

    def __repr__(self) -> str:
        return f"<{self.text}>"


@operation
def hint(
    puzzle: AnyPuzzle,
    move: Moves | None = None,
    *,
    level: Level = 3,
    idea: bool = False,
    heuristic: File | Profile | Mapping[str, Any] = "default",
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> GivenHint:
    """The next step after the moves, or advice where many tilings are left. An `idea` comes after the routine."""
    game = game_after(subject_of(puzzle, reading), move)
    coach, known = Coach(game.puzzle, load_profile(heuristic)).reporting(report_to(progress)), game.state.known
    if not idea:
        return _given(coach.hint(game.so_far()), level, known)
    steps, found = coach.idea(game.so_far())
    after = known.after(*(facts := concluded(steps)))
    scene = with_moves(position_scene(after), known, facts, "concluded") if steps else None
    given = replace(_given(found, level, after), routine=list(map(fact_data, facts)), routine_moves=len(steps))
    if steps and found.kind == "solved":
        words = f"No idea is needed: the rest is {counted(len(steps), 'routine move')}."
        # Their picture would be the whole answer.
        return replace(given, text=words, caption=words, routine_scene=scene if level > 1 else None)
    return replace(given, routine_scene=scene)


@operation
def open_steps(
    puzzle: AnyPuzzle,
    move: Moves | None = None,
    *,
    level: Level = 3,
    heuristic: File | Profile | Mapping[str, Any] = "default",
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> list[GivenHint]:
    """A hint for every step that is open, the easiest first."""
    game = game_after(subject_of(puzzle, reading), move)
    coach = Coach(game.puzzle, load_profile(heuristic)).reporting(report_to(progress))
    return [_given(found, level, game.state.known) for found in coach.open_steps(game.so_far())]


@operation
def why(
    puzzle: AnyPuzzle,
    move: Moves | None = None,
    *,
    heuristic: File | Profile | Mapping[str, Any] = "default",
    threads: Threads | None = None,
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> Judgement:
    """Whether the last move can be finished, in how many ways, and if not, why. With none, it judges the position."""
    report, profile = report_to(progress), load_profile(heuristic)
    moves = [move] if isinstance(move, str) else list(move or ())
    game = game_after(subject_of(puzzle, reading), moves[:-1])
    try:
        play_typed(game, moves[-1:])
    except BreaksRule as refusal:
        return Judgement(False, 0, f"{sentence(str(refusal))}.", None)
    position, refutation = position_after(history := game.so_far()), None
    if is_possible(position, report):
        ways = ways_to_finish(position, report)
        return Judgement(True, ways, good_news(history, ways), None)
    if len(position.cells) <= MOST_CELLS:
        refutation = prove(Board(position), profile, Budget(threads=threads), report)
    return Judgement(False, 0, bad_news(history, refutation, report), refutation)


def _given(found: Hint, level: int, known: Knowledge) -> GivenHint:
    look, technique = found.stages[0], found.stages[1].removeprefix(found.preface).strip()
    text = " ".join(dict.fromkeys([look, technique])) if level == 2 else found.stages[level - 1]
    caption, move = (found.caption, found.move) if level == 3 else ("", None)
    step = found.step if caption else None
    return GivenHint(
        text,
        caption or text,
        found.focus,
        level,
        found.tilings_left,
        step.marks if step else None,
        found.rule if level > 1 else None,
        {"action": move.action, "facts": list(map(fact_data, move.facts))} if move else None,
        hint_frame(known, step) if step else None,
    )
