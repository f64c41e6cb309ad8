"""What can be stated about a tiling."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Kind = Literal["merge", "split", "is", "claim", "place", "exclude", "contradiction"]
OPPOSITE_KIND: dict[Kind, Kind] = {"merge": "split", "split": "merge", "place": "exclude", "exclude": "place"}


class Fact(NamedTuple):
    kind: Kind
    cells: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()

    def opposite(self, all_pieces: Iterable[str]) -> "Fact":
        if self.kind == "is":
            return self._replace(pieces=tuple(piece for piece in all_pieces if piece not in self.pieces))
        return self._replace(kind=OPPOSITE_KIND[self.kind])
