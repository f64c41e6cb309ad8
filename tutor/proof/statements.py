"""A fact as a clause."""

from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import listed


def stated(fact: Fact, puzzle: Puzzle) -> str:
    nouns, the, pieces, cells = puzzle.game.nouns, puzzle.game.the, puzzle.pool.names, fact.cells
    match fact.kind:
        case "merge" | "split":
            return f"{listed(cells)} are in " + (
                f"one {nouns.piece}" if fact.kind == "merge" else f"different {nouns.pieces}"
            )
        case "is" if len(pieces) < 2 * len(fact.pieces) < 2 * len(pieces):
            return f"{cells[0]} is not in {the(*fact.opposite(pieces).pieces, conjunction='or')}"
        case "is":
            return f"{cells[0]} is in {the(*fact.pieces, conjunction='or')}"
        case "claim":
            return f"{listed(cells)} use up {the(*fact.pieces)}"
        case "place" | "exclude":
            return f"{the(*fact.pieces)} {'lies' if fact.kind == 'place' else 'does not lie'} on {' '.join(cells)}"
    return f"this cannot be {nouns.tiled}"
