"""Answers the move that was made in an exercise, from what is stored with it. `web/exercising.js` does the same."""

from collections.abc import Container
from typing import Literal, NamedTuple

from tutor.proof.counting import fails_by_counting
from tutor.proof.game import objection_to, open_edges
from tutor.proof.knowledge import Knowledge, holds, union
from tutor.proof.model import CONTRADICTION, OUTLINED, Step, concluded, technique
from tutor.puzzle.facts import Fact
from tutor.support.bits import has, lowest, members, size
from tutor.support.english import counted
from tutor.teaching.exercises import Exercise, Objection, Stage, to_mark

Verdict = Literal["right", "other", "guess", "wrong"]
WORST_LAST = ("right", "other", "guess", "wrong")
WORDS = {
    "played out": "That cannot be. Suppose it, and see what follows.",
    "opposite": "That cannot be, because of this step.",
    "false": "No tiling agrees with that.",
    "far": "No tiling agrees with that, but the reason is long. Go back to the task: a short step is open elsewhere.",
    "guess": "That is a guess: no single step shows it yet. Look for a move that you can give a reason for.",
    "other": "That is true, by {0}, so it is no slip. It is not kept: find this task's step.",
    "practice": "You have just been shown this one's answer, so it is practice. It will count again in an hour.",
    "done": "Right!",
    "more": "Good. That step gives another join or wall too.",
    "exercise": "Exercise {0} of {1}.",
    "spoilt": "It does not count, though, after a slip or a hint about where to look.",
    "costly hint": "Another hint says where to look, and then this exercise will not count.",
    "passed": "You have passed this lesson.",
    "failed": "Not passed yet: it takes {0} exercises with no slip. Look at the example again.",
}


class Reply(NamedTuple):
    """'other' is sound, by another technique. A 'guess' may be true, but nothing shows it yet."""

    verdict: Verdict
    text: str = ""
    objection: Objection | None = None
    laid: Fact | None = None  # a piece that shows it
    unexplained: Fact | None = None  # a move that may be refuted, though no reason against it is stored

    @property
    def is_slip(self) -> bool:
        return self.verdict in ("guess", "wrong")


class Answers:
    def __init__(self, exercise: Exercise, at: int, met_rules: Container[str] = ()) -> None:
        self._met_rules = met_rules
        self.stage: Stage = exercise.stages[at]
        self.start = start = exercise.game(at).state.known
        self._solved = start.after(*exercise.tiling) if exercise.tiling else None
        self._own = start.after(*concluded(self.stage.goals))
        self._others = [(rule, start.after(*facts)) for rule, facts in self.stage.others]

    def to(self, facts: tuple[Fact, ...]) -> Reply:
        """The worst of the replies to each. A piece is judged by the joins in it."""
        parts = [part for fact in facts for part in (self._joins_in(fact) if fact.kind == "place" else [fact])]
        return max(map(self._to, parts), key=lambda reply: WORST_LAST.index(reply.verdict))

    def goal_made(self, known: Knowledge) -> Step | None:
        return next((it for it in self.stage.goals if to_mark(it) and all(_shows(known, f) for f in to_mark(it))), None)

    def dead_end_at(self, name: str) -> Step | None:
        """`name` is a cell or a piece."""
        index = self.start.index
        for step in self.stage.goals:
            named = [*step.focus, *(cell for mark in step.marks if mark.name == OUTLINED for cell in mark.cells)]
            strings = union(self.start.string[index.cell(cell)] for cell in named if cell not in index.homes)
            if name in step.focus or (name not in index.homes and index.cells([name]) & strings):
                return step
        return None

    def no_dead_end_at(self, name: str, of_area: bool) -> Reply:
        """Says what is still sound about the cell or the piece."""
        known, index = self.start, self.start.index
        places = known.usable & (index.homes[name] if name in index.homes else index.over[index.cell(name)])
        if places & known.finished:
            return Reply("wrong", f"The {index.piece[lowest(places & known.finished)]} is finished, and does no harm.")
        if of_area and name not in index.homes:
            cells = size(next(known.areas(index.everywhere, index.cells([name]))))
            why = "does not look the same upside down" if cells == 10 else "its size rules nothing out"
            return Reply("wrong", f"The area at {name} has {counted(cells, 'cell')}, and {why}.")
        if not (sound := [place for place in members(places) if not known.stranded_by(index.footprint[place])]):
            return Reply(
                "other", f"Nothing is left for {name} either, so that is no slip. But there is a plainer dead end."
            )
        laid, subject = index.placing(sound[0]), f"The {name}" if name in index.homes else name
        return Reply("wrong", f"{subject} is not stuck by itself: this {laid.pieces[0]} still fits.", laid=laid)

    def _joins_in(self, fact: Fact) -> list[Fact]:
        index, known = self.start.index, self.start
        cells, names = index.cells(fact.cells), index.puzzle.names
        pairs = (
            (cell, near) for cell in members(cells) for near in members(index.adjacent[cell] & cells) if cell < near
        )
        return [Fact("merge", (names[one], names[other])) for one, other in pairs if not has(known.string[one], other)]

    def _to(self, fact: Fact) -> Reply:
        if _shows(self._own, fact):
            return Reply("right")
        after = self.start.after(fact)
        for objection in self.stage.objections:
            if fact.kind == objection.fact.kind and _shows(after, objection.fact):
                is_played = objection.steps[-1].concludes == (CONTRADICTION,)
                return Reply("wrong", WORDS["played out" if is_played else "opposite"], objection)
        for goal in self.stage.goals:
            if objection_to(self.start.after(*goal.concludes), fact):
                return Reply("wrong", WORDS["opposite"], Objection(fact, (goal,)))
        if self._solved and not _shows(self._solved, fact):
            return Reply("wrong", WORDS["false"], unexplained=fact)
        rule = next((rule for rule, known in self._others if _shows(known, fact)), None)
        if rule or self._is_counted(fact):
            return Reply("other", WORDS["other"].format(other_technique(rule or "suppose", self._met_rules)))
        return Reply("guess", WORDS["guess"], unexplained=None if self._solved else fact)

    def counted_moves(self) -> list[Fact]:
        """The true joins and walls that no stored step shows, and whose opposites fail by a count."""
        shown = [self._own, *(known for _, known in self._others)]
        moves = (it for it in open_edges(self.start) if not self._solved or _shows(self._solved, it))
        return [it for it in moves if not any(_shows(known, it) for known in shown) and self._is_counted(it)]

    def _is_counted(self, fact: Fact) -> bool:
        return fact.kind in ("merge", "split") and fails_by_counting(self.start, fact.opposite(()))


def other_technique(rule: str, met_rules: Container[str]) -> str:
    if rule not in met_rules:
        return "a technique that you have not met yet"
    return f"another technique ({'a quick try' if rule == 'suppose' else technique(rule)})"


def _shows(known: Knowledge, fact: Fact) -> bool:
    if fact.kind == "is" and not fact.pieces[1:]:
        cell = known.index.cell(fact.cells[0])
        named = [piece for other, piece in known.named if has(known.string[cell], other)]
        return fact.pieces[0] in (
            *named,
            *(known.index.piece[it] for it in members(known.finished & known.index.over[cell])),
        )
    return not objection_to(known, fact) and holds(known, fact)
