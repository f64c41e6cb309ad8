import pytest
from msgspec.structs import replace

import tutor
from tests.boards import explained
from tutor.reasoning.profiles.features import FEATURES
from tutor.reasoning.profiles.profile import (
    ESSENTIAL_RULES,
    Profile,
    bundled_profiles,
    load_profile,
    profile_text,
    read_profile,
)
from tutor.reasoning.search.ranking import Weights
from tutor.support.errors import InputError

ESSENTIALS = f"rules: [{', '.join(ESSENTIAL_RULES)}]\n"


def test_the_bundled_profiles_survive_being_written():
    assert bundled_profiles() == ["beginner", "by-eye", "default", "plain"]
    for profile in map(load_profile, bundled_profiles()):
        assert read_profile(profile_text(profile)) == profile


@pytest.mark.parametrize(
    ("ways", "loads"), [((0, 1, 0), (0, 2, 0)), ((3, 6, 2), (4, 7, 6)), ((12, 12, 9), (12, 12, 12))]
)
def test_patiences_of_the_first_version_become_loads_just_once(ways, loads):
    text = ESSENTIALS + "patience: {}\nsole_patience: {}\npair_patience: {}\n".format(*ways)
    profile, typed = read_profile("format: tutor-profile/1\n" + text), read_profile(text)
    assert (typed.patience, typed.sole_patience, typed.pair_patience) == ways
    assert (profile.patience, profile.sole_patience, profile.pair_patience) == loads
    assert "format: tutor-profile/4\n" in profile_text(profile)
    assert read_profile(profile_text(profile)) == profile


def test_by_eye_uses_only_what_a_person_can_see():
    profile = load_profile("by-eye")
    assert profile.shortlist == 0
    assert profile.backtracking == 0
    assert profile.playouts == 0
    assert [name for name in profile.weights if not FEATURES[name].visible] == []


def test_every_feature_has_a_weight_in_the_kernel():
    assert [name.replace("-", "_") for name in FEATURES] == list(Weights.__annotations__)


@pytest.mark.slow
def test_a_proof_keeps_to_its_profile():
    profile = load_profile("beginner")
    proof = explained("minotaur-area", heuristic=profile)
    assert set(proof.rules()) <= {*profile.techniques, "suppose"}
    assert proof.figures.most_ways <= profile.most_ways


@pytest.mark.parametrize("changes", [{}, {"most_ways": 1}, {"suppose_merges": False}, {"shortlist": 5}])
def test_the_barest_profile_still_proves(changes):
    assert explained("minotaur-p5", heuristic=replace(Profile(ESSENTIAL_RULES), **changes)).outcome == "unique"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  - nothing-fits\n  - only-exits\n", "line 3: unknown rule 'only-exits'; did you mean 'only-exit'"),
        ("rules: [pocket]\n", "line 1: every profile needs the rule"),
        (ESSENTIALS + "most_ways: 13\n", "line 2: most_ways"),
        (ESSENTIALS + "weights:\n  exit: 1\n", "line 3: unknown feature 'exit'"),
        (ESSENTIALS + "weights:\n  exits: nan\n", "line 3: weights"),
        (ESSENTIALS + "nestng: 1\n", "did you mean 'nesting'"),
        ("format: tutor-profile/99\n" + ESSENTIALS, "tutor-profile/99, from a newer version"),
    ],
)
def test_bad_profiles(text, message):
    with pytest.raises(tutor.InputError, match=message):
        read_profile(text)


def test_a_profile_holds_only_what_differs_from_its_base(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "first.yaml").write_text(
        "base: by-eye\npatience: 0\nweights: {exits: 1}\nwithout: [nook, area]"
    )
    (tmp_path / "second.yaml").write_text("base: sub/first.yaml\nstrand_ways: no\nwithout: [pocket]")
    base, found = load_profile("by-eye"), load_profile(tmp_path / "second.yaml")
    weights = {name: weight for name, weight in base.weights.items() if name != "area"} | {"exits": 1}
    lesser = base.keeping(lambda name: name not in ("nook", "pocket"))
    assert found == replace(lesser, description="", patience=0, strand_ways=False, weights=weights)
    assert read_profile(profile_text(found)) == found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("base: mine.yaml", "circle"),
        ("base: defualt", "line 1: base:.*did you mean 'default'"),
        ("patience: 2", "needs `rules`, or a `base`"),
        ("base: plain\nwithout: [only-way]", "line 2: every profile needs the rule only-way"),
        ("base: plain\nwithout: [pockets]", "did you mean 'pocket'"),
        ("base: plain\nattention: {from-lats: 1}", "line 2: unknown cue.*from-last"),
    ],
)
def test_a_bad_base_is_refused(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_profile(tmp_path / "mine.yaml")
