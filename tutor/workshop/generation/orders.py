"""What is asked for, and whether a board delivers it."""

from dataclasses import dataclass, replace
from math import log
from typing import NamedTuple

from tutor.errors import InputError
from tutor.formats.yaml_document import suggestion
from tutor.geometry.puzzle import Puzzle
from tutor.oracle.problem import ENDLESS, open_placements, tiling_problem
from tutor.oracle.search import finder
from tutor.proof.grades import BANDS, GRADES, grade
from tutor.reasoning.explain import explain
from tutor.reasoning.profile import load_profile
from tutor.reasoning.search.driver import first_line
from tutor.reasoning.search.prover import TooLong
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import DEPTH, LOOK, SUPPOSE
from tutor.reporting import Pulse
from tutor.workshop.generation import DEFAULT_BUDGET

# What a first proof and a finished one count for in a budget, in which a board that is only counted is 1.
DRAFT_PRICE, PROOF_PRICE = 10, 100
# Playouts seldom take more than this share off a first proof.
SHRINKAGE = 1.5
# The oracle's work on a board of about each grade. The search starts from these, and corrects them.
TYPICAL_WORK = {"intro": 2e3, "easy": 1e4, "medium": 4e4, "hard": 2e5, "fiendish": 7e5}
# The last grade has no upper end, but a board far past this is no longer worth solving.
MOST_LOAD = 3000
# Counting stops here, as so hard a board is fiendish anyway.
MOST_WORK = 30_000_000


@dataclass(frozen=True)
class Order:
    frame: Puzzle  # the cells to choose from, or the board to place pieces on
    piece_count: int | None  # None to place pieces
    grade: str | None = None
    needs: str | None = None
    seed: int = 0
    budget: int = DEFAULT_BUDGET

    def __post_init__(self) -> None:
        check_rule(self.needs)

    @property
    def typical(self) -> float:
        return log(TYPICAL_WORK[self.grade or "easy"])


class Glance(NamedTuple):
    tilings: int  # up to a limit
    difficulty: float  # the logarithm of the oracle's work


class Trial(NamedTuple):
    """`lean` is below 0 if the board is too easy, and above if it is too hard."""

    puzzle: Puzzle | None
    lean: int
    price: int


def check_rule(name: str | None) -> None:
    if name is not None and name not in (rules := [*load_profile().rules, "suppose"]):
        raise InputError(f"the default profile has no rule '{name}'{suggestion(name, rules)}")


def glance(puzzle: Puzzle, limit: int) -> Glance:
    problem = tiling_problem(puzzle)
    search = finder(problem, open_placements(puzzle, problem))
    while not search.finished and search.found < limit and search.work < MOST_WORK:
        search.advance(limit)
    return Glance(search.found if search.finished else limit, log(100 + search.work))


def try_out(puzzle: Puzzle, order: Order, pulse: Pulse) -> Trial:
    """Grades a board with one tiling. A first proof turns most boards away at a tenth of the cost."""
    if order.grade and (lean := _lean_of_draft(puzzle, order.grade, pulse)):
        return Trial(None, lean, DRAFT_PRICE)
    proof = explain(puzzle, progress=lambda _: pulse())
    assert proof.figures
    found = grade(proof.outcome, proof.figures)
    assert found
    lean = GRADES.index(found) - GRADES.index(order.grade or found)
    if lean or order.needs not in (None, *proof.rules()):
        return Trial(None, lean, PROOF_PRICE)
    return Trial(replace(puzzle, grade=found, effort=proof.figures.effort), 0, PROOF_PRICE)


def _lean_of_draft(puzzle: Puzzle, wanted: str, pulse: Pulse) -> int:
    deepest, most = BANDS.get(wanted, (ENDLESS, MOST_LOAD))
    try:
        line = first_line(Reasoner(Board(puzzle), load_profile()), SHRINKAGE * most, pulse)
    except TooLong:
        return 1
    depth = int((line.steps[:, DEPTH] + (line.steps[:, LOOK] == SUPPOSE)).max(initial=0))
    # The innermost supposition is usually told at once, and playouts may spare another.
    if depth > deepest + 2 or line.price > SHRINKAGE * most:
        return 1
    easier = list(BANDS.values())[: GRADES.index(wanted)]
    return -any(depth <= nesting + 1 and line.price <= load for nesting, load in easier)
