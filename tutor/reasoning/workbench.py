"""Python's handle on the kernels, for one board and one profile. A thread needs one of its own."""

import random
from typing import NamedTuple

import numpy as np

from tutor.geometry.table import Mask, Numbers
from tutor.native.jit import address_of, kernel
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.board import Board
from tutor.reasoning.deduce import LONGEST_RUN, Agenda, deduce
from tutor.reasoning.desk import CHOICE, LOOKS, PAIR, Desk, Rulebook, Step, Subject, Way
from tutor.reasoning.looks import run_step
from tutor.reasoning.position import PLACE, Fact, Marks, Position, is_solved, learn
from tutor.reasoning.profile import Profile
from tutor.reasoning.replay import FAILED, Tape, assume, replay, take, trim
from tutor.reasoning.rules import RULES
from tutor.reasoning.suppositions import Scout, Weights, rank

# A saved position, and a list of steps with a row for each.
Snapshot = Numbers
Steps = Numbers

LOOK, FIRST, SECOND, KIND, DEPTH = map(Step.slot, ("look", "first", "second", "kind", "depth"))
MOST_CANDIDATES = 1000
# Each supposition settles an edge, a placement or a shape; no search comes near this.
MOST_DEPTH = 600
NOISES = (0.0, 0.05, 0.2, 0.5)


def stating(look: int, kind: int, placement: int) -> Numbers:
    """A step about a placement."""
    step: Numbers = Step.blanks(1)[0]
    step[[LOOK, KIND, FIRST]] = look, kind, placement
    return step


class Line(NamedTuple):
    """Steps that settle a position: they refute it, or at depth 0 they may finish its tiling."""

    steps: Steps
    effort: int


class Workbench:
    def __init__(self, board: Board, profile: Profile) -> None:
        self.board, self.profile = board, profile
        position = Position(board)
        self._data = position.array("data")
        rules = [(number, RULES[number]) for number in map([rule.name for rule in RULES].index, profile.rules)]
        rules = [(number, rule) for number, rule in rules if rule.holds_for(board.puzzle.pool)]
        order = list(dict.fromkeys(rule.looks[0] for _, rule in rules))
        books = []
        for look in range(LOOKS):
            entries = [(number, address_of(rule.apply, Desk)) for number, rule in rules if look in rule.looks]
            numbers, addresses = np.array(entries, np.int64).reshape(-1, 2).T.copy()
            books.append(Rulebook(count=len(entries), number=numbers, address=addresses))
        self.desk = Desk(
            board=board,
            position=position,
            books=books,
            most_ways=profile.most_ways,
            strand_ways=profile.strand_ways and board.unit > 0,
            sides=np.zeros((board.cell_count, 2), np.int64),
            ways=Way.blanks(profile.most_ways + 1),
            subjects=Subject.blanks(2),
            runner=address_of(run_step, Desk),
            findings=Fact.blanks(64 * board.words + 8 * board.cell_count),
        )
        self.agenda = Agenda(
            order=np.array(order, np.int64),
            look_count=len(order),
            pending=np.zeros((LOOKS, 2), np.int64),
            fitting=np.zeros(board.cell_count, np.int64),
            live=np.zeros(board.cell_count, np.int64),
            homes=np.zeros(board.piece_count, np.int64),
            steps=Step.blanks(LONGEST_RUN),
        )
        self.tape = Tape(
            steps=Step.blanks(0),
            opened=np.zeros(MOST_DEPTH, np.int64),
            before=np.empty((MOST_DEPTH, position.width), np.int64),
            prefixes=np.empty((LONGEST_RUN + 1, position.width), np.int64),
            prefix_efforts=np.zeros(LONGEST_RUN + 1, np.int64),
        )
        self.scout = Scout(
            weights=Weights(**{name.replace("-", "_"): weight for name, weight in profile.weights.items()}),
            nesting=profile.nesting,
            merges=profile.suppose_merges,
            case_ways=profile.case_ways if profile.suppose_merges else ENDLESS,
            shortlist=profile.shortlist,
            backtrack_work=1000 * profile.backtracking,
            candidates=Step.blanks(MOST_CANDIDATES + 1),
            scores=np.zeros(MOST_CANDIDATES),
            capacity=MOST_CANDIDATES,
            start=np.zeros(position.width, np.int64),
            counts=np.zeros(2 * board.cell_count, np.int64),
            search=Bitsets(board.problem, board.problem.everything()),
        )
        self.start = self.here()
        for placement in board.start:
            self.start = self.assuming(self.start, stating(CHOICE, PLACE, placement), True)
        self.vary(0)

    def vary(self, seed: int) -> None:
        """Seed 0 follows the profile. Any other shakes its patience, its order of steps and its scores."""
        profile, chance = self.profile, random.Random(seed)
        shift = chance.choice((-2, -1, 0, 0, 1, 2, 4)) if seed else 0
        for look, book in enumerate(self.desk.array("books")):
            patience = profile.pair_patience if look == PAIR else profile.patience
            book.patience, book.sole_patience = patience + shift, max(1, profile.sole_patience + shift)
        self.agenda.random = self.scout.random = seed and chance.getrandbits(62) | 1
        self.scout.noise = chance.choice(NOISES) if seed else 0.0

    @property
    def work(self) -> int:
        """Roughly in microseconds, but the same on every machine."""
        return self.tape.work + self.scout.work

    def go_to(self, snapshot: Snapshot) -> None:
        self._data[:] = snapshot

    def here(self) -> Snapshot:
        return self._data.copy()

    @staticmethod
    def essence(snapshot: Snapshot) -> bytes:
        """The position without its marks, which depend on how it was reached."""
        return snapshot[Marks.blanks(1).size :].tobytes()

    def know(self, pins: list[int]) -> None:
        """Goes to the start, and learns just these of the desk's pins."""
        self.go_to(self.start)
        _learn_pins(self.desk, np.array(pins, np.int64))

    def assuming(self, snapshot: Snapshot, step: Numbers, true: bool) -> Snapshot:
        self.go_to(snapshot)
        _assume(self.desk, Step.viewing(step), true)
        return self.here()

    def take(self, step: Numbers) -> int:
        """Takes a step from the current position, and returns its effort."""
        return _take(self.desk, Step.viewing(step))

    def is_solved(self) -> bool:
        return _is_solved(self.desk)

    def live(self, snapshot: Snapshot) -> Mask:
        self.go_to(snapshot)
        bits = np.unpackbits(self.desk.position.array("live").view(np.uint8), bitorder="little")
        return bits[: len(self.board.problem)].astype(bool)

    def deduce(self, snapshot: Snapshot, depth: int) -> tuple[Steps, Snapshot | None]:
        """All that follows directly, and the position then; None if that settles it."""
        self.go_to(snapshot)
        settled = _deduce(self.desk, self.agenda, depth)
        self.scout.work += 100 + 5 * self.agenda.count
        return self.agenda.array("steps")[: self.agenda.count].copy(), None if settled else self.here()

    def rank(self, snapshot: Snapshot, depth: int) -> Steps:
        self.go_to(snapshot)
        _rank(self.desk, self.agenda, self.scout, depth)
        return self.scout.array("candidates")[: self.scout.count].copy()

    def replay(self, snapshot: Snapshot, steps: Steps, depth: int) -> Line | None:
        """The steps that still say something, or None if they fail to settle the position."""
        self._load(snapshot, steps)
        effort = _replay(self.desk, self.tape, depth)
        return None if effort == FAILED else Line(self.tape.array("kept")[: self.tape.kept_count].copy(), effort)

    def trim(self, snapshot: Snapshot, steps: Steps, depth: int) -> Line | None:
        """Like `replay`, but also without any step up to the first supposition that it can spare."""
        self._load(snapshot, steps)
        effort = _trim(self.desk, self.tape, depth)
        return None if effort == FAILED else Line(self.tape.array("steps")[: self.tape.count].copy(), effort)

    def _load(self, snapshot: Snapshot, steps: Steps) -> None:
        self.go_to(snapshot)
        if len(steps) > len(self.tape.array("steps")):
            for field in ("steps", "kept"):
                self.tape.hold(field, Step.blanks(2 * len(steps)))
        self.tape.array("steps")[: len(steps)] = steps
        self.tape.count = len(steps)


@kernel
def _learn_pins(desk: Desk, pins: Numbers) -> None:
    for n in pins:
        fact = desk.pins[n]
        learn(desk.board, desk.position, fact.kind, fact.first, fact.second, fact.pieces)


@kernel
def _assume(desk: Desk, step: Step, true: bool) -> None:
    assume(desk, step, true)


@kernel
def _take(desk: Desk, step: Step) -> int:
    return take(desk, step)


@kernel
def _is_solved(desk: Desk) -> bool:
    return is_solved(desk.board, desk.position)


@kernel
def _deduce(desk: Desk, agenda: Agenda, depth: int) -> bool:
    deduce(desk, agenda, depth, True)
    return desk.broken == 1 or is_solved(desk.board, desk.position)


@kernel
def _rank(desk: Desk, agenda: Agenda, scout: Scout, depth: int) -> None:
    rank(desk, agenda, scout, depth)


@kernel
def _replay(desk: Desk, tape: Tape, depth: int) -> int:
    return replay(desk, tape, 0, depth, FAILED - 1)


@kernel
def _trim(desk: Desk, tape: Tape, depth: int) -> int:
    return trim(desk, tape, depth, LONGEST_RUN)
