import json
import random

import pytest

import tutor
from tutor.formats.proof_files import read_proofs
from tutor.proof.game import Game
from tutor.puzzle.lattice import cell_name
from tutor.story.techniques import spot_words
from tutor.teaching.coach import Coach

TOP_I, CORNER_X = "place I a1 b1 c1 d1 e1", "place X b1 a2 b2 c2 b3"


def judged(run, *words):
    return json.loads(run("why", *words, "--json").out)


def test_a_move_that_can_be_finished(run):
    found = judged(run, "6x10", "--move", TOP_I)
    assert (found["possible"], found["tilings_left"], found["refutation"]) == (True, 618, None)
    assert sum(("I", tuple((0, column) for column in range(5))) in tiling for tiling in tutor.tilings("6x10")) == 618


def test_a_move_that_cannot(run):
    found = judged(run, "6x10", "--move", CORNER_X)
    assert (found["possible"], found["tilings_left"]) == (False, 0)
    assert "closed off 1 cell (a1)" in found["text"]
    assert "Lift the X at b1, and the board can be finished in 9,356 ways" in found["text"]
    assert tutor.check(read_proofs(json.dumps(found["refutation"]))[0]).valid


def test_an_earlier_move_may_be_to_blame():
    text = tutor.why("6x10", [CORNER_X, "place I f6 g6 h6 i6 j6"]).text
    assert "at move 1" in text
    assert "Lift the X at b1, and the board can be finished in 618 ways" in text


@pytest.mark.parametrize("ending", ["txt", "json", "md", "html", "tex", "pdf"])
def test_the_refutation_in_every_format(run, tmp_path, ending):
    result = run("why", "6x10", "--move", CORNER_X, "-o", tmp_path / f"no.{ending}")
    assert "cannot be finished" in result.out
    assert (tmp_path / f"no.{ending}").stat().st_size > 300


def test_a_format_on_standard_output_holds_the_refutation_alone(run):
    assert run("check", "-", stdin=run("why", "6x10", "--move", CORNER_X, "--format", "json").out).status == 0


def test_cells_can_be_called_by_their_labels():
    moves = ["place O Jan feb MAR Jul Aug c2", "merge 8 9"], ["place O a1 b1 c1 a2 b2 c2", "merge a4 b4"]
    by_label, by_name = (tutor.why("calendar-05-01", typed).tilings_left for typed in moves)
    assert 0 < by_label == by_name < 57


def test_advice_lays_a_piece_rather_than_a_gap():
    assert tutor.hint("4x4", pieces="tetrominoes:LTS", gaps=True).move["facts"][0][1] != "gap"


def test_the_calendar_as_a_picture_and_as_moves(run):
    picture = "OOO#.#./OOO###./.######/#######/#######/#######/###...."
    drawn = run("solve", picture, "--pieces", "calendar", "--all").out
    typed = run("solve", "calendar-05-01", "--move", "place O Jan Feb Mar Jul Aug Sep", "--all").out
    assert sorted(drawn.split()) == sorted(typed.split())
    assert typed.count("OOO") == 2 * tutor.why(picture, pieces="calendar").tilings_left > 0


def test_a_picture_of_the_real_box():
    stuck = tutor.why("AAA.......J/A...KK....J/....KK.L..J/......LLL.J/.......L...", pieces="kanoodle")
    assert "Lift the L at h3, and the board can be finished in 9 ways" in stuck.text


@pytest.mark.slow
def test_more_ways_than_can_be_counted():
    found = tutor.why("10x12", pieces="hexominoes", repeat=True)
    assert (found.possible, found.tilings_left) == (True, None)


def test_a_board_that_is_too_large_to_explain():
    found = tutor.why("24x24", ["place D b1 c1", "place D a2 a3"], pieces="dominoes", repeat=True)
    assert (found.possible, found.refutation) == (False, None)
    assert "a1" in found.text


@pytest.mark.parametrize("seed", range(12))
def test_any_moves_agree_with_the_list_of_tilings(seed):
    chance, puzzle = random.Random(seed), tutor.load("4x5")
    left = [{cell_name(cell): piece for piece, cells in tiling for cell in cells} for tiling in tutor.tilings(puzzle)]
    (a, b), (c, d) = chance.sample([("a1", "b1"), ("c2", "c3"), ("d4", "e4"), ("a3", "a4"), ("e1", "e2")], 2)
    piece = chance.choice("LPUY")
    moves = [f"merge {a} {b}", f"split {c} {d}", f"suppose is b2 {piece}", *["refute"] * (seed % 2)]
    left = [over for over in left if over[a] == over[b] and over[c] != over[d] and (over["b2"] == piece) != seed % 2]
    assert tutor.why(puzzle, moves).tilings_left == len(left)
    (proof,) = read_proofs(tutor.proof_json(tutor.explain(puzzle, move=moves)))
    assert tutor.check(proof).valid
    assert proof.outcome == ["unsolvable", "unique", "solved"][min(2, len(left))]


def test_explain_goes_on_from_laid_pieces(run):
    proof = json.loads(run("explain", "3x5", "--move", "place U a1 b1 a2 a3 b3", "--json").out)
    assert (proof["format"], proof["puzzle"]["placed"]) == ("tutor-proof/4", ["U a1 b1 a2 a3 b3"])


def test_a_move_that_cannot_be_made(run):
    result = run("why", "6x10", "--move", "place X a1 b1 c1 d1 e1")
    assert result.status == 2
    assert "do not make the piece X" in result.err


def test_a_label_that_looks_like_a_name_is_the_label_as_printed():
    box = tutor.load("genius-square", open=["A1 C2 D3 B4 E5 F2 A6"])
    by_label, by_name = (tutor.why(box, [move]).tilings_left for move in ("place O B5 B6 C5 C6", "place O e2 f2 e3 f3"))
    assert by_label == by_name == 227
    step = next(step for step in tutor.explain(box).steps if step.focus and step.focus[0] in box.names)
    assert spot_words(step, box).startswith("the cell marked ")


def test_a_position_with_no_tiling_is_not_blamed_on_the_puzzle(run):
    said = " ".join(run("why", "pentominous-08", "--move", "split h4 h5").out.split())
    assert "There is no tiling" not in said
    assert "is needed" not in said
    assert "From here there" in said


def test_a_hint_lists_ways_rather_than_wall_a_piece_in_by_tries():
    game, tries = Game(puzzle := tutor.load("pentominous-06")), 0
    coach = Coach(puzzle)
    while not game.state.tiling:
        game.play((hint := coach.hint(game.so_far())).move)
        tries += hint.rule == "suppose"
    assert tries <= 3
