"""The course on paper: each lesson with its worked example and exercises, and then the answers."""

from typing import Any

from tutor.documents.printed_transcripts import frame_on_paper, key_on_paper
from tutor.documents.templates import template
from tutor.documents.worksheets import Draw, cutouts, paper_size
from tutor.drawing.backends.typesetting import image, typeset
from tutor.drawing.figures import figure, piece_row
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.positions import position_scene
from tutor.puzzle.game_type import TILING
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.story.key import IN_LESSONS, samples
from tutor.support.reporting import Report
from tutor.teaching.course import SET_IN_LESSON, Lesson
from tutor.teaching.exercises import Exercise

EXERCISE_SCALE, EXERCISE_ROOM = 0.36, 54


def handout(chosen: list[Lesson], paper: str, report: Report) -> bytes:
    (width, height), pages = paper_size(paper), []
    for lesson in chosen:
        report()
        example = [frame_on_paper(one, image) | _heading(one.heading, lesson) for one in lesson.worked()]
        pages.append(lesson_on_paper(lesson, image) | {"example": example})
    pieces = cutouts(make_pool(PoolSpec()), 60, 4.5, image)
    key = key_on_paper(samples(IN_LESSONS, TILING), image)
    data = {"width": width, "height": height, "key": key, "pieces": pieces, "lessons": pages}
    return typeset(template("handout.typ"), data, report)


def lesson_on_paper(lesson: Lesson, draw: Draw) -> dict[str, Any]:
    return {
        "title": f"{lesson.number}. {lesson.about.title}",
        "idea": lesson.about.idea,
        "paragraphs": lesson.paragraphs,
        "patterns": [
            {"picture": draw(figure(pattern_scene(it), axes=False), 0.36), "text": f"“{it.title}”. {it.says}"}
            for it in lesson.patterns
        ],
        "note": lesson.example.pieces_note,
        "task": lesson.pencil_task(),
        "exercises": [_exercise(exercise, lesson, draw) for exercise in lesson.exercises[1:][:SET_IN_LESSON]],
    }


def _heading(heading: str, lesson: Lesson) -> dict[str, Any]:
    return {"heading": heading if lesson.about.depth else "An example"}


def _exercise(exercise: Exercise, lesson: Lesson, draw: Draw) -> dict[str, Any]:
    drawing, pool = figure(position_scene(exercise.game().state.known)), exercise.puzzle.pool
    return {
        "picture": draw(drawing, min(EXERCISE_SCALE, EXERCISE_ROOM / drawing.width)),
        "notes": lesson.pencil_task(exercise),
        "pieces": draw(piece_row(pool, pool.names), 0.3) if len(pool.names) < 12 else None,
        "answer": [(len(frame.supposing) - frame.opens, frame.text) for frame in exercise.worked(full=True)],
    }
