import json
from dataclasses import replace

from tutor.workshop import soak


def test_a_slice_of_the_soak(run):
    result = run("soak", "--boards", 150, "--threads", 1, "--json")
    found = json.loads(result.out)
    assert (result.status, found["failures"]) == (0, [])
    assert min(found[outcome] for outcome in soak.OUTCOMES) > 10


def test_the_soak_catches_a_proof_that_is_cut_short(run, monkeypatch):
    explain = soak.explain
    monkeypatch.setattr(soak, "explain", lambda *terms, **options: replace(explain(*terms, **options), steps=()))
    result = run("soak", "--boards", 3, "--threads", 1)
    assert (result.status, "3 failures" in result.out, "board: |" in result.out) == (1, True, True)
