"""Says whether a position can be finished, in how many ways, and if it cannot, what to take back."""

from dataclasses import replace
from itertools import combinations, islice

from tutor.oracle.counting import count_within
from tutor.oracle.no_tiling import reason_for_none
from tutor.oracle.problem import open_placements
from tutor.oracle.search import BUDGET, few_tilings
from tutor.proof.game import History, position_after
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Proof
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Mask
from tutor.support.english import listed
from tutor.support.reporting import Report, about
from tutor.teaching.refutation import Refutation

MOST_LIFTED, MOST_TRIES = 3, 300


def is_possible(position: Puzzle, report: Report) -> bool:
    return bool(few_tilings(position, _open(position), position.start, 1, about(report, "Asking the oracle")))


def ways_to_finish(position: Puzzle, report: Report) -> int | None:
    """None if they are too many to count in about half a minute."""
    return count_within(position, _open(position), BUDGET, about(report, "Counting the tilings"))


def good_news(history: History, ways: int | None) -> str:
    return f"{_subject(history)} can be finished, in {_in_words(ways)}."


def bad_news(history: History, refutation: Proof | None, report: Report) -> str:
    position, last = position_after(history), len(history.moves) - 1
    sound = next((at for at in range(last, -1, -1) if is_possible(position_after(history.until(at)), report)), None)
    sentences = [f"{_subject(history)} cannot be finished: no {position.game.nouns.tiling} is left."]
    sentences.append(_main_idea(position, refutation, report))
    if history.moves and sound is None:
        sentences.append("There was none before the first move either.")
    elif sound is not None and sound < last:
        sentences.append(f"It went wrong earlier, at move {sound + 1}.")
    sentences.append(_what_to_lift(position, history.states[-1].facts if sound is not None else (), report))
    return " ".join(filter(None, sentences))


def _main_idea(position: Puzzle, refutation: Proof | None, report: Report) -> str:
    steps = refutation.steps if refutation else ()
    if (not steps or steps[-1].weights) and (
        reason := reason_for_none(position, about(report, "Looking for a reason"))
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
        rest = replace(position, placed=tuple(piece for piece in position.placed if piece not in lifted))
        if is_possible(rest, report):
            named = listed(f"{position.game.the(piece.piece)} at {cell_name(piece.cells[0])}" for piece in lifted)
            return f"Lift {named}, and the board can be finished in {_in_words(ways_to_finish(rest, report))}."
    return ""


def _open(position: Puzzle) -> Mask:
    return open_placements(position)


def _subject(history: History) -> str:
    return "That move" if history.moves else "This position"


def _in_words(ways: int | None) -> str:
    return (
        "more ways than can be counted quickly" if ways is None else "just one way" if ways == 1 else f"{ways:,} ways"
    )
