import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

import tutor
from tests.boards import frames, tilings_by_xcover
from tutor.formats.proof_files import read_proofs
from tutor.oracle.colouring.solving import by_remainders
from tutor.oracle.no_tiling import reason_for_none
from tutor.proof.knowledge import Knowledge
from tutor.proof.weights import open_area
from tutor.reasoning.profiles.profile import load_profile
from tutor.support.reporting import no_report

LESS_A_CORNER = "/".join([".#######", *["########"] * 7])
WEIGHED = "#.#####/#######/#######/##.####/#..#.##/###.###"
MUTILATED = "/".join([".#########", *["#" * 10] * 8, "#########."])


@pytest.mark.parametrize(
    ("board", "pieces", "sentence"),
    [
        (
            "10x10",
            "tetrominoes:I",
            "Each I covers 1 shaded cell. Then 25 pieces cover 25, not 26. So it cannot be tiled.",
        ),
        (
            "6x6",
            "tetrominoes:L",
            "Each L covers 1 or 3 shaded cells. Then 9 pieces cover an odd number, not 18. So it cannot be tiled.",
        ),
        (
            LESS_A_CORNER,
            "trominoes:I",
            "Each I covers 1 shaded cell. Then 21 pieces cover 21, not 20. So it cannot be tiled.",
        ),
    ],
)
def test_a_colouring_in_one_step(board, pieces, sentence):
    proof = tutor.explain(tutor.load(board, pieces=pieces, repeat=True))
    (step,), saved = proof.steps, tutor.proof_json(proof)
    assert sentence in step.caption
    assert sum(look.shaded for look in list(frames(proof))[1].scene.looks.values()) == sum(dict(step.weights).values())
    assert tutor.check(read_proofs(saved)[0]).valid


def test_the_checker_weighs_for_itself():
    proof = tutor.explain(tutor.load("6x6", pieces="tetrominoes:L", repeat=True))
    (step,) = proof.steps
    for weights, flaw in [
        ((("a1", step.weights[0][1] + 1), *step.weights[1:]), "adds up"),
        (step.weights[1:], "whole closed areas"),
    ]:
        assert flaw in tutor.check(replace(proof, steps=(replace(step, weights=weights),))).reason


@pytest.mark.parametrize(
    ("board", "pieces", "reason"),
    [
        ("10x10", "tetrominoes:L --repeat", "every second row"),
        ("30x30", "tetrominoes:L --repeat", "225 pieces cover an odd number"),
        (MUTILATED, "dominoes --repeat", "checkerboard"),
        ("8x7", "one-sided-tetrominoes:IIOOTTTLLJJSZZ", "Each T covers 1 or 3"),
        ("3x4", "pentominoes", "no multiple of 5"),
        ("####.######", "pentominoes", "No piece fits over a1"),
    ],
)
def test_an_answer_of_none_has_its_reason(run, board, pieces, reason):
    for command in ("count", "solve"):
        assert reason in json.loads(run(command, board, "--pieces", *pieces.split(), "--json").out)["reason"]


def test_a_hint_gives_the_colouring(run):
    found = json.loads(run("hint", "10x10", "--pieces", "tetrominoes:L", "--repeat", "--json").out)
    assert (found["rule"], found["tilings_left"]) == ("weights", 0)


def test_weights_by_remainders_where_no_pattern_is_tried():
    area = open_area(
        known := Knowledge.at_start(tutor.load("6x6", pieces="tetrominoes:L", repeat=True)), known.index.everywhere
    )
    assert area.is_refuted_by(next(by_remainders(area, no_report)))


@pytest.mark.parametrize("pieces", ["dominoes", "tetrominoes:LT", "trihexes:ab", "triamonds", "trominoes:I+dominoes"])
def test_no_board_with_a_tiling_gets_a_reason(pieces):
    chance, frame, reasons = (
        random.Random(0),
        tutor.load("3x3" if "iam" in pieces else "4x5", pieces=pieces, repeat=True),
        0,
    )
    for _ in range(25):
        area = (len(frame.cells) - chance.randint(2, 5)) // (frame.pool.unit or 1) * (frame.pool.unit or 1)
        puzzle = replace(frame, cells=tuple(sorted(chance.sample(frame.cells, area))))
        if reason_for_none(puzzle, no_report):
            reasons += 1
            assert tilings_by_xcover(puzzle) == []
    assert reasons


def test_only_a_profile_lets_weights_into_a_proof_with_a_tiling():
    puzzle, plain = tutor.load("minotaur-s2"), load_profile("by-eye")
    assert "weights" not in tutor.explain(puzzle).rules()
    puzzle = tutor.load(WEIGHED, pieces="tetrominoes:IL", repeat=True)
    proofs = [
        tutor.explain(puzzle, heuristic=with_fields(plain, weights_anywhere=anywhere)) for anywhere in (False, True)
    ]
    assert ["weights" in proof.rules() for proof in proofs] == [False, True]
    assert proofs[1].figures.load < proofs[0].figures.load


def test_the_oracle_is_not_waited_for_without_end(run, monkeypatch):
    monkeypatch.setattr("tutor.oracle.search.BUDGET", 3)
    for command in ("hint", "explain"):
        result = run(command, "10x10", "--pieces", "tetrominoes:L", "--repeat")
        assert result.status == 1
        assert "searches for as long as it takes" in result.err


def test_weights_are_found_after_the_caller_has_used_highs_with_other_threads():
    script = """
import highspy, tutor
solver = highspy.Highs()
solver.setOptionValue("output_flag", False), solver.setOptionValue("threads", 2), solver.addVar(0, 1), solver.run()
from tutor.oracle.colouring.solving import by_programming
from tutor.proof.knowledge import Knowledge
from tutor.proof.weights import open_area
known = Knowledge.at_start(tutor.load("mutilated-chessboard"))
area = open_area(known, known.index.everywhere)
print(any(map(area.is_refuted_by, by_programming(area, lambda: None))))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "True\n"
