"""Proofs with few ideas: cases, what a cell is not, an I's reach, and patterns for any letter."""

import json
from dataclasses import replace

import pytest
from msgspec import structs

import tutor
from tutor.audit.stories import faults_in_story
from tutor.formats.pattern_files import read_patterns
from tutor.formats.proof_files import read_proofs
from tutor.proof.game import Game
from tutor.proof.model import told
from tutor.reasoning.profiles.profile import load_profile
from tutor.story.narrative import Story, proof_json
from tutor.story.picture_boards import board_rows
from tutor.story.walkthrough import walkthrough
from tutor.support.errors import InputError
from tutor.teaching.coach import Coach

# Both are by Deusovi.
P_IS_FOR = "https://puzz.link/p?pentominous/10/10/j4r4s4h44l4q4k4k4g4k44i4h4i4s"
NIFTILY = "https://puzz.link/p?pentominous/10/10/s6zm310512ag3p7has0zh"
ROUND_A_CORNER = """
name: round-a-corner
says: Equal letters on both sides of a corner cell take it.
genre: pentominous
picture: .x./x##/.#.
clues: [c2 any, b3 same]
follows: [join b2 c2 b3]
"""


@pytest.fixture(scope="module")
def niftily():
    return tutor.explain(NIFTILY)


def ideas(proof):
    return sum(bool(picture.idea) for picture in walkthrough(proof))


def with_step(proof, step):
    return replace(proof, steps=tuple(step if it.id == step.id else it for it in proof.steps))


def by_ways_in_turn(proof):
    return next(it for it in proof.steps if it.cases[2:] and it.cases[0].fails and it.cases[0].suppose.kind == "place")


@pytest.mark.slow
def test_p_is_for_takes_few_pictures_and_no_nesting():
    proof = tutor.explain(P_IS_FOR)
    assert len(walkthrough(proof)) <= 15
    assert proof.figures.depth == 1
    assert "between-twins" in proof.rules()
    assert any(
        look.lacks == "P" for row in board_rows(walkthrough(proof)[1]) for it in row for look in it.scene.looks.values()
    )
    assert list(faults_in_story(proof)) == []


def test_the_beam_saves_ideas(niftily):
    without = tutor.explain(replace(niftily.puzzle, grade="hard"), heuristic=structs.replace(load_profile(), beam=0))
    assert ideas(niftily) < 0.7 * ideas(without)


@pytest.mark.slow
def test_cases_are_drawn_side_by_side_and_pass_the_audit(niftily):
    rows = [row for picture in Story(niftily).pictures for row in board_rows(picture) if row[1:]]
    assert rows
    assert all(board.is_case for row in rows for board in row)
    assert list(faults_in_story(niftily, drawn=True)) == []


def test_cases_are_saved_whole(niftily):
    (again,) = read_proofs(text := proof_json(niftily))
    assert again.steps == niftily.steps
    assert {"suppose", "steps"} <= set(next(it for it in json.loads(text)["steps"] if it["by"] == "cases")["cases"][0])


def test_the_checker_refuses_a_missing_case(niftily):
    step = by_ways_in_turn(niftily)
    verdict = tutor.check(with_step(niftily, replace(step, cases=step.cases[1:])))
    assert (verdict.step, "leave something out" in verdict.reason) == (step.id, True)


def test_the_checker_refuses_a_case_that_neither_fails_nor_shows_the_fact(niftily):
    step = next(it for it in niftily.steps if it.cases and it.concludes[0].kind == "place")
    cut = replace(step, cases=(replace(step.cases[0], steps=()), *step.cases[1:]))
    verdict = tutor.check(with_step(niftily, cut))
    assert (verdict.step, "case 1 does not show" in verdict.reason) == (step.id, True)


def test_the_auditor_sees_wrong_last_words(niftily):
    step = by_ways_in_turn(niftily)
    wrong = with_step(niftily, replace(step, closing_caption="Only case 1 is left."))
    assert any("which cases are left" in fault for fault in faults_in_story(wrong))


def test_an_is_reach_is_told_as_that(niftily):
    reaching = [
        it for it in Story(niftily).frames() if it.step and "room" in it.text and "its clue, so at least" in it.text
    ]
    assert reaching
    assert all(way.is_out for frame in reaching for way in frame.ways)


@pytest.mark.parametrize("letter", "LP")
def test_a_patterns_clue_may_be_any_letter(letter):
    (pattern,) = read_patterns(ROUND_A_CORNER)
    puzzle = tutor.load({"genre": "pentominous", "clues": f".{letter}.../{letter}..../...../....."})
    profile = structs.replace(load_profile(), patterns=(pattern,))
    hints = Coach(puzzle, profile).open_steps(Game(puzzle).so_far())
    step = next(it.step for it in hints if it.rule == pattern.name)
    assert {cell for fact in step.concludes for cell in fact.cells} == {"a1", "b1", "a2"}
    other = tutor.load({"genre": "pentominous", "clues": f".{letter}.../Y..../...../....."})
    assert pattern.name not in {it.rule for it in Coach(other, profile).open_steps(Game(other).so_far())}


@pytest.mark.parametrize(("word", "cause"), [("another", "is false"), ("any", "just one clue must be 'any'")])
def test_a_pattern_must_hold_for_every_letter(word, cause):
    with pytest.raises(InputError, match=cause):
        read_patterns(ROUND_A_CORNER.replace("same", word))


def test_variants_of_a_pattern_are_one_idea():
    proofs = (tutor.explain(name) for name in tutor.formats.loading.bundled_names("collection")[40:70])
    variant = next(step for proof in proofs for step in told(proof.steps) if step.drawn and step.drawn.variant_of)
    assert (variant.pattern, variant.rule) == (variant.drawn.variant_of, variant.drawn.name)


@pytest.mark.slow
def test_a_puzzle_that_counting_solves_is_an_intro():
    (puzzle,) = tutor.generate(grade="intro", piece_count=8, box="10x10", seed=1, threads=1)
    assert all(step.by == "counting" and not step.pattern for step in tutor.explain(puzzle).steps)


@pytest.mark.slow
def test_the_oracle_lays_whole_pieces():
    asked = [step for step in tutor.explain("sollbruchstelle").steps if step.by == "oracle"]
    assert 1 <= len(asked) <= 5
    assert {step.concludes[0].kind for step in asked} == {"place"}
