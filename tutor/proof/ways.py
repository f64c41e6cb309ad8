"""The ways to cover a focus, when a step by ways holds, and what it costs."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from tutor.proof.clues import needed_clues
from tutor.proof.knowledge import Flaw, Index, Knowledge, union
from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.proof.tariff import PIECE_SCAN, StepLoad, counting_load
from tutor.puzzle.facts import Fact
from tutor.support.bits import bit_set, has, members, size
from tutor.support.flooding import around

MOST_WAYS = 5000
MOST_FOCUS = 200

Fate = Literal["stands", "stuck", "taken", "excluded", "strands", "unexplained"]


class Way(NamedTuple):
    placements: tuple[int, ...]
    fate: Fate
    stranded: int = 0  # the area that it cuts off
    count_load: int = 0  # of the smallest area that shows it
    out: str = ""  # the piece that is taken or excluded


def ways_of(known: Knowledge, step: Step) -> list[Way]:
    """Every way to cover the step's focus, and what becomes of it. A way that stands shows all the facts."""
    index = known.index
    if not 0 < len(step.focus) <= MOST_FOCUS:
        raise Flaw(f"a step by ways needs a focus of 1 to {MOST_FOCUS} cells or pieces")
    if optional := [name for name in step.focus if index.demand.get(name) == 0]:
        raise Flaw(f"the {optional[0]} is in focus, but the puzzle need not use it")
    needs = [index.homes[name] if name in index.homes else index.over[index.cell(name)] for name in step.focus]
    covers = list(islice(_covers(index, needs, known.fitting, ()), MOST_WAYS + 1))
    if len(covers) > MOST_WAYS:
        raise Flaw(f"its focus has more than {MOST_WAYS:,} ways")
    return [_judged(known, laid, step.concludes) if whole else Way(laid, "stuck") for laid, whole in covers]


def check_by_ways(known: Knowledge, step: Step) -> StepLoad:
    """Raises Flaw if a way survives without showing the facts."""
    index, ways = known.index, ways_of(known, step)
    for way in ways:
        if way.fate == "unexplained":
            fact = next(fact for fact in step.concludes if not _shows(index, way.placements, fact))
            laid = " and ".join(
                f"the {it.pieces[0]} on {' '.join(it.cells)}" for it in map(index.placing, way.placements)
            )
            raise Flaw(f"{laid} is a way that stays open, and does not show that {stated(fact, index.puzzle)}")
    pieces = [name for name in step.focus if name in index.homes]
    strings = {known.string[index.cell(name)] for name in step.focus if name not in index.homes}
    load = len(strings) + PIECE_SCAN * len(pieces) + len({way.out for way in ways if way.out})
    load += sum(len(way.placements) if way.fate != "stuck" else 1 for way in ways if not way.out)
    load += sum(way.count_load for way in ways) + needed_clues(known, step).load
    listed = frozenset(
        (frozenset(index.footprint[number] for number in way.placements), live)
        for way in ways
        for live in (False, not bit_set(way.placements) & ~known.usable)
        if way.fate != "stuck"
    )
    return StepLoad(load, len(ways), listed)


def _covers(index: Index, needs: list[int], free: int, laid: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], bool]]:
    """Disjoint placements that meet every need, and the starts that cannot be continued."""
    choices = min((need & free for need in needs), key=size)
    if laid and not choices:
        yield laid, False
    for number in members(choices):
        if unmet := [need for need in needs if not has(need, number)]:
            yield from _covers(index, unmet, free & ~index.overlapping(index.footprint[number]), (*laid, number))
        else:
            yield (*laid, number), True


def _judged(known: Knowledge, laid: tuple[int, ...], facts: tuple[Fact, ...]) -> Way:
    index, together = known.index, bit_set(laid)

    def is_taken(number: int) -> bool:
        homes, most = index.homes[index.piece[number]], index.supply[index.piece[number]]
        is_in_the_way = has(known.taken, number) or bool(index.clashing(number) & together)
        return is_in_the_way or bool(most and size(homes & (together | known.finished)) > most)

    if out := [number for number in laid if is_taken(number) or has(known.excluded, number)]:
        return Way(laid, "taken" if any(map(is_taken, out)) else "excluded", out=index.piece[out[0]])
    if all(_shows(index, laid, fact) for fact in facts):
        return Way(laid, "stands")
    covered = union(index.footprint[number] for number in laid)
    if odd := known.stranded_by(covered):
        beside = around(known.links, covered)
        cut_off = min(odd, key=lambda area: (not area & beside, size(area)))
        return Way(laid, "strands", cut_off, min(map(counting_load, odd)))
    return Way(laid, "unexplained")


def _shows(index: Index, laid: tuple[int, ...], fact: Fact) -> bool:
    cells = index.cells(fact.cells)
    met = [number for number in laid if index.footprint[number] & cells]
    match fact.kind:
        case "merge" | "split":
            wanted = 2 if fact.kind == "merge" else 1
            return size(cells) == 2 and any(size(index.footprint[number] & cells) == wanted for number in met)
        case "is":
            return any(index.piece[number] in fact.pieces for number in met)
        case "claim":
            return set(fact.pieces) <= {index.piece[number] for number in met}
        case "place":
            return index.placement(fact) in laid
        case "exclude":
            last_copy = index.supply.get(fact.pieces[0]) == 1 and fact.pieces[0] in (index.piece[n] for n in laid)
            return index.placement(fact) not in laid and (bool(met) or last_copy)
    return False
