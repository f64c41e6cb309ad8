import pytest

from tests.boards import explained
from tutor.audit import scenes
from tutor.audit.stories import faults_in_story
from tutor.drawing import way_pictures
from tutor.drawing.positions import position_scene
from tutor.story import frames, ideas, opening, panels, picture_boards, tree, walkthrough
from tutor.story.captions.pen import Pen


@pytest.mark.parametrize(
    "name",
    [
        "orchard",
        "flint",
        "coral",
        "pollen",
        "minotaur-s2",
        "hexiamond-rhombus",
        "tetrahex-parallelogram",
        "mutilated-chessboard",
    ],
)
@pytest.mark.slow_after_first
def test_all_that_is_shown_of_a_bundled_proof_is_true(name):
    assert list(faults_in_story(explained(name), drawn=True)) == []


def faults(name, drawn=False):
    return "\n".join(faults_in_story(explained(name), drawn))


def test_a_false_plan_is_caught(monkeypatch):
    plan = "The X is used up at once. The break-in is in picture 1. It is all routine."
    monkeypatch.setattr(opening, "plan", lambda *_: plan)
    found = faults("orchard")
    assert [
        it
        for it in ("the X is not used up then", "picture 1 is not the break-in", "wrong about routine")
        if it not in found
    ] == []


def test_a_taken_piece_among_the_free_ones_is_caught(monkeypatch):
    for module in (frames, panels):
        monkeypatch.setattr(module, "free_pieces", lambda known: list(known.index.homes))
    assert "taken, and lists it as free" in faults("flint")


def test_a_conclusion_over_the_refuted_position_is_caught(monkeypatch):
    def refuted(leg):
        first = leg[0].frame
        return position_scene(
            first.before.after(first.step.suppose) if first.kind == "closing" else leg[-1].frame.after
        )

    monkeypatch.setattr(tree, "leg_scene", refuted)
    assert "its picture shows the opposite" in faults("minotaur-s2")


def test_a_try_that_hides_its_steps_is_caught(monkeypatch):
    monkeypatch.setattr(frames, "try_panels", lambda *terms: panels.try_panels(*terms)[-1:])
    assert "steps has 1 panels" in faults("minotaur-s2")


def test_a_supposition_in_the_tone_of_a_move_is_caught(monkeypatch):
    drawn = frames.with_moves
    monkeypatch.setattr(frames, "with_moves", lambda scene, known, facts, _: drawn(scene, known, facts, "concluded"))
    assert "is not marked as supposed" in faults("minotaur-s2")


def test_a_title_that_names_the_wrong_piece_is_caught(monkeypatch):
    monkeypatch.setattr(walkthrough, "routine_title", lambda *_: "the X falls into place")
    monkeypatch.setattr(walkthrough, "idea_of", lambda *_: "no second X for the pocket")
    assert "The X falls into place: it finishes" in faults("coral")
    assert "the X is still free" in faults("coral")


def test_an_idea_that_is_only_numbered_is_caught(monkeypatch):
    monkeypatch.setattr(ideas, "is_routine", lambda step, _: not (step.suppose or step.cases))
    assert "is only numbered, and is no routine" in faults("coral")


def test_a_number_in_the_wrong_cell_is_caught(monkeypatch):
    monkeypatch.setattr(picture_boards, "_spot", lambda scene, *_: min(scene.looks))
    assert "not where that step looks" in faults("orchard")


@pytest.mark.slow
def test_a_dead_end_that_has_to_be_trusted_is_caught(monkeypatch):
    monkeypatch.setattr(way_pictures, "struck_by_clues", lambda *_: [])
    assert "ways lie within its walls, and the pictures stand for 0" in faults("five-cells-08")
    monkeypatch.setattr(Pen, "room", lambda *_: None)
    assert "which is not shaded" in "".join(faults_in_story(explained("five-cells-08", seed=1)))


def test_a_back_end_that_drops_a_mark_is_caught(monkeypatch):
    monkeypatch.setattr(scenes, "tikz_picture", lambda *_: "")
    assert "the TikZ lacks a 'A'" in faults("first-strings", True)
