"""Hints, checks and refutations, from the player's own position."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tutor.coaching.hints import SOLVED, TECHNIQUES, Hint, mistake_hint, step_hint
from tutor.english import sentence
from tutor.geometry.puzzle import Puzzle
from tutor.proof.game import History, Move, State, holds
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Fact, Step
from tutor.reasoning.lookout import Direct, Facts, Lookout
from tutor.reasoning.profile import Profile, load_profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.search import Budget, Report
from tutor.render.folding import OBVIOUS_RULES

# Past this effort, a hint gives up on seeing the end, and goes by the position alone.
FORESIGHT = 1200
# A step this cheap is worth taking even if the quickest proof does without it.
CHEAP = 3
REFUTING_PLAYOUTS = 200
# What these conclude cannot be seen on the board.
UNSEEN_RULES = ("blocked", "claim")


class Refutation(NamedTuple):
    fact: Fact
    start: Knowledge  # with the fact in it
    steps: tuple[Step, ...]


class Coach:
    def __init__(self, puzzle: Puzzle, heuristic: str | Profile = "default") -> None:
        self.puzzle, self.profile = puzzle, heuristic if isinstance(heuristic, Profile) else load_profile(heuristic)
        rules = tuple(rule for rule in self.profile.rules if rule not in UNSEEN_RULES)
        patience = max(self.profile.patience, 4)
        self.lookout = Lookout(puzzle, replace(self.profile, rules=rules, patience=patience, playouts=0))

    def reporting(self, report: Report) -> "Coach":
        self.lookout.report = report
        return self

    def hint(self, history: History) -> Hint:
        """The easiest step that the way ahead needs. A dead end comes before all else, and a mistake before that."""
        state = history.states[-1]
        if state.tiling:
            return SOLVED
        if (wrong := self.first_wrong_move(history)) is not None:
            cells = tuple(dict.fromkeys(cell for fact in history.claims(wrong)[1] for cell in fact.cells))
            return mistake_hint(wrong, history.described(wrong), cells, len(history.moves))
        direct = self._direct(state)
        if dead_ends := [step for step in direct if step.is_dead_end]:
            return self._worded(state, dead_ends[0])
        ahead = self.lookout.way_ahead(state.facts, FORESIGHT)
        goal = state.known.after(*self.lookout.shown_by(state.facts, ahead))
        useful = [step for step in direct if holds(goal, step.facts[0])] or [
            step for step in direct if step.effort <= CHEAP
        ]
        return self._worded(state, useful[0] if useful else Direct(ahead[0], 0, []))

    def open_steps(self, history: History) -> list[Hint]:
        """All that follows at once, the easiest first. If nothing does, the one hint."""
        state, distinct = history.states[-1], dict[object, Direct]()
        if not state.tiling and self.first_wrong_move(history) is None:
            for step in self._direct(state):
                distinct.setdefault(step.step.tobytes() if step.is_dead_end else state.known.after(*step.facts), step)
        return [self._worded(state, step) for step in distinct.values()] or [self.hint(history)]

    def first_wrong_move(self, history: History) -> int | None:
        """The move since which the marks have had no tiling. A supposition that fails is no mistake."""
        at = len(history.moves)
        while not self._is_right(history.states[at]):
            at -= 1
        return None if at == len(history.moves) else at

    def sees_dead_end(self, state: State) -> bool:
        return any(step.is_dead_end for step in self.lookout.direct(state.facts, pairs=True))

    def why_not(self, history: History, number: int) -> Refutation | None:
        """None if some tiling agrees with the move."""
        grounds, claims = history.claims(number)
        for count, fact in enumerate(claims, 1):
            facts = grounds + claims[:count]
            if not self.lookout.is_solvable(facts):
                self._thorough.report = self.lookout.report
                steps = self._thorough.settled(facts, Budget(playouts=REFUTING_PLAYOUTS, threads=1))
                return Refutation(fact, Knowledge.at_start(self.puzzle).after(*facts), steps)
        return None

    def trivial_move(self, state: State) -> Move | None:
        """All that follows by the plainest rules, short of a dead end."""
        played: Facts = ()
        while True:
            direct = self.lookout.direct(state.facts + played)
            plain = next((step for step in direct if step.found[0][0] in OBVIOUS_RULES), None)
            if plain is None or any(step.is_dead_end and step.effort == 1 for step in direct):
                return Move("state", played, "auto") if played else None
            played += plain.facts[:1]

    @cached_property
    def _thorough(self) -> Lookout:
        return Lookout(self.puzzle, self.profile)

    def _direct(self, state: State) -> list[Direct]:
        """One technique at a time, the easiest first."""
        return sorted((step.opening for step in self.lookout.direct(state.facts)), key=lambda step: step.ease)

    def _is_right(self, state: State) -> bool:
        count = len(state.given)
        for level in state.levels:
            begun, count = count + bool(level.supposed), count + bool(level.supposed) + len(level.facts)
            if not self.lookout.is_solvable(state.facts[:count]):
                return not self.lookout.is_solvable(state.facts[:begun])
        return True

    def _worded(self, state: State, direct: Direct) -> Hint:
        step = self.lookout.worded(state.facts, direct.step, len(direct.found) or None)
        summary = TECHNIQUES.get(step.rule) or next(rule.summary for rule in RULES if rule.name == step.rule)
        hint = step_hint(step, f"{sentence(step.rule.replace('-', ' '))}. {summary}", bool(state.supposed))
        return hint._replace(stages=tuple(map(self.puzzle.worded, hint.stages)))
