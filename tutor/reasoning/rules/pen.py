"""Marks cells for a caption. Naming a mark is what puts it in the picture, so the two cannot disagree."""

from tutor.bits import size
from tutor.proof.model import COUNTED, SHADED, STAR, Mark
from tutor.proof.names import Names

LETTERS = "ABCDEHJKMQRΓΔΘΛΞ"


class Pen:
    def __init__(self, say: Names) -> None:
        self._say, self._drawn = say, list[tuple[str, int]]()
        self._unused = [letter for letter in LETTERS if letter not in say.puzzle.pool.names]

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(Mark(name, self._say.of(cells)) for name, cells in self._drawn)

    def name(self, cells: int) -> str:
        """The letter on these cells. A string that has grown keeps its letter."""
        for name, marked in self._drawn:
            if marked & cells and name not in (SHADED, COUNTED):
                return name
        self._drawn.append((self._unused.pop(0), cells))
        return self._drawn[-1][0]

    def star_next(self) -> None:
        self._unused.insert(0, STAR)

    def shade(self, *areas: int) -> str:
        """'the 4 shaded cells', or for two areas 'the 4 + 3 shaded cells'. A marked string goes by its letter."""
        if named := [name for name, marked in self._drawn if (marked,) == areas and name not in (SHADED, COUNTED)]:
            return named[0]
        self._drawn += [(SHADED, area) for area in areas]
        sizes = " + ".join(str(size(area)) for area in areas)
        return "the shaded cell" if sizes == "1" else f"the {sizes} shaded cells"

    def count(self, cells: int) -> int:
        """Writes their number on them, with no shading."""
        self._drawn += [(COUNTED, cells)] * bool(cells)
        return size(cells)
