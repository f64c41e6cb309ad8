"""Pentominous and Five Cells, as people share them."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.formats.clue_grids import clue_rows
from tutor.formats.links import link_of, read_link
from tutor.teaching.library import clued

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
        *(f"https://puzz.link/p?{BODY}{after}" for after in (".", ",", ")", "/.", "#top", "?utm_source=x", "=")),
        f"{BODY}.",
        f"Try this one (https://puzz.link/p?{BODY}), it is hard!",
        f"[my puzzle](https://puzz.link/p?{BODY})",
        f"https://puzz.link/p?lang=ja&{BODY}",
        f"https://puzz.link/p?type=player&lang=en&{BODY}",
        f"https://example.org/penpa-edit/?m=solve&p=https://puzz.link/p?{BODY}",
        f"https://example.org/redirect?url={quote(f'https://puzz.link/p?{BODY}', safe='')}&data=05",
    ],
)
def test_an_address_is_read_however_it_was_pasted(typed):
    assert clue_rows(tutor.load(typed)) == [".....", "F..X.", ".....", ".F..T", "....."]


def test_a_game_id_is_as_wide_as_its_first_number():
    assert clue_rows(tutor.load("5x2n5:b12d3")) == ["..12.", "...3."]


@pytest.mark.parametrize("between", [":", "%3A"])
def test_a_share_link_of_palisade(between):
    assert tutor.count(f"https://example.org/js/palisade.html#5x5n5{between}b12d32b32a2e2").tilings == 1


@pytest.mark.parametrize("genre", ["fivecells", "pentominous"])
@pytest.mark.parametrize(
    ("size", "board"),
    [("5/2", "#####/#####"), ("4/3", ".##./####/####"), ("3/3/", ".#./###/.#."), ("4/2", ".##./.###")],
)
def test_a_blank_grid_has_holes_in_its_corners_as_in_pzprjs(genre, size, board):
    assert "/".join(tutor.load(f"{genre}/{size}").board) == board


def test_a_point_is_a_question_mark_only_before_a_slash():
    assert clue_rows(tutor.load("fivecells/5/1/3c./")) == ["3...."]
    with pytest.raises(tutor.InputError, match="cut short"):
        tutor.load("fivecells/5/1/3c.")


def test_no_address_that_is_cut_or_lengthened_becomes_another_puzzle():
    for puzzle in (puzzle for puzzle in BUNDLED if puzzle.game.pzpr_name):
        start, _, body = link_of(puzzle).rpartition("/")
        for damaged in [*(body[:cut] for cut in range(1, len(body))), body + "a", body + "0", body + body[-3:]]:
            with pytest.raises(tutor.InputError, match=r"cut short|past its grid|over after its cells"):
                tutor.load(f"{start}/{damaged}")


def test_walls_are_all_there_or_none():
    walled = link_of(tutor.load({"link": BODY, "given": [["split", "a1", "b1"], ["split", "e4", "e5"]]}))
    assert [fact.cells for fact in tutor.load(walled).given] == [("a1", "b1"), ("e4", "e5")]
    with pytest.raises(tutor.InputError, match="walls would take 8"):
        tutor.load(walled[:-1])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https://puzz.link/p?nurikabe/5/5/g5k", "nurikabe"),
        ("https://puzz.link/p?fivecells/5/5/a4", "'4' at b1"),
        ("https://puzz.link/p?fivecells/5/5/zz11", "past its grid"),
        ("https://puzz.link/p?fivecells/500/500/", "1,024 cells"),
        ("https://puzz.link/", "no genre"),
        ("7x7n7:a1", "regions of 7 cells, and the tutor takes 4, 5 or 6"),
        ("5x5n5#12345", "random seed"),
        ("https://example.org/js/palisade.html#5x5n5%2312345", "random seed"),
        ("5x5n5:b17", "'7' at d1"),
        ("5x5n5:z1", "past its grid"),
        ("pentominous/5/5/k0ham0", "cut short: it has 17 of its 25 cells"),
        ("pentominous/4/5/k0ham0h5k", "1 character over"),
        (BODY.replace("/5/5", "/v:/5/5"), "variant.*without 'v:/'"),
        ("https://puzz.link/p?" + BODY.replace("/5/5", "/v:torus/5/5"), "variant.*without 'v:torus/'"),
        ("https://example.org/penpa-edit/#m=solve&p=7VZdb9owFH3nV/1/2/Vh+Sg==", "Penpa.*puzz.link address"),
        ("https://tinyurl.com/2abcdefg", "shortened.*open it"),
        ("https://puzz.link/p?type=player&pzprv3/fivecells/5/5/3%202", "2 entries, and needs 5"),
    ],
)
def test_one_that_cannot_be_is_refused_with_the_cause(typed, cause):
    with pytest.raises(tutor.InputError, match=cause):
        tutor.load(typed)


def test_every_bundled_puzzle_comes_back_from_its_address():
    assert len(BUNDLED) == 36
    assert [read_link(link_of(puzzle)).key for puzzle in BUNDLED] == [puzzle.key for puzzle in BUNDLED]


@settings(max_examples=300)
@given(
    st.sampled_from(["pentominous", "fivecells", "tetrominous", "fourcells"]),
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
