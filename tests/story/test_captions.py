"""What a learner reads: captions, the marks that they point to, and the load of it all."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import tutor
from tests.boards import explained, frames, turned
from tutor.audit.soak import POOLS, random_puzzle
from tutor.audit.stories import faults_in_framing, faults_in_story
from tutor.drawing.backends.terminal.board import board_lines
from tutor.formats.proof_files import read_proofs
from tutor.proof.checker import verify_own_steps
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import SHADED
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.rules import RULES
from tutor.story.captions.deductions import WORDINGS
from tutor.story.explain import checked
from tutor.story.narrative import Story, proof_json
from tutor.story.opening import plan
from tutor.story.telling import Explainer, tell
from tutor.support.reporting import no_report

NAMED = ["minotaur-s2", "orchard", "tundra", "honey", "delta", "mutilated-chessboard", "6x10"]
CELL_NAME = r"\b[a-z]{1,2}\d+\b"


def assert_reads_well(proof):
    assert list(faults_in_story(proof)) == []
    for frame in frames(proof):
        if frame.step:
            assert len(frame.text.split()) <= 30, frame.text
            assert re.findall(f"{CELL_NAME}|oracle|hemmed", frame.text) == []
            assert all(len(f"{way.pieces} {way.fate}".split()) <= 5 for way in frame.ways)
    pictures = Story(proof).pictures
    assert len(plan(proof, pictures).split()) <= 80
    assert [picture.title for picture in pictures if len(picture.title.split()) > 15] == []


@pytest.mark.parametrize("pool", POOLS)
@pytest.mark.slow_after_first
def test_captions_on_random_boards(pool):
    for seed in range(6):
        assert_reads_well(tutor.explain(random_puzzle(f"captions {seed}", POOLS[pool], 3 + seed)))


@pytest.mark.parametrize("name", [*NAMED, "minotaur-area", "G.G.G/G...G/...../.G.G./G...G"])
@pytest.mark.slow_after_first
def test_captions_on_bundled_boards(name):
    assert_reads_well(explained(name))


def test_a_pocket_joins_all_that_its_words_name():
    pockets = [frame for frame in frames(explained("orchard")) if frame.kind == "step" and frame.step.rule == "pocket"]
    assert pockets
    for frame in pockets:
        index, (shaded,) = frame.after.index, [mark for mark in frame.step.marks if mark.name == SHADED]
        assert not index.cells(shaded.cells) & ~frame.after.string[index.cell(frame.step.focus[0])]


def test_a_piece_is_not_called_taken_where_it_is_about_to_be_laid():
    puzzle = tutor.load("....#./....##/..####/.#####/###.##/#####./.###..", pieces="FNTUW")
    strings = ("c3 c4 b4 b5", "a6 b6 b7 c7")
    facts = [Fact("merge", pair) for string in strings for pair in pairwise(string.split())]
    facts = (*facts, Fact("is", ("c3",), ("W",)))
    analysis = Explainer(puzzle, Profile(("only-way",)))
    steps = [analysis.worded(facts, direct.step) for direct in analysis.direct(facts)]
    assert [step.caption for step in steps if step.focus == ("a5",)] == [
        "A must be the W: one other way needs an extra W."
    ]


def test_captions_and_marks_survive_saving():
    proof = explained("orchard")
    assert read_proofs(proof_json(proof))[0].steps == proof.steps


def test_a_turned_board_has_the_same_load():
    puzzle = tutor.load("orchard")
    assert len({tutor.explain(turned(puzzle, motion)).figures.load for motion in (0, 1, 6)}) == 1


@pytest.mark.parametrize(
    ("claim", "fault"),
    [
        ({"at_once": True}, "too much to see at once"),
        ({"same_as": 1}, "not step 1 again"),
        ({"told_with": 1}, "does not go on with the argument of step 1"),
        ({"text": ""}, "no text"),
    ],
)
@pytest.mark.slow_after_first
def test_a_false_telling_is_the_auditors_business_and_is_never_shown(claim, fault):
    proof = explained("tundra")
    at, long = next((at, step) for at, step in enumerate(proof.steps) if len(step.steps) > 4 and not step.same_as)
    doctored = replace(proof, steps=(*proof.steps[:at], replace(long, **claim), *proof.steps[at + 1 :]))
    assert tutor.check(doctored).figures == proof.figures
    assert [fault in found for found in faults_in_framing(doctored)] == [True]
    assert checked(doctored).steps[at] == replace(long, text=claim.get("text", long.text))


@pytest.mark.parametrize("name", ["coral", "pentominous-05", "five-cells-08"])
@pytest.mark.slow_after_first
def test_the_checker_reads_no_rules_name(name):
    def renamed(steps, numbers):
        return tuple(
            replace(it, rule="other" if it.id in numbers else it.rule, saw=(), steps=renamed(it.steps, numbers))
            for it in steps
        )

    proof = explained(name)
    grouped = [step.id for step in proof.walk() if step.told_with]
    for numbers in ([6], grouped, range(999)):
        assert tutor.check(replace(proof, steps=renamed(proof.steps, numbers))) == tutor.check(proof)


@pytest.mark.parametrize("name", ["coral", "pentominous-05", "five-cells-08", "mutilated-chessboard", "scott"])
@pytest.mark.slow_after_first
def test_a_saved_proof_can_be_told_afresh_from_what_its_rules_saw(name):
    def untold(steps):
        words = {"text": "", "closing": "", "caption": "", "closing_caption": "", "marks": ()}
        frames = {"at_once": False, "same_as": None, "told_with": None}
        return tuple(replace(it, steps=untold(it.steps), **words, **frames) for it in steps)

    proof = explained(name)
    steps = untold(read_proofs(proof_json(proof))[0].steps)
    checker = verify_own_steps(Knowledge.at_start(proof.puzzle), steps, no_report)
    assert tell(checker, steps, no_report).steps == proof.steps


def test_every_rule_has_its_words():
    assert WORDINGS.keys() == RULES.keys()


@pytest.mark.slow
def test_a_long_proof_recalls_its_arguments():
    assert any(step.suppose and step.same_as for step in explained("birch").walk())


def test_the_full_text_is_one_option_away(run):
    brief, full = (" ".join(run("explain", "minotaur-p5", *words).out.split()) for words in ([], ["--words", "full"]))
    opening = explained("minotaur-p5").steps[0].text[:30]
    assert re.findall(CELL_NAME, opening)
    assert opening in full
    assert opening not in brief


def test_a_hint_is_a_caption_with_its_picture(run):
    caption, picture = run("hint", "canyon").out.split("\n", 1)
    assert re.search(r"\bA\b", caption)
    assert re.search(r"\bA\b", picture)


def test_each_column_of_hexagons_is_named_up_its_slant():
    scene = next(frames(explained("honey"))).scene
    for column in {column for _, column in scene.looks}:
        top = min(cell for cell in scene.looks if cell[1] == column)
        lines = [line.plain for line in board_lines(replace(scene, cursor=top))]
        y = next(y for y, line in enumerate(lines) if "▐" in line)
        assert lines[y - 1][lines[y].index("▐") - 1] == cell_name(top)[0]
