import asyncio
from dataclasses import replace
from threading import Event

import pytest

import tutor
from tests.boards import explained
from tutor.app.board_view import BoardView
from tutor.app.engine import Engine
from tutor.app.help_screen import HelpScreen
from tutor.app.library_screen import LibraryScreen
from tutor.app.outline import Outline
from tutor.app.tutor_app import TutorApp

SMALL = (80, 24)


async def settled(pilot):
    await pilot.pause()
    while pilot.app.screen.work.result is None:
        await asyncio.sleep(0.02)
    await pilot.pause(0.15)
    return pilot.app.screen


def shown(screen, name):
    return str(screen.query_one(name).content)


async def test_pick_a_puzzle_and_step_to_the_end():
    async with TutorApp().run_test(size=SMALL) as pilot:
        await pilot.press("enter")
        screen = await settled(pilot)
        assert screen.puzzle.title == "First strings"
        await pilot.press("right")
        assert shown(screen, "#reason").startswith(screen.frame.step.text)
        assert any(look.lit for look in screen.query_one(BoardView).scene.looks.values())
        await pilot.press(*["right"] * 10)
        assert "only tiling" in shown(screen, "#reason")
        assert shown(screen, "#tray") == "(F) I L N (P) T U V W X Y Z"
        await pilot.press("left", "home")
        assert screen.at == 0
        await pilot.press("escape")
        assert isinstance(pilot.app.screen, LibraryScreen)


async def test_into_over_and_out_of_a_supposition():
    async with TutorApp(explained("minotaur-area")).run_test(size=SMALL) as pilot:
        screen = await settled(pilot)
        opening = next(at for at, frame in enumerate(screen.frames) if frame.supposing)
        await pilot.press(*["right"] * opening)
        supposition = screen.frame.step
        assert shown(screen, "#supposing").startswith(f"{supposition.id}. ")
        await pilot.press("down")
        assert (screen.frame.kind, screen.frame.step) == ("closing", supposition)
        assert not screen.query_one("#supposing").display
        await pilot.press("up")
        assert screen.at == opening
        await pilot.press("right")
        await pilot.pause()
        assert screen.query_one(Outline).cursor_node.data is screen.frame.step is supposition.steps[0]
        while screen.frame.supposing:
            await pilot.press("o")
        assert (screen.frame.kind, screen.frame.step) == ("closing", supposition)


async def test_clicking_the_outline_jumps():
    async with TutorApp(tutor.load("minotaur-p5")).run_test(size=SMALL) as pilot:
        screen = await settled(pilot)
        await pilot.click(Outline, offset=(4, 2))
        assert screen.frame.step.id == 2


async def test_typing_a_puzzle_and_a_mistake():
    async with TutorApp().run_test(size=SMALL) as pilot:
        await pilot.press("tab", *"[b]", "enter")
        assert "'[b]' is no file" in shown(pilot.app.screen, "#problem")
        await pilot.press("ctrl+u", *"2x5", "enter")
        screen = await settled(pilot)
        await pilot.press("end")
        assert "has no tiling" in shown(screen, "#reason")


@pytest.mark.parametrize("board", ["scott", "tetrahex-parallelogram", "hexiamond-rhombus", "3x20", "9x9", "5x13"])
async def test_boards_fit_80_by_24(board):
    async with TutorApp(tutor.load(board)).run_test(size=SMALL) as pilot:
        screen = await settled(pilot)
        pane = screen.query_one("#board")
        assert (pane.max_scroll_x, pane.max_scroll_y) == (0, 0)
        for name in ("#tray", "#reason-pane", "Outline"):
            region = screen.query_one(name).region
            assert region.area > 0
            assert screen.region.contains_region(region)


async def test_the_app_answers_while_the_engine_works(monkeypatch):
    working = Event()

    def endless(self, puzzle, task):
        while True:
            task.report("Reasoning")
            working.set()
            Event().wait(0.01)

    monkeypatch.setattr(Engine, "_explained", endless)
    async with TutorApp(tutor.load("scott")).run_test(size=SMALL) as pilot:
        await asyncio.to_thread(working.wait)
        await pilot.pause(0.15)
        assert shown(pilot.app.screen, "#reason") == "Reasoning…"
        await pilot.press("right", "question_mark")
        assert isinstance(pilot.app.screen, HelpScreen)
        await pilot.press("escape", "escape")
        await pilot.pause(0.3)
        assert not pilot.app.engine.busy


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (lambda: replace(explained("minotaur-p5"), outcome="solved"), "This proof is not valid"),
        (lambda: tutor.load("12x12"), "144 cells"),
    ],
)
async def test_what_cannot_be_shown_is_explained(subject, message):
    async with TutorApp(subject()).run_test(size=SMALL) as pilot:
        assert message in shown(await settled(pilot), "#reason")
