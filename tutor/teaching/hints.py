"""A hint, and the stages in which it is given away."""

from typing import Literal, NamedTuple

from tutor.proof.game import Move
from tutor.proof.model import CONTRADICTION, Step, concluded
from tutor.puzzle.facts import Fact
from tutor.puzzle.game_type import GameType
from tutor.puzzle.puzzle import Puzzle
from tutor.story.techniques import focus_of, no_tiling_words, spot_words

STAGES = 3


class Hint(NamedTuple):
    kind: Literal["step", "mistake", "solved"]
    stages: tuple[str, ...]  # where to look, the technique, and the full reason
    focus: tuple[str, ...] = ()
    step: Step | None = None
    move: Move | None = None
    back_to: int | None = None  # for a mistake, how many moves to keep
    caption: str = ""  # the reason in brief, pointing to the step's marks
    tilings_left: int | None = None  # None if they are too many to count quickly
    is_in_lesson: bool = False  # Then the technique comes before where to look.
    preface: str = ""  # what every stage opens with
    skipped: int | None = None  # the routine moves that were played first, if the next idea was asked for

    @property
    def rule(self) -> str:
        return self.step.rule if self.step else self.kind


SOLVED = Hint("solved", ("The board is solved.",) * STAGES, tilings_left=1)


def step_hint(step: Step, technique: str, supposing: bool, puzzle: Puzzle) -> Hint:
    """`technique` says in general what the step's rule does."""
    opened = step.suppose if step.is_trial else None
    facts = (opened,) if opened else step.concludes
    focus, look = focus_of(step), f"Look at {spot_words(step, puzzle)}."
    reason, move = step.text if opened else step.at_length, Move("suppose" if opened else "state", facts, step.rule)
    if facts == (CONTRADICTION,):
        ending = "So the supposition fails." if supposing else f"So there is no {puzzle.game.nouns.tiling}."
        return Hint(
            "step",
            (f"{look} Is there a dead end?", technique, f"{reason} {ending}"),
            focus,
            step,
            Move("refute", (), step.rule) if supposing else None,
            caption=step.caption and f"{step.caption} {ending}",
        )
    return Hint("step", (look, technique, reason), focus, step, move, caption=step.caption)


def routine_move(steps: tuple[Step, ...]) -> Move:
    return Move("state", concluded(steps), "auto")


def with_no_tiling(hint: Hint, puzzle: Puzzle) -> Hint:
    """On a board with no tiling, every stage says so first, or the player would take the step for progress."""
    start = no_tiling_words(puzzle)
    stages = tuple(f"{start} {stage}" for stage in hint.stages)
    return hint._replace(stages=stages, caption=hint.caption and f"{start} {hint.caption}", preface=start)


def mistake_hint(number: int, described: str, cells: tuple[str, ...], moves: int, game: GameType) -> Hint:
    ago = "your last move" if number == moves - 1 else f"move {number + 1} of your {moves}"
    stages = (
        f"No {game.nouns.tiling} agrees with your marks any more.",
        f"It first went wrong at {ago}.",
        f"The first wrong move is {ago}. {described}: no {game.nouns.tiling} agrees with that.",
    )
    return Hint("mistake", stages, cells, back_to=number, tilings_left=0)


def lifting_hint(laid: Fact, erased: tuple[Fact, ...], game: GameType) -> Hint:
    none_left, piece = f"No {game.nouns.tiling} is left.", game.the(*laid.pieces)
    stages = (
        none_left,
        f"{none_left} Lifting one {game.nouns.piece} is enough to mend that.",
        f"{none_left} Lift {piece} on {' '.join(laid.cells)}: the rest can stay.",
    )
    return Hint("mistake", stages, laid.cells, move=Move("erase", erased), tilings_left=0)
