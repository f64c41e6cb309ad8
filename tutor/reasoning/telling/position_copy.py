"""What can be seen in the reasoner's current position, for the words to mention."""

from functools import cached_property

from tutor.native.cells import unpack
from tutor.oracle.bitsets import unpacked
from tutor.puzzle.table import Numbers
from tutor.reasoning.search.reasoner import Reasoner
from tutor.support.bits import members
from tutor.support.flooding import areas, around


class PositionCopy:
    """A copy, which stays as it is when the reasoner moves on."""

    def __init__(self, reasoner: Reasoner) -> None:
        position, self._board = reasoner.view.position, reasoner.board
        self._rows = {name: position.array(name).reshape(-1, 2).copy() for name in ("string", "exits", "holder")}
        self._live = position.array("live").copy()

    def string(self, cell: int) -> int:
        return unpack(self._rows["string"][cell])

    def holder(self, piece: int) -> int:
        return unpack(self._rows["holder"][piece])

    def exits(self, cell: int) -> set[int]:
        """The strings that the cell's string could join next."""
        return {self.string(other) for other in members(unpack(self._rows["exits"][cell]) & ~self.string(cell))}

    def ways(self, cell: int) -> list[int]:
        return self._alive(self._board.array("over")[cell])

    def homes(self, piece: int) -> list[int]:
        return self._alive(self._board.array("homes")[piece])

    def sides(self, lifted: int) -> list[int]:
        """The areas beside the cells, once those are taken out."""
        return list(areas(self._links, ~lifted, around(self._links, lifted) & ~lifted))

    @cached_property
    def _links(self) -> list[int]:
        return list(map(unpack, self._rows["exits"]))

    def _alive(self, placements: Numbers) -> list[int]:
        return unpacked(placements & self._live)
