"""Pentominous, in which a letter names the shape over its cell, and no two pieces of one shape may touch."""

from tutor.genres.genre import ClueInPosition, Coding, Genre
from tutor.puzzle.pool import PENTOMINOES


class Pentominous(Genre):
    genre, spoken = "pentominous", "Pentominous"
    pieces, crowding_piece, alphabet = "pentominoes", "P", PENTOMINOES
    rule = "No two of one shape may share an edge, and a letter gives the shape over its cell."
    twins_clash, string_marks = True, "★▲●■◆▼"  # A letter would look like a clue.
    reasoning_rules, clues_read_together, most_clues_read = ("letters", "between-twins", "letter-shape"), 2, 8
    coding, pzpr_name = Coding(hole=12, first_run=16, has_walls=True), "pentominous"

    def piece_named_by(self, clue: str) -> str:
        return clue

    def clue_for(self, piece: str, joined_sides: int) -> str:
        return piece

    def breaks(self, clue: str, piece: str, covers_it: bool, neighbours_covered: int) -> bool:
        """A piece that touches its own letter from outside would touch the piece over that."""
        return piece != clue if covers_it else piece == clue and neighbours_covered > 0

    def how_broken(self, clue: str, name: str, covers_it: bool, neighbours_covered: int) -> str:
        return f"would cover the clue {clue} at {name}" if covers_it else f"would touch its twin, the {clue} at {name}"

    def fault(self, clue: str, covers_it: bool, neighbours_covered: int) -> str:
        return f"is no {clue}" if covers_it else f"touches {clue}"

    def contradiction(self, *clues: ClueInPosition) -> str:
        """Strings of one letter that touch would be one piece, which must have that shape."""
        one, *others = clues
        if any(it.string & one.string and (it.clue not in ("", one.clue) or one.clue in it.lacks) for it in clues):
            return f"put the {one.clue} in one piece with what is no {one.clue}"
        group = [one]
        for it in group:
            group += (
                near
                for near in others
                if near.clue == one.clue and near.string & it.string_border and near not in group
            )
        shape = {cell for it in group for cell in it.shape}
        if any(it.apart & near.string for it in group for near in group) or not self.pool().has_part(one.clue, shape):
            return f"make two {one.clue}s touch" if group[1:] else f"make a string that is no part of the {one.clue}"
        return ""


class Tetrominous(Pentominous):
    genre, spoken, pzpr_name = "tetrominous", "Tetrominous", "tetrominous"
    pieces, crowding_piece, alphabet = "tetrominoes", "L", "ILOST"
