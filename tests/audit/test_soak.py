import json
from collections import Counter
from dataclasses import replace

import pytest

import tutor
from tutor.audit import soak
from tutor.audit.reasons import holds
from tutor.proof.knowledge import Knowledge


@pytest.mark.slow
def test_a_slice_of_the_soak(run):
    result = run("soak", "--boards", 150, "--threads", 1, "--json")
    found = json.loads(result.out)
    assert result.status == 0
    assert found["failures"] == []
    assert min(found[outcome] for outcome in soak.OUTCOMES) > 10


def test_the_soak_catches_a_proof_that_is_cut_short(run, monkeypatch):
    explain = soak.explain
    monkeypatch.setattr(soak, "explain", lambda *terms, **options: replace(explain(*terms, **options), steps=()))
    result = run("soak", "--boards", 3, "--threads", 1)
    assert result.status == 1
    assert "3 failures" in result.out
    assert "board: |" in result.out


@pytest.mark.parametrize(
    "reason",
    [
        "The part at a1 has 10 cells, and no choice of the pieces that fit there adds up to that.",
        "The parts at a1 and g1 both need the L, and there is only one for them.",
        "No piece fits over a1.",
    ],
)
def test_a_false_reason_is_caught(reason):
    assert not holds(reason, Knowledge.at_start(tutor.load("#####.#####")), {})


def test_ctrl_c_gives_what_is_finished_and_failures_show_at_once(run, monkeypatch, capsys):
    printed = []

    def soak_some(job):
        printed.append(capsys.readouterr().out)
        if job[1].start:
            raise KeyboardInterrupt
        return soak.Soaked(Counter(unique=20), 99, ["Board 7 is wrong"])

    monkeypatch.setattr(soak, "_soak_some", soak_some)
    status, out, _ = run("soak", "--threads", 1)
    assert (status, printed) == (130, ["", "Board 7 is wrong\n"])
    assert out.startswith("Stopped after 20 boards: 0 with no tiling, 20 with one")
    assert "99 steps checked, and 1 failure." in out
