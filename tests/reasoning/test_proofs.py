"""The reasoner against the checker, the oracle and xcover."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.boards import explained, tilings_by_xcover, turned
from tutor.audit.soak import POOLS, random_puzzle
from tutor.formats.loading import bundled_names
from tutor.formats.proof_files import read_proofs
from tutor.proof.checker import verify_own_steps
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import walk
from tutor.reasoning.profiles.profile import bundled_profiles, load_profile
from tutor.reasoning.proof_steps.conversion import proof_steps
from tutor.reasoning.search.driver import Budget, find_line
from tutor.reasoning.search.loads import QUICK_TRY_PENALTY
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.board import Board
from tutor.story.telling import tell
from tutor.support.reporting import no_report
from tutor.teaching.library import collection

MEDIUM = "#######/####.#./#####.#/###.###/#.#.###/####.##"


def outcome_of(tilings):
    return {0: "unsolvable", 1: "unique"}.get(tilings, "solved")


@pytest.mark.parametrize("pool", POOLS)
@settings(max_examples=20)
@given(seed=st.integers(0, 10**6), pieces=st.integers(1, 7), profile=st.sampled_from([*bundled_profiles(), "pieces"]))
@pytest.mark.slow_after_first
def test_random_boards(pool, seed, pieces, profile):
    puzzle = random_puzzle(seed, POOLS[pool], pieces)
    proof = tutor.explain(puzzle, **({"method": "pieces"} if profile == "pieces" else {"heuristic": profile}))
    tilings = len(tilings_by_xcover(puzzle))
    assert tutor.count(puzzle).tilings == tilings
    assert proof.outcome == outcome_of(tilings)
    assert proof.figures.oracle_steps == 0
    assert profile == "pieces" or proof.figures.most_ways <= 12
    (reread,) = read_proofs(tutor.proof_json(proof))
    assert tutor.check(reread).figures == proof.figures


@pytest.mark.parametrize(
    "name", [name for name in bundled_names() if name != "sollbruchstelle" and not tutor.load(name).grade]
)
def test_bundled_puzzles(name):
    proof = explained(name)
    assert proof.outcome == outcome_of(tutor.count(proof.puzzle, limit=2).found)
    assert proof.figures.oracle_steps == 0


@pytest.mark.parametrize("name", ["minotaur-s2", "minotaur-trial-5", MEDIUM])
def test_every_step_is_needed(name):
    proof = explained(name)
    used = {number for step in proof.walk() for number in step.uses}
    knows = Knowledge.at_start(proof.puzzle)
    for step in proof.steps:
        others = [fact for other in proof.steps if other is not step for fact in other.concludes]
        assert step.id in used or not knows.after(*others).is_tiling()
    for step in proof.walk():
        assert {inner.id for inner in step.steps[:-1]} <= used


@pytest.mark.parametrize(
    ("name", "load"), [("minotaur-p5", 21), ("minotaur-s2", 51), ("minotaur-area", 463), (MEDIUM, 99)]
)
def test_proofs_get_no_heavier(name, load):
    """The search is repeatable. A gain fails too, so that the figure is lowered and leaves no room for a later rise."""
    assert explained(name).figures.load == pytest.approx(load, rel=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("pool", ["pentominoes", "one-sided", "hexiamonds", "tetrahexes"])
def test_a_turned_or_flipped_board_gets_the_same_figures(pool):
    puzzles = (random_puzzle(seed, POOLS[pool], 7) for seed in range(50))
    puzzle = next(puzzle for puzzle in puzzles if tutor.explain(puzzle).figures.depth)
    assert len({tutor.explain(turned(puzzle, motion)).figures for motion in range(0, 2 * puzzle.lattice.turns, 3)}) == 1


@pytest.mark.slow
def test_the_search_weighs_proofs_as_the_checker_does():
    """Putting a line into words drops the facts that nothing needs, and now and then a step with them."""
    gaps = []
    for puzzle in list(collection().values())[:40]:
        line = find_line(reasoner := Reasoner(Board(puzzle), load_profile()), Budget(), no_report).line
        steps = proof_steps(reasoner, line.steps, no_report)
        reading = tell(verify_own_steps(Knowledge.at_start(puzzle), steps, no_report), steps, no_report)
        tries = sum(step.at_once for step in walk(reading.steps))
        gaps.append(1 - (reading.figures.load + QUICK_TRY_PENALTY * tries) / line.load)
    assert gaps.count(0) >= 37
    assert 0 <= min(gaps) <= max(gaps) < 0.07


@pytest.mark.slow
def test_the_oracle_settles_the_hardest_suppositions():
    whole = explained("minotaur-area", max_steps=None)
    short = explained("minotaur-area", max_steps=whole.figures.steps // 3)
    assert whole.figures.oracle_steps == 0
    assert short.outcome == "unique"
    assert short.figures.steps <= whole.figures.steps // 3
    assert ["computer" in step.text for step in short.walk() if step.by == "oracle"] == [
        True
    ] * short.figures.oracle_steps
    assert short.figures.oracle_steps > 0


def test_choices_say_that_a_search_vouches_for_them():
    choices = [step for step in explained("scott").walk() if step.by == "choice"]
    assert choices
    assert all("search by computer" in step.text for step in choices)


def test_pieces_placed_beforehand_need_no_step():
    proof = explained("PP.#./PP###/P.#..")
    assert proof.outcome == "unique"
    assert proof.figures.steps == 1
    assert tutor.explain("PP.F./PPFFF/P.F..", cell="#").steps == ()
    assert not tutor.check(replace(proof, puzzle=replace(proof.puzzle, placed=()))).valid


def test_a_board_of_128_cells():
    proof = tutor.explain(tutor.load("8x16", pieces="tetrominoes:ILO", repeat=True))
    assert proof.outcome == "solved"
    with pytest.raises(tutor.InputError, match="513 cells"):
        tutor.explain(tutor.load("3x171", pieces="trominoes", repeat=True))


def test_whole_pieces_suppose_only_placements_and_cost_more():
    pieces = explained(MEDIUM, method="pieces")
    assert {step.by for step in pieces.walk()} == {"ways", "supposing"}
    assert {step.suppose.kind for step in pieces.walk() if step.suppose} <= {"place", "exclude"}
    assert pieces.figures.load > 2 * explained(MEDIUM).figures.load


def test_a_piece_that_is_needed_twice(run, tmp_path):
    keys = json.dumps({"board": "1x4", "shapes": {"dot": "#", "bar": "##"}, "counts": {"dot": "any", "bar": "2-any"}})
    proof = tutor.explain(keys)
    assert (proof.outcome, tutor.check(proof).valid) == ("unique", True)
    assert "Two of the bar are needed, on 4 cells, but it can lie only on 3 cells" in proof.steps[0].at_length
    assert tutor.grade(keys).outcome == "unique"
    assert not tutor.why(keys, "place dot a1").possible
    assert run("print", keys, "-o", tmp_path / "sheet.html").status == 0
