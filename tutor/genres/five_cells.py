"""Five Cells, in which a number counts the walls round its cell. It is Palisade, whose regions may have other sizes."""

from tutor.genres.genre import SIDES, ClueInPosition, Coding, Genre
from tutor.support.bits import size
from tutor.support.english import counted


class FiveCells(Genre):
    genre, spoken = "five-cells", "Five Cells"
    pieces, crowding_piece, alphabet = "pentominoes", "P", "0123"
    rule = "A number says how many of its cell's four sides are walls, the border included."
    reasoning_rules = ("number", "two-numbers")
    coding, pzpr_name, is_in_palisade = Coding(hole=7, first_run=10, has_walls=False), "fivecells", True

    def clue_for(self, piece: str, joined_sides: int) -> str:
        return str(SIDES - joined_sides)

    def how_broken(self, clue: str, name: str, covers_it: bool, neighbours_covered: int) -> str:
        return f"would break the {clue} at {name}, by giving it {counted(SIDES - neighbours_covered, 'wall')}"

    def fault(self, clue: str, covers_it: bool, neighbours_covered: int) -> str:
        return f"{counted(SIDES - neighbours_covered, 'wall')}, not {clue}"

    def contradiction(self, *clues: ClueInPosition) -> str:
        one, *others = clues
        for other in others:
            # Two that are joined side by side share no neighbour, so their numbers say how many more cells they need.
            more = sum(SIDES - 1 - int(it.clue) for it in clues)
            is_wrong = one.beside & one.string & other.cell and not 0 < more <= self.pool().unit - 2
            return f"give the piece of the {one.clue} and the {other.clue} the wrong size" if is_wrong else ""
        if size(one.beside & one.string) > SIDES - int(one.clue):
            return f"give the {one.clue} too few walls"
        return f"give the {one.clue} too many walls" if size(one.beside & one.links) < SIDES - int(one.clue) else ""


class FourCells(FiveCells):
    genre, spoken = "four-cells", "Four Cells"
    pieces, crowding_piece, pzpr_name = "tetrominoes", "L", "fourcells"


class SixCells(FiveCells):
    """pzprjs has no such genre, and nobody knows the 35 hexominoes by name."""

    genre, spoken = "six-cells", "Six Cells"
    pieces, crowding_piece, pzpr_name = "hexominoes", "", ""
    has_named_pieces = False
