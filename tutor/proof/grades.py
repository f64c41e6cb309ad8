"""Grades: bands of load and nesting."""

from tutor.proof.model import Figures, Outcome

# Each grade's deepest nesting and greatest load.
BANDS = {"intro": (0, 45), "easy": (1, 135), "medium": (3, 360), "hard": (4, 1500)}
HARDEST = "fiendish"
GRADES = (*BANDS, HARDEST)


def grade(outcome: Outcome, figures: Figures) -> str | None:
    """None for a board with several tilings, where lucky choices would set the grade."""
    if outcome == "solved":
        return None
    fitting = (name for name, (depth, load) in BANDS.items() if figures.nesting <= depth and figures.load <= load)
    return HARDEST if figures.oracle_steps else next(fitting, HARDEST)
