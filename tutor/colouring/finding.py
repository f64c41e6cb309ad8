"""Finds the plainest weights that rule an area out, and says why they do."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np

from tutor.colouring.area import OpenArea
from tutor.colouring.patterns import patterns
from tutor.colouring.solving import MOST_CELLS_BY_REMAINDERS, by_programming, by_remainders
from tutor.english import counted, listed, sentence
from tutor.geometry.table import Numbers
from tutor.reporting import Pulse

MOST_WORDS, MOST_SUMS_LISTED = 30, 4


class Colouring(NamedTuple):
    area: OpenArea
    weights: Numbers
    pattern: str = ""  # the words for its dark cells, if it is one

    @property
    def is_dark_and_light(self) -> bool:
        return bool(np.isin(self.weights, (0, 1)).all())

    @property
    def by_name(self) -> dict[str, int]:
        names = self.area.puzzle.names
        return {
            names[cell]: weight for cell, weight in zip(self.area.cells.tolist(), self.weights.tolist(), strict=True)
        }

    @property
    def text(self) -> str:
        """It needs no picture."""
        named, total = self.by_name, int(self.weights.sum())
        if self.is_dark_and_light:
            dark = [name for name, weight in named.items() if weight]
            which = f"{self.pattern}, from {dark[0]} on" if self.pattern else listed(dark)
            start = f"Colour these dark: {which}. That is {total} of {len(named)} cells."
        else:
            cells = {
                value: [name for name in named if named[name] == value] for value in sorted(set(named.values()) - {0})
            }
            start = (
                f"Give {'; '.join(f'{value} to {listed(names)}' for value, names in cells.items())}: {total} in all."
            )
        return f"{start} {self._covering(False)}. {self._ending()}"

    @property
    def caption(self) -> str:
        total = int(self.weights.sum())
        start = "The shaded cells are dark." if self.is_dark_and_light else f"The numbers total {total}."
        for brief in (False, True):
            if len((caption := f"{start} {self._covering(brief)}. {self._ending()}").split()) <= MOST_WORDS:
                break
        return caption

    def _covering(self, together: bool) -> str:
        """'Each L covers 1 or 3 dark cells'."""
        pool, game, groups = self.area.puzzle.pool, self.area.puzzle.game, defaultdict[tuple[int, ...], list[int]](list)
        sums = self.area.sums(self.weights)
        for piece, its_sums in sums.items():
            groups[tuple(its_sums)].append(piece)
        if together or len(groups) > 3:
            groups = defaultdict(list, {tuple(sorted({*chain(*sums.values())})): list(sums)})
        clauses: list[str] = []
        for found, pieces in sorted(groups.items(), key=lambda group: len(group[1])):
            is_rest = len(clauses) + 1 == len(groups) and (len(pieces) > 1 or not game.has_named_pieces)
            article = "the" if all(pool.pieces[piece].supply == 1 for piece in pieces) else "each"
            names = listed(pool.names[piece] for piece in pieces)
            who = f"each {'other ' * bool(clauses)}{game.nouns.piece}" if is_rest else f"{article} {names}"
            verb = "cover" if article == "the" and pieces[1:] and not is_rest else "covers"
            if clauses:
                clauses.append(f"{who} {either(found)}")
            elif self.is_dark_and_light:
                clauses.append(f"{who} {verb} {either(found)} dark {'cell' if found == (1,) else 'cells'}")
            else:
                clauses.append(f"{who} {verb} a total of {either(found)}")
        return sentence(", and ".join(clauses) if len(clauses) < 3 else listed(clauses))

    def _ending(self) -> str:
        area, nouns, total = self.area, self.area.puzzle.game.nouns, int(self.weights.sum())
        sums, unit = area.sums(self.weights), area.puzzle.pool.unit
        if not unit or len(area.cells) % unit:
            return f"No {nouns.pieces} that fill {len(area.cells)} cells cover {total}."
        count, every = len(area.cells) // unit, sorted({*chain(*sums.values())})
        stock = [sums[piece] for piece in sums for _ in range(min(count, area.most[piece]))]
        least, most = sum(sorted(map(min, stock))[:count]), sum(sorted(map(max, stock))[-count:])
        pieces = f"So {counted(count, nouns.piece, nouns.pieces)} {'cover' if count > 1 else 'covers'}"
        if least == most or not least <= total <= most:
            bound = least if least == most else f"at least {least}" if total < least else f"at most {most}"
            return f"{pieces} {bound}, not {total}."
        is_fixed = len(stock) == count or len({value % 2 for value in every}) == 1
        if is_fixed and (least - total) % 2 and all(len({value % 2 for value in found}) == 1 for found in stock):
            return f"{pieces} an {'odd' if least % 2 else 'even'} number, not {total}."
        return f"No {count} of those add up to {total}."


def either(values: tuple[int, ...]) -> str:
    if len(values) > MOST_SUMS_LISTED - 1 and values[-1] - values[0] + 1 == len(values):
        return f"{values[0]} to {values[-1]}"
    return listed(map(str, values), "or")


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
