"""How time and memory grow with the board, on generated puzzles of the sizes that people publish."""

import json
import time
from functools import partial

from pysat.solvers import Cadical195

import tutor
from benchmarks.measure import command, fastest, in_x, report, yardstick
from tutor.formats.links import link_of
from tutor.genres import GENRES
from tutor.oracle.problem import tiling_problem
from tutor.proof.game import Game
from tutor.puzzle.puzzle import Puzzle
from tutor.teaching.coach import Coach
from tutor.workshop.samples import large_puzzle

BOXES = (5, 10), (10, 10), (10, 18), (15, 15), (15, 20), (20, 25)


def count_with_cadical(puzzle: Puzzle) -> int:
    """As anyone would encode it: a variable for each placement, and a counter that allows each item once."""
    from pysat.card import CardEnc

    problem, solver, found = tiling_problem(puzzle), Cadical195(), 0
    holders, top = [list[int]() for _ in range(problem.items)], len(problem)
    for option, item in zip(problem.owner.tolist(), problem.entries.tolist(), strict=True):
        holders[item].append(option + 1)
    for item, options in enumerate(holders):
        once = CardEnc.atmost(options, top_id=top)
        top = max(top, once.nv)
        solver.append_formula([*once.clauses, *[options] * (item < problem.primary)])
    while solver.solve():
        found += 1
        solver.add_clause([-it for it in solver.get_model()[: len(problem)] if it > 0])
    return found


def slow_hint(puzzle: Puzzle) -> float:
    """The 95th percentile, over a game played by hints."""
    game, coach, times = Game(puzzle), Coach(puzzle), []
    while not game.state.tiling:
        began = time.perf_counter()
        move = coach.hint(game.so_far()).move
        times.append(time.perf_counter() - began)
        assert move
        game.play(move)
    return sorted(times)[int(0.95 * len(times))]


def _counted(link: str) -> int | None:
    return tutor.count(link).tilings


def run() -> None:
    for genre in ("five-cells", "pentominous"):
        for box in BOXES:
            puzzle = large_puzzle(GENRES[genre], box, 0)
            link, name, hint = link_of(puzzle), "{}, {}x{}:".format(genre, *box), slow_hint(puzzle)
            counting, peer = fastest(partial(_counted, link), 1), fastest(partial(count_with_cadical, puzzle), 1)
            report(f"{name} count", f"{in_x(counting)}, {counting / peer:.2f} of CaDiCaL's", "1 X")
            done = command("explain", link, "--json")
            if json.loads(done.output)["figures"]["oracle_steps"]:
                raise SystemExit(f"{link} needs the oracle.")
            most = f"{len(puzzle.cells) / 100:g} X, 1 GB"
            report(
                f"{name} explain, as a process", f"{done.seconds / yardstick():.2f} X, {done.megabytes:.0f} MB", most
            )
            report(f"{name} 95% of hints", in_x(hint), "X/50")
