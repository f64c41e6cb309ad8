"""Moves the steps of a finished line about, so that the eye jumps less and no fact is proved in two branches."""

from collections.abc import Iterator

import numpy as np

from tutor.proof.tariff import JUMP
from tutor.reasoning.search.lines import deeper, units_of
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.steps import CHOICE, LOOK, ORACLE, PATTERN, SUPPOSE, StepRow, Steps
from tutor.support.reporting import Report

REACH = 6  # how far a step may move, with a supposition and its block counted as one
MOST_WORK = 400_000
RULE = StepRow.slot("rule")


def reordered(reasoner: Reasoner, line: Line, report: Report) -> Line:
    until = reasoner.work + MOST_WORK

    def improved(start: Snapshot, steps: Steps, depth: int) -> Steps:
        units, position = units_of(steps), start
        for at, unit in enumerate(units):
            if unit[0, LOOK] == SUPPOSE and len(unit) > 2 and reasoner.work < until:
                block = improved(reasoner.assuming(position, unit[0], True), unit[1:], depth + 1)
                units[at] = np.concatenate([unit[:1], block])
            position = reasoner.after_unit(position, unit)
        best, at = reasoner.replay(start, np.concatenate(units), depth), 0
        assert best
        units = units_of(best.steps)
        while at < len(units) and reasoner.work < until:
            report()
            lines = (reasoner.replay(start, np.concatenate(moved), depth) for moved in _moves(units, at))
            if lighter := next((line for line in lines if line and line.load < best.load), None):
                best, units = lighter, units_of(lighter.steps)
            else:
                at += 1
        return best.steps

    if not len(line.steps):
        return line
    # A block that is lighter by itself may have lost an argument that another recalls.
    moved = reasoner.replay(reasoner.start, improved(reasoner.start, line.steps, 0), 0)
    return moved if moved and moved.load < line.load else line


def gathered(reasoner: Reasoner, line: Line) -> Line:
    """Brings the uses of a pattern together, to be told in one frame, wherever that costs no more than a jump."""

    def pattern_of(unit: Steps) -> int:
        return int(unit[0, RULE]) if unit[0, LOOK] == PATTERN else 0

    for at in range(len(line.steps)):
        units = units_of(line.steps)
        if at >= len(units) or not pattern_of(units[at]):
            continue
        for place in range(at - 1, -1, -1):
            if units[place][0, LOOK] in (CHOICE, ORACLE):
                break
            if pattern_of(units[place]) == pattern_of(units[at]):
                moved = [*units[: place + 1], units[at], *units[place + 1 : at], *units[at + 1 :]]
                found = reasoner.replay(reasoner.start, np.concatenate(moved), 0)
                line = found if found and found.load <= line.load + JUMP else line
                break
    return line


def _moves(units: list[Steps], at: int) -> Iterator[list[Steps]]:
    """A free choice or an oracle step holds only where it stands, so nothing passes one."""
    unit, others = units[at], units[:at] + units[at + 1 :]
    for direction in (1, -1):
        for place in range(at + direction, at + direction * (REACH + 1), direction):
            if not 0 <= place < len(units) or {unit[0, LOOK], units[place][0, LOOK]} & {CHOICE, ORACLE}:
                break
            yield [*others[:place], unit, *others[place:]]
            if direction > 0 and units[place][0, LOOK] == SUPPOSE and len(unit) == 1:
                yield [*others[: place - 1], units[place][:1], deeper(unit, 1), units[place][1:], *others[place:]]
    if unit[0, LOOK] == SUPPOSE:
        for inner in units_of(unit[1:])[:-1]:
            yield [*units[:at], deeper(inner, -1), *units[at:]]
