"""Monte Carlo tree search over proofs.

An OR node is a position, and its arms are whole proofs from there. An arm is an AND node: its first
supposition cuts it into two positions, both of which must be settled. A playout proves one position afresh,
and whatever it saves is spliced into the arms above. Positions reached along different paths share a node.
"""

import hashlib
import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import NamedTuple

from tutor.reasoning.desk import NOTHING, SUPPOSE
from tutor.reasoning.lines import Fork, cell_of, first_fork, is_reasoned, joined, suppositions
from tutor.reasoning.prover import SLACK, Prover, TooLong
from tutor.reasoning.replay import ORACLE_EFFORT
from tutor.reasoning.workbench import LOOK, Line, Snapshot, Workbench

# Playouts are chosen and merged in batches of a fixed size, so the number of threads changes nothing.
BATCH = 16
MOST_ARMS = 4
MOST_BYTES = 200_000_000
# No line is worth trying to shorten below this.
LEAST_EFFORT = 2
# How much of its effort an arm that has never been worked on is hoped to lose.
OPTIMISM = 0.25
WIDENING = 2.0


@dataclass(eq=False)
class Arm:
    line: Line
    visits: int = 0
    fork: Fork | None = None
    parts: list["Node"] | None = None  # the position inside the block, if there is one, and the one after it
    part_efforts: list[int] = field(default_factory=list)


@dataclass(eq=False)
class Node:
    position: Snapshot
    depth: int
    solving: bool
    recent: int
    arms: list[Arm]  # best first
    visits: int = 0
    playouts: int = 0

    @property
    def best(self) -> Line:
        return self.arms[0].line

    def offer(self, line: Line) -> None:
        """Lines of equal effort and length are nearly always one proof, so only the first is kept."""
        if all((arm.line.effort, len(arm.line.steps)) != (line.effort, len(line.steps)) for arm in self.arms):
            self.arms = sorted([*self.arms, Arm(line)], key=lambda arm: _rank(arm.line))[:MOST_ARMS]


class Playout(NamedTuple):
    path: list[tuple[Node, Arm]]
    node: Node
    first_choice: int
    bound: int
    seed: int


def _rank(line: Line) -> tuple[int, int]:
    return line.effort, len(line.steps)


def _places(line: Line) -> int:
    """How many nodes the line has."""
    return 1 + 2 * suppositions(line.steps)


class Thinker:
    def __init__(self, bench: Workbench, line: Line, solving: bool, most_steps: int) -> None:
        self.bench, self.solving, self.most_steps = bench, solving, most_steps
        self.best = line
        self.playouts = self.work = 0
        self._chance = random.Random(0)
        self._benches: SimpleQueue[Workbench] = SimpleQueue()
        self._benches.put(bench)
        self._start_from(line)

    def widen(self, seed: int, threads: int) -> None:
        """Readies the search to go on from the user's seed, on several threads."""
        self._chance = random.Random(f"seed {seed}")
        for _ in range(min(threads, BATCH) - 1):
            bench = Workbench(self.bench.board, self.bench.profile)
            if self.solving:
                bench.scout.hold("tiling", self.bench.scout.array("tiling"))
            self._benches.put(bench)

    def think(self, playouts: int, pulse: Callable[[], None], pool: ThreadPoolExecutor | None = None) -> None:
        """Runs one batch, of at most `playouts`. `pulse` is called from any thread, and may raise to stop it."""
        if self._bytes > MOST_BYTES:
            self._start_from(self.best)
        batch = [self._select() for _ in range(min(BATCH, playouts))]
        self.playouts += len(batch)
        chosen = [playout for playout in batch if playout]
        results = (pool.map if pool else map)(lambda playout: self._play(playout, pulse), chosen)
        improved: dict[Arm, tuple[int, Node]] = {}
        for playout, (line, work) in zip(chosen, list(results), strict=True):
            self.work += work
            if line:
                self._bytes += line.steps.nbytes
                playout.node.offer(line)
            improved |= {arm: (level, node) for level, (node, arm) in enumerate(playout.path)}
        for arm, (_, node) in sorted(improved.items(), key=lambda entry: -entry[1][0]):
            self._refresh(node, arm)
        if len(self._root.best.steps) <= self.most_steps:
            self.best = min(self.best, self._root.best, key=_rank)

    def _start_from(self, line: Line) -> None:
        self._nodes: dict[tuple[bytes, int], Node] = {}
        self._bytes = 0
        self._root = self._node(self.bench.start, 0, self.solving, NOTHING, line)

    def _node(self, position: Snapshot, depth: int, solving: bool, recent: int, line: Line) -> Node:
        key = hashlib.blake2b(self.bench.essence(position), digest_size=16).digest(), depth
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(position, depth, solving, recent, [Arm(line)])
            self._bytes += position.nbytes + line.steps.nbytes + 2000
        else:
            node.offer(line)
        return node

    def _select(self) -> Playout | None:
        node = self._root
        path: list[tuple[Node, Arm]] = []
        while True:
            node.visits += 1
            arm = min(node.arms, key=self._hope)
            parts = [part for part in self._parts(node, arm) if part.best.effort > LEAST_EFFORT]
            due = node.playouts * _places(node.best) < WIDENING * node.visits
            if (due or not parts) and is_reasoned(node.best.steps):
                node.playouts += 1
                first_choice = self._chance.randrange(min(node.playouts + 1, 12))
                return Playout(path, node, first_choice, node.best.effort, 1 + self._chance.getrandbits(60))
            if not parts:
                return None
            arm.visits += 1
            path.append((node, arm))
            node = max(parts, key=lambda part: part.best.effort % ORACLE_EFFORT / (1 + part.visits))

    @staticmethod
    def _hope(arm: Arm) -> float:
        """A lower confidence bound on what the arm will cost once its parts have been worked on."""
        return float(arm.line.effort * (1 - OPTIMISM * (1 + arm.visits / _places(arm.line)) ** -0.5))

    def _parts(self, node: Node, arm: Arm) -> list[Node]:
        if arm.parts is None:
            bench, arm.parts = self.bench, []
            arm.fork = fork = first_fork(arm.line.steps)
            if fork:
                bench.go_to(node.position)
                for step in fork.before:
                    bench.take(step)
                stalled, supposing = bench.here(), fork.step[LOOK] == SUPPOSE
                sides = [(True, node.depth + 1, False, fork.block)] if supposing else []
                for true, depth, solving, steps in [*sides, (not supposing, node.depth, node.solving, fork.after)]:
                    position = bench.assuming(stalled, fork.step, true)
                    line = bench.replay(position, steps, depth)
                    assert line is not None
                    arm.parts.append(self._node(position, depth, solving, cell_of(bench, fork.step), line))
                    arm.part_efforts.append(line.effort)
        return arm.parts

    def _play(self, playout: Playout, pulse: Callable[[], None]) -> tuple[Line | None, int]:
        bench, node = self._benches.get(), playout.node
        before = bench.work
        try:
            bench.vary(playout.seed)
            prover = Prover(bench, lambda _: pulse())
            prover.most_effort = SLACK * playout.bound
            line = prover.settle(node.position, node.depth, node.solving, node.recent, playout.first_choice)
            return line, bench.work - before
        except TooLong:
            return None, bench.work - before
        finally:
            self._benches.put(bench)

    def _refresh(self, node: Node, arm: Arm) -> None:
        """Splices in any better lines that the arm's parts have found."""
        if not arm.fork or not arm.parts or [part.best.effort for part in arm.parts] == arm.part_efforts:
            return
        *inner, outer = (part.best.steps for part in arm.parts)
        fork = arm.fork._replace(block=inner[0] if inner else arm.fork.block, after=outer)
        arm.line = joined(self.bench, node.position, fork, node.solving)
        arm.parts, arm.part_efforts = None, []
        node.arms.sort(key=lambda arm: _rank(arm.line))
