"""Holds the short reason for a board with no tiling to the checker. It goes by the words, as a reader would."""

import re
from dataclasses import replace

import numpy as np

from tutor.oracle.problem import start_placements
from tutor.oracle.reasons import argument_against
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.weights import open_area
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import members, size
from tutor.support.english import spelt
from tutor.support.flooding import areas
from tutor.support.reporting import no_report


def false_reason(puzzle: Puzzle) -> str:
    """The reason, if there is one and it does not hold."""
    found = argument_against(puzzle, start_placements(puzzle), puzzle.start, no_report)
    weights = found.colouring.by_name if found and found.colouring else {}
    return "" if not found or holds(found.text, Knowledge.at_start(puzzle), weights) else found.text


def holds(text: str, known: Knowledge, weights: dict[str, int]) -> bool:
    index = known.index
    laid = [index.footprint[number] for number in index.puzzle.start]
    left = index.everywhere & ~union(laid)
    parts = list(areas(index.adjacent, left, left))

    def part_at(name: str) -> int:
        return next(part for part in parts if part & index.cells([name]))

    def is_unfillable(cells: int, without: str = "") -> bool:
        area = open_area(known, cells)
        most = [0 if name == without else copies for name, copies in zip(index.pool.names, area.most, strict=True)]
        return replace(area, most=most).is_refuted_by(np.zeros(size(cells), np.int64))

    if said := re.fullmatch(r"No .* fits over (\w+)\.", text):
        return not index.over[index.cell(said[1])] & known.usable
    if said := re.fullmatch(r"The (\S+) must be used, and fits nowhere\.", text):
        return index.demand[said[1]] > 0 and not index.homes[said[1]] & known.usable
    if said := re.match(r"The part at (\w+) has (\d+) cell", text):
        return size(part_at(said[1])) == int(said[2]) and is_unfillable(part_at(said[1]))
    if said := re.match(r"The (\w+) parts have (\d+) cells in all", text):
        return (said[1], int(said[2])) == (spelt(len(parts)), size(left)) and is_unfillable(left)
    if said := re.match(r"The parts at (.*) (?:both|each) need the (\S+), and there \w+ only (\w+)", text):
        needy = set(map(part_at, re.split(", | and ", said[1])))
        copies = (index.supply[said[2]] or 0) - sum(piece == said[2] for piece, _ in index.puzzle.placed)
        return len(needy) > copies and spelt(copies) == said[3] and all(is_unfillable(it, said[2]) for it in needy)
    if weights:
        cells = part_at(said[1]) if (said := re.match(r"Take just the part at (\w+)", text)) else left
        stated = re.search(r"That is (\d+) of|: (-?\d+) in all", text)
        if not stated or index.cells(weights) != cells or int(stated[1] or stated[2]) != sum(weights.values()):
            return False
        in_order = np.array([weights[index.puzzle.names[cell]] for cell in members(cells)])
        return open_area(known, cells).is_refuted_by(in_order)
    return not index.pool.can_fill(size(index.everywhere))
