"""Sicherman's and Knuth's problems."""

import json

import pytest

import tutor


def twins(run, *words):
    return json.loads(run("twins", *words, "--json").out)


def test_the_pentiamonds_make_one_twin(run, tmp_path):
    assert twins(run, "pentiamonds", "-o", tmp_path / "twins.dlx")["shapes"] == 1
    assert max(map(len, (tmp_path / "twins.dlx").read_text().split("\n|")[-1].split("\n", 1)[1].split())) <= 8
    covers = [
        json.loads(line)["options"] for line in run("solve", tmp_path / "twins.dlx", "--all", "--json").out.splitlines()
    ]
    # The pinned piece is symmetric, so the twin appears with its mirror image.
    assert [sum(any(item.startswith("p.") for item in option) for option in cover) for cover in covers] == [4, 4]


def test_pentomino_pairs(run, tmp_path):
    found = twins(run, "pentominoes", "-o", tmp_path / "twins.svg")
    assert found["made"] == 3230
    assert found["shapes"] == 194
    for one, other in found["twins"]:
        assert [[mark == "." for mark in row] for row in one] == [[mark == "." for mark in row] for row in other]
        assert set("".join(one)) & set("".join(other)) <= {"."}


@pytest.mark.parametrize(("pieces", "size"), [("FLNPUY", 3), ("tetrahexes", 2), ("one-sided-tetrominoes", 3)])
@pytest.mark.slow_after_first
def test_the_oracle_tiles_each_twin_with_both_groups(run, pieces, size):
    found = twins(run, pieces, "--size", size)["twins"]
    assert found
    for pair in found[:25]:
        board = tutor.load(
            "/".join("".join("." if mark == "." else "#" for mark in row) for row in pair[0]), pieces=pieces
        )
        groups = {frozenset(piece for piece, _ in tiling) for tiling in tutor.tilings(board)}
        assert {frozenset("".join(rows)) - {"."} for rows in pair} <= groups


def test_what_has_no_twins_is_refused(run):
    assert [run("twins", *words).status for words in (["LTY"], ["pentominoes", "--size", 7])] == [1, 1]


def test_checkered_rectangles(run):
    rows = [json.loads(line) for line in run("rectangles", "checkered-tetrominoes", "--json").out.splitlines()]
    assert [tuple(row.values()) for row in rows] == [
        ("1x40", 0, 0),
        ("2x20", 0, 0),
        ("4x10", 264, 66),
        ("5x8", 336, 84),
    ]
    assert run("rectangles", "checkered-tetrominoes").out.split()[-3:] == ["all", "600", "150"]
