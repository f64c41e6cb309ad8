"""The course on paper: each lesson with its worked example and exercises, and then the answers."""

from typing import Any

from tutor.backends.typesetting import image, typeset
from tutor.coaching.course import SET_IN_LESSON, Exercise, Lesson
from tutor.documents.printed_transcripts import frame_on_paper
from tutor.documents.templates import template
from tutor.documents.worksheets import Draw, cutouts, paper_size
from tutor.geometry.game_type import TILING
from tutor.geometry.pool import PoolSpec, make_pool
from tutor.pictures.figures import figure
from tutor.pictures.positions import position_scene
from tutor.reporting import Report
from tutor.story.narrative import LEGEND, legend

EXERCISE_SCALE, EXERCISE_ROOM = 0.36, 54


def handout(chosen: list[Lesson], paper: str, report: Report) -> bytes:
    (width, height), pages = paper_size(paper), []
    for lesson in chosen:
        report()
        example = [frame_on_paper(one, image) | _heading(one.heading, lesson) for one in lesson.exercises[0].worked()]
        pages.append(lesson_on_paper(lesson, image) | {"example": example})
    pieces = cutouts(make_pool(PoolSpec()), 60, 4.5, image)
    data = {"width": width, "height": height, "legend": legend(LEGEND, TILING), "pieces": pieces, "lessons": pages}
    return typeset(template("handout.typ"), data, report)


def lesson_on_paper(lesson: Lesson, draw: Draw) -> dict[str, Any]:
    return {
        "title": f"{lesson.number}. {lesson.about.title}",
        "paragraphs": lesson.paragraphs,
        "task": lesson.about.task,
        "exercises": [_exercise(exercise, lesson, draw) for exercise in lesson.exercises[1:][:SET_IN_LESSON]],
    }


def _heading(heading: str, lesson: Lesson) -> dict[str, Any]:
    return {"heading": heading if lesson.about.depth else "An example"}


def _exercise(exercise: Exercise, lesson: Lesson, draw: Draw) -> dict[str, Any]:
    drawing = figure(position_scene(exercise.game().state.known))
    return {
        "picture": draw(drawing, min(EXERCISE_SCALE, EXERCISE_ROOM / drawing.width)),
        "notes": lesson.instruction(exercise) if lesson.about.told else exercise.pieces_note,
        "answer": [(len(frame.supposing) - frame.opens, frame.text) for frame in exercise.worked(full=True)],
    }
