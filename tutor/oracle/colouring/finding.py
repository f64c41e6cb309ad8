"""Finds the plainest weights that rule an area out."""

from itertools import chain

import numpy as np

from tutor.oracle.colouring.area import OpenArea
from tutor.oracle.colouring.solving import MOST_CELLS_BY_REMAINDERS, by_programming, by_remainders
from tutor.oracle.colouring.textbook_colourings import patterns
from tutor.oracle.colouring.wording import Colouring
from tutor.puzzle.table import Numbers
from tutor.support.reporting import Report


def colouring_of(area: OpenArea, report: Report, solving: bool = True) -> Colouring | None:
    """Without `solving`, it tries only the patterns."""
    if not len(area.rows) or area.is_refuted_by(np.zeros(len(area.cells), np.int64)):
        return None  # It needs no weights.
    for words, weights in patterns(area):
        report()
        if area.is_refuted_by(weights):
            return Colouring(area, weights, words)
    solved = chain(by_remainders(area, report), by_programming(area, report)) if solving else iter(())
    found = next(filter(area.is_refuted_by, solved), None)
    return None if found is None else Colouring(area, _plainer(area, found, report))


def _plainer(area: OpenArea, weights: Numbers, report: Report) -> Numbers:
    """Moves weights toward 0 for as long as the argument holds."""
    values, counts = np.unique(weights, return_counts=True)
    weights = weights - values[counts.argmax()]
    weights = -weights if weights.max() <= 0 else weights
    for cell in [*np.flatnonzero(weights)] * 2 * (len(weights) <= MOST_CELLS_BY_REMAINDERS):
        report()
        lighter = weights.copy()
        lighter[cell] -= np.sign(lighter[cell])
        weights = lighter if area.is_refuted_by(lighter) else weights
    weights = -weights if weights.max() <= 0 else weights
    return np.asarray(weights // np.gcd.reduce(weights))


def first_colouring(areas: list[OpenArea], report: Report, solving: bool = True) -> Colouring | None:
    """A pattern on any of them goes before weights that are solved for."""
    tries = (colouring_of(area, report, thorough) for thorough in (False, True)[: 1 + solving] for area in areas)
    return next(filter(None, tries), None)
