"""Finds what may be taken by symmetry, on a board whose tilings are all copies of one."""

from collections.abc import Iterable, Iterator

from tutor.oracle.problem import open_placements
from tutor.oracle.search import few_tilings
from tutor.proof.game import open_edges
from tutor.proof.knowledge import Knowledge
from tutor.proof.symmetric_choices import copies, lose_nothing
from tutor.puzzle.facts import Fact
from tutor.puzzle.symmetry import symmetries
from tutor.reasoning.state.board import Board
from tutor.support.bits import bit_set, size
from tutor.support.reporting import Report


def choices_by_symmetry(board: Board, report: Report) -> tuple[Fact, ...]:
    """The fewest that leave one tiling, or none if that is not what the board is like."""
    puzzle = board.puzzle
    if not (group := symmetries(puzzle)):
        return ()
    found = few_tilings(puzzle, open_placements(puzzle), puzzle.start, len(group) + 2, report)
    start = Knowledge.at_start(puzzle)
    if len(found) < 2 or copies(found[0], start.index) != set(map(bit_set, found)):
        return ()
    chains = (_chain(start, facts, set(map(bit_set, found)), report) for facts in _families(board, start, found))
    return min(filter(None, chains), key=lambda chain: (len(chain), size(start.after(*chain).usable)), default=())


def _families(board: Board, start: Knowledge, tilings: list[list[int]]) -> Iterator[list[Fact]]:
    """Choices go well together if they are about edges, or about one piece. They come in the board's own order."""
    index, number = start.index, board.number

    def in_order(facts: Iterable[Fact]) -> list[Fact]:
        return sorted(
            facts, key=lambda fact: (fact.kind, len(fact.pieces), sorted(map(number.__getitem__, fact.cells)))
        )

    laid = list(map(index.placing, {place for tiling in tilings for place in tiling} - set(index.puzzle.start)))
    outs = [fact.opposite(()) for fact in laid]
    yield in_order([*open_edges(start), *outs])
    for piece in board.piece_names if len(board.piece_names) > 1 else ():
        own = [fact for fact in laid if fact.pieces == (piece,)]
        within = [Fact("is", (cell,), (piece,)) for cell in {cell for fact in own for cell in fact.cells}]
        yield in_order([*own, *within, *(fact.opposite(index.pool.names) for fact in (*within, *own))])


def _chain(start: Knowledge, facts: list[Fact], left: set[int], report: Report) -> tuple[Fact, ...]:
    usable, chain = {fact: start.after(fact).usable for fact in facts}, list[Fact]()
    while len(left) > 1:
        agreeing = {fact: {tiling for tiling in left if not tiling & ~usable[fact]} for fact in facts}
        parting = [fact for fact in facts if 0 < len(agreeing[fact]) < len(left)]
        parting.sort(key=lambda fact: (len(agreeing[fact]), size(usable[fact])))
        if not (fact := next((fact for fact in parting if lose_nothing(start, [*chain, fact], report)), None)):
            return ()
        chain, left = [*chain, fact], agreeing[fact]
    return tuple(chain)
