from dataclasses import replace

import pytest

from tests.boards import explained
from tutor.audit import scenes, stories
from tutor.audit.stories import faults_in_story
from tutor.story import frames, panels, summary, tree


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
    monkeypatch.setattr(summary, "plan", lambda *_: "We start at the top left. Each step can be seen directly.")
    assert "starts at the top left, and step 1 is not there" in faults("orchard")
    assert "says that each step is direct" in faults("orchard")


def test_a_taken_piece_among_the_free_ones_is_caught(monkeypatch):
    for module in (frames, panels):
        monkeypatch.setattr(module, "free_pieces", lambda known: list(known.index.homes))
    assert "taken, and lists it as free" in faults("flint")


def test_a_conclusion_over_the_refuted_position_is_caught(monkeypatch):
    def refuted(frame):
        return frame.panels[-1].scene if frame.panels else replace(frame, full=True).scene

    monkeypatch.setattr(tree, "_unmarked", refuted)
    assert "its picture shows the opposite" in faults("minotaur-s2")


def test_a_try_that_hides_its_steps_is_caught(monkeypatch):
    monkeypatch.setattr(frames, "try_panels", lambda *terms: panels.try_panels(*terms)[-1:])
    assert "steps has 1 panels" in faults("minotaur-s2")


def test_a_supposition_in_the_tone_of_a_move_is_caught(monkeypatch):
    drawn = frames.with_moves
    monkeypatch.setattr(frames, "with_moves", lambda scene, known, facts, _: drawn(scene, known, facts, "concluded"))
    assert "is not marked as supposed" in faults("minotaur-s2")


def test_a_chapter_that_names_the_wrong_piece_is_caught(monkeypatch):
    told = stories.frames
    monkeypatch.setattr(
        stories, "frames", lambda proof: (replace(it, chapter=it.chapter and "It takes the X") for it in told(proof))
    )
    assert "the chapter 'It takes the X' lays" in faults("coral")


def test_a_back_end_that_drops_a_mark_is_caught(monkeypatch):
    monkeypatch.setattr(scenes, "tikz_picture", lambda *_: "")
    assert "the TikZ lacks a 'A'" in faults("first-strings", True)
