import json
from dataclasses import replace

import pytest

import tutor
from tests.boards import explained
from tutor.errors import InputError
from tutor.formats.pattern_files import bundled_patterns, pattern_text, proved, read_patterns
from tutor.formats.proof_files import proof_json, read_proofs
from tutor.proof.checker import check
from tutor.proof.pattern_proofs import proof_of
from tutor.reasoning.profiles.profile import load_profile
from tutor.story.frames import frames

OWN = "name: my-corner\nsays: No second P.\npicture: |\n  .##.\n  x##x\n  .xx.\ntaken: P\nfollows: wall b1 c1\n"


@pytest.mark.parametrize("pattern", bundled_patterns().values(), ids=bundled_patterns())
def test_a_bundled_pattern_holds_by_a_short_proof_and_is_written_as_it_is_read(pattern):
    assert proof_of(proved(pattern)).is_short
    assert read_patterns(pattern_text(pattern))[0].essence == pattern.essence


def test_the_default_profile_has_up_to_twenty():
    assert {"block", "nook", "row-of-four"} <= set(names := [it.name for it in tutor.patterns()])
    assert len(names) <= 20


def test_a_false_pattern_is_refused_with_a_case_that_breaks_it():
    with pytest.raises(InputError, match=r"is false.*\n(?s:.*)\[P\]\[P\]"):
        read_patterns(OWN.replace("taken: P\n", ""))


def test_a_users_own_pattern_is_used_and_travels_with_the_proof(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    (tmp_path / "profile.yaml").write_text(f"rules: {list(load_profile().rules)}\npatterns: [block, own.yaml]\n")
    proof = tutor.explain("coral", heuristic=tmp_path / "profile.yaml")
    assert proof.rules()["my-corner"] >= 2
    assert check(read_proofs(proof_json(proof))[0]).valid


def test_two_corners_are_told_in_one_frame_with_the_proof_just_once():
    shown = [frame for frame in frames(explained("coral")) if frame.step and frame.step.pattern == "square-pocket"]
    assert len(shown[0].run) == len(shown[0].scene.outlines) == 2
    assert [len(frame.lemmas) for frame in shown] == [1] + [0] * (len(shown) - 1)


def test_a_label_cannot_hide_a_try():
    proof, pattern = explained("minotaur-s2"), bundled_patterns()["square-pocket"]
    at = next(at for at, step in enumerate(proof.steps) if step.supposes)
    hidden = replace(proof.steps[at], pattern=pattern.name, drawn=pattern)
    verdict = check(replace(proof, steps=(*proof.steps[:at], hidden, *proof.steps[at + 1 :])))
    assert (verdict.step, "does not match here" in verdict.reason) == (hidden.id, True)


def test_a_proof_cannot_carry_a_false_pattern():
    data = json.loads(proof_json(explained("coral")))
    for pattern in data["patterns"]:
        pattern.pop("taken", None)
    with pytest.raises(InputError, match="is false"):
        read_proofs(json.dumps(data))
