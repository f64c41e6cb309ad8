"""What comes with the tutor."""

from tutor.api.arguments import Grade, operation
from tutor.api.puzzles import load
from tutor.formats.loading import bundled_names
from tutor.puzzle.game_type import TILING
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.rules import RULES


@operation
def bundled(grade: Grade | None = None) -> dict[str, Puzzle]:
    puzzles = {name: load(name) for name in bundled_names()}
    return {name: puzzle for name, puzzle in puzzles.items() if grade in (None, puzzle.grade)}


def rules() -> dict[str, str]:
    """Each with its summary."""
    return {name: TILING.phrase(rule.summary) for name, rule in RULES.items()}
