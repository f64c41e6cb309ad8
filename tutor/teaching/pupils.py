"""Tells whose hand-ins are whose. A page only ever adds to a log, so a pupil's earlier log begins their later one."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from tutor.formats.hand_ins import Event
from tutor.support.english import distinct
from tutor.teaching.results import Attempt


class Replayed(NamedTuple):
    log: list[Event]
    attempt: Attempt


@dataclass(eq=False)
class Pupil:
    name: str
    parts: dict[str, Replayed]  # by the key of each puzzle or lesson

    def could_be(self, other: "Pupil") -> bool:
        logs = ((self.parts[key].log, other.parts[key].log) for key in self.parts.keys() & other.parts.keys())
        return all(mine[: len(theirs)] == theirs[: len(mine)] for mine, theirs in logs)

    def shares_work_with(self, other: "Pupil") -> bool:
        return any(self.parts[key].log and other.parts[key].log for key in self.parts.keys() & other.parts.keys())

    def take_in(self, other: "Pupil") -> None:
        for key, part in other.parts.items():
            self.parts[key] = max(self.parts.get(key, part), part, key=lambda it: len(it.log))

    @property
    def event_count(self) -> int:
        return sum(len(part.log) for part in self.parts.values())


def pupils_behind(hand_ins: list[Pupil]) -> list[Pupil]:
    """One for each pupil, in order of name, under names that differ."""
    namesakes = defaultdict[str, list[Pupil]](list)
    for hand_in in hand_ins:
        namesakes[unicodedata.normalize("NFKC", hand_in.name).casefold()].append(hand_in)
    pupils = [(some[0].name, pupil) for some in namesakes.values() for pupil in _merged(some)]
    labels = distinct([name for name, _ in pupils])
    labelled = [Pupil(label, pupil.parts) for label, (_, pupil) in zip(labels, pupils, strict=True)]
    return sorted(labelled, key=lambda pupil: pupil.name.casefold())


def _merged(namesakes: list[Pupil]) -> list[Pupil]:
    """If two of them are different people, work that could be either's keeps a row of its own."""
    pupils = list[Pupil]()
    for hand_in in sorted(namesakes, key=lambda it: -it.event_count):
        same = (
            it for it in pupils if it.could_be(hand_in) and (it.shares_work_with(hand_in) or not hand_in.event_count)
        )
        pupil = next(same, None)
        pupil.take_in(hand_in) if pupil else pupils.append(hand_in)
    if not all(one.could_be(other) for one, other in combinations(pupils, 2)):
        return pupils
    for other in pupils[1:]:
        pupils[0].take_in(other)
    return pupils[:1]
