"""Says whether a position can be finished, in how many ways, and if it cannot, what to take back."""

from dataclasses import replace
from itertools import combinations, islice

from tutor.coaching.refutation import Refutation
from tutor.english import counted, listed
from tutor.geometry.facts import Fact
from tutor.geometry.lattice import cell_name
from tutor.geometry.puzzle import Puzzle
from tutor.oracle.counting import count
from tutor.oracle.reasons import reason_for_none
from tutor.proof.game import History, position_after
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Proof
from tutor.reporting import Report

MOST_LIFTED, MOST_TRIES = 3, 300


def verdict(history: History, tilings: int, refutation: Proof | None, report: Report) -> str:
    position = position_after(history)
    nouns, subject = position.game.nouns, "That move" if history.moves else "This position"
    if tilings:
        return f"{subject} can be finished, in {'just one way' if tilings == 1 else f'{tilings:,} ways'}."
    sentences = [f"{subject} cannot be finished: no {nouns.tiling} is left.", _main_idea(position, refutation, report)]
    sound = next(
        (at for at in reversed(range(len(history.moves))) if _left(position_after(history.until(at)), 1, report)), None
    )
    if history.moves and sound != len(history.moves) - 1:
        sentences.append(
            "There was none before the first move either."
            if sound is None
            else f"It went wrong earlier, at move {sound + 1}."
        )
    sentences.append(_what_to_lift(position, history.states[-1].facts if sound is not None else (), report))
    return " ".join(filter(None, sentences))


def _main_idea(position: Puzzle, refutation: Proof | None, report: Report) -> str:
    steps = refutation.steps if refutation else ()
    if (not steps or steps[-1].weights) and (
        reason := reason_for_none(position, lambda: report("Looking for a reason"))
    ):
        return reason
    return Refutation(CONTRADICTION, Knowledge.at_start(position), steps).idea


def _what_to_lift(position: Puzzle, played: tuple[Fact, ...], report: Report) -> str:
    """The fewest pieces, and the latest. If the player has laid none, those in the picture may go."""
    own = [set(fact.cells) for fact in reversed(played) if fact.kind == "place"]
    laid = [piece for cells in own for piece in position.placed if set(map(cell_name, piece.cells)) == cells]
    laid = laid if played else list(position.placed)
    choices = (lifted for size in range(1, MOST_LIFTED + 1) for lifted in combinations(laid, size))
    for lifted in islice(choices, MOST_TRIES):
        if _left(
            rest := replace(position, placed=tuple(piece for piece in position.placed if piece not in lifted)),
            1,
            report,
        ):
            named = listed(f"{position.game.the(piece.piece)} at {cell_name(piece.cells[0])}" for piece in lifted)
            return f"Lift {named}, and the board can be finished in {counted(_left(rest, None, report), 'way')}."
    return ""


def _left(position: Puzzle, limit: int | None, report: Report) -> int:
    report("Looking for what to take back")
    return count(position, limit=limit, progress=lambda _: report("Looking for what to take back")).found
