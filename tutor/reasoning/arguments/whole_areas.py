"""Dead ends that are seen by looking at a whole area: by weights, and by uniqueness."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tutor.oracle.colouring.finding import first_colouring
from tutor.oracle.problem import ENDLESS
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, SHADED, Argument, Mark, Step
from tutor.proof.names import Names
from tutor.proof.tariff import counting_load
from tutor.proof.uniqueness import uniqueness_load, why_not_ambiguous
from tutor.proof.weights import open_area, weights_load
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.search.driver import is_quickly_refuted
from tutor.reasoning.search.reasoner import Reasoner
from tutor.support.bits import members, size
from tutor.support.english import listed, sentence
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
    areas = [open_area(known, cells) for cells in [*parts, *[left] * (len(parts) > 1)]]
    if not (found := first_colouring([area for area in areas if weights_load(area) < most_load], report, solving)):
        return None
    named = found.by_name
    marks = (Mark(SHADED, tuple(name for name in named if named[name])),) * found.is_dark_and_light
    step = Step(1, "counting", "weights", found.text, (), (CONTRADICTION,), tuple(named), weights=tuple(named.items()))
    return replace(step, caption=found.caption, marks=marks)


def uniqueness_step(known: Knowledge, most_load: float) -> Step | None:
    index, say = known.index, Names(known.index.puzzle)
    for parts, moves in _movable(known):
        if uniqueness_load(union(parts)) < most_load and not why_not_ambiguous(known, moves):
            how, tiling = "swapped" if parts[1:] else "turned or flipped", index.puzzle.game.nouns.tiling
            ending = f"could be {how}, giving a second {tiling}. But we were promised just one."
            text = f"However they are filled, {listed(map(say.region, parts))} {ending}"
            caption = f"However they are filled, {(pen := Pen(say)).shade(*parts)} {ending}"
            named = tuple((say.cell(start), say.cell(end)) for start, end in moves.items())
            step = Step(1, "uniqueness", "uniqueness", text, (), (CONTRADICTION,), say.of(union(parts)), moves=named)
            return replace(step, caption=caption, marks=pen.marks)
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
            alike[shape] += [(part, order)] * (motion == 0)


def single_steps(known: Knowledge, report: Report) -> Iterator[Step]:
    """Dead ends that need no reasoner, and so no limit on the board's size. The plainest come first."""
    index, puzzle, say = known.index, known.index.puzzle, Names(known.index.puzzle)

    def dead_end(by: Argument, rule: str, text: str, focus: tuple[str, ...], caption: str, *marks: Mark) -> Step:
        return Step(1, by, rule, text, (), (CONTRADICTION,), focus, caption=caption, marks=marks)

    if why := puzzle.pool.why_unfillable(len(puzzle.cells)):
        yield dead_end("counting", "piece-supply", f"{sentence(why)}.", say.of(1), f"{sentence(why)}.")
    for area in known.stranded_by(0):
        odd = f"no multiple of {say.unit}."
        caption = f"Walls cut off {(pen := Pen(say)).shade(area)}, {odd}"
        yield dead_end(
            "counting", "odd-area", f"Walls cut off {say.region(area)}, {odd}", say.of(area), caption, *pen.marks
        )
    for cell in (cell for cell, over in enumerate(index.over) if not over & known.fitting):
        start = f"No {puzzle.game.allowed_piece} fits over"
        caption = f"{start} {(pen := Pen(say)).name(1 << cell)}."
        yield dead_end("ways", "nothing-fits", f"{start} {say.cell(cell)}.", (say.cell(cell),), caption, *pen.marks)
    for name in (name for name, homes in index.homes.items() if index.demand[name] and not homes & known.fitting):
        text = f"The {name} must be used, and fits nowhere."
        yield dead_end("ways", "no-home", text, (name,), text)
    yield from filter(None, [weights_step(known, report, solving=False)])
