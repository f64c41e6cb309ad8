"""Pentominous and Five Cells, as people share them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.coaching.library import clued
from tutor.formats.clue_grids import clue_rows
from tutor.formats.links import link_of, read_link

BODY = "pentominous/5/5/k0h9m0h5k"
BUNDLED = [puzzle for puzzles in clued().values() for puzzle in puzzles]


@pytest.mark.parametrize(
    "typed",
    [
        BODY,
        f"https://puzz.link/p?{BODY}",
        f"puzz.link/p?{BODY}/",
        f"<http://pzv.jp/p.html?{BODY}>",
        f"https://puzz.link/p?{BODY}&fbclid=abc",
        f"https://puzz.link/p?{BODY.replace('/', '%2F')}",
        f"https://puzz.link/p?{BODY.replace('nous', 'nous_edit')}",
        BODY[:-1],
    ],
)
def test_an_address_is_read_however_it_was_pasted(typed):
    assert clue_rows(tutor.load(typed)) == [".....", "F..X.", ".....", ".F..T", "....."]


def test_a_game_id_is_as_wide_as_its_first_number():
    assert clue_rows(tutor.load("5x2n5:b12d3")) == ["..12.", "...3."]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https://puzz.link/p?nurikabe/5/5/g5k", "nurikabe"),
        ("https://puzz.link/p?fivecells/5/5/a4", "'4' at b1"),
        ("https://puzz.link/p?fivecells/5/5/zz11", "past its grid"),
        ("https://puzz.link/p?fivecells/500/500/", "1,024 cells"),
        ("https://puzz.link/", "no genre"),
        ("6x6n4:a1", "regions of 4"),
        ("5x5n5#12345", "random seed"),
    ],
)
def test_one_that_cannot_be_is_refused_with_the_cause(typed, cause):
    with pytest.raises(tutor.InputError, match=cause):
        tutor.load(typed)


def test_every_bundled_puzzle_comes_back_from_its_address():
    assert len(BUNDLED) == 24
    assert [read_link(link_of(puzzle)).key for puzzle in BUNDLED] == [puzzle.key for puzzle in BUNDLED]


@settings(max_examples=300)
@given(
    st.sampled_from(["pentominous", "fivecells"]),
    st.integers(0, 6),
    st.integers(0, 6),
    st.text("01237cghkvz.-+%é", max_size=14),
)
def test_any_address_is_refused_or_written_back_as_the_same_puzzle(genre, columns, rows, body):
    try:
        puzzle = tutor.load(f"https://puzz.link/p?{genre}/{columns}/{rows}/{body}")
    except tutor.InputError:
        return
    assert read_link(link_of(puzzle)).key == puzzle.key


@settings(max_examples=300)
@given(st.sampled_from(["pentominous", "five-cells"]), st.text(".013FLlq /\n,", max_size=16))
def test_any_grid_of_clues_is_refused_or_keeps_its_clues(genre, grid):
    try:
        puzzle = tutor.load({"genre": genre, "clues": grid})
    except tutor.InputError:
        return
    assert "".join(clue_rows(puzzle)) == "".join(mark for mark in grid.upper() if mark not in " /\n,")
