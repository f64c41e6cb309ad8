"""Makes a drawn board unique by adding and removing as few cells as it can, within the picture's box."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from math import comb, log

from tutor.puzzle.lattice import cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.state.board import check_limits
from tutor.support.bits import bit_set, members, size
from tutor.support.english import listed
from tutor.support.errors import InputError, Unmet, option
from tutor.support.reporting import Report
from tutor.workshop.generation.judging import Judge
from tutor.workshop.generation.orders import Order

MOST_PLACES = 400
# Tilings are counted this far, so that the search can tell a board with many from one with very many.
MOST_TILINGS = 40
TEMPERATURE = 0.5
LOOKS = 0.4  # the weight of a ragged outline, which spoils a picture
# Fewer changes are tried first. The sizes of change share the budget, and each has at least this much of it.
LEAST_SHARE = 0.1


def reshaped(order: Order, report: Report) -> Iterator[Puzzle]:
    drawn, places = order.frame, tuple(product(*map(range, order.frame.box)))
    if drawn.placed or drawn.given or drawn.pool.spec.gaps or drawn.game.genre or not drawn.game.has_named_pieces:
        raise InputError("--reshape changes a bare board, with no placed pieces, gaps or voters")
    if len(places) > MOST_PLACES:
        raise InputError(
            f"the picture has {len(places):,} cells and holes; {option('reshape')} takes up to {MOST_PLACES}"
        )
    check_limits(drawn)
    frame = Puzzle(tuple((row, column) for row, column in places), drawn.box, drawn.pool)
    doing = "Reshaping"
    judge = Judge(replace(order, frame=frame), lambda *_, **__: report(doing), MOST_TILINGS)
    start, chance = bit_set(map(frame.number.__getitem__, drawn.cells)), random.Random(f"reshaping {order.seed}")
    inside, outside = list(members(start)), list(members(judge.outlines.border(start)))
    sizes = [
        (added, changes - added)
        for changes in range(min(order.reshape, len(places)) + 1)
        for added in range(max(0, changes - len(inside) + 1), min(changes, len(outside)) + 1)
        if drawn.pool.can_fill(len(inside) + 2 * added - changes)
    ]
    if not sizes:
        raise Unmet(f"the board has {len(inside)} cells, and so few changes give no area that the pieces can fill")
    parts = len(drawn.lattice.parts(drawn.cells))
    for added, removed in sizes:
        doing, began = f"Trying boards with {added} added and {removed} removed", judge.spent
        tries = max(1, int(order.budget * max(LEAST_SHARE, 1 / len(sizes))))
        for board in _changed(judge, start, (outside, added), (inside, removed), tries, parts, chance):
            if found := judge.accepted(board):
                began = judge.spent
                yield _told(drawn, replace(found, cells=tuple(frame.cells_in(board)), box=drawn.box))
            if judge.spent - began >= tries:
                break


def _changed(
    judge: Judge,
    start: int,
    adding: tuple[list[int], int],
    removing: tuple[list[int], int],
    tries: int,
    parts: int,
    chance: random.Random,
) -> Iterator[int]:
    """Every such change if they are few, the handsomest first. Otherwise it anneals one, a cell at a time."""
    frame, outlines = judge.order.frame, judge.outlines

    def holds_together(board: int) -> bool:
        return len(frame.lattice.parts(frame.cells_in(board))) <= parts

    if comb(len(adding[0]), adding[1]) * comb(len(removing[0]), removing[1]) <= tries:
        boards = [start ^ bit_set(new + old) for new, old in product(combinations(*adding), combinations(*removing))]
        yield from filter(holds_together, sorted(chance.sample(boards, len(boards)), key=outlines.ugliness))
        return
    changes = [(cells, cell) for cells, many in (adding, removing) for cell in chance.sample(cells, many)]
    cost = float("inf")
    for _ in range(4 * tries):
        at, other = chance.randrange(len(changes)), changes.copy()
        other[at] = changes[at][0], chance.choice(changes[at][0])
        if size(changed := bit_set(cell for _, cell in other)) < len(other):
            continue
        board, miss = start ^ changed, float("inf")
        if holds_together(board):
            yield board
            miss = judge.miss(board) + LOOKS * outlines.ugliness(board)
        if miss <= cost - TEMPERATURE * log(1 - chance.random()):
            changes, cost = other, miss


def _told(drawn: Puzzle, puzzle: Puzzle) -> Puzzle:
    """With what changed: in words as its source, and as a picture in its remarks."""
    before, after = set(drawn.cells), set(puzzle.cells)
    changes = {"added": after - before, "removed": before - after}
    words = "; ".join(f"{how} {listed(map(cell_name, sorted(cells)))}" for how, cells in changes.items() if cells)
    marks = dict.fromkeys(after, "#") | dict.fromkeys(changes["added"], "+") | dict.fromkeys(changes["removed"], "x")
    rows = ["".join(marks.get((row, column), ".") for column in range(drawn.box[1])) for row in range(drawn.box[0])]
    story = f"Reshaped: {words or 'nothing had to change'}."
    remarks = (f"{story} Here + is added, and x removed.", *rows) if words else (story,)
    return replace(puzzle, source=f"{drawn.source} {story}".strip(), labels=drawn.labels, remarks=remarks)
