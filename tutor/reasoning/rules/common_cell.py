"""A cell that every way covers joins the string."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, join
from tutor.support.bits import has
from tutor.support.english import listed


def apply(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        if view.subjects[n].cell != NOTHING:
            join(view, view.subjects[n].cell, view.subjects[n].common)


def words(reason: Reason[None]) -> str:
    return " ".join(
        f"{reason.every_way} covers {listed(others)} along with {cell}, so they join."
        for cell, others in reason.partners().items()
    )


def caption(reason: Reason[None]) -> str:
    if all(has(reason.string, reason.say.number[cell]) for fact in reason.facts for cell in fact.cells):
        return f"In {'both' if reason.open_count == 2 else 'all'}, they join."
    return f"{'Both' if reason.open_count == 2 else 'All'} cover {reason.partner_marks()}, so that joins."


RULE = Rule("common-cell", __doc__, (WAYS, PAIR, HOMES), apply, words, caption)
