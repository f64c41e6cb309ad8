"""The files in `version-1/` were written by release 0.1.0, and are never remade."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import tutor
from tutor.formats.game_files import read_game
from tutor.reasoning.profiles.profile import load_profile
from tutor.teaching.progress import Progress, Record

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "version-1", tmp_path / "data"))


@pytest.mark.parametrize("line", (HERE / "SHA256SUMS").read_text().splitlines(), ids=lambda line: line.split()[1])
def test_nothing_was_remade(line):
    digest, name = line.split()
    assert hashlib.sha256((HERE / name).read_bytes()).hexdigest() == digest


@pytest.mark.parametrize(
    ("name", "title", "picture"),
    [
        ("puzzles.yaml:1", "Easy puzzle 1", "###..#/######/##..##/###.../###..."),
        ("puzzles.yaml:2", "Easy puzzle 2", "##.###/######/###.##/.##.../.##..."),
        ("clued.json", "Easy puzzle 1", "#####/#####/#####/#####"),
        ("voters.yaml", "", "#####/#####/#####/#####/#####"),
    ],
)
def test_puzzles(name, title, picture):
    puzzle = tutor.load(name)
    assert puzzle.title == title
    assert "/".join(puzzle.picture()) == picture
    assert tutor.count(puzzle).tilings == 1


@pytest.mark.parametrize("name", ["proofs.json", "oracle-proof.json"])
@pytest.mark.slow_after_first
def test_proofs(run, name):
    stored = [json.loads(line) for line in Path(name).read_text().splitlines()]
    for was, now in zip(stored, map(json.loads, run("explain", name, "--json").out.splitlines()), strict=True):
        assert now["steps"] == was["steps"]
        assert (now["puzzle"]["board"], now["puzzle"]["pieces"]) == (was["puzzle"]["board"], was["puzzle"]["pieces"])
        assert now["figures"].items() | {("effort", was["figures"]["effort"])} >= was["figures"].items()
    assert run("check", name).status == 0
    assert run("explain", name, "-o", "proof.html").status == 0
    assert run("tree", f"{name}:1", "-o", "tree.dot").status == 0


def test_a_game(run):
    game = read_game(Path("game.json").read_text())
    assert [move.action for move in game.moves] == ["state", "suppose", "suppose", "refute", "state"]
    assert game.at == 4
    assert run("hint", "game.json").status == 0


def test_a_profile():
    assert load_profile("profile.yaml").description == "Tuned from plain."
    assert tutor.explain(tutor.load("minotaur-split"), heuristic="profile.yaml").outcome == "unique"


def test_a_tuning_journal(run):
    boards = ["minotaur-s2", "minotaur-intro", "minotaur-split"]
    kept = Path("profile.yaml.journal").read_bytes()
    result = run("tune", *boards, "-o", "profile.yaml", "--generations", 2, "--threads", 1)
    assert "tuning starts afresh" in result.err
    assert Path("profile.yaml.journal.old-1").read_bytes() == kept


def test_a_census_store(run):
    result = run("census", "4x4", "--piece-count", 2, "--db", "census.db", "--json")
    assert "216 of 216 ranges" in result.err
    assert json.loads(result.out)["tilings"] == 385
    listed = run("boards", "census.db").out.splitlines()
    assert len(listed) == 168
    assert listed[0].startswith("####/#.##/##.#/.... ")


def test_old_grades_are_brought_up_to_date_with_nothing_lost(run):
    def rows(query):
        with closing(sqlite3.connect("census.db", isolation_level=None)) as connection:
            return connection.execute(query).fetchall()

    rows("UPDATE boards SET grade = 'hard' WHERE grade IS NOT NULL")
    before = [rows(f"SELECT {what}") for what in ("* FROM ranges", "* FROM census", "board, grade IS NULL FROM boards")]
    assert " hard " not in run("boards", "census.db").out
    assert before == [
        rows(f"SELECT {what}") for what in ("* FROM ranges", "* FROM census", "board, grade IS NULL FROM boards")
    ]
    for board, grade in rows("SELECT board, grade FROM boards WHERE grade IS NOT NULL LIMIT 5"):
        assert tutor.explain(tutor.load(board)).grade == grade


def test_progress():
    progress = Progress(pytest.fail)
    games = [progress.resume(game.id)[0] for game in progress.unfinished()]
    assert [len(game.moves) for game in games] == [1, 1, 1, 5]
    assert [game.puzzle for game in progress.unfinished()] == [game.puzzle.key for game in games]
    assert len({game.puzzle for game in progress.unfinished()}) == 4
    assert progress.wins().keys() == {tutor.load("first-strings").key}
    assert progress.finished_lessons() == {"strings"}
    assert progress.records() == {"pocket": Record(alone=2, missed=1)}
    progress.close()
