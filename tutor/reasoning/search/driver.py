"""From a puzzle to its trimmed line of steps, with or without time to think."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event, current_thread
from typing import NamedTuple

from tutor.native.cells import NARROW
from tutor.oracle.bitsets import packed
from tutor.oracle.problem import ENDLESS
from tutor.puzzle.facts import Fact
from tutor.puzzle.table import Numbers
from tutor.reasoning.search.choices import Opening, choose_until_unique
from tutor.reasoning.search.fewer_ideas import planned_line, with_fewer_ideas
from tutor.reasoning.search.lines import joined
from tutor.reasoning.search.loads import without_oracle
from tutor.reasoning.search.ordering import gathered, reordered
from tutor.reasoning.search.prover import Prover, TooLong
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.search.thinking import Thinker
from tutor.reasoning.state.steps import LOOK, SUPPOSE
from tutor.reasoning.state.view import NOTHING
from tutor.support.errors import Cancelled
from tutor.support.processes import cores
from tutor.support.reporting import Report, about

DEFAULT_MAX_STEPS = 5000
# A profile's own playouts end early once they have done this much work, about a second's worth,
# or for a long proof so many times the work of finding it.
PROFILE_WORK, PROFILE_REPEATS = 600_000, 4
THINKING_BEAM = 4  # times the profile's


@dataclass(frozen=True)
class Budget:
    max_steps: int | None = DEFAULT_MAX_STEPS  # None never asks the oracle
    think: float = 0.0  # seconds
    playouts: int = 0
    seed: int = 0
    threads: int | None = None


class Found(NamedTuple):
    line: Line
    solvable: bool
    interrupted: bool = False


def find_line(reasoner: Reasoner, budget: Budget, report: Report, by_symmetry: tuple[Fact, ...] = ()) -> Found:
    opening = _opening(reasoner, about(report, "Asking the oracle how many tilings there are"), by_symmetry)
    solvable = opening.tiling is not None
    is_planned = solvable and reasoner.board.is_large and reasoner.profile.beam

    def prove(position: Snapshot) -> Line:
        return Prover(reasoner, report).within_steps(position, solvable, budget.max_steps or ENDLESS)

    line = planned_line(reasoner, opening.position, prove, report) if is_planned else prove(opening.position)
    line = _after_choices(reasoner, opening, line)
    thinking = bool(budget.think or budget.playouts)
    if is_planned and not thinking:
        return Found(line, solvable)

    thinker = Thinker(reasoner, line, solvable, max(budget.max_steps or ENDLESS, len(line.steps)))
    if is_planned:
        try:
            _think_on(thinker, budget, report)
        except KeyboardInterrupt:
            return Found(thinker.best, solvable, interrupted=True)
        return Found(thinker.best, solvable)
    most_work = max(PROFILE_WORK, min(PROFILE_REPEATS * reasoner.work, PROFILE_REPEATS * PROFILE_WORK))
    most_work //= (reasoner.board.cell_width // NARROW) ** 2  # Its units take longer on a large board.

    def put_in_order() -> None:
        thinker.start_from(reordered(reasoner, thinker.best, about(report, "Putting the steps in order")))

    def retold(beams: int) -> Line:
        line, width = (
            gathered(reasoner, thinker.best) if reasoner.profile.playouts else thinker.best,
            reasoner.profile.beam,
        )
        return with_fewer_ideas(reasoner, line, beams * width, report) if solvable and width else line

    try:
        # A light proof has few places to improve.
        while (
            left := min(reasoner.profile.playouts, 2 * thinker.best.load) - thinker.playouts
        ) > 0 and thinker.work < most_work:
            thinker.think(left, lambda *_, **__: report(_status(thinker)))
        if reasoner.profile.playouts:
            put_in_order()
    except KeyboardInterrupt:
        if not thinking:
            raise
        return Found(thinker.best, solvable, interrupted=True)
    if not thinking:
        return Found(retold(1), solvable)
    usual = thinker.best
    try:
        usual = retold(1)
        _think_on(thinker, budget, report)
        put_in_order()
        return Found(min(retold(THINKING_BEAM), usual, key=lambda it: it.load), solvable)
    except KeyboardInterrupt:
        return Found(min(usual, thinker.best, key=lambda it: it.load), solvable, interrupted=True)


def is_quickly_refuted(reasoner: Reasoner, most_load: float, heartbeat: Report, may_nest: bool = True) -> bool:
    """Of a position with no tiling, by a first line with no playouts and no oracle step."""
    prover = Prover(reasoner, about(heartbeat, ""))
    prover.most_load, prover.most_depth = most_load, int(most_load**0.5) * may_nest
    try:
        return prover.settle(reasoner.start, 0, False).load <= most_load
    except TooLong:
        return False


def first_supposition(reasoner: Reasoner, heartbeat: Report) -> Numbers:
    """What the profile would suppose, in a position that has at most one tiling."""
    reasoner.ranking.solving, reasoner.ranking.recent = _opening(reasoner, heartbeat).tiling is not None, NOTHING
    best: Numbers = reasoner.rank(reasoner.start, 0)[0]
    if best[LOOK] != SUPPOSE and len(cases := reasoner.cases(reasoner.start, best)) > 1:
        best = cases[0]
    return best


def _opening(reasoner: Reasoner, heartbeat: Report, by_symmetry: tuple[Fact, ...] = ()) -> Opening:
    opening = choose_until_unique(reasoner, heartbeat, by_symmetry)
    if opening.tiling is not None:
        reasoner.ranking.hold("tiling", packed(opening.tiling))
    return opening


def _after_choices(reasoner: Reasoner, opening: Opening, line: Line) -> Line:
    for start, fork in reversed(opening.forks):
        line = joined(reasoner, start, fork._replace(after=line.steps), True)
    return line


def _think_on(thinker: Thinker, budget: Budget, report: Report) -> None:
    """Thinks until the time or the playouts run out."""
    deadline = time.monotonic() + (budget.think or float("inf"))
    until = thinker.playouts + (budget.playouts or ENDLESS)
    threads = cores(budget.threads)
    stop, caller = Event(), current_thread()

    def heartbeat(*_: object, **__: object) -> None:
        if stop.is_set() or time.monotonic() > deadline:
            raise Cancelled
        if current_thread() is caller:
            report(_status(thinker))

    thinker.widen(budget.seed, threads)
    with ThreadPoolExecutor(threads) as pool:
        try:
            while thinker.playouts < until:
                heartbeat()
                thinker.think(until - thinker.playouts, heartbeat, pool if threads > 1 else None)
        except Cancelled:
            if time.monotonic() <= deadline:
                raise
        finally:
            stop.set()


def _status(thinker: Thinker) -> str:
    return f"Thinking: best load {without_oracle(thinker.best.load):,} after {thinker.playouts:,} playouts"
