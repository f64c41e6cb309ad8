"""Monte Carlo tree search over proofs.

An OR node is a position, and its arms are whole proofs from there. An arm is an AND node: its first
supposition cuts it into two positions, both of which must be settled. A playout proves one position afresh,
and whatever it saves is spliced into the arms above. Positions reached along different paths share a node.
"""

import hashlib
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import NamedTuple

from tutor.reasoning.search.lines import Fork, cell_of, first_fork, is_reasoned, joined, suppositions
from tutor.reasoning.search.loads import without_oracle
from tutor.reasoning.search.prover import SLACK, Prover, TooLong
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.steps import LOOK, SUPPOSE
from tutor.reasoning.state.view import NOTHING
from tutor.support.reporting import Report, about

# Playouts are chosen and merged in batches of a fixed size, so the number of threads changes nothing.
BATCH = 16
MOST_ARMS = 4
MOST_BYTES = 200_000_000
# No line is worth trying to shorten below this.
LEAST_PENALTY = 2
# How much of its load an arm that has never been worked on is hoped to lose.
OPTIMISM = 0.25
WIDENING = 2.0


@dataclass(eq=False)
class Arm:
    line: Line
    visits: int = 0
    fork: Fork | None = None
    parts: list["OrNode"] | None = None  # the position inside the block, if there is one, and the one after it
    part_loads: list[int] = field(default_factory=list)


@dataclass(eq=False)
class OrNode:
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
        """Lines of equal load and length are nearly always one proof, so only the first is kept."""
        if all((arm.line.load, len(arm.line.steps)) != (line.load, len(line.steps)) for arm in self.arms):
            self.arms = sorted([*self.arms, Arm(line)], key=lambda arm: _rank(arm.line))[:MOST_ARMS]


class Playout(NamedTuple):
    path: list[tuple[OrNode, Arm]]
    node: OrNode
    first_choice: int
    bound: int
    seed: int


def _rank(line: Line) -> tuple[int, int]:
    return line.load, len(line.steps)


def _places(line: Line) -> int:
    """How many nodes the line has."""
    return 1 + 2 * suppositions(line.steps)


class Thinker:
    def __init__(self, reasoner: Reasoner, line: Line, solving: bool, most_steps: int) -> None:
        self.reasoner, self.solving, self.most_steps = reasoner, solving, most_steps
        self.best: Line = line
        self.playouts = self.work = 0
        self._chance = random.Random(0)
        self._reasoners: SimpleQueue[Reasoner] = SimpleQueue()
        self._reasoners.put(reasoner)
        self.start_from(line)

    def widen(self, seed: int, threads: int) -> None:
        """Readies the search to go on from the user's seed, on several threads."""
        self._chance = random.Random(f"seed {seed}")
        for _ in range(min(threads, BATCH) - 1):
            reasoner = Reasoner(self.reasoner.board, self.reasoner.profile)
            if self.solving:
                reasoner.ranking.hold("tiling", self.reasoner.ranking.array("tiling"))
            self._reasoners.put(reasoner)

    def think(self, playouts: int, report: Report, pool: ThreadPoolExecutor | None = None) -> None:
        """Runs one batch, of at most `playouts`. `report` is called from any thread, and may raise to stop it."""
        if self._bytes > MOST_BYTES:
            self.start_from(self.best)
        batch = [self._select() for _ in range(min(BATCH, playouts))]
        self.playouts += len(batch)
        chosen = [playout for playout in batch if playout]
        results = (pool.map if pool else map)(lambda playout: self._play(playout, report), chosen)
        improved: dict[Arm, tuple[int, OrNode]] = {}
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

    def start_from(self, line: Line) -> None:
        self._nodes: dict[tuple[bytes, int], OrNode] = {}
        self._bytes, self.best = 0, line
        self._root: OrNode = self._node(self.reasoner.start, 0, self.solving, NOTHING, line)

    def _node(self, position: Snapshot, depth: int, solving: bool, recent: int, line: Line) -> OrNode:
        key = hashlib.blake2b(self.reasoner.essence(position), digest_size=16).digest(), depth
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = OrNode(position, depth, solving, recent, [Arm(line)])
            self._bytes += position.nbytes + line.steps.nbytes + 2000
        else:
            node.offer(line)
        return node

    def _select(self) -> Playout | None:
        node = self._root
        path: list[tuple[OrNode, Arm]] = []
        while True:
            node.visits += 1
            arm = min(node.arms, key=self._hope)
            parts = [part for part in self._parts(node, arm) if part.best.load > LEAST_PENALTY]
            due = node.playouts * _places(node.best) < WIDENING * node.visits
            if (due or not parts) and is_reasoned(node.best.steps):
                node.playouts += 1
                first_choice = self._chance.randrange(min(node.playouts + 1, 12))
                return Playout(path, node, first_choice, node.best.load, 1 + self._chance.getrandbits(60))
            if not parts:
                return None
            arm.visits += 1
            path.append((node, arm))
            node = max(parts, key=lambda part: without_oracle(part.best.load) / (1 + part.visits))

    @staticmethod
    def _hope(arm: Arm) -> float:
        """A lower confidence bound on what the arm will cost once its parts have been worked on."""
        return float(arm.line.load * (1 - OPTIMISM * (1 + arm.visits / _places(arm.line)) ** -0.5))

    def _parts(self, node: OrNode, arm: Arm) -> list[OrNode]:
        if arm.parts is None:
            reasoner, arm.parts = self.reasoner, []
            arm.fork = fork = first_fork(arm.line.steps)
            if fork:
                reasoner.go_to(node.position)
                for step in fork.before:
                    reasoner.take(step)
                stalled, supposing = reasoner.here(), fork.step[LOOK] == SUPPOSE
                sides = [(True, node.depth + 1, False, fork.block)] if supposing else []
                for true, depth, solving, steps in [*sides, (not supposing, node.depth, node.solving, fork.after)]:
                    position = reasoner.assuming(stalled, fork.step, true)
                    line = reasoner.replay(position, steps, depth)
                    assert line is not None
                    arm.parts.append(self._node(position, depth, solving, cell_of(reasoner, fork.step), line))
                    arm.part_loads.append(line.load)
        return arm.parts

    def _play(self, playout: Playout, report: Report) -> tuple[Line | None, int]:
        reasoner, node = self._reasoners.get(), playout.node
        before = reasoner.work
        try:
            reasoner.vary(playout.seed)
            prover = Prover(reasoner, about(report, ""))
            prover.most_load = SLACK * playout.bound
            line = prover.settle(node.position, node.depth, node.solving, node.recent, playout.first_choice)
            return line, reasoner.work - before
        except TooLong:
            return None, reasoner.work - before
        finally:
            self._reasoners.put(reasoner)

    def _refresh(self, node: OrNode, arm: Arm) -> None:
        """Splices in any better lines that the arm's parts have found."""
        if not arm.fork or not arm.parts or [part.best.load for part in arm.parts] == arm.part_loads:
            return
        *inner, outer = (part.best.steps for part in arm.parts)
        fork = arm.fork._replace(block=inner[0] if inner else arm.fork.block, after=outer)
        line = joined(self.reasoner, node.position, fork, node.solving)
        if _rank(line) >= _rank(arm.line):
            # A lighter part may have lost an argument that another part recalls.
            arm.part_loads = [part.best.load for part in arm.parts]
            return
        arm.line, arm.parts, arm.part_loads = line, None, []
        node.arms.sort(key=lambda arm: _rank(arm.line))
