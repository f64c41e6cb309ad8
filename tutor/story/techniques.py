"""Where a step looks, and what kind of argument it is, without giving it away."""

from tutor.proof.model import Step
from tutor.puzzle.game_type import GameType
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.rules import RULES
from tutor.support.english import listed, sentence

GENERAL = {
    "suppose": "Nothing simple follows, so suppose something and follow it to a dead end.",
    "try": "A quick try. Suppose something there, and it fails at once, so the opposite is true.",
    "either-way": "Follow each of a few cases for some routine moves, and keep what they all share.",
    "choice": "Several {tilings} are left, so you may choose.",
    "symmetry": "The board is symmetric, so its {tilings} are copies of one another, and you may choose between them.",
    "weights": "Colour some cells dark, and compare their number with what the {pieces} can cover.",
    "oracle": "Only a search by computer settles this.",
}


def focus_of(step: Step) -> tuple[str, ...]:
    """Its own, or else the cells of the move that it asks for."""
    if step.cases:
        return step.focus
    move = step.suppose if step.suppose and step.is_trial else step.concludes[0]
    return move.cells or step.focus if step.pattern else step.focus or move.cells


def spot_of(step: Step, puzzle: Puzzle) -> tuple[str, ...]:
    """A cell or two, a piece, or nothing if the step is about the whole board."""
    if step.weights or step.by_symmetry or len(step.focus) == len(puzzle.cells):
        return ()
    return focus_of(step)[: 2 if step.by == "ways" else 1]


def spot_words(step: Step, puzzle: Puzzle) -> str:
    spot = spot_of(step, puzzle)
    if spot and spot[0] not in puzzle.names:
        return f"where {puzzle.game.the(*spot)} can go"
    marked = {cell_name(cell): f"the cell marked {text}" for cell, text in puzzle.namelike_labels}
    return listed(marked.get(name, name) for name in spot) if spot else "the whole board"


def no_tiling_words(puzzle: Puzzle) -> str:
    """What a hint says first on such a board."""
    if puzzle.game.genre or puzzle.placed or puzzle.given or not puzzle.game.has_named_pieces:
        return f"This puzzle has no {puzzle.game.nouns.tiling}, and the task is to show that."
    return "These pieces cannot fill this board, and the task is to show that it has no tiling."


def technique_words(step: Step, game: GameType) -> str:
    if step.drawn:
        return f"A pattern that can be known by sight: “{step.technique}”."
    if step.rule in RULES:
        return f"{sentence(step.technique)}. {game.phrase(RULES[step.rule].summary)}"
    return game.phrase(GENERAL.get("try" if step.at_once else step.rule, "")) or f"{sentence(step.technique)}."
