import json
from itertools import combinations

import pytest

import tutor

UNIQUE = "G.G.G/G...G/...../.G.G./G...G"


def answer(run, *words):
    return [json.loads(line) for line in run("gerrymander", *words, "--json").out.splitlines()]


@pytest.mark.parametrize(
    ("voters", "solutions"),
    [
        ("G..GG/....G/..G../G..../GG..G", 0),
        (UNIQUE, 1),
        (UNIQUE.replace(".", "P"), 1),
        (UNIQUE.lower(), 1),
        (".GGG./G...G/G...G/G...G/.....", 533),
        ("GGG../...../...../...../.....", 0),
        ("PPPPP/PPPPP/PPPPP/PPPPP/PPPPP", 0),
    ],
)
def test_known_boards(run, voters, solutions):
    assert answer(run, "solve", voters)[0]["solutions"] == solutions


@pytest.mark.slow
def test_the_census(run, tmp_path):
    (found,) = answer(run, "census", "-o", tmp_path / "plot.svg")
    assert [found[key] for key in ("boards", "solvable", "unique", "most_solutions")] == [2042975, 1366272, 73972, 533]
    assert sum(found["spread"][20:]) == 536321
    assert found["spread"][533] == 4
    assert sum(solutions * boards for solutions, boards in enumerate(found["spread"])) == 4006 * 10_000
    assert "73,972" in (tmp_path / "plot.svg").read_text()


def test_another_size_against_counting_votes(run):
    districtings = list(tutor.tilings(tutor.load("3x3", pieces="trominoes", repeat=True)))
    spread = answer(run, "census", "--box", "3x3")[0]["spread"]
    for greens in combinations([(row, column) for row in range(3) for column in range(3)], 4):
        wins = sum(sum(len({*cells} & {*greens}) >= 2 for _, cells in tiling) >= 2 for tiling in districtings)
        picture = "/".join("".join(".G"[(row, column) in greens] for column in range(3)) for row in range(3))
        assert tutor.count(tutor.load(picture)).tilings == wins
        spread[wins] -= 1
    assert set(spread) == {0}


def test_new_puzzles_are_as_ordered_and_other_commands_take_them(run, tmp_path):
    assert run("gerrymander", "new", "--grade", "easy", "--boards", 2, "-o", tmp_path / "new.yaml").status == 0
    graded = [json.loads(line) for line in run("grade", tmp_path / "new.yaml", "--json").out.splitlines()]
    assert [(found["outcome"], found["grade"]) for found in graded] == [("unique", "easy")] * 2
    (made,) = answer(run, "new", "--box", "4x6", "--district-size", 3)
    assert answer(run, "solve", "/".join(made["voters"]), "--district-size", 3)[0]["solutions"] > 0


@pytest.mark.parametrize("voters", [UNIQUE, "G..GG/....G/..G../G..../GG..G", ".GGG./G...G/G...G/G...G/....."])
def test_proofs_and_hints_speak_of_districts(run, tmp_path, voters):
    assert run("explain", voters, "-o", tmp_path / "proof.json").status == 0
    assert run("check", tmp_path / "proof.json").status == 0
    text = run("explain", tmp_path / "proof.json", "--format", "markdown").out + run("hint", voters, "--level", 2).out
    assert text.index("every district has exactly 3 greens, or is all purple") < text.index("## 1")
    assert [word for word in ("piece", "pentomino", "tiling") if word in text] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("solve GGGGG/GGGGG/...../...../.....", "votes to spare"),
        ("solve G.G/.G./G../...", "--district-size"),
        ("solve G.G/.G./G.. --district-size 2", "whole districts"),
        ("solve G.G/.X./G..", "'X' is no voter"),
        ("solve G.G/.G/G..", "lacks a voter"),
        ("census --box 7x7", "up to 25 voters"),
        ("new --box 9x9", "orders 1 to 8"),
    ],
)
def test_refusals(run, words, message):
    result = run("gerrymander", *words.split())
    assert result.status == 2
    assert message in result.err
