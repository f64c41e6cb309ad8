import pytest

from tests.boards import sampled
from tests.piloting import running
from tutor.app.screens.lessons import ExerciseScreen
from tutor.coaching.course import SET_IN_LESSON, lessons
from tutor.coaching.progress import Record


async def make(player, fact):
    """By the player's own gestures."""
    cells, lattice = [player.cell(name) for name in fact.cells], player.screen.game.puzzle.lattice
    if fact.kind == "place":
        await player.place_by_keys(fact.pieces[0], cells)
    elif fact.kind == "is":
        await player.walk_to(cells[0])
        await player.take_up(fact.pieces[0])
        await player.press("i")
    elif cells[1] in lattice.neighbours(cells[0]):
        await player.by_keys(fact.kind, *cells)
    else:
        for cell in cells:
            await player.walk_to(cell)
            await player.press("J" if fact.kind == "merge" else "W")


async def solve(player):
    exercise, step = player.screen.sitting.exercise, player.screen.sitting.exercise.steps[0]
    if player.screen.sitting.lesson.about.depth:
        await player.press("s")
        await make(player, step.suppose)
        while player.screen.game.state.supposed:
            await player.press(*"hhhh")
    elif exercise.is_dead_end:
        name = step.focus[0]
        await (player.take_up(name) if name.isupper() else player.walk_to(player.cell(name)))
        await player.press("d")
    else:
        for fact in step.concludes:
            if player.heading != "Right!":
                await make(player, fact)
    assert player.heading == "Right!"
    await player.press("enter")


@pytest.mark.parametrize("lesson", sampled(lessons(), 3), ids=lambda lesson: lesson.name)
async def test_every_lesson_can_be_finished(lesson):
    async with running() as player:
        await player.choose("The course")
        await player.choose(f"{lessons().index(lesson) + 1:2} {lesson.about.title}")
        while not isinstance(player.screen, ExerciseScreen):
            await player.press("enter")
        for _ in range(SET_IN_LESSON):
            await solve(player)
        assert player.app.progress.finished_lessons() == {lesson.name}
        result = "helped" if lesson.about.depth else "alone"
        assert player.app.progress.records() == {lesson.name: Record(**{result: SET_IN_LESSON})}
        assert player.screen.entry.line.startswith("✓")


async def test_a_wrong_move_is_turned_away_and_leads_to_a_drill():
    async with running() as player:
        assert player.screen.entry.line.startswith("Lesson 1:")
        await player.choose("The course")
        await player.press("down", "d")
        for _ in player.screen.sitting.exercises:
            await make(player, player.screen.sitting.exercise.steps[0].concludes[0].opposite(()))
            assert "does not follow" in player.shown()
            assert player.screen.game.at == 0
            await player.press(*"hhhh", "enter")
        await player.press("escape")
        await player.settle()
        assert "'The only exit', which has been hard" in player.screen.entry.line
