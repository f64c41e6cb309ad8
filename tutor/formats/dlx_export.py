"""Any puzzle in the format of Knuth's DLX programs, with one solution for each raw tiling."""

import re
from collections.abc import Iterator
from itertools import count

import numpy as np

from tutor.oracle.problem import start_placements, stock
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING

LONGEST_ITEM = 8  # as in those programs


def dlx_text(puzzle: Puzzle) -> str:
    table, fresh = puzzle.table, (f"#{number}" for number in count(1))
    places = np.flatnonzero(start_placements(puzzle)).tolist()
    options = {place: [puzzle.names[cell] for cell in table.rows[place]] for place in places}
    notes = [puzzle.heading, puzzle.task, "The first items are the cells, by column and row from the top left."]
    primary, secondary, counters = list(puzzle.names), list[str](), list[list[str]]()
    for number, (piece, least, most) in enumerate(zip(puzzle.pool.pieces, *stock(puzzle), strict=True)):
        own, room = [place for place in places if table.piece[place] == number], len(puzzle.cells) // piece.size
        if most == 1:
            item = piece.name if re.fullmatch(f"[A-Za-z0-9']{{1,{LONGEST_ITEM}}}", piece.name) else next(fresh)
            notes += [f"{item} is the piece {piece.name}."] if item != piece.name else []
            (primary if least else secondary).append(item)
            links = dict.fromkeys(own, item)
        elif (most >= room and not least) or (len(puzzle.pool.pieces) == 1 and least <= room <= most):
            links = {}
        else:
            firsts = {cell: next(fresh) for cell in sorted({table.rows[place][0] for place in own})}
            links = {place: firsts[table.rows[place][0]] for place in own}
            items, steps = _counter(list(firsts.values()), int(least), min(int(most), room), fresh)
            primary, counters = primary + items, counters + steps
        for place, item in links.items():
            options[place].append(item)
    rims = {place: [f"~{item}" for item in table.clash_items[place].tolist() if item != PADDING] for place in places}
    options = {place: own + rims[place] for place, own in options.items()}
    secondary += dict.fromkeys(item for items in rims.values() for item in items)
    notes += ["An item with ~ is an edge that only one piece of some shape may have."] * table.twins_clash
    notes += ["Options that hold no cell count the copies of a piece. They add no solution."] if counters else []
    header = " ".join([*primary, *(["|"] if secondary else []), *secondary])
    lines = [*(f"| {note}" for note in notes), header, *map(" ".join, [*options.values(), *counters])]
    return "".join(f"{line}\n" for line in lines)


def _counter(links: list[str], least: int, most: int, fresh: Iterator[str]) -> tuple[list[str], list[list[str]]]:
    """Items and options by which just `least` to `most` of the links are left for placements to cover.

    Each link has a step, which covers it or counts it. A step covers the 1 bits of the total that it hands on, and the
    next covers the 0 bits of the total that it takes, so the two must agree.
    """
    items, options, taking = list(links), list[list[str]](), list[str]()
    for at, link in enumerate(links):
        is_last, step = at == len(links) - 1, next(fresh)
        handing = [] if is_last else [next(fresh) for _ in range(most.bit_length())]
        for before in range(min(at, most) + 1):
            for after in (before, before + 1):
                if least - (len(links) - 1 - at) <= after <= most:
                    bits = [item for bit, item in enumerate(taking) if not before >> bit & 1]
                    bits += [item for bit, item in enumerate(handing) if after >> bit & 1]
                    options.append([step, *([link] if after == before else []), *bits])
        items, taking = [*items, step, *handing], handing
    # A piece that is needed and fits nowhere leaves an item that nothing covers.
    return items + ([next(fresh)] if least > 0 and not links else []), options
