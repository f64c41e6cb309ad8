"""A cell that every way covers joins the string."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, join


def apply(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        if view.subjects[n].cell != NOTHING:
            join(view, view.subjects[n].cell, view.subjects[n].common)


RULE = Rule("common-cell", __doc__, (WAYS, PAIR, HOMES), apply)
