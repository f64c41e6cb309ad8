from datetime import date, timedelta

import pytest
from textual import events

import tutor
from tests.piloting import running
from tutor.app.tutor_app import TutorApp
from tutor.puzzle.symmetry import likeness
from tutor.teaching.daily import WEEK, puzzle_of_the_day, stock
from tutor.teaching.engine_thread import Engine
from tutor.teaching.suggestion import suggestion

MONDAY = date(2027, 1, 4)


@pytest.mark.slow
async def test_home_has_seven_entries_at_most_and_continue_first():
    for name in ("larch", "ember", "coral"):
        async with running(tutor.load(name)) as player:
            await player.press("a", "h", "h", "h", "h")
    async with running() as player:
        assert len(player.screen.shown) == 7
        assert "Continue" in player.visible[2]
        assert "Coral" in player.visible[3]
        assert any("More" in line for line in player.visible)
        await player.choose("Library", "Continue Larch")
        assert player.screen.game.at


@pytest.mark.parametrize(
    ("pasted", "cells"), [(" https://puzz.link/p?pentominous/5/5/k0ham0h5k\n", 25), ("##.\r\n###\r\n", 5)]
)
async def test_what_is_pasted_at_home_opens(pasted, cells):
    async with running() as player:
        player.app.post_message(events.Paste("[b] no puzzle"))
        await player.settle()
        assert "is no file" in player.shown("#about")
        player.app.post_message(events.Paste(pasted))
        await player.settle()
        assert len(player.screen.game.puzzle.cells) == cells


async def test_the_puzzle_of_the_day_needs_no_engine(monkeypatch):
    monkeypatch.setattr(Engine, "start", lambda self: None)
    async with TutorApp().run_test() as pilot:
        await pilot.press("down", "enter")
        await pilot.pause()
        assert pilot.app.screen.game.puzzle == puzzle_of_the_day(date.today())


def test_each_day_has_a_puzzle_of_its_own():
    days = [MONDAY + timedelta(number) for number in range(len(stock()))]
    assert len({likeness(puzzle_of_the_day(day)) for day in days}) == len(days) > 365
    assert puzzle_of_the_day(MONDAY).cells != puzzle_of_the_day(MONDAY + timedelta(len(days))).cells


@pytest.mark.parametrize("week", range(0, 53, 4))
@pytest.mark.slow
def test_the_days_have_the_grades_that_they_state(week):
    for number, (grade, pieces) in enumerate(WEEK):
        puzzle = puzzle_of_the_day(MONDAY + timedelta(7 * week + number))
        proof = tutor.explain(puzzle.graded(""))
        assert (proof.grade, proof.figures.load, len(puzzle.cells)) == (grade, puzzle.load, 5 * pieces), (
            "make collection"
        )


async def test_a_first_solve_with_help_gets_no_rating_of_nought():
    async with running(tutor.load("first-strings")) as player:
        await player.press("a")
        await player.settle()
        assert player.heading == "Solved!"
        assert "0.00" not in player.shown()
        await player.press("escape")
        assert "rating" not in player.shown("#about")


async def test_pentominous_has_lessons_of_its_own():
    async with running() as player:
        await player.choose("Lessons", "Pentominous")
        assert player.screen.entry.subject.name == "letters"
        done = {lesson.name for lesson in player.screen.track.lessons}
    assert suggestion({"letters"}, {}, {}).lesson.about.genre == "pentominous"
    assert suggestion(done, {}, {}).puzzle.game.genre == "pentominous"
