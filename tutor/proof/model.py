"""Steps and proofs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.puzzle.facts import Fact
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.support.displays import displayed
from tutor.support.english import counted, spoken

Argument = Literal["counting", "clue", "ways", "supposing", "cases", "choice", "oracle", "uniqueness"]
Outcome = Literal["unique", "solved", "unsolvable"]


CONTRADICTION = Fact("contradiction")


STAR, SHADED, COUNTED, ROOM, OUTLINED, RINGED = "★", "shaded", "counted", "room", "outlined", "ringed"
# These are not drawn. They say whose cases a supposition goes through: those of a cell, or of its own piece.
WAYS_OF, HOMES_OF = "ways of", "homes of"


class Mark(NamedTuple):
    """Cells that a caption points to: by one character, or by shading, counting, outlining or ringing them."""

    name: str
    cells: tuple[str, ...]


class Observation(NamedTuple):
    """What one rule saw. The checker needs none of it; a step's words are made from it."""

    rule: str
    fact_count: int  # how many of the step's facts it concluded, after those of the observations before it
    cells: tuple[str, ...] = ()  # the string that it looked at, or those under a pattern, in the pattern's order
    records: tuple[tuple[tuple[str, ...] | int, ...], ...] = ()  # the fields of each: some cells, or a number


@dataclass(frozen=True, repr=False)
class Step:
    id: int
    by: Argument
    rule: str
    text: str
    uses: tuple[int, ...]
    concludes: tuple[Fact, ...]
    focus: tuple[str, ...] = ()
    suppose: Fact | None = None
    steps: tuple["Step", ...] = ()
    closing: str = ""
    also: tuple[str, ...] = ()  # further rules that the step applies
    weights: tuple[tuple[str, int], ...] = ()  # for each cell of some closed areas
    moves: tuple[tuple[str, str], ...] = ()  # by uniqueness: where a turn, a flip or a swap takes each cell of a part
    by_symmetry: bool = False  # a choice that loses nothing
    saw: tuple[Observation, ...] = ()
    cases: tuple["Step", ...] = ()  # Each is this step again, with its own number, supposition, block and words.
    case: int = 0  # that number
    # How it is told. `text` and `closing` say the same at length, with no picture.
    caption: str = ""
    marks: tuple[Mark, ...] = ()
    closing_caption: str = ""
    same_as: int | None = None
    at_once: bool = False
    pattern: str = ""
    told_with: int | None = None  # the step whose frame tells this one too
    drawn: Pattern | None = None  # that pattern itself

    def __repr__(self) -> str:
        return f"<Step {self.id}, {self.rule}: {self.text[:80]}{'...' if len(self.text) > 80 else ''}>"

    @property
    def in_one_frame(self) -> bool:
        return self.suppose is not None and (self.at_once or self.same_as is not None or bool(self.pattern))

    @property
    def supposes(self) -> bool:
        """As the reader sees it. A pattern's proof may suppose too, and the reader need not."""
        return self.suppose is not None and not self.pattern

    @property
    def is_trial(self) -> bool:
        """A supposition or cases that have to be followed, as it neither fails at once nor is known by sight."""
        return bool(self.cases) or (self.supposes and not self.at_once)

    @property
    def fails(self) -> bool:
        """Does its block reach a dead end? That of a case need not."""
        return bool(self.steps) and self.steps[-1].concludes == (CONTRADICTION,)

    @property
    def inner(self) -> tuple["Step", ...]:
        """The steps of its block, or of all its cases."""
        return (*self.steps, *(step for case in self.cases for step in case.steps))

    @property
    def is_free_choice(self) -> bool:
        return self.by == "choice" and not self.by_symmetry

    @property
    def at_length(self) -> str:
        """Its text, with that of its block and its closing."""
        if self.cases:
            return " ".join([self.text, *(case.at_length for case in self.cases), self.closing])
        block = () if self.pattern else (*(step.at_length for step in self.steps), self.closing)
        return " ".join([self.text, *block]).strip()

    @property
    def technique(self) -> str:
        return technique(self.rule)


@dataclass(frozen=True)
class Figures:
    """What the checker measures. Oracle steps add nothing to the load."""

    steps: int
    depth: int
    most_ways: int
    choices: int
    oracle_steps: int
    load: int = 0
    nesting: int = 0  # the depth, without suppositions that are told in one frame
    heaviest: int = 0  # the load of the heaviest frame


@dataclass(frozen=True, repr=False)
class Proof:
    puzzle: Puzzle
    outcome: Outcome
    steps: tuple[Step, ...]
    figures: Figures | None = None  # set once the checker has passed it
    assumes: Literal["unique"] | None = None
    grade: str | None = None  # of its puzzle, as the tutor found it
    is_grade_due: bool = False  # Its file states one that may be stale.

    def __repr__(self) -> str:
        about = [
            self.outcome,
            counted(len(list(self.walk())), "step"),
            f"load {self.figures.load:,}" if self.figures else "",
            self.grade,
        ]
        return f"<Proof of {self.puzzle.heading[:40]!r}: {', '.join(filter(None, about))}>"

    def _repr_html_(self) -> str | None:
        return displayed("proof", self)

    @property
    def is_only_tiling(self) -> bool:
        """Up to turning and flipping."""
        return self.outcome != "unsolvable" and not any(step.is_free_choice for step in self.steps)

    def walk(self) -> Iterator[Step]:
        """Every step, in reading order."""
        return walk(self.steps)

    def rules(self) -> Counter[str]:
        """In how many steps each rule is applied, in order of first use."""
        return Counter(rule for step in told(self.steps) for rule in (step.rule, *step.also))


def technique(rule: str) -> str:
    """A rule's name, as it is spoken."""
    return "a search by computer" if rule == "oracle" else spoken(rule)


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.inner)


def told(steps: Iterable[Step]) -> Iterator[Step]:
    """The same, without the steps that prove a pattern."""
    for step in steps:
        yield step
        yield from () if step.pattern else told(step.inner)


def concluded(steps: Iterable[Step]) -> tuple[Fact, ...]:
    return tuple(fact for step in steps for fact in step.concludes)
