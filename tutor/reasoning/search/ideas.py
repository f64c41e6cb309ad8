"""The ideas that are open in a position with one tiling, where the routine has run out."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import AT_ONCE, MOST_CASES, MOST_MOVES
from tutor.puzzle.table import Numbers
from tutor.reasoning.search.reasoner import DIRECT, PAIRS, Reasoner, Snapshot
from tutor.reasoning.search.scouting import JOINED, WALLED, Scout, block_of, freedom_after, play_all_routine, scout_all
from tutor.reasoning.state.steps import CASE, CASES, CHOICE, DEPTH, FIRST, LOOK, SHARED, WAYS, StepRow, Steps, step_row

HEMMED_IN = 60  # the most ways that a string may have, for its edges to be worth a try on a large board
FOLLOWED = 24  # routine moves, of which a try's own picture needs only some
ARGUMENTS_WEIGHED, ARGUMENTS_PER_PROSPECT = 4, 6  # The first is for one fact.
LOAD_WEIGHT = 0.4  # against the logarithms of the ways that are left
# So that a reader can check an idea: its most load, and the most lists of ways before its end.
HEAVIEST_IDEA, MOST_LISTS = 24, 2
MOVES_PER_DEAD_END = 2  # of a picture's room


class Idea(NamedTuple):
    steps: Steps  # one, with its block or its cases
    load: int
    is_trial: bool  # It has to be followed, and is not seen at once.


Argument = Callable[[], Idea | None]


class Prospect(NamedTuple):
    """What some ideas would show. They are worked out only if it is worth having."""

    freedom: float  # what is left open after it
    ideas: list[Argument]


def lightest_ideas(prospects: list[Prospect], most: int) -> list[tuple[float, Idea]]:
    """For each of the first prospects that have one, with the freedom that it leaves."""
    worked_out = (
        (it.freedom, [idea for argue in it.ideas[:ARGUMENTS_PER_PROSPECT] if (idea := argue())]) for it in prospects
    )
    return list(islice(((freedom, min(ideas, key=lambda it: it.load)) for freedom, ideas in worked_out if ideas), most))


class Scouting:
    def __init__(self, reasoner: Reasoner, uses_cases: bool) -> None:
        board, self.reasoner, self.uses_cases = reasoner.board, reasoner, uses_cases
        edges = sum(map(len, board.puzzle.neighbours)) // 2
        most = 2 * edges + MOST_CASES * board.cell_count
        self._scout = Scout(
            tries=StepRow.blanks(most),
            is_dead=np.zeros(most, np.int64),
            marks=np.zeros((most, edges + 1), np.int64),
            lists=np.zeros((board.cell_count, MOST_CASES + 1), np.int64),
            try_of=np.zeros(len(board.problem), np.int64),
            followed=FOLLOWED,
            most_ways=HEMMED_IN if board.is_large else ENDLESS,
        )
        self._kernel_terms = reasoner.view, reasoner.agenda, reasoner.ranking
        self._position, self._direct = reasoner.start, list[Numbers]()
        self._sorts = (DIRECT,) if board.is_large else (DIRECT, PAIRS)

    def after_routine(self, position: Snapshot) -> tuple[Steps, Snapshot, float]:
        """The moves, the position then, and how much that leaves open."""
        reasoner = self.reasoner
        reasoner.go_to(position)
        freedom = play_all_routine(reasoner.view, reasoner.agenda)
        return reasoner.agenda.array("steps")[: reasoner.agenda.count].copy(), reasoner.here(), freedom

    def scout(self, position: Snapshot) -> None:
        reasoner = self.reasoner
        self._direct = [step for sort in self._sorts for step in reasoner.open_steps(position, sort)[0]]
        reasoner.go_to(position)
        scout_all(*self._kernel_terms, self._scout)
        self._position = reasoner.here()

    def prospects(self, may_try: bool) -> list[Prospect]:
        """Of the position last scouted. Those that open most come first."""
        by_freedom = defaultdict[float, list[Argument]](list)
        for step in self._direct:
            by_freedom[self._freedom_after(step)].append(partial(self._weighed, step[None], False))
        for fact, arguments in self._arguments(may_try):
            stating = fact.copy()
            stating[LOOK] = CHOICE
            by_freedom[self._freedom_after(stating)] += arguments
        return [Prospect(freedom, ideas) for freedom, ideas in sorted(by_freedom.items(), key=lambda it: it[0])]

    def _freedom_after(self, step: Numbers) -> float:
        return freedom_after(*self._kernel_terms, StepRow.viewing(step))

    def _arguments(self, may_try: bool) -> Iterator[tuple[Numbers, list[Argument]]]:
        """Each fact that a supposition or some cases show."""
        scout = self._scout
        tries, is_dead = scout.array("tries")[: scout.count], scout.array("is_dead")[: scout.count].tolist()
        marks, edges = scout.array("marks")[: scout.count, : scout.edge_count], range(scout.edge_count)
        found: dict[int, list[Argument]] = defaultdict(list)  # by the try that states the fact
        for number in range(2 * len(edges)):
            if is_dead[number]:
                found[number ^ 1].append(partial(self._supposing, number, may_try))
        lists = [
            (cell, [it for it in ways if it >= 0]) for cell, *ways in scout.array("lists")[: scout.list_count].tolist()
        ]
        lists += [
            (tries[2 * edge, FIRST], [2 * edge, 2 * edge + 1]) for edge in edges if not any(is_dead[2 * edge :][:2])
        ]
        for cell, cases in sorted(lists, key=lambda it: len(it[1])) if may_try and self.uses_cases else ():
            alive = [case for case in cases if not is_dead[case]]
            if len(alive) == 1:
                found[alive[0]].append(partial(self._by_cases, cell, cases, alive[0]))
                continue
            for side, mark in enumerate((JOINED, WALLED)):
                for edge in np.flatnonzero((marks[alive] == mark).all(axis=0)).tolist():
                    if len(found[2 * edge + side]) < ARGUMENTS_WEIGHED:
                        found[2 * edge + side].append(partial(self._by_cases, cell, cases, 2 * edge + side))
        return ((tries[number], arguments) for number, arguments in found.items())

    def _block(self, number: int, fact: int, depth: int) -> tuple[Steps, int]:
        tries = self._scout.array("tries")
        load = block_of(*self._kernel_terms, self._scout, StepRow.viewing(tries[number]), StepRow.viewing(tries[fact]))
        replay = self.reasoner.ranking.replay
        block = replay.array("steps")[: replay.count].copy()
        block[:, DEPTH] = depth
        return block, load

    def _supposing(self, number: int, may_try: bool) -> Idea | None:
        block, load = self._block(number, number, 1)
        is_trial = load > AT_ONCE or not self.reasoner.is_quick(load)
        if len(block) > MOST_MOVES or (is_trial and not may_try):
            return None
        return self._weighed(np.concatenate([self._scout.array("tries")[number][None], block]), is_trial)

    def _by_cases(self, cell: int, cases: list[int], fact: int) -> Idea | None:
        tries, rows, moves = self._scout.array("tries"), [step_row(CASES, cell)[None]], 0
        # Those that fail come first.
        for case in sorted(cases, key=lambda it: not self._scout.array("is_dead")[it]):
            block, _ = self._block(case, fact, 2)
            rows, moves = [*rows, _as_part(tries[case], CASE), block], moves + len(block)
        dead = sum(self._scout.array("is_dead")[cases])
        if not moves or moves + MOVES_PER_DEAD_END * max(0, dead - 1) > MOST_MOVES:
            return None
        return self._weighed(np.concatenate([*rows, _as_part(tries[fact], SHARED)]), True)

    def _weighed(self, steps: Steps, is_trial: bool) -> Idea | None:
        load = self.reasoner.load_of(self._position, steps)
        lists = ((steps[:-1, LOOK] == WAYS) & (steps[1:, DEPTH] == steps[:-1, DEPTH])).sum()
        is_too_big = steps[1:].size and (load - self.reasoner.view.idea_load > HEAVIEST_IDEA or lists > MOST_LISTS)
        return Idea(steps, load, is_trial) if load and not is_too_big else None


def _as_part(fact: Numbers, look: int) -> Steps:
    row = fact.copy()
    row[LOOK], row[DEPTH] = look, 1
    return row[None]
