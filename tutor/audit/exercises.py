"""Holds each question of an exercise to its board. It reads the question's words, and lays the shapes itself."""

import re
from collections.abc import Callable, Iterator

from tutor.audit.ways import shapes_over
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.support.bits import size
from tutor.teaching.exercises import Exercise, to_mark
from tutor.teaching.questions import NO_PIECE, Question, question

Laid = set[frozenset[Cell]]


def faults_in_exercise(exercise: Exercise) -> Iterator[str]:
    """A colouring's questions are about the learner's own painting, so they are not here."""
    for at, stage in enumerate(exercise.stages):
        known = exercise.game(at).state.known
        for goal in (goal for goal in stage.goals if not goal.weights):
            named = {piece for fact in to_mark(goal) if fact.kind == "is" for piece in fact.pieces}
            if not (exercise.puzzle.game.genre or stage.supposed) and named & {piece for _, piece in known.named}:
                yield "the tray shows the piece that is the answer as gone"
            if "a piece of two cells" in goal.caption and any(
                size(known.string[known.index.cell(name)]) > 1 for name in goal.concludes[0].cells
            ):
                yield "it speaks of two cells, and the strings have more"
            yield from faults_in_question(question(known, goal), known, goal)


def faults_in_question(asked: Question | None, known: Knowledge, goal: Step) -> Iterator[str]:
    examiner = Examiner(known, goal)
    while asked:
        right = [option for option in asked.options if option in examiner.answers(asked)]
        if right != [asked.answer]:
            yield f"'{asked.prompt}' takes {asked.answer}, and the board gives {right}"
        if not all(asked.reasons.get(option) for option in asked.options if option != asked.answer):
            yield f"'{asked.prompt}' has a wrong option with no reason against it"
        if "outlined" in asked.prompt and goal.focus[0] not in asked.outlined:
            yield f"'{asked.prompt}' outlines nothing"
        asked = asked.then


class Examiner:
    def __init__(self, known: Knowledge, goal: Step) -> None:
        self.known, self.goal, self.puzzle = known, goal, known.index.puzzle
        self._counted = Laid()  # what the last question was about

    def answers(self, asked: Question) -> set[str]:
        readings: dict[str, Callable[..., set[str]]] = {
            r"ways can the (\w+) lie there": self._ways_there,
            r"places can the (\w+) still lie": self._homes,
            r"cells can the (\w+) (not )?cover, lying (?:over (\w+)|in such)": self._reach,
            r"shape to fit over (\w+),": lambda name: {self._piece(way) for way in self._over(name)},
            r"free or not, fit over (\w+)\?": lambda name: {str(len(self._over(name)))},
            r"could cover (\w+) in the outlined": self._sound_over,
            r"the (\w+) is gone": self._covered_by,
            r"half turn of that area take (\w+)": self._turned,
            r"that string reach": lambda: {str(size(self.known.reach(self._focus)))},
            r"has the string at (\w+)": lambda name: {str(size(self.known.string[self.known.index.cell(name)]))},
            r"smallest side": self._smallest_side,
            r"cells (?:are in that area|has the one at (\w+))": lambda name: {str(size(self._area(name)))},
        }
        for words, reading in readings.items():
            if found := re.search(words, asked.prompt):
                return reading(*found.groups())
        return set()

    @property
    def _focus(self) -> int:
        return self.known.index.cell(self.goal.focus[0])

    def _over(self, name: str, piece: str = "") -> Laid:
        """Within the walls, and the names that strings have been given."""
        known, found = self.known, Laid()
        for way in shapes_over(name, known):
            own, cells = self._piece(way), known.index.cells(map(cell_name, way))
            names = {said for cell, said in known.named if cells >> cell & 1}
            if piece in ("", own) and names <= {own} and not self.puzzle.why_not_allowed(own, sorted(way)):
                found.add(way)
        return found

    def _piece(self, way: frozenset[Cell]) -> str:
        return next(it for it in self.puzzle.pool.names if not self.puzzle.why_misshapen(it, sorted(way)))

    def _free(self, ways: Laid) -> Laid:
        index = self.known.index
        return {way for way in ways if not self.known.taken >> index.lying_on[index.cells(map(cell_name, way))] & 1}

    def _ways_there(self, piece: str) -> set[str]:
        self._counted = self._free(self._over(to_mark(self.goal)[0].cells[0], piece))
        return {str(len(self._counted))}

    def _homes(self, piece: str) -> set[str]:
        self._counted = self._free({way for name in self.puzzle.names for way in self._over(name, piece)})
        return {str(len(self._counted))}

    def _reach(self, piece: str, is_negative: str | None, over: str | None) -> set[str]:
        covered = {cell_name(cell) for way in (self._over(over, piece) if over else self._counted) for cell in way}
        return set(self.puzzle.names) - covered if is_negative else covered

    def _sound_over(self, name: str) -> set[str]:
        cells = self.known.index.cells
        ways = (way for way in self._over(name) if not self.known.stranded_by(cells(map(cell_name, way))))
        return set(map(self._piece, ways)) or {NO_PIECE}

    def _covered_by(self, piece: str) -> set[str]:
        whole = (
            frozenset(self.puzzle.cells_in(it)) for it in self.known.string if size(it) == self.puzzle.pool.largest
        )
        return {cell_name(cell) for way in whole if self._piece(way) == piece for cell in way}

    def _area(self, name: str | None) -> int:
        index = self.known.index
        return next(self.known.areas(index.everywhere, index.cells([name or self.goal.focus[0]])))

    def _turned(self, name: str) -> set[str]:
        rows, columns = zip(*self.puzzle.cells_in(self._area(None)), strict=True)
        row, column = cell_at(name)
        return {cell_name((min(rows) + max(rows) - row, min(columns) + max(columns) - column))}

    def _smallest_side(self) -> set[str]:
        string = self.known.string[self._focus]
        rest = self._area(None) & ~string
        return {str(min(map(size, self.known.areas(rest, rest))))}
