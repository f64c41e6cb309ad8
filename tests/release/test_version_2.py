"""The files in `version-2/` were written by the second release, and are never remade."""

import json
import shutil
from pathlib import Path

import pytest

import tutor
from tutor.formats.game_files import read_game
from tutor.reasoning.profiles.profile import load_profile
from tutor.teaching.progress import Progress


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "version-2", tmp_path / "data"))


@pytest.mark.parametrize("name", ["calendar.json", "clued.csv:1", "puzzles.csv:1", "puzzles.yaml:2", "voters.yaml"])
def test_puzzles(name):
    assert tutor.count(name).tilings > 0


def test_a_puzzle_keeps_its_gaps_and_its_labels():
    assert tutor.count("gaps.yaml").tilings == 4
    assert ((0, 0), "Jan") in tutor.load("calendar.json").labels


@pytest.mark.parametrize("name", ["proofs.json", "retired-rules.json"])
@pytest.mark.slow_after_first
def test_proofs(run, name):
    stored = [json.loads(line) for line in Path(name).read_text().splitlines()]
    for was, now in zip(stored, map(json.loads, run("explain", name, "--json").out.splitlines()), strict=True):
        assert now["steps"] == was["steps"]
        assert now["figures"]["load"] == was["figures"]["load"]
    assert run("check", name).status == 0
    assert run("explain", name, "-o", "proof.html").status == 0


@pytest.mark.parametrize(("name", "moves", "at"), [("game.json", 4, 3), ("numbered-game.json", 3, 3)])
def test_games(run, name, moves, at):
    game = read_game(Path(name).read_text())
    assert (len(game.moves), game.at) == (moves, at)
    assert run("hint", name).status == 0


@pytest.mark.parametrize("name", ["profile.yaml", "retired-rules.yaml"])
def test_profiles(name):
    assert f"patience: {load_profile(name).patience} " in Path(name).read_text()
    assert tutor.explain("minotaur-split", heuristic=name).outcome == "unique"


def test_a_tuning_journal(run):
    boards, kept = ["minotaur-s2", "minotaur-intro", "minotaur-split"], Path("profile.yaml.journal").read_bytes()
    result = run("tune", *boards, "-o", "profile.yaml", "--generations", 2, "--threads", 1)
    assert "tuning starts afresh" in result.err
    assert Path("profile.yaml.journal.old-1").read_bytes() == kept


def test_a_census_store(run):
    listed = run("boards", "census.db", "--json").out.splitlines()
    graded = [row for row in map(json.loads, listed) if "grade" in row]
    assert len(graded) == 3
    assert all(row["load"] == tutor.grade(row["board"]).load for row in graded)


def test_progress_on_boards_that_are_no_longer_bundled():
    progress = Progress(pytest.fail)
    assert sorted(len(progress.resume(game.id)[0].moves) for game in progress.unfinished()) == [3, 4]
    assert [key[:8] for key in progress.wins()] == ["581f809c"]
    assert progress.finished_lessons() == {"strings", "pocket"}
    progress.close()
