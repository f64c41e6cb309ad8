"""The count that turns the gerrymander game into a filter on placements."""

from typing import NamedTuple

from tutor.english import counted
from tutor.errors import InputError


class Election(NamedTuple):
    """Green must win most of the districts, each by having most of its voters."""

    voters: int
    district_size: int
    greens: int

    @property
    def districts(self) -> int:
        return self.voters // self.district_size

    @property
    def majority(self) -> int:
        return self.district_size // 2 + 1

    @property
    def wins_needed(self) -> int:
        return self.districts // 2 + 1

    @property
    def greens_needed(self) -> int:
        return self.wins_needed * self.majority

    @property
    def allowed_greens(self) -> tuple[int, ...]:
        """How many a district may hold."""
        return (0, self.majority) if self.greens == self.greens_needed else ()

    def check(self) -> None:
        if self.voters % self.district_size:
            raise InputError(f"{self.voters} voters do not make whole districts of {self.district_size}")
        if self.greens > self.greens_needed:
            raise InputError(
                f"green needs only {self.greens_needed} voters here, and has {self.greens}. With votes to spare, "
                "no count says what a district must hold, and the game rests on that"
            )

    def argument(self) -> str:
        need = (
            f"To win {self.wins_needed} of the {counted(self.districts, 'district')}, green needs {self.majority} "
            f"voters in each, which is {self.greens_needed}."
        )
        if not self.allowed_greens:
            return f"{need} It has only {self.greens}, so no district can be part of a win."
        return (
            f"{need} It has just {self.greens}, so none may be wasted: "
            f"every district has exactly {counted(self.majority, 'green')}, or is all purple."
        )
