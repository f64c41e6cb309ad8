"""A cell that no way covers is apart from the string."""

from tutor.english import listed
from tutor.reasoning.desk import HOMES, NOTHING, PAIR, WAYS, Desk, part
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    for n in range(desk.subject_count if desk.open_count else 0):
        cell = desk.subjects[n].cell
        if cell != NOTHING:
            part(desk, cell, desk.position.exits[cell] & ~desk.subjects[n].reach)


def words(found: Finding) -> str:
    return " ".join(
        f"{found.no_way} covers {listed(others, 'or')} along with {cell}, so they stay apart."
        for cell, others in found.partners().items()
    )


RULE = Rule("out-of-reach", __doc__, (WAYS, PAIR, HOMES), apply, words)
