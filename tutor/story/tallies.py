"""Counts that a player can ask for: areas and their remainders, and the score."""

from tutor.drawing.positions import Groups
from tutor.proof.knowledge import Knowledge
from tutor.support.bits import lowest, size
from tutor.support.english import counted, listed


def area_lines(known: Knowledge, cell: int) -> list[str]:
    """The open areas, and the sides that the cell's string stands between."""
    index, unit = known.index, known.index.pool.unit

    def measured(area: int) -> str:
        remainder = f", remainder {size(area) % unit}" if unit else ""
        return f"{counted(size(area), 'cell')} from {index.puzzle.names[lowest(area)]}{remainder}"

    lines = [f"An area of {measured(area)}." for area in open_areas(known)]
    string = known.string[cell]
    sides = list(known.areas(index.everywhere & ~string, known.links[cell] & ~string))
    if len(sides) > 1:
        between = listed(f"({measured(side)})" for side in sides)
        lines.append(f"The string at {index.puzzle.names[cell]} stands between {between}.")
    return lines


def open_areas(known: Knowledge) -> list[int]:
    index = known.index
    areas = known.areas(index.everywhere, index.everywhere)
    return [area for area in areas if area not in index.lying_on or known.string[lowest(area)] != area]


def tally_lines(known: Knowledge, groups: Groups) -> list[str]:
    """The game's score, if it keeps one."""
    return known.index.puzzle.game.score([known.index.puzzle.cells_in(string) for string in sorted(groups, key=lowest)])
