"""Scripted learners. Each gives the events that a page would log."""

from collections import Counter

from tutor.formats.fact_records import fact_data
from tutor.formats.hand_ins import Event
from tutor.proof.game import open_edges
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_at
from tutor.teaching.course import lessons
from tutor.teaching.exercises import to_mark
from tutor.teaching.lesson_rounds import LessonRound
from tutor.teaching.lesson_sitting import LessonSitting
from tutor.teaching.progress import Progress
from tutor.teaching.questions import question

each_lesson = {"argnames": "lesson", "argvalues": lessons(), "ids": lambda lesson: lesson.name}


def sitting_for(lesson):
    return LessonSitting(LessonRound([lesson], Progress(print, is_kept=False)))


def marking(fact):
    return Event("marks", adds=[fact_data(fact)])


def right_event(sitting):
    """By moves between neighbours alone, where those will do."""
    goal, known = sitting.part.goals[0], sitting.game.state.known
    if sitting.shown:
        return Event("on")
    if sitting.asked:
        return Event("answer", names=[sitting.asked[0].answer])
    if goal.weights:
        return Event("paint", names=[name for name, weight in goal.weights if weight])
    if sitting.part.is_dead_end:
        return Event("point", names=[goal.focus[0]])
    if to_mark(goal)[0].kind == "is":
        return marking(to_mark(goal)[0])
    return marking(next(fact for fact in open_edges(known) if sitting.answers.to((fact,)).verdict == "right"))


def any_event(sitting, chance):
    index, kind = sitting.answers.start.index, chance.random()
    names, pieces = index.puzzle.names, index.pool.names
    if sitting.asked:
        return Event("answer", names=[chance.choice(sitting.asked[0].options)])
    if kind < 0.1 or sitting.shown:
        return Event("on" if sitting.shown else "hint")
    if sitting.lesson.about.paints:
        return Event("paint", names=chance.choice(textbook_colourings(names)))
    if sitting.part.is_dead_end:
        return Event("point", names=[chance.choice([*names, *pieces])])
    return marking(any_fact(sitting.game.state.known, chance))


def any_fact(known, chance):
    index, kind = known.index, chance.random()
    if kind < 0.7 and (edges := open_edges(known)):
        return chance.choice(edges)
    if kind < 0.8:
        return index.placing(chance.randrange(len(index.footprint)))
    if kind < 0.9:
        return Fact("merge", tuple(chance.sample(index.puzzle.names, 2)))
    return Fact("is", (chance.choice(index.puzzle.names),), (chance.choice(index.pool.names),))


def textbook_colourings(names):
    lines = [lambda r, c: r + c, lambda r, c: r - c, lambda r, c: r, lambda r, c: c]
    return [
        [name for name in names if line(*cell_at(name)) % period == first]
        for period in (2, 3, 4)
        for first in range(period)
        for line in lines
    ]


class Guesser:
    """It never sees the position. It knows which kinds of answer, and which answers, are commonest in the lesson."""

    def __init__(self, lesson):
        self.answers, self.kinds, self.pieces = Counter(), Counter(), Counter()
        for exercise in lesson.exercises[1:]:
            for at, stage in enumerate(exercise.stages):
                goal = stage.goals[0]
                self.kinds.update("merge" if fact.kind == "place" else fact.kind for fact in to_mark(goal)[:1])
                self.pieces.update(name for name in (*goal.focus, *goal.concludes[0].pieces) if name.isupper())
                asked = not goal.weights and question(exercise.game(at).state.known, goal)
                while asked:
                    self.answers[asked.answer] += 1
                    asked = asked.then
        # To know an answer that comes just once would be to know that exercise.
        self.answers -= Counter(self.answers.keys())

    def event(self, sitting, chance):
        puzzle = sitting.game.puzzle
        if sitting.asked:
            options = chance.sample(sitting.asked[0].options, len(sitting.asked[0].options))
            return Event("answer", names=[max(options, key=self.answers.__getitem__)])
        if not sitting.stage:
            return Event("hint")
        if sitting.lesson.about.paints:
            return Event("paint", names=chance.choice(textbook_colourings(puzzle.names)))
        if sitting.part.is_dead_end:
            is_piece, pieces = sitting.part.goals[0].rule == "no-home", puzzle.pool.names
            likeliest = max(chance.sample(pieces, len(pieces)), key=self.pieces.__getitem__)
            return Event(
                "point",
                names=[
                    likeliest if is_piece and not sitting.reply else chance.choice(pieces if is_piece else puzzle.names)
                ],
            )
        kind, cell = chance.choice(list(self.kinds.elements())), chance.randrange(len(puzzle.cells))
        if kind == "is":
            piece = max(puzzle.pool.names, key=self.pieces.__getitem__)
            return marking(
                Fact(
                    "is", (puzzle.names[cell],), (piece if chance.random() < 0.9 else chance.choice(puzzle.pool.names),)
                )
            )
        return marking(Fact(kind, (puzzle.names[cell], puzzle.names[chance.choice(puzzle.neighbours[cell])])))
