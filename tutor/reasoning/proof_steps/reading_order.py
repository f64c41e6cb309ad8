"""Puts a proof's outermost steps in the order in which a person would take them: all routine as soon as it can be."""

from collections.abc import Iterator

from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.reasoning.proof_steps.support import Support, SupportedStep
from tutor.reasoning.rules import NAMES, RULES
from tutor.reasoning.state.facts import FactRow
from tutor.reasoning.state.steps import CHOICE, COUNTING, LOOK, ORACLE, PATTERN, STATING, StepRow

FARTHEST = 60  # steps that one may pass, which bounds the work on a long proof
CLUE, ROUTINE, IDEA = range(3)


def put_in_reading_order(support: Support) -> None:
    """A routine step moves up to the last idea that it needs, and a clue into the opening sweep if it needs none."""
    order, kinds, loads = list[SupportedStep](), dict[SupportedStep, int](), dict[SupportedStep, int]()
    patterns = set(OBVIOUS_PATTERNS)
    for entry in (entry for entry in support.entries if entry.facts):
        for it, scope in _with_scopes([entry], _facts(order)):
            loads[it] = support.load_in(it, scope)
        kinds[entry] = _kind(support, entry, patterns)
        for place in _earlier_places(entry, order, kinds):
            moved = _with_scopes([entry, *order[place:]], _facts(order[:place]))
            if all(0 < support.load_in(it, scope) <= loads[it] for it, scope in moved):
                order.insert(place, entry)
                break
        else:
            order.append(entry)
    for entry, scope in _with_scopes(order, []):
        entry.scope = scope
    support.entries = order


def _kind(support: Support, entry: SupportedStep, patterns: set[str]) -> int:
    """The step has just been taken. `patterns` has those that were used before, and gets this one."""
    step, view = StepRow.viewing(entry.step), support.reasoner.view
    if step.look in STATING or view.dead_end:
        return IDEA
    if step.look == PATTERN:
        family = support.reasoner.patterns[step.rule - 1].family
        is_new = family not in patterns
        patterns.add(family)
        return IDEA if is_new else ROUTINE
    if step.look not in COUNTING:
        return IDEA if view.is_idea else ROUTINE
    rule = RULES[NAMES[FactRow.viewing(support.reasoner.results()[-1]).rule]]
    return CLUE if rule.reads_clues else ROUTINE if rule.routine else IDEA


def _earlier_places(entry: SupportedStep, order: list[SupportedStep], kinds: dict[SupportedStep, int]) -> list[int]:
    """The ends of the runs that it could go on with, the first first. Nothing passes a choice or an oracle step."""
    needs, first = set(entry.support), len(order)
    while first > max(0, len(order) - FARTHEST) and kinds[entry] != IDEA:
        if needs.intersection(order[first - 1].facts) or order[first - 1].step[LOOK] in (CHOICE, ORACLE):
            break
        first -= 1
    sweep = next((at for at, other in enumerate(order) if kinds[other] != CLUE), len(order))
    return [at for at in range(first, len(order)) if kinds[order[at]] == IDEA or (at == sweep and kinds[entry] == CLUE)]


def _facts(entries: list[SupportedStep]) -> list[int]:
    return [fact for entry in entries for fact in entry.facts]


def _with_scopes(entries: list[SupportedStep], scope: list[int]) -> Iterator[tuple[SupportedStep, list[int]]]:
    """Each step, and those in its block, with the facts in force before it. A supposition comes after its block."""
    for entry in (entry for entry in entries if entry.facts):
        for opened in (entry, *entry.cases):
            if opened.supposed is not None:
                yield from _with_scopes(opened.block, [*scope, opened.supposed])
        yield entry, scope
        scope = scope + entry.facts
