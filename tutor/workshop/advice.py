"""A profile as advice to a player."""

from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.profiles.features import FEATURES
from tutor.reasoning.profiles.profile import Profile

# Features with less than this share of the strongest one's influence go unmentioned.
FAINT = 0.1


def advice(profile: Profile) -> list[str]:
    """How to choose a supposition, the most influential feature first."""
    influence = {name: abs(weight) * FEATURES[name].spread for name, weight in profile.weights.items()}
    threshold = FAINT * max(influence.values(), default=0)
    ranked = sorted((name for name in influence if influence[name] > threshold), key=lambda name: -influence[name])
    return [FEATURES[name].if_positive if profile.weights[name] > 0 else FEATURES[name].if_negative for name in ranked]


def seen_and_overlooked(profile: Profile) -> tuple[list[str], list[str]]:
    """The steps that draw the eye of the solvers whom it models, and those that do not, the strongest first."""
    influence = {name: weight * CUES[name].spread for name, weight in profile.attention.items()}
    ranked = sorted(influence, key=lambda name: -abs(influence[name]))
    clear = [name for name in ranked if abs(influence[name]) > FAINT * abs(influence[ranked[0]])]
    return [CUES[it].steps for it in clear if influence[it] > 0], [CUES[it].steps for it in clear if influence[it] < 0]


def habits(profile: Profile) -> list[str]:
    """When to stop deducing and start supposing."""
    lines = [f"Look for a dead end at any string with up to {profile.most_ways} ways."]
    lines.append(f"List ways up to a load of {profile.sole_patience} if you expect just one to survive.")
    if profile.patience > 1:
        lines.append(f"List ways up to a load of {profile.patience} to see what they have in common.")
    return [*lines, "Past that, a supposition is cheaper."]
