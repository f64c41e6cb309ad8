"""What kind of argument a step is, without giving it away."""

from tutor.english import sentence
from tutor.geometry.game_type import GameType
from tutor.proof.model import Step

GENERAL = {
    "suppose": "Nothing simple follows, so suppose something and follow it to a dead end.",
    "try": "A quick try. Suppose something there, and it fails at once, so the opposite is true.",
    "choice": "Several {tilings} are left, so you may choose.",
    "symmetry": "The board is symmetric, so its {tilings} are copies of one another, and you may choose between them.",
    "weights": "Colour some cells dark, and compare their number with what the {pieces} can cover.",
    "oracle": "Only a search by computer settles this.",
}


def technique_words(step: Step, game: GameType) -> str:
    from tutor.reasoning.rules import RULES

    if step.rule in RULES:
        return f"{sentence(step.technique)}. {game.phrase(RULES[step.rule].summary)}"
    return game.phrase(GENERAL.get("try" if step.at_once else step.rule, "")) or f"{sentence(step.technique)}."
