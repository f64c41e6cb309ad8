"""Dead ends that are seen by looking at a whole area: by weights, and by uniqueness."""

from collections import defaultdict
from collections.abc import Iterator

from tutor.oracle.colouring.finding import first_colouring
from tutor.oracle.problem import ENDLESS
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, Argument, Observation, Step
from tutor.proof.tariff import counting_load
from tutor.proof.uniqueness import uniqueness_load, why_not_ambiguous
from tutor.proof.weights import open_area, weights_load
from tutor.reasoning.search.driver import is_quickly_refuted
from tutor.reasoning.search.reasoner import Reasoner
from tutor.support.bits import members, size
from tutor.support.reporting import Report


def by_weights(reasoner: Reasoner, report: Report) -> Step | None:
    """Unless strings are about as light. Weights of many values are harder to read than their load says."""
    load = 2 * counting_load(reasoner.board.everywhere) + 2
    if is_quickly_refuted(reasoner, load, report, may_nest=False) or not (
        step := weights_step(Knowledge.at_start(reasoner.board.puzzle), report)
    ):
        return None
    values = len({weight for _, weight in step.weights})
    return None if values > 2 and is_quickly_refuted(reasoner, values * load, report) else step


def weights_step(known: Knowledge, report: Report, most_load: float = ENDLESS, solving: bool = True) -> Step | None:
    index = known.index
    left = index.everywhere & ~union(index.footprint[number] for number in members(known.finished))
    parts = sorted(known.areas(left, left), key=size)
    areas = [open_area(known, cells) for cells in [*parts, *([left] if len(parts) > 1 else [])]]
    if not (found := first_colouring([area for area in areas if weights_load(area) < most_load], report, solving)):
        return None
    named = found.by_name
    return Step(1, "counting", "weights", "", (), (CONTRADICTION,), tuple(named), weights=tuple(named.items()))


def uniqueness_step(known: Knowledge, most_load: float) -> Step | None:
    index = known.index
    for parts, moves in _movable(known):
        if uniqueness_load(union(parts)) < most_load and not why_not_ambiguous(known, moves):
            named = tuple((index.puzzle.names[start], index.puzzle.names[end]) for start, end in moves.items())
            saw = Observation("uniqueness", 1, records=tuple((index.names(part),) for part in parts))
            focus = index.names(union(parts))
            return Step(1, "uniqueness", "uniqueness", "", (), (CONTRADICTION,), focus, moves=named, saw=(saw,))
    return None


def _movable(known: Knowledge) -> Iterator[tuple[tuple[int, ...], dict[int, int]]]:
    """Closed areas, alone or with one or two beside them, that are symmetric or are alike. The smallest come first."""
    index, puzzle = known.index, known.index.puzzle
    areas = list(known.areas(index.everywhere, index.everywhere))
    parts = set(areas)
    for _ in range(2):
        parts |= {part | area for part in parts for area in areas if index.border(part) & area}
    lattice, slid, alike = (
        puzzle.lattice,
        puzzle.pool.handling.slid,
        defaultdict[object, list[tuple[int, list[int]]]](list),
    )
    for part in sorted(parts, key=lambda part: (size(part), part)):
        numbers = list(members(part))
        for motion in range(2 * lattice.turns):
            image = slid(lattice.moved(puzzle.cells_in(part), motion))
            shape, order = tuple(sorted(image)), [number for _, number in sorted(zip(image, numbers, strict=True))]
            for other, theirs in alike[shape]:
                there = dict(zip(order, theirs, strict=True))
                if other == part:
                    yield (part,), there
                elif not other & part:
                    yield (other, part), there | {end: start for start, end in there.items()}
            alike[shape] += [(part, order)] if motion == 0 else []


def single_steps(known: Knowledge, report: Report) -> Iterator[Step]:
    """Dead ends that need no reasoner, and so no limit on the board's size. The plainest come first."""
    index, puzzle = known.index, known.index.puzzle

    def dead_end(by: Argument, rule: str, focus: tuple[str, ...], *records: tuple[tuple[str, ...]]) -> Step:
        return Step(1, by, rule, "", (), (CONTRADICTION,), focus, saw=(Observation(rule, 1, (), records),))

    for area in map(index.names, known.stranded_by(0)):
        yield dead_end("counting", "odd-area", area, (area,))
    if not puzzle.pool.can_fill(len(puzzle.cells)):
        yield dead_end("counting", "piece-supply", index.names(1))
    for cell in (cell for cell, over in enumerate(index.over) if not over & known.fitting):
        yield dead_end("ways", "nothing-fits", (puzzle.names[cell],))
    for name in (name for name, homes in index.homes.items() if index.demand[name] and not homes & known.fitting):
        yield dead_end("ways", "no-home", (name,))
    yield from filter(None, [weights_step(known, report, solving=False)])
