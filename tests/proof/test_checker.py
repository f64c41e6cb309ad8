"""The checker accepts sound proofs by any rule, and rejects doctored ones at the right step."""

import copy
import json
import subprocess
import sys
from dataclasses import replace

import pytest

import tutor
from tests.boards import explained
from tutor.formats.proof_files import read_proofs
from tutor.proof.model import Figures
from tutor.puzzle.facts import Fact
from tutor.story.explain import check


def step(number, by, concludes, uses=(), **more):
    return {"id": number, "by": by, "rule": "any", "text": "Words.", "uses": list(uses), "concludes": concludes, **more}


def merges(first, *others):
    return [["merge", first, other] for other in others]


# The board is ##.#. / ##### / #.#..
SOUND = {
    "format": "tutor-proof/1",
    "puzzle": {"board": ["##.#.", "#####", "#.#.."], "pieces": "FILNPTUVWXYZ"},
    "outcome": "unique",
    "steps": [
        step(1, "counting", merges("d2", "d1", "e2"), focus=["d2"]),
        step(
            2,
            "supposing",
            [["split", "b2", "c2"]],
            suppose=["merge", "b2", "c2"],
            closing="So.",
            steps=[step(3, "counting", [["contradiction"]], [2], focus=["b2"])],
        ),
        step(4, "ways", [["place", "F", ["d1", "c2", "d2", "e2", "c3"]]], [1, 2], focus=["d2"]),
        step(5, "counting", merges("a1", "b1", "a2", "b2", "a3"), [2], focus=["a1"]),
    ],
}


def verdict(data):
    return tutor.check(read_proofs(json.dumps(data))[0])


def one_step(board, outcome, *steps, **puzzle):
    return {
        "format": "tutor-proof/1",
        "puzzle": {"board": board.split("/"), **puzzle},
        "outcome": outcome,
        "steps": steps,
    }


def test_a_sound_proof_and_its_figures():
    found = verdict(SOUND)
    assert found.valid
    # Counting 1, supposing 1 + 1, one string with one way 2, counting 1.
    assert found.figures == Figures(
        steps=5, depth=1, most_ways=1, choices=0, oracle_steps=0, load=11, nesting=1, heaviest=4
    )


@pytest.mark.parametrize(
    ("path", "value", "failing", "reason"),
    [
        ((0, "concludes"), merges("d2", "d1", "b2"), 1, "counting does not show that d2 and b2"),
        ((0, "concludes"), [["split", "d2", "d1"]], 1, "counting does not show"),
        ((0, "concludes"), [["is", "d2", ["F"]]], 1, "counting cannot show"),
        ((0, "concludes"), [["contradiction"]], 1, "no contradiction"),
        ((0, "concludes"), merges("d2", "c1"), 1, "no cell c1"),
        ((0, "concludes"), [], 1, "needs a conclusion"),
        ((0, "uses"), [1], 1, "uses step 1"),
        ((1, "concludes"), [["split", "a1", "b1"]], 2, "may conclude only that b2 and c2"),
        ((1, "concludes"), [["split", "b2", "c2"], ["merge", "a1", "b1"]], 2, "only one fact"),
        ((1, "steps"), [], 2, "no contradiction"),
        ((1, "suppose"), ["merge", "a2", "b2"], 3, "no contradiction"),
        ((1, "suppose"), ["claim", ["F"], ["a1"]], 2, "cannot be supposed"),
        ((1, "by"), "counting", 2, "only a supposition has a block"),
        ((2, "uses"), [3], 4, "uses step 3, which does not hold here"),
        ((2, "id"), 7, 7, "should be 4"),
        ((2, "concludes"), [["is", "d2", ["P"]]], 4, "the F on d1 c2 d2 e2 c3 is a way that stays open"),
        ((2, "concludes"), [["place", "P", ["d1", "c2", "d2", "e2", "c3"]]], 4, "do not make the piece P"),
        ((2, "focus"), ["F"], 4, "need not use it"),
        ((2, "focus"), [], 4, "needs a focus"),
        ((2, "by"), "choice", 4, "not free"),
        ((3, "concludes"), merges("a1", "b1"), None, "neither tile the board nor refute it"),
    ],
)
def test_doctored_proofs(path, value, failing, reason):
    doctored = copy.deepcopy(SOUND)
    doctored["steps"][path[0]][path[1]] = value
    found = verdict(doctored)
    assert not (found.valid)
    assert found.step == failing
    assert reason in found.reason


@pytest.mark.parametrize("outcome", ["solved", "unsolvable"])
def test_a_wrong_outcome(outcome):
    assert "the steps show 'unique'" in verdict(SOUND | {"outcome": outcome}).reason


def test_the_oracle_is_asked_again():
    sound = copy.deepcopy(SOUND)
    sound["steps"][2]["by"] = "oracle"
    assert verdict(sound).figures.oracle_steps == 1
    sound["steps"][2]["concludes"] = [["merge", "b2", "d2"]]
    assert "disagrees" in verdict(sound).reason


def test_point_symmetry_holds_only_for_different_pentominoes():
    refutation = step(1, "counting", [["contradiction"]], focus=["a1"])
    assert verdict(one_step("#####/#####", "unsolvable", refutation)).valid
    assert not verdict(one_step("#####/#####", "unsolvable", refutation, repeat=True)).valid
    assert not verdict(one_step("#####/#####", "unsolvable", refutation, pieces="one-sided-pentominoes")).valid


def test_areas_say_nothing_when_sizes_are_mixed():
    refutation = step(1, "counting", [["contradiction"]], focus=["a1"])
    assert verdict(one_step("###.#####", "unsolvable", refutation, pieces="tetrominoes")).valid
    assert not verdict(one_step("###.#####", "unsolvable", refutation, pieces="trominoes+pentominoes")).valid


def test_a_piece_is_not_used_more_often_than_the_pool_has_it():
    rows = [
        step(1, "counting", merges("a1", "b1"), focus=["a1"]),
        step(2, "counting", merges("a3", "b3"), focus=["a3"]),
    ]
    assert verdict(one_step("##/../##", "unique", *rows, pieces="dominoes:DD")).valid
    tromino_rows = [
        step(n, "counting", merges(f"a{row}", f"b{row}", f"c{row}"), focus=[f"a{row}"]) for n, row in [(1, 1), (2, 3)]
    ]
    assert not verdict(one_step("###/.../###", "unique", *tromino_rows, pieces="trominoes")).valid


def test_reversing_any_conclusion_of_a_real_proof_is_caught():
    proof = explained("minotaur-s2")

    def reversed_at(steps, target):
        return tuple(
            replace(step, concludes=(step.concludes[0].opposite(proof.puzzle.pool.names), *step.concludes[1:]))
            if step is target
            else replace(step, steps=reversed_at(step.steps, target))
            for step in steps
        )

    # Inside a supposition both a fact and its opposite may follow, so only the outermost steps must fail.
    targets = [step for step in proof.steps if step.concludes[0].kind != "claim"]
    assert len(targets) > 5
    for target in targets:
        assert tutor.check(replace(proof, steps=reversed_at(proof.steps, target))).step == target.id


def test_checking_loads_no_compiler(tmp_path):
    (tmp_path / "proof.json").write_text(json.dumps(SOUND))
    script = (
        "import sys, tutor; assert tutor.check(tutor.load_proofs(sys.argv[1])[0]).valid;"
        "print([name for name in sys.modules if name.startswith(('numba', 'llvmlite.binding'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "proof.json"], text=True) == "[]\n"


def test_the_opposite_of_a_shape_lists_all_the_others():
    assert Fact("is", ("a1",), ("L",)).opposite("ILP") == Fact("is", ("a1",), ("I", "P"))


def test_a_step_must_follow_from_the_steps_that_it_uses():
    proof = explained("minotaur-p5")
    blank = replace(proof, steps=tuple(replace(step, uses=()) for step in proof.steps))
    assert check(blank).reason == "it does not follow from the steps that it uses"
    assert check(blank, uses=False).valid
