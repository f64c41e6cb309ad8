"""When the cases of a step leave nothing out."""

from dataclasses import replace

from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.tariff import MOST_CASES
from tutor.proof.ways import check_by_ways
from tutor.puzzle.facts import Fact


def supposed_in(step: Step) -> list[Fact]:
    return [case.suppose for case in step.cases if case.suppose]


def is_either_or(step: Step) -> bool:
    """Are its cases a join and the wall there?"""
    one, *others = supposed_in(step)
    return one.kind in ("merge", "split") and [it._replace(cells=tuple(sorted(it.cells))) for it in others] == [
        one.opposite(())._replace(cells=tuple(sorted(one.cells)))
    ]


def followed_cases(step: Step) -> list[tuple[Step, Fact]]:
    """A way that shows the result as it lies needs no following."""
    return [
        (case, fact)
        for case, fact in zip(step.cases, supposed_in(step), strict=True)
        if case.steps or fact.kind != "place"
    ]


def without_cases(known: Knowledge, step: Step) -> tuple[Knowledge, Step]:
    """The position in which no case is so, and the step by ways that finds nothing else there."""
    denied = known.after(*(fact.opposite(known.index.pool.names) for fact in supposed_in(step)))
    return denied, replace(step, by="ways", concludes=(CONTRADICTION,), cases=())


def check_cases_are_all(known: Knowledge, step: Step) -> None:
    if not 2 <= len(supposed_in(step)) == len(step.cases) <= MOST_CASES:
        raise Flaw(f"a step by cases needs two to {MOST_CASES} of them, each with a supposition")
    if any(fact.kind in ("claim", "contradiction") for fact in supposed_in(step)):
        raise Flaw("a claim or a contradiction cannot be a case")
    try:
        if not is_either_or(step):
            check_by_ways(*without_cases(known, step))
    except Flaw as flaw:
        raise Flaw(f"its cases leave something out: {flaw}") from None
