"""A genre's rules as they are written, with no table and no oracle."""

from tutor.puzzle.lattice import SQUARE, Cell
from tutor.puzzle.puzzle import Puzzle


def tilings_by_the_rules(puzzle: Puzzle) -> int:
    clues = {cell: clue for cell in puzzle.cells if (clue := puzzle.game.mark(cell))}

    def keeps_to_them(name: str, cells: set[Cell], laid: dict[Cell, str]) -> bool:
        beyond = {cell: [near for near in SQUARE.neighbours(cell) if near not in cells] for cell in cells}
        if puzzle.game.genre.endswith("-cells"):
            return all(int(clues[cell]) == len(beyond[cell]) for cell in cells & clues.keys())
        is_named = all(clues.get(cell, name) == name for cell in cells)
        return is_named and all(laid.get(near) != name for cell in cells for near in beyond[cell])

    def tilings(left: set[Cell], laid: dict[Cell, str]) -> int:
        if not left:
            return 1
        (row, column), found = min(left), 0
        for piece in puzzle.pool.pieces:
            for shape in piece.orientations:
                cells = {(row + down - shape[0][0], column + right - shape[0][1]) for down, right in shape}
                if cells <= left and keeps_to_them(piece.name, cells, laid):
                    found += tilings(left - cells, laid | dict.fromkeys(cells, piece.name))
        return found

    return tilings(set(puzzle.cells), {})
