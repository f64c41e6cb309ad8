import pytest

import tutor
from tests.boards import explained
from tutor.drawing.positions import final_position
from tutor.proof.model import CONTRADICTION, Step
from tutor.story.paper_hints import paper_hints
from tutor.story.techniques import spot_words, technique_words


def hints_for(name):
    return paper_hints(proof := explained(name), final_position(proof))


def test_a_printed_hint_explains_its_technique_before_it_gives_the_step_away():
    hints = hints_for("minotaur-p5")
    assert hints[0].startswith("Look at e1. Only exit. An unfinished string with one way out")
    assert "e1" in hints[1]
    later = hints[2:-1]
    assert later
    assert [hint.split()[0] for hint in later] == ["Later,", "Show"] * (len(later) // 2)
    assert hints[-1] == "The tiling uses the F, N, P, T and U."


@pytest.mark.parametrize(
    ("name", "opening"), [("6x10", "Several tilings are left"), ("mutilated-chessboard", "Look at the whole board.")]
)
def test_a_printed_hint_names_no_cell_where_none_matters(name, opening):
    assert next(hint for hint in hints_for(name) if "cannot fill" not in hint).startswith(opening)


def test_a_piece_with_no_home_is_not_spoken_of_as_a_cell():
    step = Step(1, "ways", "no-home", "", (), (CONTRADICTION,), focus=("X",))
    assert spot_words(step, tutor.load("6x10")) == "where the X can go"


def test_no_hint_calls_a_direct_move_a_dead_end():
    proof = explained("delta")
    moves = [step for step in proof.walk() if not step.suppose and step.concludes != (CONTRADICTION,)]
    assert "two-strings" in {step.rule for step in moves}
    assert not [step.rule for step in moves if "dead end" in technique_words(step, proof.puzzle.game)]
