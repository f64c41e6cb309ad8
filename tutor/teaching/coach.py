"""Hints, checks and refutations, from the player's own position. The checker passes each before it is given."""

from functools import cache, cached_property

from msgspec.structs import replace

from tutor.oracle.problem import ENDLESS
from tutor.proof.checker import verify_own_steps
from tutor.proof.game import Game, History, Move, State
from tutor.proof.knowledge import holds
from tutor.proof.model import Step
from tutor.proof.tariff import AT_ONCE
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.analysis import Direct, Facts, openings
from tutor.reasoning.arguments.breaking_symmetry import choices_by_symmetry
from tutor.reasoning.arguments.whole_areas import by_weights
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.proof_steps.conversion import symmetry_step
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.steps import LOOK, SUPPOSE, stated_fact
from tutor.story.techniques import technique_words
from tutor.story.telling import Explainer, captioned
from tutor.support.bits import members
from tutor.support.reporting import Report, about
from tutor.teaching.course import syllabus_for
from tutor.teaching.hints import SOLVED, Hint, lifting_hint, mistake_hint, routine_move, step_hint, with_no_tiling
from tutor.teaching.noticing import likeliest, where_strings_meet
from tutor.teaching.refutation import Refutation
from tutor.teaching.review import review, rule_behind
from tutor.teaching.routine import routine_steps
from tutor.teaching.strategy import advice_hint
from tutor.teaching.tilings_left import TilingsLeft
from tutor.teaching.verdicts import Judged
from tutor.teaching.whole_pieces import (
    DEAD_ENDS_OF_PIECES,
    forced_piece_hint,
    thinks_in_pieces,
    tried_piece_hint,
    without_strings,
)

# A board with more tilings than this is a box of pieces to play with, and not a puzzle to reason out.
FEW_TILINGS = 12
REFUTING_PLAYOUTS = 200
# The most load that a refutation is worth reading: in a box, and in a puzzle.
SHORT_IN_BOX, SHORT = 60, 400


def patient(profile: Profile) -> Profile:
    """A player would rather be shown a direct step than a supposition, even if it weighs a little more."""
    return replace(profile, patience=max(profile.patience, 6), sole_patience=12, count_patience=12, playouts=0)


class Coach:
    def __init__(self, puzzle: Puzzle, heuristic: str | Profile = "default") -> None:
        self.puzzle, self.profile = puzzle, load_profile(heuristic)
        self.syllabus = syllabus_for(puzzle)
        self.analysis = Explainer(puzzle, patient(self.profile).keeping(self.syllabus.has))
        self._start = self.analysis.start

    def reporting(self, report: Report) -> "Coach":
        self.analysis.report = report
        return self

    def hint(self, history: History, wants_idea: bool = False) -> Hint:
        """A mistake comes first, then a dead end, and then the light step that a solver is likeliest to take.

        If it `wants_idea`, or nothing follows at once, it takes the one that opens most for its load.
        """
        state = history.states[-1]
        if state.tiling:
            return SOLVED
        if (wrong := self.first_wrong_move(history)) is not None:
            return self._mistake(history, wrong)
        left = self._left(state)
        has_choice = left not in (0, 1)
        if thinks_in_pieces(history):
            return self._with_count(self._piece_hint(state, left), left)
        steps = [] if has_choice and self.is_box else self._open(state)
        if step := self._whole_board_step(state, left, steps):
            hint = self._whole_board_hint(step)
        elif left == 1 and (wants_idea or not steps) and (idea := self._best_idea(state)):
            hint = self._worded(state, idea)
        elif steps:
            hint = self._worded(state, likeliest(steps, history.moves, state.known, self.profile.attention))
        elif has_choice:
            hint = advice_hint(state.known, self.tilings_left)
        else:
            hint = self._worded(state, Direct(self.analysis.best_supposition(state.facts), 0, []))
        return self._with_count(hint, left)

    def _best_idea(self, state: State) -> Direct | None:
        """A supposition that fails at once is told whole, as a quick try."""
        idea = self.analysis.best_idea(state.facts) if self.syllabus.depth else None
        if idea and not idea.found:
            return next(
                (
                    it
                    for it in self.analysis.quick_tries(state.facts)
                    if (stated_fact(it.step) == stated_fact(idea.step)).all()
                ),
                idea,
            )
        return idea

    def _piece_hint(self, state: State, left: int | None) -> Hint:
        if left not in (0, 1):
            return advice_hint(state.known, self.tilings_left)
        if left:
            return forced_piece_hint(state.known, self.tilings_left)
        ends = [it for it in self.analysis.direct(state.facts) if it.found[0][0] in DEAD_ENDS_OF_PIECES]
        if step := self._whole_board_step(state, left, ends):
            return self._whole_board_hint(step)
        return (
            without_strings(self._worded(state, ends[0]), self.puzzle.game) if ends else tried_piece_hint(state.known)
        )

    def _whole_board_hint(self, step: Step) -> Hint:
        verify_own_steps(self._start, (*self._chosen_before(step), step), self._checking)
        (step,) = captioned(self._start, (step,))
        return step_hint(step, technique_words(step, self.puzzle.game), False, self.puzzle)

    def open_steps(self, history: History) -> list[Hint]:
        """All that follows at once, the easiest first. If nothing does, the one hint."""
        state = history.states[-1]
        has_steps = not (state.tiling or thinks_in_pieces(history)) and self.first_wrong_move(history) is None
        steps, left = self.distinct_steps(state) if has_steps else [], self._left(state)
        return [self._with_count(self._worded(state, step), left) for step in steps] or [self.hint(history)]

    def distinct_steps(self, state: State) -> list[Direct]:
        """Seeing the one piece that fits is another step than making the joins that finish it."""
        distinct, after = dict[object, Direct](), cache(state.known.after)
        for step in self._open(state):
            lays = any(fact.kind == "place" for fact in step.facts)
            distinct.setdefault(step.step.tobytes() if step.is_dead_end else (after(*step.facts), lays), step)
        return list(distinct.values())

    @cached_property
    def tilings_left(self) -> TilingsLeft:
        return TilingsLeft(self._start, lambda *_, **__: self.analysis.report("Counting the tilings"))

    @property
    def is_box(self) -> bool:
        return (found := self.tilings_left(self._start)) is None or found > FEW_TILINGS

    def first_wrong_move(self, history: History) -> int | None:
        """The move since which the marks have had no tiling. A supposition that fails is no mistake."""
        at = len(history.moves)
        while not self._is_right(history.states[at]):
            at -= 1
        return None if at == len(history.moves) else at

    def review(self, history: History) -> list[Judged]:
        return review(history, self.analysis)

    def rule_for(self, grounds: Facts, claims: Facts) -> str:
        """The rule that shows the claims in one step, if any does."""
        return rule_behind(Game(self.puzzle, given=grounds).state, claims, self.analysis) or ""

    def argument(self, grounds: Facts, claims: Facts) -> Step | Refutation | None:
        """The lightest for a move: a step that shows it, or what refutes it or its opposite. None for a free choice."""
        if self.analysis.is_solvable(grounds) and (refutation := self._why_not(grounds, claims)):
            return refutation
        state = Game(self.puzzle, given=grounds).state
        direct = [it for it in self.analysis.direct(grounds, pairs=True) if not it.is_dead_end]
        shown = [
            (it, state.known.after(*it.facts))
            for it in [*openings(direct), *direct, *self.analysis.quick_tries(grounds)]
        ]
        for wanted in (claims, *((claim,) for claim in claims[:1])):
            if fit := [it for it, after in shown if all(holds(after, claim) for claim in wanted)]:
                return self._worded(state, min(fit, key=lambda it: it.load)).step
        return self._why_not(grounds, tuple(claim.opposite(self.puzzle.pool.names) for claim in claims[:1]))

    def dead_ends(self, state: State) -> list[Step]:
        steps = (step for step in self.analysis.direct(state.facts, pairs=True) if step.is_dead_end)
        return [self.analysis.worded(state.facts, step.step) for step in steps]

    def why_not(self, history: History, number: int) -> Refutation | None:
        """None if some tiling agrees with the move."""
        return self._why_not(*history.claims(number))

    def _why_not(self, grounds: Facts, claims: Facts) -> Refutation | None:
        for count, fact in enumerate(claims, 1):
            facts = grounds + claims[:count]
            if not self.analysis.is_solvable(facts):
                start = self._start.after(*facts)
                return Refutation(fact, start, self._refuted(facts, SHORT_IN_BOX if self.is_box else SHORT))
        return None

    def routine(self, history: History) -> tuple[Step, ...]:
        """A pattern is routine once a hint has shown it."""
        state = history.states[-1]
        return routine_steps(self.analysis, state.facts, state.known, {move.helped for move in history.moves})

    def idea(self, history: History) -> tuple[tuple[Step, ...], Hint]:
        """The routine that is open, and the hint once that is played. A mistake comes before both."""
        is_direct = history.states[-1].tiling or thinks_in_pieces(history) or self.first_wrong_move(history) is not None
        steps = () if is_direct else self.routine(history)
        return steps, self.hint(history.after(routine_move(steps)) if steps else history, wants_idea=True)

    def _with_count(self, hint: Hint, left: int | None) -> Hint:
        hint = hint._replace(tilings_left=left)
        return hint if left != 0 or self.analysis.is_solvable(()) else with_no_tiling(hint, self.puzzle)

    def _left(self, state: State) -> int | None:
        return self.tilings_left(state.known) if self.analysis.is_solvable(state.facts) else 0

    def _whole_board_step(self, state: State, left: int | None, steps: list[Direct]) -> Step | None:
        """A colouring that rules the board out, or the next choice by symmetry."""
        if any(step.is_dead_end for step in steps) or state.supposed:
            return None
        if left == 0:
            return self._colouring
        known = self._start
        for step in self._symmetry_steps if left != 1 and not self.is_box else ():
            if left == self.tilings_left(known) and not holds(state.known, step.concludes[0]):
                return step
            known = known.after(*step.concludes)
        return None

    def _chosen_before(self, step: Step) -> list[Step]:
        return self._symmetry_steps[: step.id - 1] if step.by_symmetry else []

    @cached_property
    def _colouring(self) -> Step | None:
        with self.analysis.starting_from(()) as reasoner:
            return by_weights(reasoner, about(self.analysis.report, "Trying colourings"))

    @cached_property
    def _symmetry_steps(self) -> list[Step]:
        facts = choices_by_symmetry(self.analysis.board, self._checking)
        return [symmetry_step(at + 1, fact, tuple(range(1, at + 1))) for at, fact in enumerate(facts)]

    def _refuted(self, facts: Facts, most_load: int) -> tuple[Step, ...]:
        self._thorough.report = self.analysis.report
        # Playouts seldom halve a first proof.
        if not self._thorough.is_quickly_refuted(facts, 2 * most_load):
            return ()
        steps, _, figures = self._thorough.refuted(facts, Budget(playouts=REFUTING_PLAYOUTS, threads=1))
        return steps if figures.load <= most_load else ()

    def _open(self, state: State) -> list[Direct]:
        """Pairs and quick tries are looked at only if nothing else is as light as they can be."""
        steps = openings(self.analysis.direct(state.facts))
        if min((step.load for step in steps), default=ENDLESS) > AT_ONCE:
            tries = self.analysis.quick_tries(state.facts) if self.syllabus.depth else []
            direct = openings(self.analysis.direct(state.facts, pairs=True))
            # One list of ways may finish a piece that tries would wall in, an edge at a time.
            ahead = [state.known.after(*it.facts) for it in direct if it.load <= 2 * AT_ONCE and not it.is_dead_end]
            steps = openings([*direct, *(it for it in tries if not any(holds(known, *it.facts) for known in ahead))])
        return steps

    def _mistake(self, history: History, wrong: int) -> Hint:
        """In a box, pieces are lifted in any order, so it looks for one that is enough."""
        state, index = history.states[-1], self._start.index
        is_lifted = (self.is_box or thinks_in_pieces(history)) and not state.supposed
        for fact in reversed(state.levels[0].facts if is_lifted else ()):
            for place in members(state.known.finished & index.over[index.cell(fact.cells[0])]):
                cells = index.footprint[place]
                erased = tuple(own for own in state.levels[0].facts if index.cells(own.cells) & cells)
                if self.analysis.is_solvable(state.after(Move("erase", erased)).facts):
                    return lifting_hint(index.placing(place), erased, self.puzzle.game)
        named = tuple(dict.fromkeys(cell for fact in history.claims(wrong)[1] for cell in fact.cells))
        return mistake_hint(wrong, history.described(wrong), named, len(history.moves), self.puzzle.game)

    @cached_property
    def _thorough(self) -> Explainer:
        return Explainer(self.puzzle, self.profile)

    def _checking(self, *_: object, **__: object) -> None:
        self.analysis.report("Checking")

    def _is_right(self, state: State) -> bool:
        count = len(state.given)
        for level in state.levels:
            begun, count = count + bool(level.supposed), count + bool(level.supposed) + len(level.facts)
            if not self.analysis.is_solvable(state.facts[:count]):
                return not self.analysis.is_solvable(state.facts[:begun])
        return True

    def _worded(self, state: State, direct: Direct) -> Hint:
        if direct.found and direct.step[LOOK] == SUPPOSE:
            step = self.analysis.tried(state.facts, direct.step)
        else:
            step = self.analysis.worded(state.facts, direct.step, len(direct.found) or None)
        hint = step_hint(step, technique_words(step, self.puzzle.game), bool(state.supposed), self.puzzle)
        if hint.move and hint.move.action == "state":
            hint = hint._replace(move=hint.move._replace(facts=where_strings_meet(hint.move.facts, state.known)))
        return hint
