"""No run loses what an earlier one made, and no grade is shown for another board."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.formats.loading import Reading, load_all
from tutor.puzzle.symmetry import likeness
from tutor.reasoning.profiles.profile import load_profile
from tutor.support.reporting import no_report
from tutor.workshop import comparison, tuning

ORDER = ["generate", "--piece-count", "3", "--threads", "1"]
TUNE = ["tune", "minotaur-s2", "minotaur-intro", "minotaur-split", "-o", "mine.yaml", "--threads", 1]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_runs_that_share_a_folder_all_add_new_boards():
    line = [sys.executable, "-m", "tutor", *ORDER, "--boards", "6", "-o", "shelf"]
    assert [process.wait() for process in [subprocess.Popen(line) for _ in range(2)]] == [0, 0]
    assert (
        len({likeness(puzzle) for puzzle in load_all("shelf", Reading())}) == len(list(Path("shelf").iterdir())) == 12
    )


@pytest.mark.slow
def test_a_run_that_fails_replaces_nothing(run):
    run(*ORDER, "--boards", 5, "-o", "five.yaml")
    kept = Path("five.yaml").read_text()
    result = run("generate", "3x5", "--boards", 500, "--budget", 50, "-o", "five.yaml")
    assert result.status == 1
    assert Path("five.yaml").read_text() == kept
    assert load_all("five-partial-1.yaml", Reading())


def test_an_edited_grade_or_board_is_graded_again(run):
    run(*ORDER, "--grade", "intro", "-o", "one.yaml")
    Path("one.yaml").write_text(Path("one.yaml").read_text().replace("grade: intro", "grade: fiendish"))
    assert tutor.load("one.yaml").grade == "intro"
    Path("one.yaml").write_text("title: Easy puzzle 1\ngrade: easy\nboard: 3x5\n")
    assert (tutor.load("one.yaml").grade, tutor.load("one.yaml").heading) == ("", "Puzzle 1")


def test_a_saved_proof_does_not_vouch_for_its_grade(run):
    Path("proof.json").write_text(run("explain", "canyon", "--json").out.replace('"intro"', '"fiendish"'))
    assert "fiendish" not in run("explain", "proof.json").out
    assert "Not verified: the words" in run("check", "proof.json").out


def test_resuming_goes_by_the_journals_points(run):
    run(*TUNE, "--generations", 1)
    journal = json.loads(Path("mine.yaml.journal").read_text())
    for point in journal["generations"][0]["points"]:
        point[len(tuning.WHOLE)] = 3.0
    Path("mine.yaml.journal").write_text(json.dumps(journal))
    base = load_profile("plain")
    boards = list(map(tutor.load, TUNE[2:4]))
    tuned = tuning.Tuner(base, boards, 0, Path("mine.yaml.journal")).run(1, map, no_report)
    assert tuned.nesting == pytest.approx(base.nesting + 3 * tuning.NESTING_STEP)


def test_an_interrupted_comparison_prints_what_was_finished(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(comparison, "add_costs_of_leaving_out", interrupt)
    result = run("compare", "canyon", "larch", "--heuristic", "plain", "--leave-out", "--threads", 1, "--json")
    assert (result.status, json.loads(result.out)["boards"]) == (130, 2)
