"""Fits the weights of attention to the choices that solvers made, by likelihood, and tests them on other solves."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.profiles.profile import Profile
from tutor.support.errors import InputError
from tutor.support.reporting import Report

FOLDS, LEAST_CHOICES, RESAMPLES = 5, 20, 2000
# Each weight is believed to lie within about this of its start, so a few solves cannot carry it far.
PRIOR_SPREAD = 1.0
# A rule is overlooked if it was open this often, and was taken this share as often as any step is.
OFTEN_OPEN, SELDOM_TAKEN = 10, 0.5

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Hits = NDArray[np.int64]  # for each position of a solve, 1 if the hint agreed
Interval = tuple[float, float]


class Choice(NamedTuple):
    """One position of a solve. Each field has a row for every step that was open there."""

    cues: Floats
    rules: tuple[str, ...]  # blank for one that draws nothing, which no record of marks can show to be seen
    offered: Flags  # light enough to be a hint
    taken: Flags  # it decides the next move
    soon: Flags  # it decides one of the next three

    def agrees(self, weights: Floats) -> bool:
        return bool(self.soon[np.where(self.offered, self.cues @ weights, -np.inf).argmax()])


Solves = Sequence[Sequence[Choice]]


@dataclass(frozen=True)
class Agreement:
    """How often a profile's hint was one of the solver's next three moves. Intervals are of 95%, over whole solves."""

    name: str
    solves: int
    positions: int
    agreement: float
    interval: Interval | None
    gain: float  # over the first contender
    gain_interval: Interval | None
    any_open: float  # the ceiling


@dataclass(frozen=True)
class Fitted:
    profile: Profile | None = field(repr=False)  # None if it did worse on the solves that were held back
    agreement_before: float
    agreement_after: float
    scores: list[Agreement] = field(repr=False)
    overlooked: list[str]  # rules, the most passed over first


def weights_of(attention: Mapping[str, float]) -> Floats:
    return np.array([attention.get(name, 0.0) for name in CUES])


def fitted_attention(choices: Sequence[Choice], start: Mapping[str, float]) -> dict[str, float]:
    """Where several steps decide the move that was made, any of them may have been the one."""
    from scipy.optimize import minimize

    prior, told = weights_of(start), [choice for choice in choices if choice.taken.any()]
    if not told:
        return dict(start)
    cues, taken = np.concatenate([it.cues for it in told]), np.concatenate([it.taken for it in told])
    counts = [len(it.taken) for it in told]
    firsts = np.cumsum([0, *counts[:-1]])

    def surprise(weights: Floats) -> tuple[float, Floats]:
        pulls = cues @ weights
        own = np.where(taken, pulls, -np.inf)
        of_all, of_own = np.logaddexp.reduceat(pulls, firsts), np.logaddexp.reduceat(own, firsts)
        excess = np.exp(pulls - np.repeat(of_all, counts)) - np.exp(own - np.repeat(of_own, counts))
        drift = (weights - prior) / PRIOR_SPREAD
        return (of_all - of_own).sum() + drift @ drift / 2, excess @ cues + drift / PRIOR_SPREAD

    # Whatever the solves say, a hint does not prefer a step for being heavier.
    bounds = [(None, 0 if name == "load" else None) for name in CUES]
    found = minimize(surprise, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return {name: round(float(weight), 2) + 0.0 for name, weight in zip(CUES, found, strict=True)}


def fit(base: Profile, solves: Solves, seed: int, report: Report) -> Fitted:
    """Each fifth of the solves is held back in turn, and scored by a fit to the rest. The profile is fitted to all."""
    solves = [solve for solve in solves if solve]
    if len(solves) < 2 or sum(map(len, solves)) < LEAST_CHOICES:
        raise InputError(
            f"fitting needs two solves or more, with {LEAST_CHOICES} moves between them that were right and unaided; "
            f"these have {sum(map(len, solves))} in {len(solves)}"
        )
    order, held_back = random.Random(seed).sample(range(len(solves)), len(solves)), dict[int, Hits]()
    for fold in range(min(FOLDS, len(solves))):
        report(f"Fitting: part {fold + 1}")
        unseen = set(order[fold::FOLDS])
        rest = [choice for at, solve in enumerate(solves) if at not in unseen for choice in solve]
        attention = fitted_attention(rest, base.attention)
        held_back |= {at: hits(solves[at], attention) for at in unseen}
    was = [hits(solve, base.attention) for solve in solves]
    before = agreement("before", solves, was)
    after = agreement("after", solves, [held_back[at] for at in range(len(solves))], was)
    every = [choice for solve in solves for choice in solve]
    profile = replace(base, attention=fitted_attention(every, base.attention)) if after.gain >= 0 else None
    return Fitted(profile, before.agreement, after.agreement, [before, after], overlooked(every))


def hits(solve: Sequence[Choice], attention: Mapping[str, float]) -> Hits:
    weights = weights_of(attention)
    return np.array([choice.agrees(weights) for choice in solve], np.int64)


def agreement(name: str, solves: Solves, found: Sequence[Hits], first: Sequence[Hits] | None = None) -> Agreement:
    gains = [own - other for own, other in zip(found, first or found, strict=True)]
    total, possible = sum(map(len, solves)), sum(bool(choice.soon.any()) for solve in solves for choice in solve)
    share, gain = (int(np.concatenate(it).sum()) / total for it in (found, gains))
    gain_interval = _interval(gains) if first else None
    return Agreement(
        name, sum(map(bool, solves)), total, share, _interval(found), gain, gain_interval, possible / total
    )


def _interval(values: Sequence[Hits]) -> Interval | None:
    """Moves of one solve hang together, so it resamples whole solves. A few may agree by chance, so it is never
    narrower than what resampling the moves gives.
    """
    values, draw = [solve for solve in values if len(solve)], np.random.default_rng(0)
    if len(values) < 2:
        return None
    sums, sizes, every = np.array([it.sum() for it in values]), np.array(list(map(len, values))), np.concatenate(values)
    solves = draw.integers(len(values), size=(RESAMPLES, len(values)))
    by_solves = sums[solves].sum(1) / sizes[solves].sum(1)
    by_moves = draw.choice(every, size=(RESAMPLES, len(every))).mean(1)
    lows, highs = np.percentile([by_solves, by_moves], [2.5, 97.5], axis=1)
    return float(lows.min()), float(highs.max())


def overlooked(choices: Sequence[Choice]) -> list[str]:
    """The rules whose steps stay open while the solver does other things."""
    opened, taken = Counter[str](), Counter[str]()
    for choice in choices:
        opened.update(set(choice.rules) - {""})
        taken.update({rule for rule, is_taken in zip(choice.rules, choice.soon, strict=True) if is_taken})
    usual = taken.total() / max(1, opened.total())
    shares = {rule: taken[rule] / times for rule, times in sorted(opened.items()) if times >= OFTEN_OPEN}
    return sorted((rule for rule, share in shares.items() if share < SELDOM_TAKEN * usual), key=shares.__getitem__)
