"""The sentences that open and close a proof."""

from tutor.proof.model import Proof
from tutor.story.chapters import Chapter, plan
from tutor.support.english import counted

SEVERAL_TILINGS = (
    "This board has several {tilings}, so some steps are free choices. A board with just one teaches more."
)


ASSUMED = "This proof assumes that there is just one {tiling}."


def introduction(proof: Proof, parts: list[Chapter], full: bool) -> str:
    """The task and the plan. The full text also has the figures."""
    phrase = proof.puzzle.game.phrase
    sentences = [proof.puzzle.task, phrase(ASSUMED) if proof.assumes else "", plan(proof, parts)]
    if proof.figures and full:
        band = proof.is_only_tiling and proof.grade
        size = f"The proof has {counted(proof.figures.steps, 'step')} and a load of {proof.figures.load:,}"
        sentences += [
            phrase("A string is a set of cells known to lie in one {piece}."),
            f"{size}. The puzzle's grade is {band}." if band else f"{size}.",
        ]
        if proof.figures.oracle_steps:
            sentences.append(
                f"A search by computer settles {counted(proof.figures.oracle_steps, 'supposition')} in it."
            )
    return " ".join(
        [
            *filter(None, sentences),
            *([phrase(SEVERAL_TILINGS)] if proof.outcome == "solved" and not proof.is_only_tiling and full else []),
        ]
    )


def ending(proof: Proof) -> str:
    words = {
        "unique": "Solved. No step was a free choice, so this is the only {tiling}.",
        "solved": "Solved. Other choices lead to other {tilings}.",
        "unsolvable": "That dead end rests on no supposition, so the board has no {tiling}.",
    }
    if proof.puzzle.placed or proof.puzzle.given:
        words["unsolvable"] = "That dead end rests on no supposition, so this position cannot be finished."
    if proof.assumes:
        words["unique"] = "Solved, on the promise that there is just one {tiling}."
    if proof.is_only_tiling:
        words["solved"] = "Solved. We chose only by symmetry, so every {tiling} is this one, turned or flipped."
    return proof.puzzle.game.phrase(words[proof.outcome])
