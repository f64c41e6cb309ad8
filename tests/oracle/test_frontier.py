import pytest

import tutor
from tutor.audit.soak import POOLS, random_puzzle
from tutor.oracle import counting, frontier, piece_choices
from tutor.oracle.problem import start_placements
from tutor.support.reporting import no_report


@pytest.mark.parametrize(
    ("board", "pieces", "tilings"),
    [
        ("10x10", "dominoes", 258584046368),
        ("12x12", "dominoes", 53060477521960000),
        ("16x16", "dominoes", 2444888770250892795802079170816),
        ("2x100", "dominoes", 573147844013817084101),
        ("9x12", "trominoes", 20574308184277971),
        ("8x8", "tetrominoes", 19077209438),
    ],
)
def test_large_counts(board, pieces, tilings):
    assert tutor.count(tutor.load(board, pieces=pieces, repeat=True)).tilings == tilings


def test_separate_parts_multiply():
    board = "/".join(["#" * 10 + "." + "#" * 10] * 10)
    assert tutor.count(tutor.load(board, pieces="dominoes", repeat=True)).tilings == 258584046368**2


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("6x6", {"pieces": "dominoes", "repeat": True}),
        ("5x5", {"repeat": True}),
        ("4x4", {"pieces": "one-sided-tetrominoes", "repeat": True}),
        ("3x3", {"pieces": "diamonds", "repeat": True}),
        ("4x4", {"pieces": "dihexes", "repeat": True}),
        ("4x5", {"pieces": "tetrominoes:LLLTTIIOOS"}),
        ({"board": "4x4", "pieces": "monominoes+dominoes", "counts": {"M": "3-any", "D": "2-5"}}, {}),
        ({"board": "4x4", "pieces": "one-sided-tetrominoes:LJT", "counts": dict.fromkeys("LJ", "1-any")}, {}),
        ("4x6", {"pieces": "trominoes", "repeat": True, "all_pieces": True}),
    ],
)
def test_it_agrees_with_the_search_on_distinct_tilings_too(board, options, monkeypatch):
    puzzle = tutor.load(board, **options)
    listed = tutor.count(puzzle)
    monkeypatch.setattr(counting, "LONG_WORK", -1)
    monkeypatch.setattr(counting, "_count_if_quick", lambda *_: None)
    monkeypatch.setattr(counting, "total", lambda *_: pytest.fail("it searched"))
    assert tutor.count(puzzle) == listed


@pytest.mark.parametrize(
    "pool", ["repeated tetrominoes", "counted tetrominoes", "mixed sizes", "hexiamonds", "ranges", "mixed ranges"]
)
def test_random_boards(pool):
    for seed in range(15):
        puzzle = random_puzzle(seed, POOLS[pool], 4)
        assert frontier.count_by_frontier(puzzle, start_placements(puzzle), no_report) == tutor.count(puzzle).tilings


def test_a_least_count_goes_along_a_frontier_too(monkeypatch):
    monkeypatch.setattr(counting, "total", lambda *_: pytest.fail("it searched"))
    keys = {"board": "6x6", "shapes": {"dot": "#", "bar": "##"}, "counts": {"dot": "1-any", "bar": "any"}}
    assert tutor.count(keys).tilings == 2_989_119_999  # All but the 6,728 with dominoes alone.


def test_a_board_that_is_too_wide_is_not_blamed_on_memory(run):
    assert "cannot hold so wide a board" in run("count", "30x30", "--pieces", "tetrominoes", "--repeat").err


def test_past_the_cap_on_memory_it_says_so(run, monkeypatch):
    monkeypatch.setattr(frontier, "MOST_MEGABYTES", 1)
    result = run("count", "20x20", "--pieces", "dominoes", "--repeat")
    assert result.status == 1
    assert "does not fit in its 1 MB" in result.err


def test_pruning_outlines_changes_no_count(monkeypatch):
    monkeypatch.setattr(frontier, "WORTH_PRUNING", 0)
    for board, pieces, tilings in (("10x10", "Y", None), ("6x6", "tetrominoes", 178939), ("5x5", "pentominoes", 4006)):
        puzzle = tutor.load(board, pieces=pieces, repeat=True)
        expected = sum(1 for _ in tutor.tilings(puzzle)) if pieces == "Y" else tilings
        assert frontier.count_by_frontier(puzzle, start_placements(puzzle), no_report) == expected > 0


def test_sets_of_monominoes_and_dominoes_add_up():
    sets = tutor.count_by_pieces("8x8", pieces="monominoes+dominoes", repeat=True)
    assert (len(sets), sum(it.tilings for it in sets)) == (33, 179788343101980135)


@pytest.mark.slow
def test_the_y_on_fifteen_by_fifteen():
    found = tutor.count("15x15", pieces="Y", repeat=True)
    assert (found.tilings, found.distinct) == (1696, 212)


@pytest.mark.parametrize(
    ("board", "options"),
    [("4x6", {"pieces": "tetrominoes", "repeat": True}), ("4x5", {"pieces": "tetrominoes:LLLTTIIOOS"})],
)
def test_one_pass_counts_each_set_as_a_listing_does(board, options, monkeypatch):
    listed = tutor.count_by_pieces(board, **options)
    monkeypatch.setattr(piece_choices, "FEW_TILINGS", 2)
    monkeypatch.setattr(piece_choices, "possible_choices", pytest.fail)
    assert tutor.count_by_pieces(board, **options) == listed


def test_a_long_run_of_one_piece_is_printed_as_a_number(run):
    assert (
        "2 M, 7 D: 552 tilings" in run("count", "4x4", "--pieces", "monominoes+dominoes", "--repeat", "--by-pieces").out
    )
