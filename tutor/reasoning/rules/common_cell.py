"""A cell that every way covers joins the string."""

from tutor.english import listed
from tutor.reasoning.desk import HOMES, NOTHING, PAIR, WAYS, Desk, join
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    for n in range(desk.subject_count if desk.open_count else 0):
        if desk.subjects[n].cell != NOTHING:
            join(desk, desk.subjects[n].cell, desk.subjects[n].common)


def words(found: Finding) -> str:
    return " ".join(
        f"{found.every_way} covers {listed(others)} along with {cell}, so they join."
        for cell, others in found.partners().items()
    )


RULE = Rule("common-cell", __doc__, (WAYS, PAIR, HOMES), apply, words)
