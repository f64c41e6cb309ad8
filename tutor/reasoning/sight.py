"""What can be seen in the workbench's current position, for the words to mention."""

import numpy as np

from tutor.bits import lowest, members
from tutor.geometry.table import Numbers
from tutor.native.cells import unpack
from tutor.reasoning.workbench import Workbench


class Sight:
    """A copy, which stays as it is when the workbench moves on."""

    def __init__(self, bench: Workbench) -> None:
        position, self._board = bench.desk.position, bench.board
        self._rows = {name: position.array(name).reshape(-1, 2).copy() for name in ("string", "exits", "holder")}
        self._live = position.array("live").copy()

    def string(self, cell: int) -> int:
        return unpack(self._rows["string"][cell])

    def holder(self, piece: int) -> int:
        return unpack(self._rows["holder"][piece])

    def exits(self, cell: int) -> set[int]:
        """The strings that the cell's string could join next."""
        return {self.string(other) for other in members(self._linked(cell) & ~self.string(cell))}

    def ways(self, cell: int) -> list[int]:
        return self._alive(self._board.array("over")[cell])

    def homes(self, piece: int) -> list[int]:
        return self._alive(self._board.array("homes")[piece])

    def sides(self, lifted: int) -> list[int]:
        """The areas beside the cells, once those are taken out."""
        doors, found = 0, []
        for cell in members(lifted):
            doors |= self._linked(cell) & ~lifted
        while doors:
            side, edge = 0, doors & -doors
            while edge:
                side |= edge & -edge
                edge = (edge | self._linked(lowest(edge))) & ~side & ~lifted
            found.append(side)
            doors &= ~side
        return found

    def _linked(self, cell: int) -> int:
        return unpack(self._rows["exits"][cell])

    def _alive(self, placements: Numbers) -> list[int]:
        bits = np.unpackbits((placements & self._live).view(np.uint8), bitorder="little")
        return list(np.flatnonzero(bits).tolist())
