"""What the tutor says of a move that breaks a rule, and of a board with no tiling."""

import json

import pytest

import tutor
from tutor.audit.genres import tilings_by_the_rules
from tutor.documents.booklet import playable_puzzle
from tutor.documents.playable import PlayableBoards
from tutor.formats.game_files import play_typed
from tutor.genres.genre import with_clues
from tutor.oracle.no_tiling import clashing_clues
from tutor.oracle.problem import start_placements
from tutor.oracle.reasons import argument_against
from tutor.proof.game import Game
from tutor.proof.knowledge import Knowledge
from tutor.story.paper_hints import paper_hints
from tutor.support.reporting import no_report
from tutor.teaching.progress import Progress
from tutor.teaching.sitting import Sitting
from tutor.teaching.sitting_words import greeting

LETTERS = json.dumps({"clues": "....../FF..../P.PP.V/....PV/......"})
NUMBERS = json.dumps({"clues": ".3.2./.13../.3.2./..23./.2.2."})
CLASHING = json.dumps({"clues": ".P.L./.P.P./...../...P./.F..."})
RAGGED = "###.#./.#####/##.#../.##..#/..####/.#####/..#.##/...##./...#.."
BLANK = "pentominous/5/4/"


@pytest.mark.parametrize(
    ("puzzle", "moves", "said"),
    [
        (LETTERS, ["place P c3 c4 d3 d4 e3"], "would touch its twin, the P at e4"),
        (LETTERS, ["place I b2 c2 d2 e2 f2"], "would cover the clue F at b2"),
        (LETTERS, ["is a3 L"], "the clue at a3 says that this is the P"),
        (NUMBERS, ["place I a1 b1 c1 d1 e1"], "would break the 3 at b1, by giving it 2 walls"),
        (BLANK, ["place I a1 b1 c1 d1 e1", "place I a2 b2 c2 d2 e2"], "would touch its twin, the I at a1"),
        (BLANK, ["merge a1 b1 c1 d1 e1", "place I a2 b2 c2 d2 e2"], "would touch its twin, the I at a1"),
        ("G.G.G/G...G/...../.G.G./G...G", ["place district a2 b2 c2 d2 e2"], "would have 2 greens"),
    ],
)
def test_a_move_that_breaks_a_rule_is_told_which(run, puzzle, moves, said):
    judged = tutor.why(puzzle, moves)
    assert (judged.possible, judged.tilings_left) == (False, 0)
    assert said in judged.text
    status, _, err = run("hint", puzzle, *(f"--move={move}" for move in moves))
    assert status == 2
    assert said in err


def test_cells_that_make_no_piece_are_still_called_that():
    with pytest.raises(tutor.InputError, match="do not make the piece P"):
        tutor.why(LETTERS, "place P a1 b1 c1 d1 e1")


def test_a_placed_piece_that_breaks_a_clue_is_told_which():
    with pytest.raises(tutor.InputError, match="would break the 3 at b1"):
        tutor.load(json.loads(NUMBERS) | {"placed": ["I a1 b1 c1 d1 e1"]})


def test_the_app_names_the_clue_that_a_finished_string_breaks():
    play_typed(game := Game(tutor.load(NUMBERS)), ["merge a1 b1 c1 d1 e1"])
    said = greeting(Sitting(game, Progress(print, is_kept=False), None))
    assert "would break the 3 at b1" in said.paragraphs[1]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_hint_on_a_board_with_no_tiling_says_that_first(level):
    for hint in (tutor.hint("5x5", pieces="LPUVY", level=level), *tutor.open_steps("5x5", pieces="LPUVY", level=level)):
        for text in (hint.text, hint.caption):
            assert text.startswith("These pieces cannot fill this board")
            assert text.count("cannot fill this board") == 1
    assert tutor.hint(CLASHING, level=level).caption.startswith("This puzzle has no tiling")


def test_so_do_a_worksheet_and_a_booklet():
    proof = tutor.explain("3x5", pieces="FXW")
    assert paper_hints(proof, Knowledge.at_start(proof.puzzle))[0].startswith("These pieces cannot fill")
    assert playable_puzzle(proof, PlayableBoards(no_report))["hints"][0]["look"].startswith("These pieces cannot fill")


def test_a_supposition_that_fails_is_not_blamed_on_the_board():
    assert "cannot fill" not in tutor.hint("first-strings", "suppose split a2 a3").text


def test_clues_that_clash_are_named_and_none_is_spare():
    puzzle = tutor.load(CLASHING)
    clash = {cell: puzzle.game.mark(cell) for cell in clashing_clues(puzzle, no_report)}
    assert tutor.count(puzzle).reason == "The P at b1, the L at d1 and the F at b5 cannot all hold."
    assert tilings_by_the_rules(with_clues(puzzle, clash)) == 0
    for spared in clash:
        assert tutor.count(with_clues(puzzle, {cell: clash[cell] for cell in clash if cell != spared})).tilings


@pytest.mark.parametrize(
    ("board", "pieces"), [("##..##./####.##/######./#######/###.###/#######", "tetrominoes:LT"), (RAGGED, None)]
)
def test_weights_of_several_values_need_their_picture_so_count_gives_no_reason(board, pieces):
    puzzle = tutor.load(board, **{"pieces": pieces, "repeat": True} if pieces else {})
    assert argument_against(puzzle, start_placements(puzzle), [], no_report).colouring
    assert (tutor.count(puzzle).tilings, tutor.count(puzzle).reason) == (0, None)
