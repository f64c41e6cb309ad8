from dataclasses import replace
from threading import Event

import pytest
from textual import events
from textual.command import CommandList
from textual.widgets import Footer, Input, Select

import tutor
from tests.boards import AWKWARD_TITLE, explained
from tests.piloting import Player, running, until
from tests.solvers import games
from tutor.app.tutor_app import TutorApp
from tutor.app.widgets.dialogs import HelpPage
from tutor.genres import GENRES
from tutor.puzzle.facts import Fact
from tutor.reasoning.profiles.profile import load_profile
from tutor.teaching.engine_thread import Engine
from tutor.teaching.progress import Slot
from tutor.workshop.draft_reports import draft_reports
from tutor.workshop.samples import large_puzzle


async def saved_as(player, path):
    player.screen.query_one(Input).value = str(path)
    await player.press("enter")
    await player.settle()


@pytest.mark.slow
async def test_think_longer_and_export_in_every_format(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.app.screens.proof.FIRST_THINKING_SECONDS", 1)
    async with running(explained("minotaur-p5", method="pieces")) as player:
        before = player.screen.story.proof.figures.load
        await player.press("l")
        assert player.screen.story.proof.figures.load < before
        await player.press("e")
        lines = player.screen.lines
        await player.press("escape")
        for number, line in enumerate(lines):
            await player.press("e")
            await player.choose(line)
            await saved_as(player, tmp_path / f"{number}{line.split()[0]}")
        assert len([path for path in tmp_path.glob("*.*") if path.stat().st_size > 50]) == len(lines) == 21
        await player.press("e", "enter")
        await saved_as(player, next(tmp_path.glob("0.*")))
        assert "exists" in player.shown("#problem")


async def test_typing_a_puzzle_and_a_mistake():
    async with running() as player:
        await player.choose("Your own", "Open")
        await saved_as(player, "[b]")
        assert "'[b]' is no file" in player.shown("#problem")
        await saved_as(player, "2x5")
        await player.press("d")
        assert player.heading == "No tiling"


async def test_a_title_stays_text():
    async with running(replace(tutor.load("3x5"), title=AWKWARD_TITLE)) as player:
        assert player.screen.query_one(".title").render().plain == AWKWARD_TITLE
        await player.press("shift+right", "escape")
        await player.settle()
        assert AWKWARD_TITLE in str(player.screen.query_one("OptionList").options[0].prompt)


@pytest.mark.parametrize("board", ["scott", "tetrahex-parallelogram", "hexiamond-rhombus", "3x20", "9x9", "5x13"])
@pytest.mark.parametrize("start", ["", "watch"])
@pytest.mark.slow_after_first
async def test_boards_fit_80_by_24(board, start):
    async with running(tutor.load(board), start=start) as player:
        await player.pilot.pause()
        pane, footer = player.screen.query_one("#board"), player.screen.query_one(Footer)
        assert pane.max_scroll_x == 0
        assert pane.max_scroll_y == 0
        assert footer.max_scroll_x == 0
        for widget in (*(tray for tray in player.screen.trays if tray.lines), player.screen.words_pane):
            region = widget.region
            assert region.area > 0
            assert player.screen.region.contains_region(region)


async def test_the_app_answers_before_the_engine_is_ready(monkeypatch):
    monkeypatch.setattr(Engine, "start", lambda self: None)
    async with TutorApp(tutor.load("scott")).run_test() as pilot:
        screen = pilot.app.screen
        await pilot.press("h")
        await until(lambda: "Starting the engine" in Player(pilot).visible[0], seconds=30)
        await pilot.press("shift+right", "question_mark")
        assert screen.game.at == 1
        assert (screen.task_in_hand) is None
        assert isinstance(pilot.app.screen, HelpPage)
        assert "Am I still right?" in pilot.app.screen.text
        await until(lambda: not pilot.app.engine.busy, seconds=30)


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (lambda: replace(explained("minotaur-p5"), outcome="solved"), "This proof is not valid"),
        (lambda: tutor.load("12x12"), "144 cells"),
    ],
)
async def test_what_cannot_be_shown_is_explained(subject, message):
    async with running(subject(), start="watch") as player:
        await player.pilot.pause()
        assert message in player.shown()


async def test_the_palette_and_the_themes():
    async with running(tutor.load("minotaur-p5")) as player:
        screen = player.screen
        await player.press("ctrl+p", "pageup", "pagedown")
        await player.pilot.press(*"Auto")
        found = player.screen.query_one(CommandList)
        await until(lambda: found.highlighted == 0 and "Auto" in str(found.options[0].prompt), seconds=30)
        await player.pilot.press("enter")
        await until(lambda: screen.game.at == 1, seconds=30)
        await player.press("ctrl+t")
        assert not player.app.current_theme.dark


async def test_a_new_puzzle_to_order():
    async with running() as player:
        await player.choose("Your own", "New puzzle")
        grade, _, count, _ = player.screen.query(Select)
        grade.value, count.value = "intro", "4"
        await player.pilot.click("Button")
        await player.settle()
        puzzle = player.screen.game.puzzle
        assert puzzle.grade == "intro"
        assert len(puzzle.cells) == 20
        assert tutor.count(puzzle).tilings == 1


async def test_progress_is_shown_beside_what_is_known_and_goes_when_the_work_ends(monkeypatch):
    may_end = Event()

    def slow_to_end(puzzle, report):
        yield next(draft_reports(puzzle, report))
        report("Pondering")
        may_end.wait(60)

    monkeypatch.setattr("tutor.workshop.draft_reports.draft_reports", slow_to_end)
    async with running() as player:
        await player.choose("Your own", "Board editor")
        await player.drag([(0, column) for column in range(4)])
        await player.pilot.press("right", "space")
        await until(lambda: "Pondering" in player.visible[0], seconds=60)
        assert "Board editor" in player.visible[0]
        assert "Exactly one tiling" in "".join(player.visible)
        may_end.set()
        await player.settle()
        await player.pilot.pause()
        assert "Pondering" not in player.visible[0]
        assert "Exactly one tiling" in "".join(player.visible)


@pytest.mark.slow
async def test_the_editor_tells_none_one_or_several(tmp_path):
    async with running() as player:
        await player.choose("Your own", "Board editor")
        await player.drag([(0, column) for column in range(5)])
        assert player.shown().startswith("Exactly one")
        await player.press("down", "space")
        assert "multiple of 5" in player.shown()
        await player.drag([(1, column) for column in range(4)])
        assert player.shown().startswith("No tiling.")
        await player.drag([(2, column) for column in range(5)])
        assert player.shown().startswith("Several")
        await player.press("e")
        await saved_as(player, tmp_path / "mine.yaml")
    assert tutor.count(tutor.load(tmp_path / "mine.yaml")).tilings == 28


@pytest.mark.slow
@pytest.mark.parametrize(
    ("presses", "genre", "clue", "width"),
    [(3, "Tetrominous", "I", 4), (4, "Four Cells", "3", 4), (5, "Six Cells", "3", 6)],
)
async def test_the_editor_takes_the_clues_of_each_genre(tmp_path, presses, genre, clue, width):
    async with running() as player:
        await player.choose("Your own", "Board editor")
        await player.drag([(0, column) for column in range(width)])
        await player.press(*"g" * presses, clue)
        assert player.shown().startswith("Exactly one")
        await player.press("e")
        await saved_as(player, tmp_path / "mine.yaml")
        await player.press("T" if clue == "I" else "2")
        assert player.shown().startswith("No tiling.")
    saved = tutor.load(tmp_path / "mine.yaml")
    assert (saved.heading, list(saved.game.clue_at.values())) == (genre, [clue])


@pytest.mark.slow
async def test_heuristics_are_changed_measured_tuned_and_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.app.screens.heuristics.GENERATIONS", 1)
    monkeypatch.setattr("tutor.app.screens.heuristics.TRAINING", 3)
    async with running(heuristic="by-eye") as player:
        await player.choose("More", "Heuristics")
        await player.settle()
        screen = player.screen
        await player.choose("only-way")
        assert "only-way" in screen.profile.rules
        await player.choose("bottleneck")
        assert screen.load_now != screen.first_load
        await player.choose("most_ways")
        await player.press("left", "t")
        await player.settle()
        await player.press("s")
        await saved_as(player, tmp_path / "mine.yaml")
    saved = load_profile(tmp_path / "mine.yaml")
    assert saved.most_ways == 11
    assert "bottleneck" not in saved.rules
    assert saved.weights != load_profile("by-eye").weights


@pytest.mark.slow
async def test_a_player_fits_their_own_games_and_drills_what_they_overlook(monkeypatch):
    monkeypatch.setattr("tutor.workshop.attention_fitting.SELDOM_TAKEN", 1)
    async with running(heuristic="plain") as player:
        await player.choose("More", "Heuristics")
        await player.settle()
        for game in games(8):
            player.app.progress.save(game, Slot())
        await player.press("g")
        await player.settle()
        await until(lambda: "In 8 games" in "".join(player.visible), 20)
        assert "Drill what I overlook" in "".join(player.visible)
        await player.press("enter")
        assert "Drill: what you overlook" in "".join(player.visible)


async def test_walking_the_links_of_a_class():
    async with running() as player:
        await player.choose("More", "Related solutions")
        assert "a cube" in player.shown("#about")
        await player.choose("tetrahedron")
        first = player.screen.inside[1]
        await player.press("down")
        assert sum(look.lit for look in player.screen.query_one("BoardView").scene.looks.values()) == 15
        await player.press("enter")
        await player.settle()
        assert player.screen.inside[1] != first
        await player.press("escape", "r")
        assert len(player.screen.groups) == 31


async def test_a_draft_outlasts_the_editor_and_the_app():
    async with running() as player:
        await player.choose("Your own", "Board editor")
        await player.press("g", "f", "F", "right", "w", "down", "escape", "enter")
        drawn = player.screen.puzzle
        assert (drawn.game.clues, drawn.given) == ((((0, 0), "F"),), (Fact("split", ("b1", "b2")),))
    async with running() as player:
        await player.choose("Your own", "Board editor")
        assert (player.screen.puzzle, "56 cells, Pentominous" in "".join(player.visible)) == (drawn, True)
        await player.press("f")
        assert "Draw a board" in "".join(player.visible)
        await player.press("u")
        assert player.screen.puzzle == drawn


@pytest.mark.slow
async def test_a_puzzle_is_pasted_into_the_editor_and_only_its_clues_are_letters():
    async with running(size=(120, 36)) as player:
        await player.choose("Your own", "Board editor")
        for text in ("calendar", "pentominous-05"):
            player.app.post_message(events.Paste(text))
            await player.pilot.pause()
        await player.settle()
        assert "takes only cells" in next(iter(player.app._notifications)).message
        assert "Exactly one tiling" in "".join(player.visible)
        labels = {cell: look.label for cell, look in player.screen.board.scene.looks.items() if look.label}
        assert labels == tutor.load("pentominous-05").game.clue_at


@pytest.mark.slow
async def test_on_a_small_screen_a_large_boards_hint_is_in_view_with_its_letters():
    async with running(large_puzzle(GENRES["five-cells"], (15, 20), 0)) as player:
        await player.press("H")
        board, (cell,) = player.screen.board, map(player.cell, player.screen.sitting.hint.focus[:1])
        await player.pilot.pause()
        assert board.scale.columns >= 4
        assert board.scrollable_content_region.reset_offset.contains_point(player.spot(cell))


@pytest.mark.slow
async def test_the_idea_key_does_not_solve_a_board_that_is_all_routine():
    async with running(tutor.load("five-cells-01")) as player:
        await player.press("H")
        assert (player.screen.game.at, "No idea is needed" in "".join(player.visible)) == (0, True)
        await player.press("a", "a")
        assert player.heading == "Solved!"
