import json
from dataclasses import replace

import pytest

import tutor
from tests.boards import explained, frames
from tutor.formats.pattern_files import bundled_patterns, pattern_text, proved, read_patterns
from tutor.formats.proof_files import read_proofs
from tutor.proof.pattern_proofs import proof_of
from tutor.reasoning.profiles.profile import load_profile
from tutor.story.explain import check
from tutor.story.narrative import proof_json
from tutor.support.errors import InputError

OWN = "name: my-corner\nsays: No second P.\npicture: |\n  .##.\n  x##x\n  .xx.\ntaken: P\nfollows: wall b1 c1\n"


@pytest.mark.parametrize("pattern", bundled_patterns().values(), ids=bundled_patterns())
def test_a_bundled_pattern_holds_by_a_short_proof_and_is_written_as_it_is_read(pattern):
    assert proof_of(proved(pattern)).is_short
    assert read_patterns(pattern_text(pattern))[0].essence == pattern.essence


def test_the_default_profile_has_up_to_twenty():
    assert {"block", "nook", "row-of-four"} <= set(names := [it.name for it in tutor.patterns()])
    assert sum(not bundled_patterns()[name].genre for name in names) <= 20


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


CLUED = "name: mine\nsays: So.\ngenre: five-cells\npicture: .#./##x/.x.\nclues: a2 3\nfollows: join b1 b2\n"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a2 3", "a2 2", "is false"),
        ("a2 3", "a2 7", "must name a cell, and one of"),
        ("a2 3", "a1 3", "must name a cell"),
        ("a2 3", "[a2 3, a2 1]", "two clues"),
        ("genre: five-cells", "", "clues need a genre"),
        ("says", "taken: P\nsays", "has its own pieces"),
    ],
)
def test_a_pattern_with_wrong_clues_is_refused(old, new, cause):
    assert read_patterns(CLUED)[0].essence == bundled_patterns()["corner-three"].essence
    with pytest.raises(InputError, match=cause):
        read_patterns(CLUED.replace(old, new))


def test_a_pattern_does_not_match_another_clue():
    proof = explained("five-cells-07")
    step = next(step for step in proof.steps if step.drawn and step.drawn.clues)
    other = replace(step.drawn, clues=tuple((cell, "2") for cell, _ in step.drawn.clues))
    steps = tuple(replace(it, drawn=other) if it is step else it for it in proof.steps)
    assert check(read_proofs(proof_json(proof))[0]).valid
    assert "does not match here" in check(replace(proof, steps=steps)).reason


def test_a_pattern_with_letters_keeps_twins_apart():
    corner = (
        "name: c\nsays: So.\ngenre: pentominous\npicture: .#./##x/.x.\nfollows: join b2 b1 a2\nclues: [b1 L, a2 %s]"
    )
    assert proof_of(read_patterns(corner % "L")[0]).is_short
    with pytest.raises(InputError, match="is false"):
        read_patterns(corner % "N")
