import json
from collections import Counter

import pytest

import tutor
from tests.boards import sampled
from tutor.formats.loading import bundled_names
from tutor.proof.grades import GRADES
from tutor.proof.knowledge import Knowledge
from tutor.puzzle.symmetry import congruence_key
from tutor.reasoning.analysis import Analysis
from tutor.reasoning.profiles.profile import Profile
from tutor.teaching.course import lesson_named
from tutor.teaching.library import collection

COLLECTION = [puzzle for puzzle in map(tutor.load, bundled_names()) if puzzle.grade and not puzzle.game.genre]


def generated(run, words):
    result = run("generate", *words.split(), "--json")
    assert result.status == 0, result.err
    return [tutor.load(line) for line in result.out.splitlines()]


def assert_as_stated(puzzle):
    proof = tutor.explain(puzzle)
    assert tutor.count(puzzle).tilings == 1
    assert proof.grade == puzzle.grade
    assert proof.figures.load == puzzle.load
    assert len(puzzle.lattice.parts(puzzle.cells)) == 1
    return proof


@pytest.mark.parametrize("puzzle", sampled(COLLECTION, 24), ids=lambda puzzle: puzzle.title)
def test_the_collection_is_as_stated(puzzle):
    assert_as_stated(puzzle)


def test_the_collection_is_broad():
    assert len({(puzzle.lattice, congruence_key(puzzle)) for puzzle in COLLECTION}) == len(COLLECTION) >= 70
    assert {puzzle.grade for puzzle in COLLECTION} == set(GRADES)
    assert {len(puzzle.cells) // puzzle.pool.unit for puzzle in COLLECTION} == set(range(2, 13))
    assert min(Counter(puzzle.lattice for puzzle in COLLECTION).values()) >= 4
    assert len({puzzle.lattice for puzzle in COLLECTION}) == 3


def test_the_collection_rises_under_names_that_say_no_grade():
    grades = [GRADES.index(puzzle.grade) for puzzle in collection().values()]
    assert grades == sorted(grades)
    assert sorted(collection()) == bundled_names("collection")
    assert [name for name in collection() if not name.isalpha() or name in GRADES] == []


@pytest.mark.parametrize("rule", ["pocket", "remainders", "one-shape"])
def test_up_to_a_lesson(run, rule):
    (puzzle,) = generated(run, f"--upto {rule} --piece-count 4")
    taught = Profile(lesson_named(rule).syllabus.rules)
    analysis, facts = Analysis(puzzle, taught), ()
    while steps := analysis.direct(facts):
        facts += steps[0].facts
    assert Knowledge.at_start(puzzle).after(*facts).is_tiling()


@pytest.mark.parametrize("pieces", ["pentominoes", "hexiamonds", "tetrahexes", "checkered-tetrominoes"])
@pytest.mark.slow_after_first
def test_made_to_order(run, pieces):
    for puzzle in generated(run, f"--pieces {pieces} --piece-count 5 --grade easy --needs pocket --boards 2"):
        assert "pocket" in assert_as_stated(puzzle).rules()
        assert puzzle.grade == "easy"
        assert len(puzzle.cells) == 5 * puzzle.pool.unit


@pytest.mark.slow
def test_a_seed_repeats_a_run_on_any_number_of_workers(run):
    alone, together = (generated(run, f"--piece-count 7 --box 6x8 --boards 9 --threads {n}") for n in (1, 2))
    assert alone == together
    assert all(puzzle.box[0] <= 6 and puzzle.box[1] <= 8 for puzzle in alone)
    assert generated(run, "--piece-count 7 --box 6x8 --seed 1")[0].cells != alone[0].cells


@pytest.mark.slow
def test_a_small_box_runs_out_and_keeps_what_it_made(run, tmp_path):
    result = run("generate", "--piece-count", 2, "--box", "3x4", "--boards", 9, "-o", tmp_path)
    made = list(map(tutor.load, tmp_path.iterdir()))
    assert result.status == 1
    assert "copy of an earlier one" in result.err
    assert len(set(map(congruence_key, made))) == len(made) == 5


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--piece-count 12 --box 8x8 --budget 200", 1, "had several tilings"),
        ("--piece-count 3 --grade fiendish --budget 500", 1, "had one tiling, but none was such"),
        ("--piece-count 13 --box 9x9", 1, "cannot make a board of 13"),
        ("--piece-count 4 --box 3x3", 1, "the box has only 9"),
        ("2x5", 1, "has no tiling"),
        ("--needs pockets", 2, "did you mean 'pocket'"),
        ("--upto pocket --grade hard", 2, "no puzzle harder than easy"),
        ("--upto pocket --needs nook", 2, "has not taught nook"),
        ("--upto pockets", 2, "did you mean 'pocket'"),
        ("-o puzzle.doc", 2, "names no format"),
    ],
)
def test_what_cannot_be_made_says_why(run, words, status, message):
    result = run("generate", *words.split())
    assert result.status == status
    assert result.out == ""
    assert message in result.err


@pytest.mark.parametrize(("words", "most"), [("5x5 --grade intro", 2), ("5x6 --grade easy", 2), ("3x20", 1)])
@pytest.mark.slow_after_first
def test_pieces_placed_beforehand_make_a_board_unique(run, words, most):
    (puzzle,) = generated(run, words)
    assert_as_stated(puzzle)
    assert 1 <= len(puzzle.placed) <= most


@pytest.mark.parametrize("name", ["booklet.yaml", "booklet.json"])
def test_other_commands_take_a_file_of_several(run, tmp_path, name):
    assert run("generate", "--piece-count", 3, "--boards", 3, "-o", tmp_path / name).status == 0
    counted = [json.loads(line) for line in run("count", tmp_path / name, "--json").out.splitlines()]
    assert [(found["puzzle"][-2:], found["tilings"]) for found in counted] == [(":1", 1), (":2", 1), (":3", 1)]
    assert "pick one by its number" in run("solve", tmp_path / name).err
    assert run("solve", f"{tmp_path / name}:2").status == 0
    assert "no number 4" in run("solve", f"{tmp_path / name}:4").err


def test_an_error_in_a_later_puzzle_names_its_line():
    with pytest.raises(tutor.InputError, match="line 4: unknown key 'peices'"):
        tutor.load("board: 3x5\n---\nboard: 3x5\npeices: L\n")
