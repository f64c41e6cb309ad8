"""A cell that no way covers is apart from the string."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, part
from tutor.support.english import listed


def apply(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        cell = view.subjects[n].cell
        if cell != NOTHING:
            part(view, cell, view.position.exits[cell] & ~view.subjects[n].reach)


def words(reason: Reason[None]) -> str:
    return " ".join(
        f"{reason.no_way} covers {listed(others, 'or')} along with {cell}, so they stay apart."
        for cell, others in reason.partners().items()
    )


def caption(reason: Reason[None]) -> str:
    return f"{'Neither' if reason.open_count == 2 else 'None'} reaches {reason.partner_marks()}: a wall."


RULE = Rule("out-of-reach", __doc__, (WAYS, PAIR, HOMES), apply, words, caption)
