"""Counts that a player can ask for: areas and their remainders, and the votes in each district."""

from tutor.bits import bit_set, lowest, size
from tutor.english import counted, listed
from tutor.proof.knowledge import Knowledge
from tutor.render.positions import Groups

MOST_TALLIES = 8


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
    """The score, and then the votes in each district so far."""
    puzzle, lines, wins = known.index.puzzle, [], [0, 0]
    assert puzzle.election
    greens = bit_set(puzzle.number[cell] for cell in puzzle.voters or ())
    for string in sorted(groups, key=lowest):
        green, purple = size(string & greens), size(string & ~greens)
        result = ""
        if size(string) == puzzle.election.district_size:
            wins[green > purple] += 1
            result = " won" if green > purple else " lost"
        lines.append(f"{puzzle.names[lowest(string)]:3} {green} G, {purple} p{result}")
    score = f"Green {wins[1]} of {puzzle.election.wins_needed}, purple {wins[0]}"
    return [score, *lines[:MOST_TALLIES], *[f"and {len(lines) - MOST_TALLIES} more"] * (len(lines) > MOST_TALLIES)]
