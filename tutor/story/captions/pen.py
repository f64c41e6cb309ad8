"""Marks cells for a caption. Naming a mark is what puts it in the picture, so the two cannot disagree."""

from tutor.proof.model import COUNTED, OUTLINED, RINGED, ROOM, SHADED, Mark
from tutor.story.names import Names
from tutor.support.bits import size

FURTHER_MARKS = "ΓΔΘΛΞΠΣΦΨΩ"


class Pen:
    def __init__(self, say: Names, earlier: "Pen | None" = None) -> None:
        """In a strip of pictures, a string keeps the letter that an earlier pen gave it."""
        self._say, self._drawn = say, list[tuple[str, int]]()
        self._lettered: list[tuple[str, int]] = earlier._lettered[:] if earlier else []
        game = say.puzzle.game
        own = [
            it
            for it in game.string_marks + FURTHER_MARKS
            if it not in say.puzzle.pool.names or not game.has_named_pieces
        ]
        self._unused: list[str] = earlier._unused[:] if earlier else own

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(Mark(name, self._say.of(cells)) for name, cells in self._drawn)

    def name(self, cells: int) -> str:
        """The letter on these cells. A string that has grown keeps its letter."""
        for name, marked in self._drawn:
            if len(name) == 1 and marked & cells:
                return name
        drawn = dict(self._drawn)
        kept = (name for name, marked in self._lettered if not marked & ~cells and name not in drawn)
        self._drawn.append((next(kept, "") or self._unused.pop(0), cells))
        self._lettered.append(self._drawn[-1])
        return self._drawn[-1][0]

    def shade(self, *areas: int) -> str:
        """'the 4 shaded cells', or for two areas 'the 4+3 shaded cells'. A marked string goes by its letter."""
        if named := [name for name, marked in self._drawn if (marked,) == areas and len(name) == 1]:
            return named[0]
        self._drawn += [(SHADED, area) for area in areas if (SHADED, area) not in self._drawn]
        sizes = "+".join(str(size(area)) for area in areas)
        return "the shaded cell" if sizes == "1" else f"the {sizes} shaded cells"

    def room(self, cells: int) -> None:
        """Shades them, with no count."""
        self._drawn += [(ROOM, cells)] if cells else []

    def ring(self, clues: int) -> str:
        self._drawn.append((RINGED, clues))
        return self._say.clue(clues)

    def outline(self, cells: int) -> None:
        self._drawn.append((OUTLINED, cells))

    def count(self, cells: int) -> int:
        """Writes their number on them, with no shading."""
        self._drawn += [(COUNTED, cells)] if cells else []
        return size(cells)
