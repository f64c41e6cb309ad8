"""Hints, checks and refutations, from the player's own position. The checker passes each before it is given."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tutor.coaching.hints import SOLVED, TECHNIQUES, Hint, mistake_hint, step_hint
from tutor.coaching.review import review
from tutor.coaching.verdicts import Judged
from tutor.english import sentence
from tutor.geometry.puzzle import Puzzle
from tutor.proof.checker import vouch_for_steps
from tutor.proof.game import History, Move, State, holds
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Fact, Step
from tutor.reasoning.analysis import Analysis, Direct, Facts, openings
from tutor.reasoning.profile import Profile, load_profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.driver import Budget
from tutor.reporting import Report

# Past this load, a hint gives up on seeing the end, and goes by the position alone.
FORESIGHT = 1200
# A step this cheap is worth taking even if the quickest proof does without it.
CHEAP = 3
REFUTING_PLAYOUTS = 200


class Refutation(NamedTuple):
    fact: Fact
    start: Knowledge  # with the fact in it
    steps: tuple[Step, ...]


class Coach:
    def __init__(self, puzzle: Puzzle, heuristic: str | Profile = "default") -> None:
        self.puzzle, self.profile = puzzle, load_profile(heuristic)
        rules = tuple(rule for rule in self.profile.rules if RULES[rule].visible)
        # A player would rather be shown a direct step than a supposition, even if it weighs a little more.
        patient = replace(self.profile, patience=max(self.profile.patience, 6), sole_patience=12, count_patience=12)
        self.analysis = Analysis(puzzle, replace(patient, rules=rules, playouts=0))

    def reporting(self, report: Report) -> "Coach":
        self.analysis.report = report
        return self

    def hint(self, history: History) -> Hint:
        """The easiest step that the way ahead needs. A dead end comes before all else, and a mistake before that."""
        state = history.states[-1]
        if state.tiling:
            return SOLVED
        if (wrong := self.first_wrong_move(history)) is not None:
            cells = tuple(dict.fromkeys(cell for fact in history.claims(wrong)[1] for cell in fact.cells))
            return mistake_hint(wrong, history.described(wrong), cells, len(history.moves), self.puzzle.game)
        direct = openings(self.analysis.direct(state.facts))
        if dead_ends := [step for step in direct if step.is_dead_end]:
            return self._worded(state, dead_ends[0])
        ahead = self.analysis.way_ahead(state.facts, FORESIGHT)
        goal = state.known.after(*self.analysis.shown_by(state.facts, ahead))
        useful = [step for step in direct if holds(goal, step.facts[0])] or [
            step for step in direct if step.price <= CHEAP
        ]
        return self._worded(state, useful[0] if useful else Direct(ahead[0], 0, []))

    def open_steps(self, history: History) -> list[Hint]:
        """All that follows at once, the easiest first. If nothing does, the one hint."""
        state, distinct = history.states[-1], dict[object, Direct]()
        if not state.tiling and self.first_wrong_move(history) is None:
            for step in openings(self.analysis.direct(state.facts)):
                distinct.setdefault(step.step.tobytes() if step.is_dead_end else state.known.after(*step.facts), step)
        return [self._worded(state, step) for step in distinct.values()] or [self.hint(history)]

    def first_wrong_move(self, history: History) -> int | None:
        """The move since which the marks have had no tiling. A supposition that fails is no mistake."""
        at = len(history.moves)
        while not self._is_right(history.states[at]):
            at -= 1
        return None if at == len(history.moves) else at

    def review(self, history: History) -> list[Judged]:
        return review(history, self.analysis)

    def sees_dead_end(self, state: State) -> bool:
        return any(step.is_dead_end for step in self.analysis.direct(state.facts, pairs=True))

    def why_not(self, history: History, number: int) -> Refutation | None:
        """None if some tiling agrees with the move."""
        grounds, claims = history.claims(number)
        for count, fact in enumerate(claims, 1):
            facts = grounds + claims[:count]
            if not self.analysis.is_solvable(facts):
                self._thorough.report = self.analysis.report
                narration = self._thorough.settled(facts, Budget(playouts=REFUTING_PLAYOUTS, threads=1))
                start = history.states[0].known.after(*facts)
                checker = vouch_for_steps(start, narration.steps, self._checking, refuting=True)
                return Refutation(fact, start, narration.as_marked(checker.folded(narration.steps)))
        return None

    def trivial_move(self, state: State) -> Move | None:
        """All that follows by the plainest rules, short of a dead end."""
        played: Facts = ()
        while True:
            direct = self.analysis.direct(state.facts + played)
            plain = next((step for step in direct if RULES[step.found[0][0]].obvious), None)
            if plain is None or any(step.is_dead_end and step.price == 1 for step in direct):
                return Move("state", played, "auto") if played else None
            step = self.analysis.worded(state.facts + played, plain.step, 1)
            vouch_for_steps(state.known.after(*played), (step,), self._checking)
            played += step.concludes

    @cached_property
    def _thorough(self) -> Analysis:
        return Analysis(self.puzzle, self.profile)

    def _checking(self) -> None:
        self.analysis.report("Checking")

    def _is_right(self, state: State) -> bool:
        count = len(state.given)
        for level in state.levels:
            begun, count = count + bool(level.supposed), count + bool(level.supposed) + len(level.facts)
            if not self.analysis.is_solvable(state.facts[:count]):
                return not self.analysis.is_solvable(state.facts[:begun])
        return True

    def _worded(self, state: State, direct: Direct) -> Hint:
        step = self.analysis.worded(state.facts, direct.step, len(direct.found) or None)
        if not step.suppose:
            vouch_for_steps(state.known, (step,), self._checking)
        summary = self.puzzle.game.phrase(TECHNIQUES.get(step.rule) or RULES[step.rule].summary)
        return step_hint(step, f"{sentence(step.technique)}. {summary}", bool(state.supposed), self.puzzle.game)
