"""The course as one page. The script has no reasoner, so each exercise comes with its reply to every move."""

from collections.abc import Iterator

from msgspec.structs import replace

from tutor.bits import has, members, single
from tutor.coaching.course import SET_IN_LESSON, Exercise, Lesson, LessonRecord, lessons, syllabus_for
from tutor.coaching.feedback import Answers, Reply, dead_end_at, no_dead_end_at
from tutor.coaching.questions import Question, question
from tutor.documents import booklet
from tutor.documents.booklet import playable_puzzle
from tutor.documents.former_course import former_places
from tutor.documents.handout import lesson_on_paper
from tutor.documents.pages import Pictures, page_file
from tutor.documents.playable import Data, PlayableBoards, given_marks, is_drawn, page_mark
from tutor.documents.worksheets import paper_size
from tutor.english import listed
from tutor.formats.loading import load
from tutor.geometry.facts import Fact
from tutor.geometry.game_type import TILING
from tutor.geometry.puzzle import Puzzle
from tutor.pictures.figures import figure
from tutor.pictures.scene import placed_scene
from tutor.proof.game import holds, objection_to
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, Proof, Step, concluded
from tutor.proof.names import stated
from tutor.reasoning.explain import prove
from tutor.reasoning.profiles.profile import load_profile
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.reporting import Report
from tutor.story.frames import hint_frame
from tutor.story.narrative import LEGEND, legend
from tutor.story.techniques import technique_words

TITLE = "Solving tiling puzzles with strings"
# As many as one go at a lesson can need.
EXERCISES = 2 * SET_IN_LESSON - 1
WORDS = {
    "exercise": "Exercise {{0}} of {{1}}.",
    "done": "Right!",
    "more": "Good. More follows from there.",
    "spoilt": "It does not count, though, after a slip or the whole hint.",
    "passed": "You have passed this lesson.",
    "failed": f"Not passed yet: it takes {SET_IN_LESSON} exercises with no slip. Look at the example, and go on.",
    "wrong reason": "That is the place, but the answer is not '{{0}}'. Look again.",
    "no reply": "This page cannot judge that move. Try cells nearer together, or press Hint.",
}
HOW = {
    "merge": "Drag across the cells, or tap one and then the other.",
    "split": "Choose Wall, and tap the edge, or one cell and then the other.",
    "place": "Join its cells, or drag the piece there.",
    "is": "Tap a cell of the string, tap the piece, and press 'This string is that piece'.",
    "contradiction": "Tap a cell there, or the piece that has no home.",
}
OFF_THE_LINE = Reply(
    "unknown", "This page follows just one line here, and cannot judge that move. Press Hint for where to look."
)
Facts = tuple[Fact, ...]


def course_page(chosen: list[Lesson], paper: str, report: Report) -> bytes:
    size = paper_size(paper)
    boards, pictures, parts, played = PlayableBoards(report), Pictures(report), [], []
    is_whole = chosen == lessons()
    former = former_places(None if is_whole else [lesson.name for lesson in chosen])
    for lesson in chosen:
        parts.append(
            lesson_on_paper(lesson, pictures.on_paper) | {"name": lesson.name, "example": lesson.exercises[0].worked()}
        )
        exercises = [
            {"board": boards.board(exercise.puzzle), "stages": list(_stages(lesson, exercise, boards))}
            for exercise in lesson.exercises[1:][:EXERCISES]
        ]
        played.append(
            {"key": lesson.name, "former": former.get(lesson.name), "needed": SET_IN_LESSON, "exercises": exercises}
        )
        if lesson.about.puzzle:
            proof = taught_proof(load(lesson.about.puzzle), report)
            parts.append(_whole_puzzle(proof, lesson, pictures))
            played.append(playable_puzzle(proof, boards, 0, report) | {"former": former.get(lesson.about.puzzle)})
    data = {"parts": played, "isWholeCourse": is_whole} | boards.page_data(booklet.WORDS | WORDS, TILING)
    return page_file(
        "course", "course.html", TITLE, pictures, data, lessons=parts, paper=size, legend=legend(LEGEND, TILING)
    )


def taught_proof(puzzle: Puzzle, report: Report) -> Proof:
    syllabus, profile = syllabus_for(puzzle), load_profile("plain")
    patient = replace(profile, patience=12, sole_patience=12, pair_patience=12, count_patience=12, playouts=0)
    return prove(Board(puzzle), patient.keeping(syllabus.has), Budget(), report)


def _whole_puzzle(proof: Proof, lesson: Lesson, pictures: Pictures) -> Data:
    text = f"{proof.puzzle.task} It needs only what has been taught so far."
    picture = pictures.on_paper(figure(placed_scene(proof.puzzle)), 0.4)
    return {"name": lesson.about.puzzle, "title": proof.puzzle.title, "paragraphs": [text], "picture": picture}


def _stages(lesson: Lesson, exercise: Exercise, boards: PlayableBoards) -> Iterator[Data]:
    known, about = exercise.game().state.known, lesson.about
    if about.depth:
        yield from _supposing(exercise.steps[0], known, exercise.given, (), boards)
        return
    how = HOW[exercise.steps[0].concludes[0].kind]
    task = [exercise.pieces_note, about.task, lesson.instruction(exercise) * about.told, how]
    stage = _stage(" ".join(filter(None, task)), known, exercise.given, exercise.steps, about, boards)
    if not exercise.is_dead_end:
        answers = Answers(exercise)
        stage["replies"] = {_key(known, fact): answers.to((fact,))._asdict() for fact in _moves(known, exercise.steps)}
    yield stage


def _supposing(
    step: Step, known: Knowledge, given: Facts, supposed: tuple[str, ...], boards: PlayableBoards
) -> Iterator[Data]:
    """The page names what is supposed. The player makes each move that follows, and finds the dead end."""
    assert step.suppose
    puzzle, outcome = known.index.puzzle, ""
    known, given, supposed = (
        known.after(step.suppose),
        (*given, step.suppose),
        (*supposed, stated(step.suppose, puzzle)),
    )
    for inner in step.steps:
        if inner.suppose:
            yield from _supposing(inner, known, given, supposed, boards)
            outcome = f"That failed, so {stated(inner.concludes[0], puzzle)}."
        elif inner.concludes == (CONTRADICTION,) or any(map(is_drawn, inner.concludes)):
            if inner.concludes == (CONTRADICTION,):
                ask = f"Now there is a dead end, which will show that {stated(step.concludes[0], puzzle)}. Point to it."
            else:
                ask = f"Find what follows at {inner.focus[0]}. {HOW[next(filter(is_drawn, inner.concludes)).kind]}"
            task = " ".join([outcome, f"We suppose that {listed(supposed, 'and also that')}.", ask])
            stage, outcome = _stage(task.strip(), known, given, (inner,), None, boards), ""
            if not stage["spots"]:
                after = known.after(*inner.concludes)
                stage["replies"] = {
                    _key(known, fact): _on_the_line(after, fact, inner)._asdict() for fact in _moves(known, (inner,))
                }
            yield stage
        known, given = known.after(*inner.concludes), (*given, *inner.concludes)


def _on_the_line(after: Knowledge, fact: Fact, step: Step) -> Reply:
    if objection_to(after, fact):
        return Reply("wrong", f"No. {step.text}")
    return Reply("right") if holds(after, fact) else OFF_THE_LINE


def _stage(
    task: str,
    known: Knowledge,
    given: Facts,
    steps: tuple[Step, ...],
    about: LessonRecord | None,
    boards: PlayableBoards,
) -> Data:
    index, goals, spots, replies = known.index, [], {}, {}
    for step in steps:
        facts = list(filter(is_drawn, step.concludes)) or [fact for fact in step.concludes if fact.kind == "is"]
        technique = about.idea if about else technique_words(step, TILING)
        goals.append(boards.hint(index, step, technique, [hint_frame(known, step)], facts))
    for name in (*index.puzzle.names, *index.homes) if steps[0].concludes == (CONTRADICTION,) else ():
        if step_there := dead_end_at(known, steps, name):
            spots[name] = _asked(question(known, step_there)), steps.index(step_there)
        else:
            replies[name] = no_dead_end_at(known, name, bool(about and about.of_area))._asdict()
    return {"task": task, "given": given_marks(index, given), "goals": goals, "spots": spots, "replies": replies}


def _asked(asked: Question) -> Data:
    return asked._asdict() | {"then": asked.then and _asked(asked.then)}


def _moves(known: Knowledge, steps: tuple[Step, ...]) -> Iterator[Fact]:
    """Joins and walls between cells that are near, or that a step names, and the naming of a string's piece."""
    index, names = known.index, known.index.puzzle.names
    facts = concluded(steps)
    named = union(known.string[cell] for cell in members(index.cells(cell for fact in facts for cell in fact.cells)))
    for cell, near in enumerate(index.puzzle.within(2)):
        others = (near | named * has(named, cell)) & ~known.string[cell] & -single(cell)
        pairs = ((names[cell], names[other]) for other in members(others))
        yield from (
            Fact(kind, pair) for pair in pairs if not holds(known, Fact("split", pair)) for kind in ("merge", "split")
        )
        if facts[0].kind == "is" and not index.over[cell] & known.finished:
            yield from (Fact("is", (names[cell],), (piece,)) for piece in index.homes)


def _key(known: Knowledge, fact: Fact) -> str:
    return " ".join(map(str, page_mark(known.index, fact)))
