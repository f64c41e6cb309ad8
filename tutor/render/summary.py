"""The sentences that open and close a proof."""

from tutor.english import counted, listed
from tutor.geometry.puzzle import Puzzle
from tutor.proof.grades import grade
from tutor.proof.model import Proof

SEVERAL_TILINGS = "This board has several tilings, so some steps are free choices. A board with just one teaches more."
MOST_NAMED = 18


def title(puzzle: Puzzle) -> str:
    if puzzle.election and not puzzle.title:
        return f"Gerrymander with {counted(len(puzzle.cells), 'voter')}"
    return puzzle.title or f"A board of {counted(len(puzzle.cells), 'cell')}"


def task(puzzle: Puzzle) -> str:
    pool, area = puzzle.pool, len(puzzle.cells)
    if puzzle.election:
        return (
            f"Divide the {area} voters into connected districts of {pool.unit}, so that green (G) wins most of them "
            f"against purple (p). {puzzle.election.argument()}"
        )
    names = [piece.name if piece.supply in (1, None) else f"{piece.supply} of {piece.name}" for piece in pool.pieces]
    if pool.distinct_pentominoes and len(names) == 12:
        pieces = "the twelve pentominoes"
    elif len(names) > MOST_NAMED:
        pieces = f"the {len(names)} pieces of the set"
    else:
        pieces = f"the {'piece' if len(names) == 1 else 'pieces'} {listed(names)}"
    endless = [piece.name for piece in pool.pieces if piece.supply is None]
    if pool.area is not None and any(pool.demand(area)):
        terms = "using them all"
    elif all(piece.supply == 1 for piece in pool.pieces):
        terms = "using each at most once"
        pieces = f"{area // pool.unit} of {pieces}" if pool.unit and pool.can_fill(area) else pieces
    elif not endless:
        terms = "or with some of them"
    elif len(endless) == len(names):
        terms = "repeated as often as you like"
    else:
        terms = f"with as many of {listed(endless)} as you like"
    each = ", each at least once" if pool.area is None and pool.spec.all_pieces else ""
    return f"Cover the {counted(area, 'cell')} with {pieces}, {terms}{each}."


def introduction(proof: Proof) -> str:
    sentences = [task(proof.puzzle), "A string is a set of cells known to lie in one piece."]
    if proof.figures:
        band = grade(proof.outcome, proof.figures)
        size = f"The proof has {counted(proof.figures.steps, 'step')} and an effort of {proof.figures.effort:,}"
        sentences.append(
            f"{size}, which makes it {'an' if band[0] in 'aeiou' else 'a'} {band} puzzle." if band else f"{size}."
        )
        if proof.figures.oracle_steps:
            sentences.append(f"The oracle settles {counted(proof.figures.oracle_steps, 'supposition')} in it.")
    return proof.puzzle.worded(" ".join([*sentences, *([SEVERAL_TILINGS] if proof.outcome == "solved" else [])]))


def ending(proof: Proof) -> str:
    words = {
        "unique": "Solved. No step was a free choice, so this is the only tiling.",
        "solved": "Solved. Other choices lead to other tilings.",
        "unsolvable": "That dead end rests on no supposition, so the board has no tiling.",
    }
    return proof.puzzle.worded(words[proof.outcome])
