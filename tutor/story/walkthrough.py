"""Cuts a proof into pictures, each with one idea and the routine that follows from it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from tutor.proof.model import Proof, Step
from tutor.proof.tariff import MOST_MOVES
from tutor.puzzle.pattern import OBVIOUS_PATTERNS, Pattern
from tutor.story.crux import crux_of
from tutor.story.frames import Frame
from tutor.story.ideas import Beat, beats
from tutor.story.move_words import kind_of_move
from tutor.story.titles import idea_of, routine_title
from tutor.support.english import sentence

MOST_WORDS = 60
# The most that `picture_words` spends on each of these. A late closing is in another picture than its supposition.
SWEEP_WORDS, REFERENCE_WORDS, SUPPOSING_WORDS, LATE_CLOSING_WORDS = 4, 4, 11, 12
CASE_ENDING_WORDS = 10
OPEN_PENALTY = 100  # for each supposition that is still open where a picture ends
UNFINISHED_PENALTY = 12  # for ending a picture in the middle of a piece, against the squares of the pictures' lengths

Leg = tuple[Beat, ...]  # what is drawn on one board


@dataclass(frozen=True)
class Picture:
    number: int
    beats: tuple[Beat, ...]
    # These three are shared by all the pictures of a proof.
    picture_of: dict[int, int]  # by the id of each step that is told
    proved_in: dict[Pattern, int]
    last_number: int
    role: Literal["", "break-in", "crux"] = ""

    @property
    def steps(self) -> list[Step]:
        return [step for beat in self.beats for step in beat.steps]

    @property
    def idea(self) -> Frame | None:
        return self.beats[0].frame if self.beats[0].part == "idea" else None

    @cached_property
    def title(self) -> str:
        if not self.idea:
            return sentence(routine_title(self.beats, self.number, self.last_number))
        return f"If so, {self.about}" if self.supposing else sentence(self.about)

    @property
    def about(self) -> str:
        """Its idea, in a clause."""
        assert self.idea
        return idea_of(self.idea)

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}" + (f" (the {self.role})" if self.role else "")

    @property
    def supposing(self) -> tuple[Step, ...]:
        """The suppositions that are open when it begins."""
        first = self.beats[0].frame
        return first.supposing[:-1] if first.opens else first.supposing

    @property
    def legs(self) -> list[Leg]:
        """A new board begins with each case, and wherever a supposition ends."""
        starts = [at for at, beat in enumerate(self.beats) if at == 0 or beat.part in ("case", "closing")]
        return [self.beats[start:end] for start, end in pairwise([*starts, len(self.beats)])]

    @property
    def introduces(self) -> list[Pattern]:
        used = dict.fromkeys(step.drawn for step in self.steps if step.drawn)
        return [it for it in used if self.proved_in[it] == self.number and it.name not in OBVIOUS_PATTERNS]

    @cached_property
    def move_numbers(self) -> dict[int, int]:
        """By the id of each move's first step."""
        moves = [beat.step.id for beat in self.beats if beat.part == "move"]
        return {step: number for number, step in enumerate(moves, 1)}


def walkthrough(proof: Proof, is_outline: bool = False) -> list[Picture]:
    groups = [group for run in _runs(beats(proof, is_outline)) for group in _cut(run)]
    picture_of, proved_in = dict[int, int](), dict[Pattern, int]()
    pictures = [Picture(number, group, picture_of, proved_in, len(groups)) for number, group in enumerate(groups, 1)]
    for picture in pictures:
        for step in picture.steps:
            picture_of[step.id] = picture.number
            if step.drawn:
                proved_in.setdefault(step.drawn, picture.number)
    return _with_roles(pictures, proof)


def idea_count(pictures: list[Picture]) -> int:
    return sum(bool(picture.idea) for picture in pictures)


def _runs(every: Iterator[Beat]) -> list[list[Beat]]:
    """Each is an idea and all the routine up to the next. The first may have no idea."""
    runs: list[list[Beat]] = []
    for beat in every:
        if beat.part == "idea" or not runs:
            runs.append([])
        runs[-1].append(beat)
    return runs


def _cut(run: list[Beat]) -> list[tuple[Beat, ...]]:
    """Into as few pictures as will hold it, of about one length, which end with a finished piece where they can."""
    best: dict[int, tuple[int, int, list[int]]] = {0: (0, 0, [0])}  # up to each place: pictures, unevenness and cuts
    kinds = {beat.step.id: kind_of_move(beat, is_short=True) for beat in run if beat.part == "move"}
    for end in range(1, len(run) + 1):
        if end < len(run) and (not run[end].moves or any(it.case for it in run[end].frame.supposing)):
            continue
        last, moves, options = run[end - 1].frame, 0, list[tuple[int, int, list[int]]]()
        penalty = 0 if last.after.finished != last.before.finished else UNFINISHED_PENALTY
        for start in range(end - 1, -1, -1):
            moves += run[start].moves
            if options and (moves > MOST_MOVES or _most_words(run[start:end], kinds) > MOST_WORDS):
                break
            if start in best:
                count, unevenness, cuts = best[start]
                # The sweep of the clues fills a picture too, and a dead end belongs with its supposition.
                length = moves + sum(beat.part == "clue" for beat in run[start:end]) // 2
                left_open = len(run[end].frame.supposing) if end < len(run) else 0
                options.append((count + 1, unevenness + length**2 + penalty + OPEN_PENALTY * left_open, [*cuts, end]))
        best[end] = min(options)
    return [tuple(run[start:end]) for start, end in pairwise(best[len(run)][2])]


def _most_words(picture: list[Beat], kinds: dict[int, str]) -> int:
    """That `picture_words` needs for these, when it is short of room. Moves of one kind on one board share theirs."""
    said, first = dict[object, int](), picture[0]
    for beat in picture:
        frame, step = beat.frame, beat.step
        if beat.part == "move":
            alone = step.id if beat.shows_ways or step.supposes else None
            reference = REFERENCE_WORDS if step.pattern or step.supposes else 0
            said[kinds[step.id], alone, tuple(it.case for it in frame.supposing)] = (
                1 + len(kinds[step.id].split()) + reference
            )
        elif step.by == "cases":
            said[step.id, step.case, beat.part] = 1 + len(frame.text.split())
        elif beat.part == "dead end" and any(it.case for it in frame.supposing):
            said[step.id] = CASE_ENDING_WORDS
        elif frame.opens or (beat.part == "closing" and step is first.step and first.frame.opens):
            said[step.id] = SUPPOSING_WORDS
        elif beat.part == "closing":
            said[step.id] = LATE_CLOSING_WORDS + len(step.concludes[0].cells)
        elif beat.part == "clue":
            said[beat.part] = SWEEP_WORDS
        else:
            said[step.id] = 1 + len(frame.text.split()) + (REFERENCE_WORDS if step.pattern else 0)
    return sum(said.values())


def _with_roles(pictures: list[Picture], proof: Proof) -> list[Picture]:
    """The break-in is the first idea. It may be the crux too, and then no other picture is."""
    ideas = {
        it.number: it.beats[0] for it in pictures if it.idea and not it.supposing and it.beats[0].step.by != "choice"
    }
    if not ideas:
        return pictures
    roles: dict[int, Literal["break-in", "crux"]] = {crux_of(ideas, proof): "crux", min(ideas): "break-in"}
    return [replace(picture, role=roles.get(picture.number, "")) for picture in pictures]
