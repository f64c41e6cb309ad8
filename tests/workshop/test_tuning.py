import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import tutor
from tutor.proof.model import Figures
from tutor.reasoning.profiles.profile import load_profile
from tutor.support.reporting import no_report
from tutor.workshop import tuning
from tutor.workshop.comparison import Score
from tutor.workshop.samples import sample_board

OWN = ["minotaur-s2", "minotaur-intro", "minotaur-split", "minotaur-trial-5"]
FIXTURES = Path(__file__).parent.parent / "fixtures"


def tune(run, output, generations, *more, threads=1, boards=OWN):
    return run("tune", *boards, "-o", output, "--generations", generations, "--threads", threads, *more)


@pytest.mark.parametrize("index", [0, 1, 2])
def test_sample_boards_are_unique_and_repeat(index):
    board = sample_board((3, index))
    assert tutor.count(board).tilings == 1
    assert board == sample_board((3, index)) != sample_board((4, index))


@pytest.fixture
def every_profile_kept(monkeypatch):
    """Whether a few generations gain on one board is luck, and nothing to do with resuming."""
    monkeypatch.setattr(Score, "is_worse_than", lambda *_: False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
def test_a_resumed_run_ends_where_an_unbroken_one_does(run, tmp_path, every_profile_kept, seed):
    whole = json.loads(tune(run, tmp_path / "whole.yaml", 4, "--json", "--seed", seed, threads=2).out)
    tune(run, tmp_path / "parts.yaml", 2, "--seed", seed)
    resumed = tune(run, tmp_path / "parts.yaml", 4, "--seed", seed)
    assert "Resuming after generation 2" in resumed.err
    assert (tmp_path / "parts.yaml.journal").read_text() == (tmp_path / "whole.yaml.journal").read_text()
    assert load_profile(tmp_path / "parts.yaml") == load_profile(tmp_path / "whole.yaml") != load_profile("plain")
    assert len(whole["curve"]) == 4
    for part in ("generation 1 to 4", "did not train on", "the most important first"):
        assert part in resumed.out


@pytest.mark.parametrize("seed", range(3))
def test_tuning_moves_toward_lower_losses(monkeypatch, seed):
    """The loss is known here, so any seed must gain."""

    def losses(job):
        return [abs(profile.patience - 9) + abs(profile.case_ways - 2) for profile in job[1]]

    monkeypatch.setattr(tuning, "_losses", losses)
    base = replace(load_profile("plain"), patience=2, case_ways=9)
    tuned = tuning.Tuner(base, [tutor.load("3x5")], seed, None).run(25, map, no_report)
    before, after = losses((None, [base, tuned]))
    assert (before, after <= 2) == (14, True)


@pytest.mark.slow
def test_another_runs_journal_is_left_alone(run, tmp_path):
    tune(run, tmp_path / "mine.yaml", 1)
    before = (journal := tmp_path / "mine.yaml.journal").read_text()
    result = tune(run, tmp_path / "mine.yaml", 1, "--seed", 9)
    assert result.status == 2
    assert journal.read_text() == before
    assert "belongs to a run with other boards" in result.err


def test_a_journal_of_the_first_version_is_kept_and_tuning_starts_afresh(run, tmp_path):
    shutil.copy(FIXTURES / "tuning-1.journal", tmp_path / "mine.yaml.journal")
    result = tune(run, tmp_path / "mine.yaml", 2, "--heuristic", FIXTURES / "profile-1.yaml")
    assert result.status == 0
    assert "starts afresh" in result.err
    assert (tmp_path / "mine.yaml.journal.old-1").read_text() == (FIXTURES / "tuning-1.journal").read_text()


@pytest.mark.slow
def test_compare(run):
    result = run(
        "compare", *OWN[:2], "--heuristic", "by-eye", "--method", "pieces", "--leave-out", "--threads", 1, "--json"
    )
    strings, pieces = map(json.loads, result.out.splitlines())
    assert strings["name"] == "by-eye"
    assert pieces["name"] == "pieces"
    assert strings["load"] < pieces["load"]
    assert strings["rules"]["pocket"] > 0
    assert "pocket" not in pieces["rules"]
    assert max(strings["left_out"].values()) > 0


def test_advice_is_ranked_by_influence(run, tmp_path):
    rules = "rules: [piece-supply, nothing-fits, only-way, no-home]\n"
    (tmp_path / "mine.yaml").write_text(rules + "weights: {passage: -1, exits: 5, area: 0.001}")
    found = json.loads(run("advice", tmp_path / "mine.yaml", "--json").out)
    assert found["advice"] == ["Start from a string with few exits.", "Work in narrow passages."]


@pytest.mark.parametrize(("after", "is_worse"), [(11, True), (9, False)])
def test_a_profile_that_does_worse_is_not_written(run, tmp_path, monkeypatch, after, is_worse):
    scores = (Score("", [Figures(1, 0, 0, 0, 0, load)], Counter(), [(1, 2)]) for load in (10, after))
    monkeypatch.setattr(tuning, "score", lambda *terms: next(scores))
    (mine := tmp_path / "mine.yaml").write_text("mine")
    result = run("tune", "minotaur-p5", "first-strings", "-o", mine, "--generations", 1, "--threads", 1)
    assert result.status == ("did worse" in result.err) == (mine.read_text() == "mine") == is_worse
    assert (tmp_path / "mine.yaml.journal").exists()


def test_a_comparison_is_refined_as_it_goes_and_says_what_may_be_noise(run, monkeypatch):
    monkeypatch.setattr("tutor.cli.experiments.FIRST_TABLE_SECONDS", 0)
    out = run("compare", "ember", "larch", "flint", "--heuristic", "plain", "--heuristic", "by-eye", "--threads", 1).out
    assert out.index("So far, on 2 boards") < out.index("3 boards. Load") < out.index("by-eye may differ by noise")
    assert "ideas  pictures" in out
    assert "left out" not in out
