"""Finds a genre's tilings with the SAT solver CaDiCaL, where clues far apart would stall a search by placements.

There is a variable for each placement, and one for each edge, which is true if it is joined. Two placements that
overlap disagree on some edge, so no clause has to part them.
"""

from itertools import pairwise

import numpy as np

from tutor.puzzle.table import PADDING, Mask, Numbers, Table

CONFLICTS_PER_SLICE = 300
WORK_PER_SLICE = 5_000_000  # in the bit sets' units


class Clauses:
    """A finder. It passes over the tilings that have been `seen`, and counts them as found."""

    def __init__(self, table: Table, allowed: Mask, seen: list[list[int]]) -> None:
        from pysat.solvers import Cadical195

        self._placements, self._solution = np.flatnonzero(allowed), list[int]()
        self.found, self.work, self.finished = len(seen), 0, False
        self._solver = Cadical195()
        for clause in _clauses(table, self._placements):
            self._solver.add_clause(clause)
        for tiling in seen:
            self._forbid(tiling)

    def advance(self, wanted: int) -> None:
        if self.finished or self.found >= wanted:
            return
        self._solver.conf_budget(CONFLICTS_PER_SLICE)
        try:
            is_satisfied = self._solver.solve_limited()
        except Exception as error:  # The solver takes Ctrl-C for itself, and reports it so.
            raise KeyboardInterrupt if "keyboard interrupt" in str(error) else error from None
        self.work, self.finished = self.work + WORK_PER_SLICE, is_satisfied is False
        if is_satisfied:
            chosen = np.array(self._solver.get_model()[: len(self._placements)]) > 0
            self.found, self._solution = self.found + 1, self._placements[chosen].tolist()
            self._forbid(self._solution)

    def fraction(self) -> float:
        return 0.0

    def solution(self) -> list[int]:
        return self._solution

    def _forbid(self, tiling: list[int]) -> None:
        self._solver.add_clause((-1 - np.searchsorted(self._placements, tiling)).tolist())


def _clauses(table: Table, placements: Numbers) -> list[list[int]]:
    cells, count, sides = table.cells[placements], table.cell_count, table.neighbours.shape[1]
    own = np.arange(1, len(placements) + 1)
    if len(np.unique(cells)) < count:
        return [[1], [-1]]
    here, beyond = np.arange(count)[:, None], table.neighbours
    _, edge = np.unique(np.minimum(here, beyond) * count + np.maximum(here, beyond), return_inverse=True)
    edge = edge.reshape(beyond.shape) + len(own) + 1
    # For each side of each cell of each placement.
    is_real, is_joined = beyond[cells] != PADDING, (beyond[cells][..., None] == cells[:, None, None, :]).any(axis=3)
    laid, cell = (np.broadcast_to(it, is_real.shape) for it in (own[:, None, None], cells[:, :, None]))
    literal, is_first = np.where(is_joined, edge[cells], -edge[cells]), is_real & (~is_joined | (cell < beyond[cells]))
    clauses: list[list[int]] = np.stack([-laid[is_first], literal[is_first]], axis=1).tolist()
    clauses += _grouped(cells.ravel(), own.repeat(cells.shape[1])).values()
    # A join, and a wall seen from either side, needs a placement that has it.
    support = _grouped((2 * (sides * cell + np.arange(sides)) + is_joined)[is_real], laid[is_real])
    for at, side in np.argwhere(beyond != PADDING).tolist():
        key, variable = 2 * (sides * at + side), int(edge[at, side])
        clauses += [[variable, *support.get(key, ())], [-variable, *support.get(key + 1, ())]]
    if table.twins_clash:
        kinds, first = int(table.piece.max()) + 1, int(edge.max()) + 1
        shape = first + kinds * cells + table.piece[placements][:, None]
        clauses += np.stack([-own.repeat(cells.shape[1]), shape.ravel()], axis=1).tolist()
        clauses += (
            [-variable, *some] for variable, some in _grouped(shape.ravel(), own.repeat(cells.shape[1])).items()
        )
        clauses += (
            [int(edge[at, side]), -(first + kinds * at + piece), -(first + kinds * int(beyond[at, side]) + piece)]
            for at, side in np.argwhere(beyond > here).tolist()
            for piece in range(kinds)
        )
    return clauses


def _grouped(keys: Numbers, values: Numbers) -> dict[int, list[int]]:
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    ordered, spans = values[order].tolist(), pairwise([*starts.tolist(), len(keys)])
    return {key: ordered[start:end] for key, (start, end) in zip(distinct.tolist(), spans, strict=True)}
