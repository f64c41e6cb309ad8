"""The files in `version-3/` were written by the third release, and are never remade."""

import json
import shutil
from pathlib import Path

import pytest

import tutor
from tests.browsing import spoken
from tutor.formats.game_files import read_game
from tutor.reasoning.profiles.profile import load_profile
from tutor.teaching.progress import Progress, Record

FILES = Path(__file__).parent / "version-3"
STORAGE = (FILES / "page-storage.json").read_text()
RESTORE = f"for (const [key, value] of Object.entries({STORAGE})) localStorage[key] ??= value"


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "data"))


@pytest.mark.parametrize(
    ("name", "tilings"),
    [
        *zip((f"puzzles.yaml:{number}" for number in range(1, 8)), (1, 1, 5, 26, 0, 603, 1), strict=True),
        ("clued.csv:2", 1),
        ("clued.json", 1),
    ],
)
def test_puzzles(name, tilings):
    assert tutor.count(name).tilings == tilings


def test_a_puzzle_keeps_its_identity_and_its_grade():
    assert tutor.load("puzzles.yaml:1").key == tutor.load("pentominous-05").key
    assert tutor.load("puzzles.yaml:7").grade == "intro"


@pytest.mark.parametrize(
    "name", ["symmetry.json", "proofs.json", "oracle-proof.json", "repeats.json", "unique-proof.json", "weights.json"]
)
@pytest.mark.slow_after_first
def test_proofs(run, name):
    stored = [json.loads(line) for line in Path(name).read_text().splitlines()]
    for was, now in zip(stored, map(json.loads, run("explain", name, "--json").out.splitlines()), strict=True):
        assert now["steps"] == was["steps"]
        assert now["figures"]["load"] == was["figures"]["load"]
    assert run("check", name).status == 0
    assert run("explain", name, "-o", "proof.html").status == 0


def test_a_game(run):
    game = read_game(Path("game.json").read_text())
    assert ([move.action for move in game.moves], game.at) == (["state", "suppose", "state"], 2)
    assert (len(game.undone), game.seconds) == (1, 41.5)
    assert run("hint", "game.json").status == 0


def test_profiles_and_patterns():
    mined = load_profile("mined.yaml").patterns[-2:]
    assert [pattern.name for pattern in mined] == ["mined-1", "mined-2"]
    Path("own.yaml").write_text("rules: [piece-supply, nothing-fits, only-way, no-home]\npatterns: [patterns.yaml]")
    assert load_profile("own.yaml").patterns == mined
    assert tutor.explain("five-cells-01", heuristic="mined.yaml").outcome == "unique"
    assert tutor.explain("minotaur-split", heuristic="profile.yaml").outcome == "unique"


def test_a_tuning_journal_is_resumed(run):
    boards = ["minotaur-intro", "minotaur-s2", "minotaur-split", "minotaur-trial-5"]
    result = run("tune", *boards, "-o", "profile.yaml", "--generations", 6, "--seed", 1, "--threads", 1)
    assert "Resuming after generation 6" in result.err


def test_a_census_store(run):
    listed = list(map(json.loads, run("boards", "census.db", "--json").out.splitlines()))
    assert (len(listed), sum("grade" in row for row in listed)) == (168, 3)


def test_progress():
    progress = Progress(pytest.fail)
    assert [len(progress.resume(game.id)[0].moves) for game in progress.unfinished()] == [3]
    assert progress.wins() == {tutor.load("five-cells-01").key: 0}
    assert progress.finished_lessons() == {"strings", "nook"}
    assert progress.records() == {"pocket": Record(alone=1, missed=1), "number": Record(helped=1)}
    assert len(progress.mistakes(9)) == 1
    progress.close()


def test_hand_ins():
    booklet, course = (tutor.results([name]).attempts for name in ("booklet-hand-in.json", "course-hand-in.txt"))
    assert [(it.name, it.solved, it.seconds, it.hints, it.first_mistake) for it in booklet[::2]] == [
        ("Zoë", True, 20, 1, None),
        ("Zoë", False, 24, 0, "b2 and c2 are in different pieces"),
    ]
    assert [(it.solved, it.seconds) for it in course] == [(True, 26), (False, 22)]


def made_again(run, visit, *words):
    assert run(*words, "-o", "made.html").status == 0
    page = visit(Path("made.html").read_bytes(), RESTORE)
    return page, [at for at, text in enumerate(page.locator("#parts option").all_text_contents()) if "✓" in text]


@pytest.mark.slow
def test_a_booklet_that_is_made_again_has_the_work_of_both_pupils(run, visit):
    page, ticks = made_again(run, visit, "print", "course-1", "canyon", "five-cells-01", "pentominous-01")
    assert ticks == [0]
    assert [spoken(page, cell) for cell in (0, 6, 12)] == ["a1, 3, joined to b1", "b2, walled off from c2", "c3"]
    assert page.is_enabled("#redo")
    page.click("#handing summary")
    assert page.input_value("#pupil") == "Zoë"
    page.click("text=Back to Ben")
    page.select_option("#parts", index=0)
    page.wait_for_selector("#cell-0[aria-label*='joined to']:not([aria-label*=finished])")
    assert page.input_value("#pupil") == "Ben"


def test_the_course_keeps_its_passed_lessons(run, visit):
    assert made_again(run, visit, "handout", "only-exit", "pocket")[1] == [0]
