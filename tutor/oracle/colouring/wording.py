"""Says why some weights rule an area out."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np

from tutor.oracle.colouring.area import OpenArea
from tutor.puzzle.table import Numbers
from tutor.support.english import counted, listed, sentence

MOST_WORDS, MOST_SUMS_LISTED = 30, 4
Sums = dict[int, list[int]]  # the weights that each piece can cover


class Colouring(NamedTuple):
    area: OpenArea
    weights: Numbers
    pattern: str = ""  # the words for its dark cells, if it is one

    @property
    def is_dark_and_light(self) -> bool:
        return bool(np.isin(self.weights, (0, 1)).all())

    @property
    def total(self) -> int:
        return int(self.weights.sum())

    @property
    def by_name(self) -> dict[str, int]:
        names = self.area.puzzle.names
        return dict(zip((names[cell] for cell in self.area.cells), self.weights.tolist(), strict=True))

    @property
    def text(self) -> str:
        """It needs no picture."""
        named = self.by_name
        if self.is_dark_and_light:
            dark = [name for name, weight in named.items() if weight]
            which = f"{self.pattern}, from {dark[0]} on" if self.pattern else listed(dark)
            start = f"Colour these dark: {which}. That is {self.total} of {len(named)} cells."
        else:
            values = sorted(set(named.values()) - {0})
            given = (f"{value} to {listed(name for name in named if named[name] == value)}" for value in values)
            start = f"Give {'; '.join(given)}: {self.total} in all."
        return f"{start} {self._balance() or self._argument(self.area.sums(self.weights), 'dark')}"

    @property
    def caption(self) -> str:
        """Where it would be too long, the pieces are lumped together, if that still proves it."""
        sums, ending = self.area.sums(self.weights), f"So it cannot be {self.area.puzzle.game.nouns.tiled}."
        start = "" if self.is_dark_and_light else f"The numbers total {self.total}. "
        caption = f"{start}{self._balance() or self._argument(sums, 'shaded')} {ending}"
        lumped = dict.fromkeys(sums, sorted({*chain(*sums.values())}))
        if len(caption.split()) > MOST_WORDS and not self.area.can_cover(self.total, lumped):
            return f"{start}{self._argument(lumped, 'shaded')} {ending}"
        shorter = caption, caption.removesuffix(ending).strip(), f"{start}{self._by_extremes(sums)}{self._ending(sums)}"
        return next((it for it in shorter if len(it.split()) <= MOST_WORDS), f"{start}{self._ending(sums)}")

    def _by_extremes(self, sums: Sums) -> str:
        """If the total is out of the pieces' reach, only the least or the most of each matters."""
        least, most = self.area.bounds(sums)
        if least <= self.total <= most:
            return f"{self._covering(sums, 'shaded')}. "
        end, word = (min, "least") if self.total < least else (max, "most")
        covering = self._covering({piece: [end(found)] for piece, found in sums.items()}, "shaded")
        return f"At the {word}, {covering[0].lower()}{covering[1:]}. "

    def _argument(self, sums: Sums, dark: str) -> str:
        return f"{self._covering(sums, dark)}. {self._ending(sums)}"

    def _balance(self) -> str:
        """For pieces of several sizes, it is plainer to compare the dark cells with the light."""
        area, excess = self.area, 2 * self.total - len(self.weights)
        if not self.is_dark_and_light or not excess or area.puzzle.pool.unit:
            return ""
        offers = {
            piece: [max(int(np.sign(excess)) * (2 * dark - area.size_of(piece)) for dark in found)]
            for piece, found in area.sums(self.weights).items()
        }
        if min(offers.values()) < [0] or (most := area.bounds(offers)[1]) >= abs(excess):
            return ""
        groups = sorted((found, pieces) for found, pieces in _grouped(offers).items() if found != (0,))[::-1]
        clauses = [f"{self._named(pieces)[0]} by {offer}" for (offer,), pieces in groups]
        such = f": {'; '.join(clauses)}" if clauses else ""
        pieces = area.puzzle.game.nouns.pieces
        return f"The board is off balance by {abs(excess)}, and the {pieces} can be by {most} at most{such}."

    def _named(self, pieces: list[int]) -> tuple[str, str]:
        """The subject, and its form of 'cover'."""
        pool = self.area.puzzle.pool
        article = "the" if all(pool.pieces[piece].supply == 1 for piece in pieces) else "each"
        verb = "cover" if article == "the" and pieces[1:] else "covers"
        return f"{article} {listed(pool.names[piece] for piece in pieces)}", verb

    def _covering(self, sums: Sums, dark: str) -> str:
        """'Each L covers 1 or 3 dark cells'. The odd ones out come first."""
        game, groups, clauses = self.area.puzzle.game, _grouped(sums), list[str]()
        for found, pieces in sorted(groups.items(), key=lambda group: len(group[1])):
            who, verb = self._named(pieces)
            if len(clauses) + 1 == len(groups) and (len(pieces) > 1 or not game.has_named_pieces):
                who, verb = f"each {'other ' if clauses else ''}{game.nouns.piece}", "covers"
            if clauses:
                clauses.append(f"{who} {either(found)}")
            elif self.is_dark_and_light:
                clauses.append(f"{who} {verb} {either(found)} {dark} {'cell' if found == (1,) else 'cells'}")
            else:
                clauses.append(f"{who} {verb} a total of {either(found)}")
        return sentence(", and ".join(clauses) if len(clauses) < 3 else "; ".join(clauses))

    def _ending(self, sums: Sums) -> str:
        area, nouns, total, unit = self.area, self.area.puzzle.game.nouns, self.total, self.area.puzzle.pool.unit
        count, (least, most) = unit and len(area.cells) // unit, area.bounds(sums)
        some = (
            counted(count, nouns.piece, nouns.pieces) if unit else f"{nouns.pieces} that fill {len(area.cells)} cells"
        )
        pieces = f"Then {some} {'covers' if count == 1 else 'cover'}" if unit else "Then together they cover"
        if least == most or not least <= total <= most:
            bound = least if least == most else f"at least {least}" if total < least else f"at most {most}"
            return f"{pieces} {bound}, not {total}."
        parities = {piece: sorted({weight % 2 for weight in found}) for piece, found in sums.items()}
        fewest, most_odd = area.bounds(parities)
        if fewest == most_odd and (least - total) % 2:
            return f"{pieces} an {'odd' if least % 2 else 'even'} number, not {total}."
        return f"No {count} of those add up to {total}." if unit else f"No {some} cover just {total}."


def either(values: tuple[int, ...]) -> str:
    if len(values) > MOST_SUMS_LISTED - 1 and values[-1] - values[0] + 1 == len(values):
        return f"{values[0]} to {values[-1]}"
    return listed(map(str, values), "or")


def _grouped(sums: Sums) -> dict[tuple[int, ...], list[int]]:
    groups = defaultdict[tuple[int, ...], list[int]](list)
    for piece, found in sums.items():
        groups[tuple(found)].append(piece)
    return groups
