import pytest

from tests.boards import sampled
from tests.learners import right_event
from tests.piloting import running, until
from tutor.app.screens.lessons import ExerciseScreen
from tutor.formats.fact_records import read_fact
from tutor.proof.game import open_edges
from tutor.story.strips import played_out
from tutor.teaching.course import SET_IN_LESSON, lesson_named, lessons
from tutor.teaching.progress import Record
from tutor.teaching.tracks import tracks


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
    sitting = player.screen.sitting
    while not (sitting.shown and sitting.is_last_stage):
        event = right_event(sitting)
        if event.does == "marks":
            await make(player, read_fact(event.adds[0], ""))
        elif event.does == "answer":
            await player.press(*["down"] * sitting.asked[0].options.index(*event.names), "enter")
        for name in event.names if event.does in ("point", "paint") else ():
            await (player.take_up(name) if name.isupper() else player.click(player.cell(name)))
        await player.press(*{"point": "d", "paint": "d", "on": ["enter"]}.get(event.does, ""))
    assert player.heading == "Right!"
    await player.press("enter")


@pytest.mark.parametrize("lesson", [*sampled(lessons(), 7)], ids=lambda lesson: lesson.name)
@pytest.mark.slow
async def test_every_lesson_can_be_finished(lesson):
    async with running() as player:
        await player.choose("Lessons", next(track.name for track in tracks() if lesson in track.lessons))
        await player.choose(f"{lessons().index(lesson) + 1:2} {lesson.about.title}")
        while not isinstance(player.screen, ExerciseScreen):
            await player.press("enter")
        for _ in range(SET_IN_LESSON):
            await solve(player)
        assert player.app.progress.finished_lessons() == {lesson.name}
        assert player.app.progress.records() == {lesson.name: Record(alone=SET_IN_LESSON)}
        lines = [entry.line for entry in player.screen.shown if entry.open]
        (ticked,) = (at for at, line in enumerate(lines) if line.startswith("✓"))
        assert lesson.about.title in lines[ticked]
        assert player.screen.entry.line == lines[min(ticked + 1, len(lines) - 1)]


@pytest.mark.slow
async def test_a_wrong_move_is_turned_away_and_leads_to_a_drill():
    async with running() as player:
        assert player.screen.entry.line.startswith("Lesson 1:")
        await player.choose("Lessons", "Tiling")
        await player.press("down", "d")
        for _ in range(player.screen.sitting.round.length):
            await make(player, player.screen.sitting.exercise.step.concludes[0].opposite(()))
            assert "Your wall is dashed" in " ".join(
                " ".join(line.plain for line in player.screen.gallery.lines).split()
            )
            assert player.screen.game.at == 0
            await player.press(*"hhhh", "enter")
        await player.press("escape", "escape")
        assert "'The only exit', which has been hard" in player.screen.entry.line


@pytest.mark.slow
async def test_the_reasons_to_come_back():
    async with running() as player:
        await player.choose("Lessons", "Mixed drill")
        assert "Find a step that follows" in player.shown()
        await player.press("escape", "escape")
        await player.choose("Library", "Next puzzle")
        first = player.screen.game.puzzle
        while not player.screen.game.state.tiling:
            await player.press(*"hhhh")
        await player.press("N")
        assert player.screen.game.puzzle != first
        assert player.screen.game.at == 0


async def test_the_editor_takes_a_choice_of_pieces():
    async with running() as player:
        await player.choose("Your own", "Board editor")
        await player.press("c")
        player.screen.query_one("Input").value = "l t y"
        await player.press("enter")
        assert player.screen.puzzle.pool.names == ("L", "T", "Y")


async def test_a_false_move_with_no_stored_reason_is_played_out():
    async with running(size=(120, 36)) as player:
        player.app.open_exercises(lessons()[1])
        await player.settle()
        answers = player.screen.sitting.answers
        await make(player, next(fact for fact in open_edges(answers.start) if answers.to((fact,)).unexplained))
        await until(lambda: "is dashed" in "".join(player.visible), 60)
        assert player.screen.sitting.result == "missed"


@pytest.mark.slow
async def test_an_exercises_supposition_is_dashed_and_a_reason_comes_before_the_task():
    async with running() as player:
        player.app.open_exercises(lesson_named("45"))
        await player.settle()
        sitting = player.screen.sitting
        assert (
            player.screen.board.scene.moves[frozenset(map(player.cell, sitting.part.supposed[0].cells))] == "supposed"
        )
        await make(player, sitting.part.objections[0].fact)
        words = played_out(sitting.answers.start, *sitting.part.objections[0])[0].text.split()
        await player.pilot.pause()
        assert all(word in "".join(player.visible) for word in words[:8])
