"""A cell that no way covers is apart from the string."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, part


def apply(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        cell = view.subjects[n].cell
        if cell != NOTHING:
            part(view, cell, view.position.exits[cell] & ~view.subjects[n].reach)


RULE = Rule("out-of-reach", __doc__, (WAYS, PAIR, HOMES), apply)
