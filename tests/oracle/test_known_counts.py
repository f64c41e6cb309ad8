"""Counts published by Hansen, Scott, Wake, Knuth and Polyform Puzzler, and small cases that solvers get wrong."""

import pytest

import tutor
from tests.boards import langford, queens

CORNERLESS = "/".join(["..######"] * 2 + ["########"] * 6)


@pytest.mark.parametrize(
    ("board", "options", "raw", "distinct"),
    [
        ("6x10", {}, 9356, 2339),
        ("3x20", {}, 8, 2),
        ("5x5", {}, 856, 107),
        ("scott", {}, 520, 65),
        (CORNERLESS, {}, 10054, 5027),
        ("5x5", {"repeat": True}, 4006, 515),
        ("3x30", {"pieces": "one-sided-pentominoes"}, 184, 46),
        ("6x6", {"pieces": "hexiamonds"}, 624, 156),
        ("4x7", {"pieces": "tetrahexes"}, 18, 9),
        ("4x10", {"pieces": "checkered-tetrominoes"}, 264, 66),
        ("5x8", {"pieces": "checkered-tetrominoes"}, 336, 84),
        ("1x40", {"pieces": "checkered-tetrominoes"}, 0, 0),
        ("2x20", {"pieces": "checkered-tetrominoes"}, 0, 0),
        ("3x5", {}, 28, 7),
        ("3x5", {"pieces": "LTY"}, 4, 1),
        ("3x5", {"pieces": "LTYP", "all_pieces": True}, 0, 0),
        ("####/####/##..", {}, 4, 4),
        ("#####/...../####./#....", {}, 1, 1),
    ],
)
def test_counts(board, options, raw, distinct):
    found = tutor.count(tutor.load(board, **options))
    assert found.tilings == raw
    assert found.distinct == distinct


def test_repeated_hexominoes():
    assert tutor.count(tutor.load("6x6", pieces="hexominoes", repeat=True)).tilings == 451206


@pytest.mark.parametrize(
    ("problem", "solutions"), [(queens(12), 14200), (langford(11), 35584)], ids=["queens", "langford"]
)
@pytest.mark.parametrize("threads", [1, 3])
def test_exact_cover_files(run, tmp_path, problem, solutions, threads):
    (tmp_path / "problem.dlx").write_text(problem)
    assert run("count", tmp_path / "problem.dlx", "--threads", threads).out == f"{solutions:,} solutions\n"


@pytest.mark.parametrize("board", [".##/##./.#.", "##./.##/.#."])
def test_a_shape_and_its_mirror_image_are_one_piece(board):
    assert [[piece for piece, _ in tiling] for tiling in tutor.tilings(tutor.load(board))] == [["F"]]


def test_margins_keep_a_piece_where_it_was_drawn():
    assert list(tutor.tilings(tutor.load("......./..#.#../..###.."))) == [
        [("U", ((1, 2), (1, 4), (2, 2), (2, 3), (2, 4)))]
    ]


def test_each_tiling_of_3x5_has_three_pieces():
    assert [len(tiling) for tiling in tutor.tilings(tutor.load("3x5"))] == [3] * 28


def test_listing_distinct_tilings_agrees_with_counting_them():
    assert sum(1 for _ in tutor.tilings(tutor.load("5x5", repeat=True), distinct=True)) == 515


def test_scotts_solutions_split_by_the_centre_of_the_x():
    boards = {
        "c2": "##X#####/#XXX####/##X#####/###..###/###..###/########/########/########",
        "c3": "########/##X#####/#XXX####/##X..###/###..###/########/########/########",
        "d2": "###X####/##XXX###/###X####/###..###/###..###/########/########/########",
    }
    found = {centre: tutor.count(tutor.load(board)).distinct for centre, board in boards.items()}
    assert found == {"c2": 19, "c3": 26, "d2": 20}


def test_a_limit_leaves_the_counts_unknown():
    found = tutor.count(tutor.load("6x10"), limit=2)
    assert (found.tilings) is None
    assert (found.distinct) is None
    assert found.found == 2
    assert not (found.complete)
    assert tutor.count(tutor.load("3x20"), limit=9).distinct == 2
