"""Gathers the patterns in some boards' proofs, and ranks them by the load that they save on other boards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from msgspec import structs

from tutor.proof.checker import verify_own_proof
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step, walk
from tutor.proof.pattern_matches import gives
from tutor.proof.tariff import PATTERN_LOAD
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.story.explain import prove
from tutor.story.framing import load_of
from tutor.support.errors import InputError
from tutor.support.reporting import Report, no_report
from tutor.workshop.mining.distilling import distilled
from tutor.workshop.workers import Mapper

MOST_CANDIDATES, LONGEST_ARGUMENT = 300, 6
PLAYOUTS = 8  # More make each proof lighter, but hardly change which arguments recur.
HELD_BACK = 3  # one board in so many


class Mined(NamedTuple):
    pattern: Pattern
    uses: int  # on the boards held back, where no better pattern would do
    saving: int  # the load of those arguments, less that of the pattern in their place
    tries: int  # how many of them supposed something


class Argument(NamedTuple):
    known: Knowledge
    step: Step
    load: int


def mine(base: Profile, boards: list[Puzzle], most: int, mapper: Mapper, report: Report) -> list[Mined]:
    if len(boards) < 2:
        raise InputError("mining needs at least two boards, so that one can be held back")
    if any(board.pool.spec.gaps or board.pool.handling.checkered or not board.pool.spec.turns for board in boards):
        raise InputError("patterns know nothing of gaps, or of pieces that are checkered or may not turn")
    unseen, seen, found = (
        boards[::HELD_BACK],
        [it for at, it in enumerate(boards) if at % HELD_BACK],
        Counter[Pattern](),
    )
    for done, patterns in enumerate(mapper(_patterns_in, ((board, base) for board in seen)), 1):
        found.update(patterns)
        report("Explaining boards", done / len(boards))
    candidates, matched = [pattern for pattern, _ in found.most_common(MOST_CANDIDATES)], []
    for done, some in enumerate(mapper(_matched, ((board, base, candidates) for board in unseen)), len(seen) + 1):
        matched += some
        report("Trying patterns on other boards", done / len(boards))
    names = (name for number in count(1) if (name := f"mined-{number}") not in base.techniques)
    ranked = list[Mined]()
    while candidates and len(ranked) < most:
        scores = [
            Mined(it, *_worth([entry for entry in matched if at in entry[0]])) for at, it in enumerate(candidates)
        ]
        best = max(range(len(scores)), key=lambda at: (scores[at].saving, scores[at].tries))
        if scores[best].saving <= 0:
            break
        ranked.append(scores[best]._replace(pattern=replace(candidates[best], name=next(names))))
        matched = [entry for entry in matched if best not in entry[0]]
    return ranked


def _worth(matched: list[tuple[set[int], int, bool]]) -> tuple[int, int, int]:
    return len(matched), sum(load - PATTERN_LOAD for _, load, _ in matched), sum(tried for *_, tried in matched)


def _patterns_in(job: tuple[Puzzle, Profile]) -> list[Pattern]:
    return list(filter(None, (distilled(known, step) for known, step, _ in _arguments(*job))))


def _matched(job: tuple[Puzzle, Profile, list[Pattern]]) -> list[tuple[set[int], int, bool]]:
    """For each argument: the patterns that would do instead, its load, and whether it supposes."""
    board, base, candidates = job
    fit = [(at, pattern) for at, pattern in enumerate(candidates) if pattern.holds_for(board)]
    return [
        ({at for at, pattern in fit if gives(pattern, known, step)}, load, step.supposes)
        for known, step, load in _arguments(board, base)
    ]


def _arguments(board: Puzzle, profile: Profile) -> Iterator[Argument]:
    """Each step that weighs more than a pattern would, or that supposes and soon fails."""
    proof = prove(
        Board(board),
        structs.replace(profile, playouts=min(profile.playouts, PLAYOUTS), beam=0),
        Budget(threads=1),
        no_report,
    )
    checker = verify_own_proof(proof, Knowledge.at_start(board), no_report)

    def within(steps: tuple[Step, ...], known: Knowledge) -> Iterator[Argument]:
        for step in steps:
            is_stated = all(fact.kind in ("merge", "split", "is", "contradiction") for fact in step.concludes)
            is_short = len(list(walk(step.steps))) <= LONGEST_ARGUMENT and step.by in ("counting", "ways", "supposing")
            if is_stated and is_short and not (step.pattern or step.weights or step.told_with):
                load = load_of(checker, step)
                if (step.supposes or load > PATTERN_LOAD) and len({fact.kind == "is" for fact in step.concludes}) == 1:
                    yield Argument(known, step, load)
            if step.suppose and step.supposes and not step.in_one_frame:
                yield from within(step.steps, known.after(step.suppose))
            known = known.after(*step.concludes)

    return within(proof.steps, Knowledge.at_start(board))
