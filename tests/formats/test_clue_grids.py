"""A grid of clues gives one puzzle, however it was typed or pasted."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.formats.clue_grids import clue_rows

GRIDS = {
    "pentominous": [".....", "F..Y.", ".....", ".F..T", "....."],
    "five-cells": [".3.2.", ".13..", ".3.2.", "..23.", ".2.2."],
}


def delimited(between, empty, before="", after=""):
    return lambda rows: [before + between.join(mark.replace(".", empty) for mark in row) + after for row in rows]


def with_axes(rows):
    return ["  a b c d e", *(f"{number} {row}" for number, row in enumerate(delimited(" ", ".")(rows), 1))]


bars = delimited(" | ", " ", "| ", " |")
FORMS = {
    "dots": lambda rows: rows,
    "small letters": lambda rows: [row.lower() for row in rows],
    "one line": lambda rows: ["/".join(rows)],
    "dashes": delimited(" ", "-"),
    "middle dots": delimited("", "·"),
    "commas": delimited(",", ""),
    "commas and blanks": delimited(", ", ""),
    "commas and dots": delimited(",", "."),
    "spare columns": delimited(",", ".", ",", ",,"),
    "semicolons": delimited(";", ""),
    "quoted": delimited('","', "", '"', '"'),
    "tabs": delimited("\t", ""),
    "blanks": delimited("", " "),
    "spaced blanks": delimited(" ", " "),
    "bars": bars,
    "a Markdown table": lambda rows: [*bars(rows[:1]), "|---" * 5 + "|", *bars(rows[1:])],
    "decimals": lambda rows: [row.replace("2", "2.0") for row in delimited(",", "")(rows)],
    "a title": lambda rows: ["Monday's puzzle,,,,", *delimited(",", "")(rows)],
    "blank lines": lambda rows: ["", *rows[:2], "", *rows[2:], ""],
    "a slip in a spreadsheet": lambda rows: [*delimited(",", "")(rows[:2]), "", *delimited(",", "")(rows[2:])],
    "an ellipsis": lambda rows: [row.replace("...", "…") for row in rows],
    "axes": with_axes,
}


def block(key, rows, indent="  "):
    return f"{key}: |\n" + "".join(f"{indent}{row}\n" for row in rows)


WRAPPINGS = {
    "genre and clues": lambda genre, rows: f"genre: {genre}\n" + block("clues", rows),
    "deeper": lambda genre, rows: block("clues", rows, "    ") + f"genre: {genre}\n",
    "clues": lambda genre, rows: block("clues", rows),
    "a list": lambda genre, rows: json.dumps({"genre": genre, "clues": rows}),
    "bare": lambda genre, rows: "\r\n".join(rows) + "\r\n",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("genre", GRIDS)
def test_every_form_gives_the_same_puzzle(tmp_path, genre, form):
    for name, wrapped in WRAPPINGS.items():
        if name == "deeper" and form in ("blanks", "spaced blanks"):  # Its indentation could be empty columns.
            continue
        (tmp_path / "grid.txt").write_bytes(wrapped(genre, FORMS[form](GRIDS[genre])).encode())
        puzzle = tutor.load(tmp_path / "grid.txt")
        assert (puzzle.game.genre, clue_rows(puzzle), len(puzzle.cells)) == (genre, GRIDS[genre], 25), name


@pytest.mark.parametrize("genre", GRIDS)
def test_clues_may_stand_under_board_or_in_nested_lists(genre):
    rows = GRIDS[genre]
    for keys in ({"board": rows}, {"board": rows, "genre": genre}, {"clues": [[*row] for row in rows]}):
        assert clue_rows(tutor.load(keys)) == rows
    assert tutor.count({"clues": rows}).tilings == 1


def test_a_bare_grid_says_how_it_was_read(run):
    status, out, err = run("count", "-", stdin="......\nFF....\nP.PP.V\n....PV\n......\n")
    assert (status, out, err) == (0, "1 tiling\n", "This is read as the clues of a Pentominous.\n")


def test_a_stray_empty_edge_is_left_out_if_only_that_leaves_a_puzzle():
    rows = ["......", "FF....", "P.PP.V", "....PV", "......"]
    puzzle = tutor.load({"clues": [*delimited(",", "", after=",")(rows), ",,,,,,"]})
    assert (clue_rows(puzzle), puzzle.remarks[-1]) == (rows, "The grid of clues is read as 5x6.")


def test_short_rows_are_taken_if_that_leaves_one_tiling():
    assert clue_rows(tutor.load({"clues": ",\nF,,,Y\n,\n,F,,,T\n,"})) == GRIDS["pentominous"]


def test_grids_between_blank_lines_are_several_puzzles(run):
    text = "\n\n".join(map("\n".join, GRIDS.values()))
    assert run("count", "-", stdin=text).out == "-:1: 1 tiling\n-:2: 1 tiling\n"


def test_scattered_letters_in_a_spreadsheet_are_no_calendar():
    assert tutor.load("F,,,,I\n,,L,,\nN,,,,\n,,P,,\nT,,,,U\n").game.genre == "pentominous"


@pytest.mark.parametrize(
    "picture",
    [
        "PP.../PP.../P..../...../.....",
        "X.XXX/XXXXX/XXXXX",
        "11.1./11111/1.1..",
        "22.2./22222/2.2..",
        "11222/11322/13333",
    ],
)
def test_a_picture_of_cells_or_pieces_stays_one(picture):
    assert tutor.load(picture).game.genre == ""


def test_a_second_kind_of_mark_may_be_the_holes():
    assert (
        tutor.load({"genre": "five-cells", "clues": "#2..1./....../0...../.2..1./....../..3..."}).board[0] == ".#####"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clues: '...../..4../.....'", "'4' at c2 is no clue"),
        ("clues: '..F../..3../.....'", "'3' at c2 is no clue: Pentominous has"),
        ("clues: '...../.....'", "needs a 'genre'"),
        ("clues: '..F../..../.....'", "row 2 has 4 cells"),
        ("clues: '..F../...../.....'\nboard: 2x5", "3x5, and the board only 2x5"),
        ("clues: |\n  ,,P\n  ,,,,P\n  ,\n  ,\n  ,\n", "could be 5x5 or larger"),
        ("clues: |\n     3 2 \n     13  \n     3 2 \n      23 \n     2 2 \n", "could be 5x5 or 5x6"),
        ("genre: five-cells\nclues: |\n  ,NaN,,2,\n  ,1,3,,\n", "'N' at b1 is no clue"),
        ("clues: |\n  ,,,,,\n  F,,,Y,,\n  ,,,,,\n  ,F,,,T,\n  ,,,,,\n  ,,,,,\n", "could be"),
        (".3.2./.13../.3.2./..24./.2.2.", "'4' at d4 is no clue"),
        ("clues: '#####/..P../...../...../.....'", "5x5 or 5x5 with a hole at each '#'"),
        ("3...3/...../..3../...../3...3", "clues of a Five Cells, or a board to tile"),
        ("FF.../LLL../LLL../...../.....", "If they are the clues of a Pentominous"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(run, text, cause):
    status, _, err = run("count", "-", stdin=text)
    assert status == 2
    assert cause in err


@settings(max_examples=300)
@given(st.sampled_from(list(GRIDS)), st.text('.013FLlq /\n,#\t|"', max_size=16))
def test_any_grid_is_refused_or_keeps_its_clues(genre, grid):
    try:
        puzzle = tutor.load({"genre": genre, "clues": grid})
    except tutor.InputError:
        return
    kept, typed = ("".join(filter(str.isalnum, text)) for text in ("".join(clue_rows(puzzle)), grid.upper()))
    assert kept == typed or puzzle.title or re.search(r"\d[.,]0", grid)
