"""A game as the model of attention sees it."""

from collections.abc import Iterable, Mapping, Sequence

from tutor.proof.game import Move
from tutor.proof.knowledge import Knowledge
from tutor.proof.tariff import AT_ONCE
from tutor.puzzle.facts import Fact
from tutor.reasoning.analysis import Direct
from tutor.reasoning.attention import RECENT_MOVES, Gaze, Seen
from tutor.support.flooding import around


def where_strings_meet(facts: tuple[Fact, ...], known: Knowledge) -> tuple[Fact, ...]:
    """The reasoner names a string by its first cell. A player marks the edge at which two touch."""
    index, marked, grown = known.index, list[Fact](), list[int]()
    for fact in facts:
        if fact.kind in ("merge", "split"):
            strings = (known.string[index.cell(name)] for name in fact.cells)
            first, second = (next((it for it in reversed(grown) if it & string), string) for string in strings)
            grown += [first | second] if fact.kind == "merge" else []
            fact = fact._replace(cells=index.meeting(fact.cells[0], fact.cells[1], first, second))
        marked.append(fact)
    return tuple(marked)


def gaze_after(moves: Sequence[Move], known: Knowledge) -> Gaze | None:
    """None before the first mark."""
    if not (recent := [move.facts for move in moves[-2 * RECENT_MOVES :] if move.facts]):
        return None
    cells = [_cells(facts, known) for facts in recent]
    was_wall = all(fact.kind == "split" for fact in recent[-1])
    return Gaze(known.index.adjacent, cells, around(known.string, cells[-1]), was_wall)


def seen(step: Direct, known: Knowledge) -> Seen:
    cells = _cells(where_strings_meet(step.facts, known), known)
    return Seen(cells, step.load, step.found[0][0], {fact.kind for fact in step.facts})


def is_light_enough(step: Direct, steps: Sequence[Direct]) -> bool:
    """To be a hint, however well it is placed. The steps come the easiest first."""
    return step.load <= steps[0].load + AT_ONCE


def likeliest(steps: list[Direct], moves: Sequence[Move], known: Knowledge, attention: Mapping[str, float]) -> Direct:
    """Of steps that come the easiest first. A dead end goes before all."""
    if end := next((step for step in steps if step.is_dead_end), None):
        return end
    if not (gaze := gaze_after(moves, known)):
        return steps[0]
    light = (step for step in steps if is_light_enough(step, steps))
    return max(light, key=lambda step: gaze.pull(seen(step, known), attention))


def _cells(facts: Iterable[Fact], known: Knowledge) -> int:
    return known.index.cells(cell for fact in facts for cell in fact.cells)
