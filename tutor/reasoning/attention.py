"""Which open step a solver takes next: a conditional logit, in which each step's odds grow with its *pull*."""

from collections.abc import Collection, Mapping, Sequence
from math import log1p
from typing import NamedTuple

from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.rules import RULES
from tutor.support.flooding import around

RECENT_MOVES = 6
CUE_OF_RULE = {rule: name for name, cue in CUES.items() for rule in cue.rules}


class Seen(NamedTuple):
    """An open step, as far as it matters to the eye."""

    cells: int
    load: float
    rule: str = ""
    kinds: Collection[str] = ()  # of its facts


class Distances:
    """From a set of cells. They are measured only as far as they are asked for."""

    def __init__(self, adjacent: Sequence[int], cells: int) -> None:
        self._adjacent, self._rings, self._reached = adjacent, [cells], cells

    def to(self, cells: int) -> int:
        """Another part of the board lies just beyond the far end of this one."""
        distance = 0
        while (ring := self._rings[distance]) and not ring & cells:
            distance += 1
            if distance == len(self._rings):
                self._rings.append(around(self._adjacent, ring) & ~self._reached)
                self._reached |= self._rings[-1]
        return distance


class Gaze:
    """Where a solver has been looking: the cells of their moves, and the whole strings of the last one."""

    def __init__(self, adjacent: Sequence[int], moves: Sequence[int], strings: int, was_wall: bool) -> None:
        recent = strings
        for cells in moves[-RECENT_MOVES:]:
            recent |= cells
        self._last, self._recent, self._was_wall = Distances(adjacent, strings), Distances(adjacent, recent), was_wall

    def cues(self, step: Seen) -> dict[str, float]:
        distance, is_wall = self._last.to(step.cells), set(step.kinds) == {"split"}
        found = {
            "load": step.load,
            "from-last": log1p(distance),
            "from-recent": log1p(self._recent.to(step.cells)),
            "same-string": distance == 0,
            "whole-piece": "place" in step.kinds,
            "walls-only": is_wall,
            "same-mark": bool(step.kinds) and is_wall == self._was_wall,
            "pattern": step.rule not in ("", "suppose") and step.rule not in RULES,
        }
        return found | {CUE_OF_RULE[step.rule]: 1.0} if step.rule in CUE_OF_RULE else found

    def pull(self, step: Seen, attention: Mapping[str, float]) -> float:
        return sum(attention.get(name, 0) * value for name, value in self.cues(step).items())
