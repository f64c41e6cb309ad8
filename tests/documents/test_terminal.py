import re
from dataclasses import replace
from itertools import pairwise

import pytest

import tutor
from tests.boards import explained, frames
from tutor.documents.transcript import WIDTH, plain_text
from tutor.drawing.backends.terminal.board import board_lines, text_board
from tutor.drawing.backends.terminal.stencils import Scale
from tutor.drawing.positions import notes_on, position_scene, regrouped
from tutor.drawing.scene import placed_scene
from tutor.formats.game_files import read_move
from tutor.proof.game import Game
from tutor.proof.model import told
from tutor.story.narrative import Story


def drawn(scene):
    return [line.plain for line in board_lines(scene)]


def test_squares():
    assert drawn(placed_scene(tutor.load("PP.#./PP###/P.#.."))) == [
        "    a   b   c   d   e",
        "  ┏━━━━━━━┓   ┏━━━┓",
        "1 ┃ P   P ┃   ┃ · ┃",
        "  ┃       ┣━━━┛   ┗━━━┓",
        "2 ┃ P   P ┃ ·   ·   · ┃",
        "  ┃   ┏━━━┫   ┏━━━━━━━┛",
        "3 ┃ P ┃   ┃ · ┃",
        "  ┗━━━┛   ┗━━━┛",
    ]


def test_a_string_shows_the_piece_that_it_is_said_to_be():
    known = Game(tutor.load("2x5"), map(read_move, ["is a1 P", "merge a1 a2", "is e1 U"])).state.known
    assert drawn(position_scene(known))[2:5:2] == ["1 ┃ P   ·   ·   ·   U ┃", "2 ┃ P   ·   ·   ·   · ┃"]
    assert notes_on(known) == []


def test_a_string_is_linked_and_each_tone_has_its_own_line():
    game = Game(tutor.load("2x5"), map(read_move, ["merge a1 a2", "merge a2 b2", "merge b2 c2", "split b1 c1"]))
    scene = position_scene(game.state.known)
    tones = {((1, 0), (1, 1)): "supposed", ((1, 1), (1, 2)): "forced", ((0, 1), (0, 2)): "concluded"}
    assert drawn(replace(scene, moves={frozenset(edge): tone for edge, tone in tones.items()}))[2:5] == [
        "1 ┃ ○   · ║ ·   ·   · ┃",
        "  ┃ │     ║           ┃",
        "2 ┃ ○╌?╌○╌╌╌○   ·   · ┃",
    ]


def test_a_clue_a_mark_a_count_and_a_move_each_have_their_own_place():
    scene = placed_scene(tutor.load("five-cells-05"))
    look = scene.looks[0, 0]._replace(mark="A", area=4, badge="7", lit=True)
    scene = replace(scene, looks=scene.looks | {(0, 0): look})
    assert [line.plain[3:14] for line in text_board(scene, Scale(6, 12)).lines[2:7]] == [
        " A       7 ",
        "   ╭───╮   ",
        "   │ 3 │   ",
        "   ╰───╯   ",
        "         4 ",
    ]
    assert drawn(replace(scene, looks=scene.looks | {(0, 0): look._replace(area=0)}))[2][3:8] == "A(3)⁷"


def test_triangles():
    assert drawn(placed_scene(tutor.load("###", pieces="triamonds"))) == [
        "     a  b  c",
        "     ╺━━━━━╸",
        "    ╱   ·   ╲",
        "1  ╱ ·     · ╲",
        "  ╺━━━━━━━━━━━╸",
    ]


def test_hexagons():
    assert drawn(placed_scene(tutor.load("##/#.", pieces="trihexes"))) == [
        " a╱ ╲b╱ ╲",
        "1┃ ·   · ┃",
        "  ╲     ╱",
        "  2┃ · ┃",
        "    ╲ ╱",
    ]


@pytest.fixture(scope="module")
def proof():
    return explained("minotaur-area")


def test_a_string_keeps_its_colour_until_it_joins_another(proof):
    compared = 0
    for before, after in pairwise(frames(proof)):
        if after.kind == "step":
            for string, group in after.groups.items():
                earlier = {old for part, old in before.groups.items() if part & string}
                assert group in earlier or not earlier
                compared += bool(earlier)
            assert len(set(after.groups.values())) == len(after.groups)
    assert compared > 100


def test_the_pictures_of_ways_agree_with_the_words(proof):
    shown = [frame for frame in frames(proof, full=True) if len(frame.ways) > 1 and len(frame.step.focus) == 1]
    assert shown
    for frame in (frame for frame in shown if not frame.lists_cases):
        fates = [way.fate for way in frame.ways]
        assert f"in {len(fates)} " in frame.text
        assert any(fate.startswith("cuts off") for fate in fates) == ("would close off" in frame.text)


@pytest.mark.slow
def test_a_transcript_has_every_step_and_fits_its_width(proof):
    text = plain_text([Story(proof, full=True)]).decode()
    assert max(map(len, text.splitlines())) <= WIDTH
    shown = list(frames(proof, full=True))[1:-1]
    assert [frame.step.id for frame in shown if frame.kind != "closing" and not frame.step.case] == [
        step.id for step in told(proof.steps)
    ]
    assert [frame.label for frame in shown if not re.search(rf"\b{frame.label}\. ", text)] == []
    assert "this is the only tiling" in text


def test_strings_that_an_undo_parts_get_different_numbers():
    game = Game(tutor.load("3x5"), map(read_move, ["merge a1 b1", "merge c1 d1", "merge b1 c1"]))
    groups = regrouped(regrouped({}, game.state.known), game.states[2].known)
    assert len(set(groups.values())) == len(groups) == 2


def test_a_piece_that_a_string_is_said_to_be_is_not_listed_as_free():
    shown = [frame for frame in frames(explained("tetrahex-parallelogram")) if frame.ways and frame.before.named]
    assert shown
    for frame in shown:
        assert frame.free_pieces
        assert not {piece for _, piece in frame.before.named} & set(frame.free_pieces)
