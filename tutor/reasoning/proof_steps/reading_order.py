"""Puts a proof's outermost steps in the order in which a person would take them: all routine as soon as it can be."""

from collections.abc import Iterator
from itertools import takewhile

from tutor.native.cells import unpack
from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.reasoning.attention import RECENT_MOVES, Gaze, Seen
from tutor.reasoning.proof_steps.support import Support, SupportedStep
from tutor.reasoning.rules import NAMES, RULES
from tutor.reasoning.state.facts import CONTRADICTION, EXCLUDE, IS, KINDS, PLACE, FactRow
from tutor.reasoning.state.steps import CHOICE, COUNTING, LOOK, ORACLE, PATTERN, STATING, StepRow

FARTHEST = 60  # steps that one may pass, which bounds the work on a long proof
IN_VIEW = 8  # routine steps among which the eye picks the next
CLUE, ROUTINE, IDEA = range(3)


def put_in_reading_order(support: Support) -> None:
    """A routine step moves up to the last idea that it needs, and a clue into the opening sweep if it needs none."""
    order, kinds, loads = list[SupportedStep](), dict[SupportedStep, int](), dict[SupportedStep, int]()
    patterns, seen = set(OBVIOUS_PATTERNS), dict[SupportedStep, Seen]()
    for entry in (entry for entry in support.entries if entry.facts):
        for it, scope in _with_scopes([entry], _facts(order)):
            loads[it] = support.load_in(it, scope)
        kinds[entry], seen[entry] = _kind(support, entry, patterns), _seen(support, entry, loads[entry])
        for place in _earlier_places(entry, order, kinds):
            moved = _with_scopes([entry, *order[place:]], _facts(order[:place]))
            if all(0 < support.load_in(it, scope) <= loads[it] for it, scope in moved):
                order.insert(place, entry)
                break
        else:
            order.append(entry)
    _follow_the_eye(support, order, kinds, loads, seen)
    for entry, scope in _with_scopes(order, []):
        entry.scope = scope
    support.entries = order


def _follow_the_eye(
    support: Support,
    order: list[SupportedStep],
    kinds: dict[SupportedStep, int],
    loads: dict[SupportedStep, int],
    seen: dict[SupportedStep, Seen],
) -> None:
    """Within a run of routine, the next step is the open one that has most pull."""
    adjacent, attention = (
        list(map(unpack, support.reasoner.board.array("adjacent"))),
        support.reasoner.profile.attention,
    )
    for place in range(1, len(order)):
        run = list(takewhile(lambda it: kinds[it] == ROUTINE, order[place : place + IN_VIEW]))
        ready = [at for at, it in enumerate(run) if set(it.support).isdisjoint(_facts(run[:at]))]
        if len(ready) < 2:
            continue
        recent = [seen[it] for it in order[max(0, place - RECENT_MOVES) : place]]
        gaze = Gaze(adjacent, [it.cells for it in recent], recent[-1].cells, set(recent[-1].kinds) == {"split"})
        pulls = {at: gaze.pull(seen[run[at]], attention) for at in ready}
        for at in takewhile(bool, sorted(ready, key=lambda at: -pulls[at])):
            moved = [run[at], *run[:at]]
            if all(0 < support.load_in(it, on) <= loads[it] for it, on in _with_scopes(moved, _facts(order[:place]))):
                order[place : place + at + 1] = moved
                break


def _seen(support: Support, entry: SupportedStep, load: int) -> Seen:
    """The step has just been taken."""
    reasoner, cells = support.reasoner, 0
    rows, strings = (
        [FactRow.viewing(support.table[fact]) for fact in entry.facts],
        reasoner.view.position.array("string"),
    )
    for row in (row for row in rows if row.kind != CONTRADICTION):
        if row.kind in (PLACE, EXCLUDE):
            cells |= reasoner.board.cells_of(row.first)
        else:
            cells |= unpack(strings[row.first]) | unpack(strings[row.first if row.kind == IS else row.second])
    rule = "" if entry.step[LOOK] in STATING else reasoner.rule_names[rows[0].rule]
    return Seen(cells, load, rule, {KINDS[row.kind] for row in rows})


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
