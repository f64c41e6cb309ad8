"""Grades: bands of effort and nesting."""

from tutor.proof.model import Figures, Outcome

# Each grade's deepest nesting and greatest effort.
BANDS = {"intro": (0, 100), "easy": (1, 200), "medium": (2, 400), "hard": (4, 1500)}
HARDEST = "fiendish"
GRADES = (*BANDS, HARDEST)


def grade(outcome: Outcome, figures: Figures) -> str | None:
    """None for a board with several tilings, where lucky choices would set the grade."""
    if outcome == "solved":
        return None
    fitting = (name for name, (depth, effort) in BANDS.items() if figures.depth <= depth and figures.effort <= effort)
    return HARDEST if figures.oracle_steps else next(fitting, HARDEST)
