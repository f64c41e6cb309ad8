"""The calendar, Kanoodle, gaps and labels."""

import json
import re
from datetime import date
from xml.etree import ElementTree

import pytest

import tutor
from tests.boards import tilings_by_xcover
from tutor.drawing.backends.terminal.board import board_lines
from tutor.drawing.positions import start_scene
from tutor.formats.game_files import game_json, play_typed, read_game
from tutor.formats.proof_files import read_proofs
from tutor.formats.puzzle_files import puzzle_text
from tutor.proof.game import Game


@pytest.mark.parametrize(("day", "tilings"), [("01-25", 216), ("05-01", 57), ("10-06", 7), ("12-25", 92), ("5-1", 57)])
def test_the_calendar(day, tilings):
    assert tutor.count(f"calendar-{day}").tilings == tilings


def test_today_and_a_leap_day():
    assert tutor.load("calendar-today") == tutor.load(f"calendar-{date.today():%m-%d}")
    assert tutor.load("calendar-02-29").title == "Calendar, 29 February"
    assert tutor.load("calendar-12-25").cells == tutor.load("calendar").cells


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("02-30", "February has no day 30"),
        ("04-31", "April"),
        ("25-12", "no month 25"),
        ("00-01", "no month"),
        ("2026-05-01", "month and then"),
    ],
)
def test_an_impossible_date(run, day, cause):
    result = run("solve", f"calendar-{day}")
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def texts_in(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_labels_show_until_a_piece_covers_them():
    bare, tiled = tutor.load("calendar-10-16"), next(tutor.tilings("calendar-10-16"))
    assert {"Jan", "Oct", "16", "31"} <= set(texts_in(bare._repr_svg_()))
    assert {"Jan", "Oct", "16", "31"} & set(texts_in(tiled._repr_svg_())) == {"Oct", "16"}


def test_a_label_stays_text_and_keeps_the_columns_straight(run, tmp_path):
    text = 'board: "#####/####./#...."\nlabels: {a1: "<b>&[red]", b1: 月, E2: 07, c1: "\\e[31m"}\n'
    assert {"<b>&[red]", "月", "07"} <= set(texts_in(tutor.load(text)._repr_svg_()))
    top, row = board_lines(start_scene(tutor.load(text)))[1:3]
    assert top.cell_len == row.cell_len
    assert "\x1b" not in row.plain
    assert run("print", text, "-o", tmp_path / "sheet.pdf").status == 0


def test_kanoodle():
    found = tutor.count("5x11", threads=2, pieces="kanoodle")
    assert (found.tilings, found.distinct) == (371020, 92755)
    assert tutor.load("kanoodle").pool.names == tuple("ABCDEFGHIJKL")


@pytest.mark.parametrize("empty", ".#_")
def test_a_kanoodle_start_is_typed_as_the_pieces_laid(empty):
    start = tutor.load(
        "AAA.......J/A...KK....J/....KK....J/..........J/...........".replace(".", empty), pieces="kanoodle"
    )
    assert (len(start.cells), [piece for piece, _ in start.placed]) == (55, ["A", "J", "K"])
    assert tutor.count(start).tilings == 9


def test_some_of_kanoodle_keeps_its_own_letters():
    puzzle = tutor.load("3x5", pieces="kanoodle:BIG")
    assert tutor.load(puzzle_text(puzzle)).pool.pieces == puzzle.pool.pieces


@pytest.mark.parametrize(
    ("board", "pieces", "tilings"),
    [
        ("2x5", "tetrominoes:TS", 4),
        ("2x2", "dominoes", 4),
        ("2x2", "dominoes:DD", 2),
        ("2x2", "P", 0),
        ("1x1", "diamonds", 1),
        ("1x2", "diamonds", 3),
    ],
)
def test_gaps(run, board, pieces, tilings):
    puzzle = tutor.load(board, pieces=pieces, gaps=True)
    assert tutor.count(puzzle).tilings == len(tilings_by_xcover(puzzle)) == tilings
    solved = run("solve", board, "--pieces", pieces, "--gaps", "--all", "--json").out
    assert len({line for line in solved.splitlines() if json.loads(line)["tiling"]}) == tilings
    assert "gap" not in solved
    (proof,) = read_proofs(tutor.proof_json(tutor.explain(puzzle)))
    assert tutor.check(proof).valid
    assert (proof.outcome == "unsolvable") == (tilings == 0)


def test_a_game_with_gaps_is_won_by_the_pieces_alone():
    game = Game(tutor.load("2x5", pieces="tetrominoes:TS", gaps=True))
    play_typed(game, ["place S a1 b1 b2 c2"])
    assert not game.state.tiling
    play_typed(game, ["place T c1 d1 e1 d2"])
    assert read_game(game_json(game)).state.tiling


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("board: 3x5\ngaps: true\nrepeat: true", "cannot repeat"),
        ("board: 3x5\ngaps: true\npieces: monominoes+dominoes", "told from a gap"),
        ("voters: G.G/.G./G..\ngaps: true", "gaps"),
        ("board: 3x5\nlabels: {f1: x}", "line 2: a label is for 'f1'"),
        ("board: 3x5\nlabels: {a1: thirteen long}", "the limit is 12"),
        ("board: 3x5\ngiven: [[merge, a1, a2], [split, a1, a2]]", "are joined"),
        ("board: 3x5\ngiven: [[merge, a1, z9]]", "no cell z9"),
        ("board: 3x5\ngiven: [[is, a1, [Q]]]", "no piece Q"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(tutor.InputError, match=cause):
        tutor.load(text)


@pytest.mark.parametrize("keys", ["", "labels: {a1: x}", "gaps: true\npieces: LT", "given: [[split, a1, b1]]"])
def test_a_puzzle_is_written_as_it_was_read(keys):
    puzzle = tutor.load(f"board: 3x5\n{keys}")
    assert tutor.load(puzzle_text(puzzle)).key == puzzle.key
    assert puzzle_text(tutor.load(puzzle_text(puzzle))) == puzzle_text(puzzle)


@pytest.mark.parametrize("title", ["", "Kalender;;\n", "Our class calendar;;\n", "Mine\n\n"])
def test_a_title_over_labels_is_no_cell(title):
    assert tutor.count(f"{title}Jan;Feb;Mar\nApr;May;Jun\n", pieces="dominoes", repeat=True).tilings == 3


@pytest.mark.parametrize("sheet", ["A;B;C\n\nD;E;F", "A;B;C\n;;\nD;E;F", "# Made in May\nA;B;C\nD;E;F"])
def test_an_empty_row_or_a_comment_among_labels_changes_nothing(sheet):
    assert tutor.count(re.sub(r"\b([A-F])\b", r"\1ay", sheet), pieces="dominoes", repeat=True).tilings == 3


def test_the_iq_puzzler():
    assert tutor.count("5x11", threads=2, pieces="iq-puzzler").distinct == 1082785


def test_a_lone_label_that_the_pieces_need_is_a_cell():
    assert len(tutor.load("Dec;;\nJan;Feb;Mar\nApr;May;Jun\n", pieces="dominoes", repeat=True, open=["Jun"]).cells) == 6


@pytest.mark.parametrize(("names", "end"), [(("Bar", "Ell"), "\n"), (("I", "L"), "\r\n"), (("I", "L"), "\r")])
def test_a_word_above_a_picture_names_the_piece(names, end, tmp_path):
    (tmp_path / "own.txt").write_bytes("{}\n####\n\n{}\n#..\n###\n".format(*names).replace("\n", end).encode())
    assert tutor.load("2x4", pieces=str(tmp_path / "own.txt")).pool.names == names


@pytest.mark.parametrize(
    "name", ["weekdays-14-03-27", "weekdays-14-03-2027", "weekdays-0027-03-14", "weekdays-2027-02-30"]
)
def test_a_date_needs_a_year_of_four_digits_first(name):
    with pytest.raises(tutor.InputError, match="a year of four digits"):
        tutor.load(name)
