"""The techniques that a player may use."""

from typing import NamedTuple

from tutor.proof.model import Proof


class Syllabus(NamedTuple):
    """What a player has been taught."""

    rules: tuple[str, ...] | None = None  # None for all
    depth: int = 2  # 0 never supposes, 1 never nests, and 2 does as it must

    @property
    def ceiling(self) -> str:
        return ("easy", "hard", "fiendish")[self.depth]

    def has(self, rule: str) -> bool:
        return self.rules is None or rule in self.rules

    def covers(self, proof: Proof) -> bool:
        return all(map(self.has, proof.rules()))


EVERYTHING = Syllabus()
