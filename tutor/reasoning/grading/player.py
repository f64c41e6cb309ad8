"""A player with no hindsight, after Radek Pelánek's model of Sudoku solvers.

It draws one of the lightest open steps by the model of attention, supposes by what can be seen, and pays for all that
it does.
"""

import random
from dataclasses import dataclass
from math import exp
from typing import Literal

from msgspec.structs import replace

from tutor.native.cells import unpack
from tutor.oracle.problem import ENDLESS
from tutor.proof.grades import GRADES, Techniques
from tutor.proof.syllabus import EVERYTHING, Syllabus
from tutor.proof.tariff import AT_ONCE, JUMP, supposing_load
from tutor.puzzle.facts import Fact
from tutor.puzzle.table import Numbers
from tutor.reasoning.attention import RECENT_MOVES, Gaze, Seen
from tutor.reasoning.grading.outlook import Open, Outlook
from tutor.reasoning.profiles.profile import load_profile
from tutor.reasoning.search.lines import opposite
from tutor.reasoning.search.reasoner import DIRECT, PAIRS, QUICK_TRIES, Reasoner, Snapshot
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import COUNTING, FIRST, LOOK, SUPPOSE
from tutor.reasoning.state.view import NOTHING
from tutor.support.bits import size
from tutor.support.reporting import Report, no_report

Ending = Literal["tiled", "dead end", "stalled"]
# It tries a join and a wall at so many spots before it nests one supposition in another.
SPOTS = 6
MOST_LOAD = 3000
NOISE = 0.5
# Finding a step counts as this much load, shared between all that are as light.
FINDING = 4


@dataclass
class Run:
    load: int = 0
    finding: float = 0.0
    steps: int = 0
    open_steps: int = 0  # summed over its steps
    only_counting: bool = True
    heaviest: int = 0
    suppositions: int = 0
    nested: bool = False
    left: float = 0.0  # the share of the board that was still open, if it gave up

    @property
    def grade(self) -> str:
        return Techniques(self.only_counting, self.heaviest, self.suppositions, self.nested).grade

    @property
    def work(self) -> float:
        """One that gave up is taken to need as much again for each like share of the board."""
        return (self.load + self.finding) / max(0.1, 1 - self.left)


class GaveUp(Exception):
    pass


class Player:
    def __init__(self, board: Board, syllabus: Syllabus = EVERYTHING, report: Report = no_report) -> None:
        self.syllabus, self.report, profile = syllabus, report, load_profile("by-eye")
        self.reasoner = Reasoner(board, replace(profile.keeping(syllabus.has), case_ways=0))
        self._adjacent = list(map(unpack, board.array("adjacent")))

    def play(self, seed: int, ceiling: str = GRADES[-1], given: tuple[Fact, ...] = ()) -> Run:
        """It gives up rather than go past the ceiling, or past what it has been taught."""
        reasoner, self._chance = self.reasoner, random.Random(seed)
        self._run, self._ceiling, self._fruitless = Run(), GRADES.index(ceiling), set[bytes]()
        reasoner.ranking.noise, reasoner.ranking.random = NOISE, self._chance.getrandbits(62) | 1
        reasoner.ranking.recent, self._looked_at = NOTHING, list[int]()
        self._sure, self._gaze = reasoner.start, Gaze(self._adjacent, [], 0, False)
        self._outlook = Outlook(reasoner)
        for fact in given:
            self._sure = reasoner.assuming(self._sure, reasoner.board.choosing(fact), True)
        try:
            self._settle(self._sure, 0)
        except GaveUp:
            reasoner.go_to(self._sure)
            self._run.left = max(1, size(reasoner.view.position.sets.leads)) / reasoner.board.cell_count
        return self._run

    def _settle(self, position: Snapshot, depth: int) -> Ending:
        while True:
            ending, position = self._follow(position, depth)
            if ending != "stalled":
                return ending
            position = self._suppose(position, depth)

    def _follow(self, position: Snapshot, depth: int) -> tuple[Ending, Snapshot]:
        reasoner = self.reasoner
        while True:
            self.report()
            self._sure = self._sure if depth else position
            reasoner.go_to(position)
            if reasoner.is_solved():
                return "tiled", position
            found = self._lightest(position)
            if not found and not depth and self._outlook.look_afresh():
                found = self._lightest(position)
            if not found:
                return "stalled", position
            if (step := found.step)[LOOK] == SUPPOSE:
                position = reasoner.assuming(position, step, False)
                reasoner.view.position.sets.in_sight = unpack(reasoner.board.array("near")[step[FIRST]])
                position = reasoner.here()
            else:
                position = reasoner.after(position, step)
                if reasoner.view.dead_end:
                    return "dead end", position
            self._look_at(self._outlook.seen(found))

    def _lightest(self, position: Snapshot) -> Open | None:
        """It looks at pairs, and tries things, only when nothing else is as light as those can be."""
        steps, run = self._outlook.steps(position, DIRECT), self._run
        if min((it.load for it in steps), default=ENDLESS) > AT_ONCE:
            for sort in (PAIRS, QUICK_TRIES) if self.syllabus.depth else (PAIRS,):
                steps += self._outlook.steps(position, sort)
        if not steps:
            return None
        ease = [(it.load, it.step[LOOK] not in COUNTING) for it in steps]
        least, by_shapes = min(ease)
        rivals = sum(other.load <= least + JUMP for other in steps)
        run.steps, run.open_steps, run.finding = run.steps + 1, run.open_steps + rivals, run.finding + FINDING / rivals
        run.only_counting, run.heaviest = run.only_counting and not by_shapes, max(run.heaviest, int(least))
        # Where the eye happens to fall must not make the grade harder.
        most = min(least + JUMP, max(least, run.heaviest))
        chosen = self._noticed(
            [
                it
                for it, (load, shapes) in zip(steps, ease, strict=True)
                if load <= most and not (shapes and run.only_counting)
            ]
        )
        self._pay(int(chosen.load))
        return chosen

    def _noticed(self, steps: list[Open]) -> Open:
        pulls = [self._gaze.pull(self._outlook.seen(it), self.reasoner.profile.attention) for it in steps]
        return self._chance.choices(steps, list(map(exp, pulls)))[0]

    def _look_at(self, taken: Seen) -> None:
        self._looked_at = [*self._looked_at[-RECENT_MOVES:], taken.cells]
        strings = self._outlook.strings_of(taken.cells)
        self._gaze = Gaze(self._adjacent, self._looked_at, strings, set(taken.kinds) == {"split"})

    def _suppose(self, position: Snapshot, depth: int) -> Snapshot:
        """Until something fails. A supposition that leads to a tiling proves nothing, and is wasted too."""
        reasoner = self.reasoner
        sides = [side for join in reasoner.rank(position, 0) for side in (join, opposite(reasoner, join))]
        for side in sorted(sides, key=lambda side: side.tobytes() in self._fruitless)[: 2 * SPOTS]:
            if self._follow(self._opened(position, side, depth), depth + 1)[0] == "dead end":
                return reasoner.assuming(position, side, False)
            self._fruitless.add(side.tobytes())
        self._run.nested = True
        for side in sides[:2]:
            if self._settle(self._opened(position, side, depth), depth + 1) == "dead end":
                return reasoner.assuming(position, side, False)
        raise GaveUp

    def _opened(self, position: Snapshot, side: Numbers, depth: int) -> Snapshot:
        self._run.suppositions += 1
        self._pay(supposing_load(depth))
        self.reasoner.ranking.recent = side[FIRST]
        return self.reasoner.assuming(position, side, True)

    def _pay(self, load: int) -> None:
        run = self._run
        run.load += load
        untaught = bool(run.suppositions) + run.nested > self.syllabus.depth
        if run.load > MOST_LOAD:
            run.nested = True  # So much work without it is no less fiendish.
        if untaught or run.load > MOST_LOAD or GRADES.index(run.grade) > self._ceiling:
            raise GaveUp
