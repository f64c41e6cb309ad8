"""Replays a proof. It knows the five kinds of argument and no rule, so a new rule cannot slip past it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tutor.bits import members
from tutor.errors import Unmet
from tutor.proof.counting import counting_effort
from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import CONTRADICTION, Fact, Figures, Outcome, Proof, Step
from tutor.proof.ways import ways_effort


@dataclass(frozen=True)
class Verdict:
    """`step` is the first that does not follow; it is None if the steps hold but miss the stated outcome."""

    valid: bool
    step: int | None = None
    reason: str = ""
    figures: Figures | None = None


def check(proof: Proof, pulse: Callable[[], None] | None = None) -> Verdict:
    """`pulse` is called often, and may raise to stop the work."""
    replay = Replay(pulse)
    try:
        end = replay.block(Knowledge.at_start(proof.puzzle), proof.steps, 0, frozenset())
    except Flaw as flaw:
        return Verdict(False, replay.current, str(flaw))
    tally = replay.tally
    shown: Outcome
    if end is None and not tally["choices"]:
        shown = "unsolvable"
    elif end is not None and end.is_tiling():
        shown = "solved" if tally["choices"] else "unique"
    else:
        return Verdict(False, None, "the steps neither tile the board nor refute it")
    if shown != proof.outcome:
        return Verdict(False, None, f"the steps show '{shown}', but the proof says '{proof.outcome}'")
    return Verdict(True, figures=Figures(**{name: tally[name] for name in Figures.__annotations__}))


def checked(proof: Proof, pulse: Callable[[], None] | None = None) -> Proof:
    """A proof from a file, with its figures. One that does not hold is not fit to be shown."""
    verdict = check(proof, pulse)
    if not verdict.valid:
        place = "" if verdict.step is None else f" at step {verdict.step}"
        raise Unmet(f"this proof is not valid{place}: {verdict.reason}")
    return replace(proof, figures=verdict.figures)


class Replay:
    def __init__(self, pulse: Callable[[], None] | None = None) -> None:
        self.pulse = pulse or (lambda: None)
        self.tally: Counter[str] = Counter()
        self.current = 0

    def block(self, known: Knowledge, steps: tuple[Step, ...], depth: int, earlier: frozenset[int]) -> Knowledge | None:
        """What is known after the steps, or None if they end in a contradiction."""
        self.tally["depth"] = max(self.tally["depth"], depth)
        for step in steps:
            self.pulse()
            self.tally["steps"] += 1
            self.current = step.id
            self._check_form(step, earlier)
            self.justify(known, step, depth, earlier)
            if step.concludes == (CONTRADICTION,):
                if step is not steps[-1]:
                    raise Flaw("a contradiction must end its block")
                return None
            known, earlier = known.after(*step.concludes), earlier | {step.id}
        return known

    def justify(self, known: Knowledge, step: Step, depth: int, earlier: frozenset[int]) -> None:
        """Raises Flaw unless the step follows from what is known."""
        fact = step.concludes[0]
        match step.by:
            case "counting":
                self.tally["effort"] += counting_effort(known, step)
            case "ways":
                effort, ways = ways_effort(known, step)
                self.tally["effort"] += effort
                self.tally["most_ways"] = max(self.tally["most_ways"], ways)
            case "supposing":
                if step.suppose is None:
                    raise Flaw("it supposes nothing")
                self.tally["effort"] += 1 + depth
                opposite = _opposite(known, step.suppose)
                end = self.block(known.after(step.suppose), step.steps, depth + 1, earlier | {step.id})
                self.current = step.id
                if end is not None:
                    raise Flaw("its supposition leads to no contradiction")
                if fact.kind != opposite.kind or known.after(fact) != known.after(opposite):
                    raise Flaw(f"it may conclude only that {opposite}")
            case "choice":
                if depth:
                    raise Flaw("a free choice cannot stand inside a supposition")
                if not all(self._can_tile(known.after(side)) for side in (fact, _opposite(known, fact))):
                    raise Flaw("the choice is not free: one side of it leaves no tiling")
                self.tally.update(effort=1, choices=1)
            case "oracle":
                if any(map(self._can_tile, _denials(known, fact))):
                    raise Flaw("the oracle finds a tiling that disagrees")
                self.tally["oracle_steps"] += 1

    def _check_form(self, step: Step, earlier: frozenset[int]) -> None:
        if step.id != self.tally["steps"]:
            raise Flaw(f"steps are numbered in reading order, so this should be {self.tally['steps']}")
        if stale := sorted(set(step.uses) - earlier):
            raise Flaw(f"it uses step {stale[0]}, which does not hold here")
        if not (step.rule and step.text and step.concludes):
            raise Flaw("a step needs a rule, a text and a conclusion")
        if len(step.concludes) > 1 and (step.by not in ("counting", "ways") or CONTRADICTION in step.concludes):
            raise Flaw("it may conclude only one fact")
        if step.by != "supposing" and (step.steps or step.suppose):
            raise Flaw("only a supposition has a block of steps")

    def _can_tile(self, known: Knowledge) -> bool:
        # Most proofs need no oracle, and are checked without loading the compiler.
        from tutor.oracle.problem import tiling_problem
        from tutor.oracle.search import finder, solutions

        problem = tiling_problem(known.index.puzzle)
        allowed = np.zeros(len(problem), bool)
        allowed[list(members(known.usable))] = True
        return next(solutions(finder(problem, allowed), lambda _: self.pulse()), None) is not None


def _opposite(known: Knowledge, fact: Fact) -> Fact:
    if fact.kind in ("claim", "contradiction"):
        raise Flaw(f"a {fact.kind} cannot be supposed or chosen")
    return fact.opposite(known.index.pool.names)


def _denials(known: Knowledge, fact: Fact) -> list[Knowledge]:
    """The cases in which the fact would be false."""
    if fact == CONTRADICTION:
        return [known]
    if fact.kind == "claim":
        return [
            known.after(*(_opposite(known, Fact("is", (cell,), (piece,))) for cell in fact.cells))
            for piece in fact.pieces
        ]
    return [known.after(_opposite(known, fact))]
