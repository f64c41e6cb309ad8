"""Python's handle on the kernels, for one board and one profile. A thread needs one of its own."""

import random
from typing import NamedTuple

import numpy as np

from tutor.native.cells import NARROW, unpack
from tutor.native.jit import kernel, load_units
from tutor.oracle import bitsets, pockets
from tutor.oracle.bitsets import Bitsets, unpacked
from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import JUMP
from tutor.puzzle.table import Mask, Numbers
from tutor.reasoning.patterns.matcher import find_spots
from tutor.reasoning.patterns.tables import patterns_for, tables
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.rules import APPLY, NAMES, RULES
from tutor.reasoning.search import scouting
from tutor.reasoning.search.cases import is_marked
from tutor.reasoning.search.dead_ends import lighten
from tutor.reasoning.search.deduce import GLANCE, Agenda, deduce, longest_run
from tutor.reasoning.search.looks import RUN_STEP
from tutor.reasoning.search.memory import BUCKETS, Memory, Told
from tutor.reasoning.search.open_steps import list_direct, list_pairs, list_quick_tries, quick_try
from tutor.reasoning.search.ranking import Ranking, Sight, Weights, rank, ready_for_tries
from tutor.reasoning.search.replay import FAILED, Block, Replay, is_quick, recall, replay, settle_memory, take, trim
from tutor.reasoning.search.statements import assume
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import PLACE, FactRow
from tutor.reasoning.state.position import CellSets, Position, is_solved, learn, save
from tutor.reasoning.state.steps import (
    CASES,
    CHOICE,
    DEPTH,
    FIRST,
    LOOK,
    LOOKS,
    PAIR,
    SHARED,
    STRING,
    SUPPOSE,
    WAYS,
    StepRow,
    Steps,
    step_row,
)
from tutor.reasoning.state.view import RuleList, SubjectRow, View, WayRow
from tutor.support.bits import Cells

Snapshot = Numbers  # a saved position

DIRECT, PAIRS, QUICK_TRIES, BLOCK_OF_FIRST = range(4)
CANDIDATES_PER_CELL = 16  # more than its edges, its ways and the steps that can look at it
# Each supposition settles an edge, a placement or a shape; no search comes near this.
MOST_DEPTH = 600
MOST_TOLD = 10_000
SHIFTS = (-4, -2, -1, 0, 0, 1, 2, 4)
NOISES = (0.0, 0.05, 0.2, 0.5)
OWN_UNITS = (__name__, RUN_STEP.unit, APPLY[NAMES[0]].unit, scouting.__name__)  # Their code depends on the width.
UNITS = (*OWN_UNITS, bitsets.__name__, pockets.__name__)  # all that a proof needs


class Line(NamedTuple):
    """Steps that settle a position: they refute it, or at depth 0 they may finish its tiling."""

    steps: Steps
    load: int


class Reasoner:
    def __init__(self, board: Board, profile: Profile) -> None:
        self.board, self.profile = board, profile
        load_units(*UNITS) if board.cell_width == NARROW else load_units(*OWN_UNITS, width=board.cell_width)
        position, longest = Position(board), longest_run(board)
        most_candidates = max(1000, CANDIDATES_PER_CELL * board.cell_count) + board.piece_count
        self._data = position.array("data")
        rules = [RULES[name] for name in profile.rules if RULES[name].holds_for(board.puzzle.pool)]
        rules = [rule for rule in rules if not rule.reads_clues or rule.name in board.puzzle.game.reasoning_rules]
        self.patterns = patterns_for(board.puzzle, profile.patterns)
        self.rule_names = [*NAMES, *(pattern.name for pattern in self.patterns)]
        order = list(dict.fromkeys(rule.looks[0] for rule in rules))
        rule_lists = []
        for look in LOOKS:
            own = [rule for rule in rules if look in rule.looks]
            rows = [
                (
                    NAMES.index(r.name),
                    APPLY[r.name].address(board.cell_width),
                    r.load,
                    r.glance,
                    r.routine or r.reads_clues,
                )
                for r in own
            ]
            columns = zip(
                ("number", "address", "load", "glance", "routine"),
                np.array(rows, np.int64).reshape(-1, 5).T.copy(),
                strict=True,
            )
            rule_lists.append(RuleList(count=len(rows), **dict(columns)))
        self.view = View(
            board=board,
            position=position,
            rule_lists=rule_lists,
            most_ways=profile.most_ways,
            heaviest=profile.heaviest - JUMP,
            strand_ways=profile.strand_ways and board.unit > 0,
            sides=board.no_sets(board.cell_count),
            ways=WayRow.blanks(profile.most_ways + 1),
            subjects=SubjectRow.blanks(2),
            patterns=tables(self.patterns, board),
            runner=RUN_STEP.address(board.cell_width),
            results=FactRow.blanks(64 * board.words + 8 * board.cell_count),
            noted=board.no_sets(16 * board.cell_count),
        )
        self.view.cell_width = board.cell_width
        _find_spots(self.view)
        self.agenda = Agenda(
            order=np.array(order, np.int64),
            look_count=len(order),
            pending=board.no_sets(GLANCE + 1),
            fitting=np.zeros(board.cell_count, np.int64),
            live=np.zeros(board.cell_count, np.int64),
            homes=np.zeros(board.piece_count, np.int64),
            steps=StepRow.blanks(longest),
            longest=longest,
            retries=profile.retries,
        )
        self._memory = Memory(
            told=Told.blanks(MOST_TOLD),
            capacity=MOST_TOLD,
            latest=np.zeros(BUCKETS, np.int64),
            rows=StepRow.blanks(MOST_TOLD),
        )
        self._replay = Replay(
            steps=StepRow.blanks(longest),
            kept=StepRow.blanks(longest),
            memory=self._memory,
            blocks=Block.blanks(MOST_DEPTH + 1),
            before=np.empty((MOST_DEPTH, position.width), np.int64),
            prefixes=np.empty((longest + 1, position.width), np.int64),
            prefix_loads=np.zeros(longest + 1, np.int64),
        )
        self.ranking = Ranking(
            weights=Weights(**{name.replace("-", "_"): weight for name, weight in profile.weights.items()}),
            nesting=profile.nesting,
            merges=profile.suppose_merges,
            case_ways=profile.case_ways if profile.suppose_merges else ENDLESS,
            home_cases="one-home" in profile.rules,
            shortlist=profile.shortlist,
            backtrack_work=1000 * profile.backtracking,
            candidates=StepRow.blanks(most_candidates + 1),
            scores=np.zeros(most_candidates),
            sights=Sight.blanks(most_candidates),
            capacity=most_candidates,
            start=np.zeros(position.width, np.int64),
            counts=np.zeros(2 * board.cell_count, np.int64),
            estimates=np.zeros(len(board.problem)),
            trial=StepRow(look=SUPPOSE, kind=PLACE),
            supposed=np.zeros(position.width, np.int64),
            lightest=StepRow.blanks(longest),
            replay=self._replay,
            search=Bitsets(board.problem, board.problem.everything()),
        )
        self.start = self.here()
        for placement in board.start:
            self.start = self.assuming(self.start, step_row(CHOICE, placement, kind=PLACE), True)
        for fact in board.puzzle.given:
            self.start = self.assuming(self.start, board.choosing(fact), True)
        self.vary(0)

    def vary(self, seed: int) -> None:
        """Seed 0 follows the profile. Any other shakes its patience, its order of steps and its scores."""
        profile, chance = self.profile, random.Random(seed)
        for look, rules in enumerate(self.view.array("rule_lists")):
            patience = {PAIR: profile.pair_patience, STRING: profile.count_patience}.get(look, profile.patience)
            shift = chance.choice(SHIFTS) if seed else 0
            rules.patience, rules.sole_patience = patience + shift, max(1, profile.sole_patience + shift)
        self.agenda.random = self.ranking.random = seed and chance.getrandbits(62) | 1
        self.ranking.noise = chance.choice(NOISES) if seed else 0.0

    @property
    def work(self) -> int:
        """Roughly in microseconds, but the same on every machine."""
        return self._replay.work + self.ranking.work

    @property
    def trials(self) -> int:
        """In the last replay."""
        return self._replay.trials

    def go_to(self, snapshot: Snapshot) -> None:
        self._data[:] = snapshot

    def here(self) -> Snapshot:
        return self._data.copy()

    @staticmethod
    def essence(snapshot: Snapshot) -> bytes:
        """The position without its sets, which depend on how it was reached."""
        return snapshot[CellSets.blanks(1).size :].tobytes()

    def know(self, facts: list[int]) -> None:
        """Goes to the start, and learns just these facts of the view's table."""
        self.go_to(self.start)
        self.view.array("known")[: len(facts)] = facts
        _learn_facts(self.view, len(facts))

    def assuming(self, snapshot: Snapshot, step: Numbers, true: bool) -> Snapshot:
        self.go_to(snapshot)
        _assume(self.view, StepRow.viewing(step), true)
        return self.here()

    def after(self, snapshot: Snapshot, step: Numbers) -> Snapshot:
        """The position once the step is taken or, if it is a supposition, refuted."""
        if step[LOOK] == SUPPOSE:
            return self.assuming(snapshot, step, False)
        self.go_to(snapshot)
        self.take(step)
        return self.here()

    def after_unit(self, snapshot: Snapshot, unit: Steps) -> Snapshot:
        """The same for a step with its block, or with its cases."""
        if unit[0, LOOK] != CASES:
            return self.after(snapshot, unit[0])
        for shared in unit[unit[:, LOOK] == SHARED]:
            snapshot = self.assuming(snapshot, shared, True)
        return snapshot

    def load_of(self, snapshot: Snapshot, unit: Steps) -> int:
        """Of one outermost step, with its block or its cases; 0 if it does not follow."""
        self._load(snapshot, unit)
        _replay(self.view, self._replay, 0, 0)
        return int(self._replay.array("blocks")[0, Block.slot("load")])

    def shows(self, fact: Numbers) -> bool:
        """Is the fact that the row states marked in the current position?"""
        return _is_marked(self.view, StepRow.viewing(fact))

    def is_quick(self, load: int) -> bool:
        """Of the block that has just been trimmed."""
        return _is_quick(self.view, self._replay, load)

    def take(self, step: Numbers) -> int:
        """Takes a step from the current position, and returns its load."""
        return _take(self.view, StepRow.viewing(step))

    def results(self) -> Numbers:
        """The facts of the last step, and what it noted."""
        return self.view.array("results")[: self.view.found]

    def sets_by_cell(self, field: str) -> list[Cells]:
        """Each cell's `string` or `exits` in the current position."""
        return list(map(unpack, self.view.position.array(field)))

    def is_solved(self) -> bool:
        return _is_solved(self.view)

    def live(self, snapshot: Snapshot) -> Mask:
        self.go_to(snapshot)
        live = np.zeros(len(self.board.problem), bool)
        live[unpacked(self.view.position.array("live"))] = True
        return live

    def deduce(self, snapshot: Snapshot, depth: int) -> tuple[Steps, Snapshot | None]:
        """All that follows directly, and the position then; None if that settles it."""
        self.go_to(snapshot)
        settled = _deduce(self.view, self.agenda, self.ranking, depth)
        self.ranking.work += 100 + 5 * self.agenda.count
        return self.agenda.array("steps")[: self.agenda.count].copy(), None if settled else self.here()

    def rank(self, snapshot: Snapshot, depth: int) -> Steps:
        self.go_to(snapshot)
        self.ranking.array("estimates")[:] = 0
        _rank(self.view, self.agenda, self.ranking, depth)
        return self.ranking.array("candidates")[: self.ranking.count].copy()

    def open_steps(self, snapshot: Snapshot, sort: int) -> tuple[Steps, list[float]]:
        """The steps of that sort which can be taken here, and their loads."""
        self.go_to(snapshot)
        _list_open(self.view, self.agenda, self.ranking, sort)
        count = self.ranking.count
        return self.ranking.array("candidates")[:count].copy(), self.ranking.array("scores")[:count].tolist()

    def with_block(self, snapshot: Snapshot, quick_try: Numbers) -> Steps:
        self.go_to(snapshot)
        self.ranking.array("candidates")[0] = quick_try
        _list_open(self.view, self.agenda, self.ranking, BLOCK_OF_FIRST)
        return np.concatenate([quick_try[None], self._replay.array("steps")[: self._replay.count]])

    def cases(self, snapshot: Snapshot, closing: Numbers) -> Steps:
        """The suppositions that leave one way to a step that `rank` has just offered, and then that way."""
        subject = self.board.array("over" if closing[LOOK] == WAYS else "homes")[closing[FIRST]]
        self.go_to(snapshot)
        ways, estimates = unpacked(subject & self.view.position.array("live")), self.ranking.array("estimates")
        true = unpacked(subject & self.ranking.array("tiling")) if self.ranking.solving else []
        cases = np.repeat(step_row(SUPPOSE, 0, kind=PLACE)[None], len(ways), axis=0)
        cases[:, FIRST], cases[:, DEPTH] = sorted(ways, key=lambda way: (way in true, estimates[way])), closing[DEPTH]
        return cases

    @property
    def told(self) -> tuple[int, int]:
        """How far the memory of earlier arguments goes. Setting it back forgets those since."""
        return self._memory.settled, self._memory.row_count

    @told.setter
    def told(self, mark: tuple[int, int]) -> None:
        self._memory.settled, self._memory.row_count = mark

    def remember(self, snapshot: Snapshot, steps: Steps) -> None:
        """Has these steps count as told, so that the same argument is cheap from now on."""
        self._load(snapshot, steps)
        _replay(self.view, self._replay, int(steps[0, DEPTH]), MOST_TOLD)

    def recall(self, snapshot: Snapshot, step: Numbers) -> Steps | None:
        """The block of an earlier refutation of this supposition, if it holds here too."""
        self.go_to(snapshot)
        if not self._memory.settled or not _recall(self.view, self.ranking, StepRow.viewing(step)):
            return None
        steps = self._replay.array("kept")[: self._replay.kept_count].copy()
        steps[:, DEPTH] += step[DEPTH] - steps[0, DEPTH]
        return steps[1:]

    def replay(self, snapshot: Snapshot, steps: Steps, depth: int) -> Line | None:
        """The steps that still say something, or None if they fail to settle the position."""
        self._load(snapshot, steps)
        load = _replay(self.view, self._replay, depth, 0)
        return None if load == FAILED else Line(self._replay.array("kept")[: self._replay.kept_count].copy(), load)

    def trim(self, snapshot: Snapshot, steps: Steps, depth: int) -> Line | None:
        """Like `replay`, but also without any step up to the first supposition that it can spare."""
        self._load(snapshot, steps)
        load = _trim(self.view, self._replay, depth)
        return None if load == FAILED else Line(self._replay.array("steps")[: self._replay.count].copy(), load)

    def _load(self, snapshot: Snapshot, steps: Steps) -> None:
        self.go_to(snapshot)
        if len(steps) > len(self._replay.array("steps")):
            for field in ("steps", "kept"):
                self._replay.hold(field, StepRow.blanks(2 * len(steps)))
        self._replay.array("steps")[: len(steps)] = steps
        self._replay.count = len(steps)


@kernel
def _learn_facts(view: View, count: int) -> None:
    for n in range(count):
        fact = view.fact_table[view.known[n]]
        learn(view.board, view.position, fact.kind, fact.first, fact.second, fact.pieces)


@kernel
def _find_spots(view: View) -> None:
    find_spots(view)


@kernel
def _assume(view: View, step: StepRow, true: bool) -> None:
    assume(view, step, true)


@kernel
def _take(view: View, step: StepRow) -> int:
    return take(view, step)


@kernel
def _is_solved(view: View) -> bool:
    return is_solved(view.board, view.position)


@kernel
def _deduce(view: View, agenda: Agenda, ranking: Ranking, depth: int) -> bool:
    save(view.position, ranking.start)
    deduce(view, agenda, depth, True)
    if view.dead_end and agenda.retries:
        lighten(view, agenda, ranking.replay, ranking.start, ranking.lightest, depth)
    return view.dead_end == 1 or is_solved(view.board, view.position)


@kernel
def _rank(view: View, agenda: Agenda, ranking: Ranking, depth: int) -> None:
    rank(view, agenda, ranking, depth)


@kernel
def _list_open(view: View, agenda: Agenda, ranking: Ranking, sort: int) -> None:
    """One kernel for all four, as each would otherwise compile the deductions for itself."""
    ranking.count = 0
    save(view.position, ranking.start)
    if sort == DIRECT:
        list_direct(view, agenda, ranking)
    elif sort == PAIRS:
        list_pairs(view, agenda, ranking)
    elif sort == QUICK_TRIES:
        list_quick_tries(view, agenda, ranking)
    else:
        ready_for_tries(view, agenda, ranking)
        quick_try(view, agenda, ranking, ranking.candidates[0])


@kernel
def _replay(view: View, state: Replay, depth: int, rows_to_remember: int) -> int:
    load = replay(view, state, 0, depth, FAILED - 1)
    if rows_to_remember:
        settle_memory(state, rows_to_remember)
    return load


@kernel
def _recall(view: View, ranking: Ranking, step: StepRow) -> bool:
    save(view.position, ranking.start)
    return recall(view, ranking.replay, step, ranking.start)


@kernel
def _is_marked(view: View, fact: StepRow) -> bool:
    return is_marked(view, fact)


@kernel
def _is_quick(view: View, state: Replay, load: int) -> bool:
    return is_quick(view, state, load)


@kernel
def _trim(view: View, state: Replay, depth: int) -> int:
    return trim(view, state, depth, longest_run(view.board))
