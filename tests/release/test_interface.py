"""Whatever release 0.1.0 offered to programs is still there. More may be added."""

import json
from pathlib import Path

import pytest

import tutor
from tests.release import surface
from tutor.coaching.course import lessons
from tutor.reasoning.features import FEATURES
from tutor.reasoning.profile import bundled_profiles
from tutor.reasoning.rules import NAMES

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_text())


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_options_and_arguments(command):
    now = surface.commands()[command]
    for name, was in RELEASED["commands"][command].items():
        assert now[name] | {"choices": was["choices"]} == was, name
        assert set(now[name]["choices"]) >= set(was["choices"]), name
    assert [name for name in now.keys() - RELEASED["commands"][command].keys() if now[name]["required"]] == []


def test_json_keys(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    now = surface.json_keys(lambda *words: run(*words).out, tmp_path)
    lost = {line: sorted(set(keys) - set(now[line])) for line, keys in RELEASED["json"].items()}
    assert {line: keys for line, keys in lost.items() if keys} == {}


@pytest.mark.parametrize("name", RELEASED["python"])
def test_python_arguments(name):
    was, now = RELEASED["python"][name], surface.arguments(name)
    positional = [argument for argument in was if argument[1] != "KEYWORD_ONLY"]
    assert name in tutor.__all__
    assert now[: len(positional)] == positional
    assert [argument for argument in was if argument not in now] == []
    assert [argument for argument in now if argument not in was and argument[2] is None] == []


def test_python_attributes():
    puzzle = tutor.load("minotaur-split")
    proof = tutor.explain(puzzle)
    documented = [
        (puzzle, "title cells picture"),
        (tutor.count(puzzle), "tilings distinct found complete"),
        (proof, "puzzle outcome steps figures walk"),
        (proof.steps[0], "id by rule also text uses concludes focus suppose steps closing"),
        (tutor.check(proof), "valid step reason figures"),
        (proof.figures, "steps effort depth most_ways choices oracle_steps"),
        (tutor.InputError("why"), "cause line"),
    ]
    assert [name for value, names in documented for name in names.split() if not hasattr(value, name)] == []
    assert sorted(cell for _, cells in next(tutor.tilings(puzzle)) for cell in cells) == list(puzzle.cells)


def test_bundled_puzzles_keep_their_boards():
    assert {name: surface.bundled(name) for name in RELEASED["puzzles"]} == RELEASED["puzzles"]


@pytest.mark.parametrize(
    ("kind", "now"),
    [
        ("profiles", bundled_profiles()),
        ("rules", NAMES),
        ("features", FEATURES),
        ("lessons", [lesson.name for lesson in lessons()]),
    ],
)
def test_other_names(kind, now):
    assert set(RELEASED[kind]) - set(now) == set()
