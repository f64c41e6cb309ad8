import json
from dataclasses import replace

import pytest
from msgspec import structs

import tutor
from tests.boards import explained, frames, turned
from tutor.formats.proof_files import read_proofs
from tutor.proof.checker import Checker
from tutor.reasoning.profiles.profile import load_profile

AMBIGUOUS = "###.###/##.####/#######/#.###.#/.######"


@pytest.mark.parametrize(
    ("board", "pieces"),
    [("5x5", "LYTPW"), ("3x5", "LTY"), ("2x2", "dominoes:DD"), ("2x4", "one-sided-tetrominoes:LLJJ")],
)
def test_a_board_that_is_unique_up_to_symmetry_has_a_grade(board, pieces, monkeypatch):
    proof = tutor.explain(tutor.load(board, pieces=pieces))
    choices = [step for step in proof.steps if step.by == "choice"]
    assert (proof.outcome, bool(proof.grade), proof.is_only_tiling) == ("solved", True, True)
    assert choices[0].caption.startswith("By symmetry we may take")
    monkeypatch.setattr(Checker, "_tilings", lambda *_: pytest.fail("it asked the oracle"))
    assert tutor.check(read_proofs(tutor.proof_json(proof))[0]).valid


def test_it_is_the_same_for_a_turned_board():
    puzzle = tutor.load("3x5", pieces="LTY")
    assert len({tutor.explain(turned(puzzle, motion)).figures for motion in range(8)}) == 1


def test_a_free_choice_cannot_pass_for_one_by_symmetry():
    proof = explained("3x5")
    assert proof.grade is None
    steps = tuple(replace(step, by_symmetry=step.by == "choice") for step in proof.steps)
    assert "symmetry does not allow" in tutor.check(replace(proof, steps=steps)).reason


def test_a_hint_chooses_by_symmetry(run):
    assert json.loads(run("hint", "5x5", "--pieces", "LYTPWX", "--json").out)["rule"] == "symmetry"


def test_a_mirrored_case_is_told_once():
    proof = tutor.explain("5x5", pieces="FINTWXZ", heuristic=structs.replace(load_profile(), patterns=()))
    steps = {step.id: step for step in proof.walk()}
    repeats = [(step, steps[step.same_as]) for step in steps.values() if step.suppose and step.same_as]
    assert any(set(step.suppose.cells) != set(first.suppose.cells) for step, first in repeats)


@pytest.fixture(scope="module")
def assumed():
    return tutor.explain(tutor.load(AMBIGUOUS), heuristic="by-eye", assume_unique=True)


def test_assuming_uniqueness_shortens_a_proof_and_says_so(assumed):
    saved = json.loads(tutor.proof_json(assumed))
    assert saved["assumes"] == "unique"
    assert "uniqueness" in assumed.rules()
    assert assumed.figures.load < tutor.explain(assumed.puzzle, heuristic="by-eye").figures.load
    assert "assumes that there is just one" in next(frames(assumed)).text
    assert tutor.check(read_proofs(json.dumps(saved))[0]).valid


def test_the_checker_holds_a_proof_to_its_assumption(assumed, run):
    def unmoved(steps):
        return tuple(
            replace(step, steps=unmoved(step.steps), moves=tuple((a, a) for a, _ in step.moves)) for step in steps
        )

    assert "does not say that it assumes" in tutor.check(replace(assumed, assumes=None)).reason
    assert "may be the same" in tutor.check(replace(assumed, steps=unmoved(assumed.steps))).reason
    assert "that is not so" in tutor.check(replace(explained("3x5"), assumes="unique")).reason
    assert "several tilings" in run("explain", "3x5", "--assume-unique").err
