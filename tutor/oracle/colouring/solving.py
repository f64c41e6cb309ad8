"""Solves for weights, where no pattern does: by remainders, and by linear programming."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.oracle.colouring.area import OpenArea
from tutor.puzzle.table import PADDING, Numbers
from tutor.support.errors import Unmet
from tutor.support.reporting import Report

PRIMES = (2, 3, 5)
MOST_CELLS_BY_REMAINDERS = 256
# Cells in all placements, and the simplex steps and branches to spend on them.
MOST_ENTRIES, MOST_PIVOTS, MOST_BRANCHES = 60_000, 20_000, 30
MOST_ENTRIES_IN_WHOLE_NUMBERS = 6000
LARGEST_SCALE = 24


def by_remainders(area: OpenArea, report: Report) -> Iterator[Numbers]:
    """Weights under which every placement of a piece leaves one remainder, and the area the wrong one."""
    count, sizes = len(area.cells), {area.size_of(piece) for piece in area.pieces}
    if count > MOST_CELLS_BY_REMAINDERS or area.rows.size > MOST_ENTRIES:
        return
    covers = np.zeros((len(area.rows), count + 1), np.int64)
    covers[np.arange(len(covers))[:, None], area.rows] = 1
    columns, wanted = [covers[:, :count]], [1] * count
    if sum(area.most[piece] * area.size_of(piece) for piece in area.pieces) == count:
        columns.append(area.piece[:, None] == np.array(area.pieces))
        wanted += [area.most[piece] for piece in area.pieces]
    elif len(sizes) == 1:
        columns.append(np.ones((len(covers), 1), np.int64))
        wanted.append(count // sizes.pop())
    for prime in PRIMES:
        basis = _null_space((np.concatenate(columns, axis=1) % prime).astype(np.int8), prime, report)
        is_wrong = basis @ wanted % prime != 0
        if is_wrong.any():
            yield _sparsest(basis, np.array(wanted), prime, count)


def _null_space(matrix: NDArray[np.int8], prime: int, report: Report) -> Numbers:
    pivots: list[int] = []
    for column in range(matrix.shape[1]):
        report()
        top = len(pivots)
        if len(found := np.flatnonzero(matrix[top:, column])):
            matrix[[top, top + found[0]]] = matrix[[top + found[0], top]]
            matrix[top] = matrix[top] * pow(int(matrix[top, column]), -1, prime) % prime
            others = np.flatnonzero(matrix[:, column])
            others = others[others != top]
            matrix[others] = (matrix[others] - matrix[others, column, None] * matrix[top]) % prime
            pivots.append(column)
    free = [column for column in range(matrix.shape[1]) if column not in pivots]
    basis = np.eye(matrix.shape[1], dtype=np.int64)[free]
    basis[:, pivots] = -matrix[: len(pivots)][:, free].T % prime
    return basis


def _sparsest(basis: Numbers, wanted: Numbers, prime: int, count: int) -> Numbers:
    """Adds multiples of the basis for as long as that leaves fewer cells with a weight."""
    moves = np.concatenate([times * basis % prime for times in range(1, prime)])
    best, fewest = np.zeros_like(wanted), count + 1
    while True:
        rivals = (best + moves) % prime
        sizes = np.where(rivals @ wanted % prime != 0, np.count_nonzero(rivals[:, :count], axis=1), count + 1)
        if sizes.min() >= fewest:
            return best[:count]
        best, fewest = rivals[sizes.argmin()], sizes.min()


def by_programming(area: OpenArea, report: Report) -> Iterator[Numbers]:
    """By Farkas's lemma: weights under which the pieces cover more than the area has, even in fractions."""
    if area.rows.size > MOST_ENTRIES or (rough := _lightest(area, None, report)) is None:
        return
    for most in (1, 2) if area.rows.size <= MOST_ENTRIES_IN_WHOLE_NUMBERS else ():
        report()
        if (whole := _lightest(area, most, report)) is not None:
            yield np.rint(whole).astype(np.int64)
    for scale in range(1, LARGEST_SCALE + 1):
        yield np.rint(rough * scale / np.abs(rough).max(initial=1e-9)).astype(np.int64)


def _lightest(area: OpenArea, most: int | None, report: Report) -> NDArray[np.float64] | None:
    """Of the least total size. With `most`, they are whole numbers up to that, either way.

    Its columns are the weights' parts above and below 0, what each cell weighs beside, and a credit for each piece.
    """
    from highspy import Highs, HighsVarType, SolutionStatus, kHighsInf

    count, kinds, rows = len(area.cells), len(area.most), area.rows
    solver, columns = Highs(), 2 * count + 1 + kinds
    options = {
        "output_flag": False,
        "threads": 1,
        "simplex_iteration_limit": MOST_PIVOTS,
        "mip_max_nodes": MOST_BRANCHES,
    }
    for name, value in (options | {"mip_rel_gap": 0.2}).items():
        solver.setOptionValue(name, value)
    lower, upper = np.zeros(columns), np.full(columns, kHighsInf)
    lower[2 * count], upper[: 2 * count] = -kHighsInf, most or kHighsInf
    solver.addVars(columns, lower, upper)
    weighed = np.arange(2 * count, dtype=np.int32)
    solver.changeColsCost(len(weighed), weighed, np.ones(len(weighed)))
    if most:
        solver.changeColsIntegrality(len(weighed), weighed, np.full(len(weighed), HighsVarType.kInteger))

    real, ones = rows != PADDING, np.ones((len(rows), 1))
    indices = np.concatenate([rows, rows + count, 2 * count * ones, 2 * count + 1 + area.piece[:, None]], axis=1)
    values = np.concatenate([real, -1.0 * real, real.sum(axis=1, keepdims=True), ones], axis=1)
    kept = values != 0
    starts, bounds = np.append(0, kept.sum(axis=1).cumsum()[:-1]), (np.zeros(len(rows)), np.full(len(rows), kHighsInf))
    solver.addRows(
        len(rows), *bounds, int(kept.sum()), starts.astype(np.int32), indices[kept].astype(np.int32), values[kept]
    )
    total = np.concatenate([np.ones(count), -np.ones(count), [count], np.maximum(area.most, 0)])
    solver.addRow(-kHighsInf, -0.5, columns, np.arange(columns, dtype=np.int32), total)
    _run(solver, report)
    if solver.getInfo().primal_solution_status != SolutionStatus.kSolutionStatusFeasible:
        return None
    found = np.array(solver.getSolution().col_value)
    return np.asarray(found[:count] - found[count : 2 * count])


def _run(solver: Any, report: Report) -> None:
    """On a thread of its own: this one must hear Ctrl-C, and HiGHS holds each thread to the first count of threads."""
    from highspy import HighsStatus

    solver.HandleUserInterrupt = True
    with ThreadPoolExecutor(1) as pool:
        try:
            running = pool.submit(solver.run)
            while wait([running], 0.05).not_done:
                report()
        finally:
            solver.cancelSolve()
    if running.result() == HighsStatus.kError:
        raise Unmet("the solver HiGHS failed while it looked for a colouring")
