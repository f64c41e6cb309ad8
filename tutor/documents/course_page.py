"""The course as one page. The script has no reasoner, so each exercise comes with its reasons."""

from msgspec.structs import replace

from tutor.documents import booklet
from tutor.documents.booklet import playable_puzzle
from tutor.documents.former_course import former_places
from tutor.documents.handout import lesson_on_paper
from tutor.documents.pages import Pictures, page_file
from tutor.documents.playable import Data, PlayableBoards, given_marks, page_mark
from tutor.documents.slides import slides
from tutor.documents.worksheets import paper_size
from tutor.drawing.figures import figure
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import placed_scene
from tutor.formats.loading import load
from tutor.proof.knowledge import Index
from tutor.proof.model import CONTRADICTION, Proof
from tutor.proof.statements import stated
from tutor.puzzle.game_type import TILING
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.profile import load_profile
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.story.explain import prove
from tutor.story.frames import hint_frame
from tutor.story.key import IN_LESSONS, samples
from tutor.story.strips import played_out
from tutor.support.reporting import Report
from tutor.teaching import feedback, painting
from tutor.teaching.course import SET_IN_LESSON, Lesson, lessons, syllabus_for
from tutor.teaching.exercises import Exercise, Stage, to_mark
from tutor.teaching.feedback import Answers, other_technique
from tutor.teaching.questions import Question, question

TITLE = "Solving tiling puzzles with strings"
WORDS = (
    feedback.WORDS
    | painting.WORDS
    | {
        "kept": "So {0}.",
        "point first": "Tap a cell or a piece first.",
        "here": "It is here",
        "judge": "Judge my colouring",
        "next picture": "Next picture",
        "back": "Back to my board",
        "go on": "Go on",
        "next lesson": "Next lesson",
        "shown by": "That cannot be: its opposite, which is drawn, follows by {0}.",
        "course over": "That is the end of the course, and you have done all of it. Well done!",
        "course end": "That is the end of the course. Parts still to do: {0}. The menu ticks those that are done.",
    }
)
HOW = {
    "merge": "Tap one cell, and then the next.",
    "split": "Tap the cell on each side of the wall. Or press Wall, and trace it.",
    "place": "Join its cells, or drag the piece there.",
    "is": "Tap a cell of the string, tap the piece, and press 'It is that piece'.",
    "contradiction": "Tap a cell there, and press 'It is here'.",
    "piece": "Tap the piece, and press 'It is here'.",
    "paint": "Tap cells or drag over them, and press 'Judge my colouring'.",
    "both": "Choose Join or Wall, and tap two cells.",
    "either": "Choose Join or Wall, and tap two cells. Or tap a cell and a piece, to name that.",
}


def course_page(chosen: list[Lesson], paper: str, report: Report) -> bytes:
    size = paper_size(paper)
    boards, pictures, parts, played = PlayableBoards(report), Pictures(report), [], []
    is_whole = chosen == lessons()
    former = former_places(None if is_whole else [lesson.name for lesson in chosen])
    for lesson in chosen:
        parts.append(lesson_on_paper(lesson, pictures.on_paper) | {"name": lesson.name, "example": lesson.worked()})
        exercises = [_exercise(lesson, exercise, boards) for exercise in lesson.exercises[1:]]
        about_it = {"key": lesson.name, "edition": lesson.edition, "former": former.get(lesson.name)}
        played.append(about_it | {"needed": SET_IN_LESSON, "exercises": exercises})
        if lesson.about.puzzle:
            proof = taught_proof(load(lesson.about.puzzle), report)
            parts.append(_whole_puzzle(proof, lesson, pictures))
            played.append(playable_puzzle(proof, boards) | {"former": former.get(lesson.about.puzzle)})
    data: Data = {"parts": played, "isWholeCourse": is_whole} | boards.page_data(booklet.WORDS, TILING)
    data["words"] |= WORDS
    return page_file(
        "course", "course.html", TITLE, pictures, data, lessons=parts, paper=size, samples=samples(IN_LESSONS, TILING)
    )


def taught_proof(puzzle: Puzzle, report: Report) -> Proof:
    syllabus, profile = syllabus_for(puzzle), load_profile("plain")
    patient = replace(profile, patience=12, sole_patience=12, pair_patience=12, count_patience=12, playouts=0)
    return prove(Board(puzzle), patient.keeping(syllabus.has), Budget(), report)


def _whole_puzzle(proof: Proof, lesson: Lesson, pictures: Pictures) -> Data:
    text = f"{proof.puzzle.task} It needs only what has been taught so far."
    text += " It is the last part of the course." if lesson is lessons()[-1] else ""
    picture = pictures.on_paper(figure(placed_scene(proof.puzzle)), 0.4)
    return {"name": lesson.about.puzzle, "title": proof.puzzle.title, "paragraphs": [text], "picture": picture}


def _exercise(lesson: Lesson, exercise: Exercise, boards: PlayableBoards) -> Data:
    index = Index(exercise.puzzle)
    return {
        "board": boards.board(exercise.puzzle),
        "tiling": given_marks(index, exercise.tiling),
        "stages": [_stage(lesson, exercise, at, boards) for at in range(len(exercise.stages))],
        "kept": stated(exercise.step.concludes[0], exercise.puzzle) if lesson.about.depth else "",
    }


def _stage(lesson: Lesson, exercise: Exercise, at: int, boards: PlayableBoards) -> Data:
    answers, puzzle = Answers(exercise, at, lesson.met_rules), exercise.puzzle
    stage, known, index, base = answers.stage, answers.start, answers.start.index, position_scene(answers.start)
    idea, look, _ = lesson.hint(stage, puzzle).stages
    goals = [
        boards.hint(goal, idea, [hint_frame(known, goal)], to_mark(goal))
        | {"question": None if lesson.about.paints else _asked(question(known, goal)), "look": look}
        | {"shows": given_marks(index, goal.concludes)}
        for goal in stage.goals
    ]
    others = [*stage.others, *(("suppose", (it,)) for it in (() if stage.is_dead_end else answers.counted_moves()))]
    spots, replies, kind = {}, {}, _kind(lesson, stage)
    for name in (*puzzle.names, *index.homes) if kind in ("contradiction", "piece") else ():
        if goal := answers.dead_end_at(name):
            spots[name] = stage.goals.index(goal)
        else:
            verdict, text, _, laid, _ = answers.no_dead_end_at(name, lesson.about.of_area)
            replies[name] = {"verdict": verdict, "text": text, "laid": laid and index.placement(laid)}
    return {
        "task": f"{lesson.task(exercise, at)} {HOW[kind]}",
        "kind": kind,
        "ringed": list(map(index.cell, lesson.ringed(stage, puzzle))),
        "given": given_marks(index, stage.given),
        "supposed": [sorted(map(index.cell, fact.cells)) for fact in stage.supposed],
        "goals": goals,
        "others": [(other_technique(rule, lesson.met_rules), given_marks(index, facts)) for rule, facts in others],
        "objections": [
            (
                page_mark(index, fact),
                steps[-1].concludes == (CONTRADICTION,),
                slides(played_out(known, fact, steps), base, puzzle),
            )
            for fact, steps in stage.objections
        ],
        "spots": spots,
        "replies": replies,
    }


def _kind(lesson: Lesson, stage: Stage) -> str:
    if stage.is_dead_end:
        return "paint" if lesson.about.paints else "piece" if stage.goals[0].rule == "no-home" else "contradiction"
    kinds = lesson.kinds_for(stage.goals[0])
    return "either" if stage.supposed else "both" if len(kinds) > 1 else kinds.pop()


def _asked(asked: Question | None) -> Data | None:
    return asked._asdict() | {"then": _asked(asked.then)} if asked else None
