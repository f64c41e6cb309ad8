"""Calendars, and the other boxes that people own."""

import pytest

import tutor
from tutor.formats.dlx import read_dlx
from tutor.formats.dlx_export import dlx_text
from tutor.oracle.counting import count_cover
from tutor.oracle.problem import ExactCover

SHEET = """\
Jan,Feb,Mar,Apr,May,Jun,
Jul,Aug,Sep,Oct,Nov,Dec,
1,2,3,4,5,6,7
8,9,10,11,12,13,14
15,16,17,18,19,20,21
22,23,24,25,26,27,28
29,30,31,Sun,Mon,Tue,Wed
,,,,Thu,Fri,Sat
"""


@pytest.mark.parametrize(("comma", "typed"), [(",", ["Mar", "14", "Sat"]), (";", ["march 14 saturday"])])
def test_a_spreadsheet_of_labels_is_the_bundled_calendar(tmp_path, comma, typed):
    (tmp_path / "mine.csv").write_text(SHEET.replace(",", comma), "utf-8-sig")
    puzzle = tutor.load(tmp_path / "mine.csv", pieces="LNPTUVZ+tetrominoes:ILS", open=typed)
    assert puzzle.cells == tutor.load("weekdays-2026-03-14").cells
    assert tutor.count(puzzle).tilings == 1035


def test_a_roll_is_read_with_the_letter_as_the_row():
    puzzle = tutor.load("genius-square", open="A3 A5 B4 C6 E2 E6 F1")
    assert puzzle.board == ["##.#.#", "###.##", "#####.", "######", "#.###.", ".#####"]
    assert tutor.count(puzzle).tilings == 11


@pytest.mark.parametrize(("typed", "cause"), [("Mra", "no label and no cell"), ("Mar Mar", "twice")])
def test_a_cell_that_cannot_be_left_open_is_named(typed, cause):
    with pytest.raises(tutor.InputError, match=cause):
        tutor.load("weekdays", open=typed)


@pytest.mark.parametrize(
    ("keys", "tilings"),
    [
        ({"board": "2x4", "shapes": {"D": "##"}, "repeat": True, "turns": False}, 1),
        ({"board": "2x4", "shapes": {"D": "##"}, "repeat": True}, 5),
        # One domino has four places, and two have three pairs of them.
        ({"board": "1x5", "shapes": {"D": "##", "M": "#"}, "counts": {"D": "1-2", "M": "any"}}, 7),
    ],
)
def test_pieces_that_may_not_turn_and_counts_in_a_range(keys, tilings):
    puzzle = tutor.load(keys)
    named = read_dlx(dlx_text(puzzle))
    assert tutor.count(puzzle).tilings == tilings
    assert count_cover(ExactCover.of(named.options, named.primary, len(named.names))).found == tilings
    assert tutor.explain(puzzle).outcome == ("unique" if tilings == 1 else "solved")


@pytest.mark.slow
def test_a_big_board_that_one_step_rules_out_is_explained_and_is_not_fiendish():
    proof = tutor.explain("14x15", pieces="hexominoes")
    assert (proof.outcome, len(proof.steps), tutor.check(proof).valid) == ("unsolvable", 1, True)
    assert tutor.grade("14x15", pieces="hexominoes").grade == "easy"
