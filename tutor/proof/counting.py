"""When a step by counting holds, and what it costs."""

from collections.abc import Iterator
from math import inf

from tutor.proof.knowledge import Flaw, Knowledge, union
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import REMAINDERS, StepLoad, counting_load
from tutor.puzzle.facts import Fact
from tutor.support.bits import members, size


def check_by_counting(known: Knowledge, step: Step) -> StepLoad:
    """Raises Flaw unless denying each fact in turn shows a dead end. Each pays for the lightest that it shows."""
    index = known.index
    focus = [index.cell(name) for name in step.focus]
    if step.concludes == (CONTRADICTION,):
        if not (load := _lightest_dead_end(known, focus)):
            raise Flaw("counting shows no contradiction here")
        return StepLoad(load)
    load = growing = 0
    for fact in step.concludes:
        if fact.kind not in ("merge", "split", "exclude"):
            raise Flaw(f"counting cannot show that {stated(fact, index.puzzle)}")
        named = fact.cells[:1] if fact.kind == "exclude" else fact.cells
        if not (fact_load := _lightest_dead_end(known.after(fact.opposite(())), [*map(index.cell, named), *focus])):
            raise Flaw(f"counting does not show that {stated(fact, index.puzzle)}")
        at_a_glance = fact.kind == "merge" and fact_load == 1
        load += 0 if at_a_glance and growing & index.cells(named) else fact_load
        known = known.after(fact)
        growing = known.string[index.cell(named[0])] if at_a_glance else 0
    return StepLoad(load)


def fails_by_counting(known: Knowledge, fact: Fact) -> bool:
    """Would this join or wall make a dead end that counting shows?"""
    after, cells = known.after(fact), list(map(known.index.cell, fact.cells))
    return any(size(after.reach(cell)) < known.index.pool.unit for cell in cells) or bool(
        _lightest_dead_end(after, cells)
    )


def _lightest_dead_end(known: Knowledge, watched: list[int]) -> int:
    """Its load, or 0 if counting shows none."""
    index, unit = known.index, known.index.pool.unit
    loads = [] if index.pool.can_fill(size(index.everywhere)) else [counting_load(index.everywhere)]
    loads += map(counting_load, _too_little_reach(known))
    if unit:
        watched = list({known.string[cell]: cell for cell in watched}.values())
        if any(_cramped(known, cell) for cell in watched):
            return 1
        for area in known.areas(index.everywhere, index.everywhere):
            if size(area) % unit:
                loads.append(counting_load(area))
            elif _lopsided(known, area) or _twin_halves(known, area):
                loads.append(2 * counting_load(area))
        if min(loads, default=inf) > REMAINDERS:
            loads += filter(None, (_overdrawn(known, cell) for cell in watched))
    return min(loads, default=0)


def _too_little_reach(known: Knowledge) -> Iterator[int]:
    """For each piece that is needed several times and has no room for that, all the cells that it can cover."""
    index = known.index
    for piece in index.pool.pieces if index.pool.area != size(index.everywhere) else ():
        if (least := index.demand[piece.name]) > 1:
            reach = union(index.footprint[number] for number in members(known.usable & index.homes[piece.name]))
            yield from [reach] if size(reach) < least * piece.size else []


def _cramped(known: Knowledge, cell: int) -> bool:
    """Can the cell's string not become a piece of the right size?"""
    string, unit = known.string[cell], known.index.pool.unit
    if size(string) > unit or string & known.apart[cell]:
        return True
    small_enough = union(other for other in set(known.string) if size(other | string) <= unit)
    return size(next(known.areas(small_enough & ~known.apart[cell], string))) < unit


def _overdrawn(known: Knowledge, cell: int) -> int:
    """The load of seeing that the sides round the cell's string leave it more or fewer cells than it lacks, or 0."""
    string, unit = known.string[cell], known.index.pool.unit
    sides = sorted(known.areas(known.index.everywhere & ~string, known.links[cell] & ~string), key=size)
    if size(string) + sum(size(side) % unit for side in sides) == unit:
        return 0
    return REMAINDERS + sum(map(counting_load, sides[:-1] or sides))


def _lopsided(known: Knowledge, area: int) -> bool:
    index, pool = known.index, known.index.pool
    if not index.puzzle.lattice.two_coloured:
        return False
    imbalance = abs(size(area & index.dark) - size(area & ~index.dark))
    places, least = size(area) // pool.unit, pool.unit % 2
    inside = known.usable & index.overlapping(area)
    offers = [
        piece.imbalance
        for piece in pool.pieces
        if piece.imbalance > least and inside & index.homes[piece.name]
        for _ in range(min(piece.supply or places, places))
    ]
    if imbalance > sum([*sorted(offers, reverse=True), *[least] * places][:places]):
        return True
    # With an even size each imbalance is even, so turning a piece's colours round changes the total by 4s.
    if least == 0 and size(area) == pool.area:
        return (imbalance - sum(piece.imbalance * (piece.supply or 0) for piece in pool.pieces)) % 4 != 0
    return False


def _twin_halves(known: Knowledge, area: int) -> bool:
    """Is it ten cells that a half turn leaves unchanged, with only different pentominoes to hand?"""
    if size(area) != 10 or not known.index.pool.distinct_pentominoes:
        return False
    cells = [known.index.puzzle.cells[cell] for cell in members(area)]
    rows, columns = (first + last for first, last in zip(cells[0], cells[-1], strict=True))
    return {(rows - row, columns - column) for row, column in cells} == set(cells)
