"""The course on paper: each lesson with its worked example and exercises, and then the answers."""

from typing import Any

from tutor.coaching.course import SET_IN_LESSON, Exercise, Lesson
from tutor.geometry.game_type import TILING
from tutor.geometry.pool import PoolSpec, make_pool
from tutor.render.documents import frame_on_paper
from tutor.render.figures import figure
from tutor.render.positions import notes_on, position_scene
from tutor.render.story import LEGEND, legend
from tutor.render.typesetting import image, typeset
from tutor.render.worksheets import cutouts, paper_size
from tutor.reporting import Pulse

EXERCISE_SCALE, EXERCISE_ROOM = 0.36, 54


def handout(chosen: list[Lesson], paper: str, pulse: Pulse) -> bytes:
    width, height = paper_size(paper)
    pages = []
    for lesson in chosen:
        pulse()
        example, *others = lesson.exercises
        pages.append(
            {
                "title": f"{lesson.number}. {lesson.about.title}",
                "paragraphs": lesson.paragraphs,
                "task": lesson.about.task,
                "example": [
                    frame_on_paper(frame, image) | _heading(frame.heading, lesson) for frame in example.worked()
                ],
                "exercises": [_exercise(exercise, lesson) for exercise in others[:SET_IN_LESSON]],
            }
        )
    return typeset(
        "handout.typ",
        {
            "width": width,
            "height": height,
            "legend": legend(LEGEND, TILING),
            "pieces": cutouts(make_pool(PoolSpec()), 60, 4.5),
            "lessons": pages,
        },
        pulse,
    )


def _heading(heading: str, lesson: Lesson) -> dict[str, Any]:
    return {"heading": heading if lesson.about.depth else "An example"}


def _exercise(exercise: Exercise, lesson: Lesson) -> dict[str, Any]:
    known, names = exercise.game().state.known, exercise.puzzle.pool.names
    drawing = figure(position_scene(known))
    pieces = [f"Use all of {' '.join(names)}."] * (len(names) < 12)
    return {
        "picture": image(drawing, min(EXERCISE_SCALE, EXERCISE_ROOM / drawing.width)),
        "notes": " ".join([*pieces, *notes_on(known), *([lesson.instruction(exercise)] if lesson.about.told else [])]),
        "answer": [(len(frame.supposing) - frame.opens, frame.text) for frame in exercise.worked(full=True)],
    }
