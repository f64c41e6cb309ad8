"""Positions that pzprjs and Palisade saved."""

from urllib.parse import quote

import pytest

import tutor
from tutor.formats.game_files import play_typed
from tutor.formats.loading import load_one
from tutor.formats.marked_games import game_with_marks
from tutor.formats.pzprv3 import pzprv3_text
from tutor.proof.game import Game
from tutor.proof.knowledge import holds
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.support.errors import InputError
from tutor.teaching.coach import Coach

# As pzprjs wrote it: five-cells-05 with two Fs walled in, and e5, f5 and g5 joined.
FIVE_CELLS = """\
pzprv3
fivecells
5
8
3 2 3 2 3 . 3 .
. . . 1 3 1 . .
. . . . . . . .
. . 1 3 1 . . .
. 3 . 3 3 2 2 2
0 0 1 0 1 0 0 0 0
0 1 0 1 0 1 0 0 0
0 1 1 1 1 0 0 0 0
0 0 0 0 0 0 0 0 0
0 0 0 0 0 -1 -1 0 0
0 0 0 0 0 0 0 0
1 0 1 0 1 0 0 0
0 0 1 0 1 0 0 0
0 1 0 1 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
"""
PALISADE = """\
SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :8:Palisade
PARAMS  :5:5x5n5
CPARAMS :5:5x5n5
DESC    :18:a3a2b13c3a2c23b2a2
NSTATES :1:5
STATEPOS:1:4
MOVE    :12:F0,0,2F1,0,8
MOVE    :12:F0,0,2F1,0,8
MOVE    :14:F2,3,64F2,4,16
MOVE    :12:F3,3,2F4,3,8
"""


@pytest.mark.parametrize(
    "text",
    [
        FIVE_CELLS,
        "\ufeff" + FIVE_CELLS.replace("\n", " \r\n") + 'history:{\n "type": "pzpr"\n}',
        "https://puzz.link/p?type=player&" + quote(FIVE_CELLS.replace("\n", " /").replace("v3 ", "v3"), "/"),
        "pzv.jp/p.html?" + FIVE_CELLS.replace(" ", "_").replace("\n", "/"),
    ],
)
def test_marks_become_moves(text):
    game = load_one(text)
    assert game.puzzle.game == tutor.load("five-cells-05").game
    assert not game.puzzle.given
    assert game.state.known.finished.bit_count() == 2
    assert holds(game.state.known, Fact("merge", ("e5", "g5")))
    assert pzprv3_text(game).replace(" \n", "\n") == FIVE_CELLS


def test_a_wrong_mark_comes_last_and_a_hint_finds_it():
    game = load_one(FIVE_CELLS.replace("0 0 1 0 1 0 0 0 0", "0 0 1 0 1 1 0 0 0"))
    hint = Coach(game.puzzle).hint(game.so_far())
    assert (hint.kind, hint.back_to, hint.focus) == ("mistake", game.at - 1, ("e1", "f1"))


def test_a_stray_wall_inside_a_finished_piece_is_a_move_that_a_hint_finds():
    game = load_one(FIVE_CELLS.replace("0 0 1 0 1 0 0 0 0", "0 1 1 0 1 0 0 0 0"))
    hint = Coach(game.puzzle).hint(game.so_far())
    assert (hint.kind, hint.focus, game.puzzle.remarks) == ("mistake", ("a1", "b1"), ())


def test_a_mark_that_can_be_no_move_is_named_as_wrong():
    puzzle = tutor.load("pentominous-05")
    name = cell_name(next(cell for cell, clue in puzzle.game.clues if clue != "X"))
    game = game_with_marks(puzzle, [Fact("is", (name,), ("X",))])
    assert (game.moves, f"Your mark that {name} is " in game.puzzle.remarks[-1]) == ([], True)
    assert "is wrong" in game.puzzle.remarks[-1]


def test_marks_that_came_in_no_order_are_no_guesses():
    game = load_one(FIVE_CELLS.replace("0 0 1 0 1 0 0 0 0", "0 0 1 0 1 1 0 0 0"))
    *right, wrong = (it.verdict for it in Coach(game.puzzle).review(game.so_far()))
    assert (set(right), wrong) == ({"brought", "auto"}, "mistake")


def test_the_first_stage_of_an_idea_never_shows_the_whole_answer():
    first, second = (tutor.hint(load_one(FIVE_CELLS), idea=True, level=level) for level in (1, 2))
    assert first.text.startswith("No idea is needed: the rest is")
    assert (first.routine_scene, bool(second.routine_scene)) == (None, True)


@pytest.mark.parametrize("name", ["pentominous-05", "tetrominous-02", "four-cells-02", "five-cells-03"])
def test_a_position_is_written_back(name):
    puzzle = tutor.load(name)
    (piece, cells), *_ = next(tutor.tilings(puzzle))
    names = [puzzle.names[puzzle.number[cell]] for cell in cells]
    play_typed(game := Game(puzzle), [f"place {piece} {' '.join(names)}"])
    again = load_one(pzprv3_text(game))
    assert (again.puzzle.game, again.state.known.string) == (puzzle.game, game.state.known.string)


def test_letters_given_walls_and_holes():
    text = "pzprv3\ntetrominous\n2\n5\n. . . . *\n. . . . *\n2[1,,,] . . . .\n. . . . .\n0 X 0 0\n0 0 0 0\n0 0 0 0 0\n"
    game = load_one(text)
    assert (len(game.puzzle.cells), game.puzzle.given) == (8, (Fact("split", ("b1", "c1")),))
    assert game.moves[0].facts == (Fact("is", ("a1",), ("O",)),)
    assert "0 X 0 0" in pzprv3_text(game)


def test_a_palisade_game_is_played_up_to_where_it_was_left():
    game = load_one(PALISADE.replace("\n", "\r\n"))
    assert [fact for move in game.moves for fact in move.facts] == [Fact("merge", ("c4", "c5"))]
    assert tutor.count(PALISADE).tilings == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIVE_CELLS[:-40], "cut short|entries"),
        (FIVE_CELLS.replace("fivecells", "nurikabe"), "a nurikabe puzzle"),
        (FIVE_CELLS.replace("3 2 3", "3 7 3"), "'7' at b1"),
        (FIVE_CELLS.replace("\n5\n8", "\n500\n800"), "sides of a grid"),
        ("pzprv3\n", "nameless"),
        (PALISADE.replace("8:Palisade", "5:Loopy"), "a game of Loopy"),
        (PALISADE[:-50], "cut short"),
    ],
)
def test_a_bad_one_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        load_one(text)


def test_the_next_idea_comes_after_the_routine():
    plain, idea = tutor.hint("pentominous-09"), tutor.hint("pentominous-09", idea=True, level=1)
    assert plain.routine is None
    assert plain.move["facts"][0] in idea.routine
    assert (idea.move, idea.rule, idea.text.startswith("Look at")) == (None, None, True)
