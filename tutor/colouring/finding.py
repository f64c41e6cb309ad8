"""Finds the plainest weights that rule an area out."""

from itertools import chain

import numpy as np

from tutor.colouring.area import OpenArea
from tutor.colouring.patterns import patterns
from tutor.colouring.solving import MOST_CELLS_BY_REMAINDERS, by_programming, by_remainders
from tutor.colouring.wording import Colouring
from tutor.geometry.table import Numbers
from tutor.reporting import Pulse


def colouring_of(area: OpenArea, pulse: Pulse, solving: bool = True) -> Colouring | None:
    """Without `solving`, it tries only the patterns."""
    if not len(area.rows) or area.is_refuted_by(np.zeros(len(area.cells), np.int64)):
        return None  # It needs no weights.
    for words, weights in patterns(area):
        pulse()
        if area.is_refuted_by(weights):
            return Colouring(area, weights, words)
    solved = chain(by_remainders(area, pulse), by_programming(area, pulse)) if solving else iter(())
    found = next(filter(area.is_refuted_by, solved), None)
    return None if found is None else Colouring(area, _plainer(area, found, pulse))


def _plainer(area: OpenArea, weights: Numbers, pulse: Pulse) -> Numbers:
    """Moves weights toward 0 for as long as the argument holds."""
    values, counts = np.unique(weights, return_counts=True)
    weights = weights - values[counts.argmax()]
    weights = -weights if weights.max() <= 0 else weights
    for cell in [*np.flatnonzero(weights)] * 2 * (len(weights) <= MOST_CELLS_BY_REMAINDERS):
        pulse()
        lighter = weights.copy()
        lighter[cell] -= np.sign(lighter[cell])
        weights = lighter if area.is_refuted_by(lighter) else weights
    weights = -weights if weights.max() <= 0 else weights
    return np.asarray(weights // np.gcd.reduce(weights))


def first_colouring(areas: list[OpenArea], pulse: Pulse, solving: bool = True) -> Colouring | None:
    """A pattern on any of them goes before weights that are solved for."""
    tries = (colouring_of(area, pulse, thorough) for thorough in (False, True)[: 1 + solving] for area in areas)
    return next(filter(None, tries), None)
