import json
import random
import re

import pytest
from textual import events

import tutor
from tests.piloting import running, tour
from tutor.app.screens.home import HomeScreen
from tutor.app.screens.proof import ProofScreen
from tutor.formats.game_files import read_move
from tutor.proof.game import Game, Move, Refused
from tutor.puzzle.facts import Fact
from tutor.story.frames import hint_frame
from tutor.story.ideas import is_routine

VOTERS = "G.G.G/G...G/...../.G.G./G...G"


def solution(name):
    return next(tutor.tilings(tutor.load(name)))


def game(name, *moves):
    return Game(tutor.load(name), map(read_move, moves))


@pytest.mark.parametrize("name", ["pebble", "sorrel", "arrow"])
@pytest.mark.slow
async def test_solve_by_keys(name):
    async with running(tutor.load(name)) as player:
        (piece, cells), *others = solution(name)
        await player.place_by_keys(piece, cells)
        for _, cells in others:
            path = tour(player.screen.game.puzzle.lattice, cells)
            for at, cell in enumerate(path[1:]):
                if cell not in path[:at]:
                    await player.by_keys("merge", path[at], cell)
        assert player.heading == "Solved!"
        await player.press("enter")
        assert len(player.screen.judged) == len(player.screen.history.moves)
        await player.press("down", "escape", "escape")
        assert isinstance(player.screen, HomeScreen)
        assert len(player.app.progress.wins().keys()) == 1


@pytest.mark.parametrize("name", ["walnut", "arrow"])
@pytest.mark.slow
async def test_solve_by_mouse(name):
    async with running(tutor.load(name)) as player:
        lattice, ((_, last), *others) = player.screen.game.puzzle.lattice, solution(name)
        for _, cells in others:
            await player.drag(tour(lattice, cells))
        assert player.screen.game.at == len(others)
        assert player.heading == "Solved!"
        assert len(last) == player.screen.game.puzzle.pool.unit


@pytest.mark.slow
async def test_walls_alone_win_and_any_tiling_will_do():
    async with running(tutor.load("####/####/##..")) as player:
        await player.click((0, 0), (0, 1))
        await player.click((0, 0), (0, 1))
        assert player.screen.game.state.facts == ()
        for tiling in tutor.tilings(player.screen.game.puzzle):
            one, other = (cells for _, cells in tiling)
            for edge in [(a, b) for a in one for b in other if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]:
                await player.click(*edge)
            assert player.heading == "Solved!"
            await player.press(*"u" * player.screen.game.at)


async def click_on(player, key, value, events_sent=(events.MouseDown, events.MouseUp)):
    """Whatever is on the screen for that piece or orientation."""
    await player.pilot.pause()
    spots = ((x, y) for y in range(player.app.size.height) for x in range(player.app.size.width))
    spot = next(spot for spot in spots if player.screen.get_style_at(*spot).meta.get(key) == value)
    await player.pilot._post_mouse_events(list(events_sent), None, spot, button=1)
    await player.settle()


async def hover_over(player, cells):
    for cell in cells:
        await player.pilot.hover(player.screen.board, player.spot(cell))
        if sorted(player.screen.hand.ghost()) == sorted(cells):
            return cell
    raise AssertionError("the piece cannot be brought there")


@pytest.mark.parametrize(("name", "pieces"), [("5x4", "NPUY"), ("calendar-05-01", None), ("kanoodle", None)])
@pytest.mark.slow
async def test_pieces_are_laid_by_the_mouse_alone(name, pieces):
    puzzle = tutor.load(name, pieces=pieces)
    async with running(puzzle) as player:
        for piece, cells in next(tutor.tilings(puzzle)):
            if player.heading == "Solved!":
                break
            await click_on(player, "piece", piece)
            shape = puzzle.pool.handling.normal(cells)
            await click_on(player, "orientation", player.screen.hand.piece.orientations.index(shape))
            await player.click(await hover_over(player, cells))
        assert player.heading == "Solved!"


async def test_a_piece_is_dragged_from_the_tray_and_lifted_by_a_click():
    async with running(tutor.load("5x4", pieces="NPUY")) as player:
        await click_on(player, "piece", "P", [events.MouseDown])
        await player.pilot.hover(player.screen.board, player.spot((2, 1)))
        await player.pilot.mouse_up(player.screen.board, player.spot((2, 1)))
        (laid,) = player.screen.game.state.facts
        assert (laid.pieces, "b3" in laid.cells) == (("P",), True)
        await player.click((2, 1))
        assert (player.screen.game.state.facts, player.screen.hand.piece.name) == ((), "P")


async def test_the_second_hint_key_skips_the_routine():
    async with running(tutor.load("coral")) as player:
        await player.press("H")
        assert [move.helped for move in player.screen.game.moves] == ["auto"]
        assert "routine moves came first" in player.shown()
        await player.press("H", "H")
        assert player.heading == "Hint: the reason"
        assert not is_routine(player.screen.sitting.hint.step, player.screen.game.state.known)


def stuck_in_several_ways():
    """The P is laid, and what is supposed leaves a string that only a P could cover."""
    stuck = game("4x5", "place P a1 b1 a2 b2 a3", "merge d3 e3", "merge d4 e4")
    stuck.play(Move("suppose", (Fact("merge", ("d3", "d4")),)))
    return stuck


async def test_a_dead_end_with_cases_is_drawn_and_not_told_in_coordinates():
    async with running(stuck_in_several_ways(), size=(160, 48)) as player:
        sitting = player.screen.sitting
        await player.press("d")
        side = " ".join(line[player.screen.board.region.right :] for line in player.visible)
        known, step = sitting.dead_end
        assert player.heading == "A dead end"
        assert (
            len(re.findall(r": (taken|cuts off|\w+ taken|blocks|needs)", side)) == len(hint_frame(known, step).ways) > 1
        )
        assert not re.search(r"[a-f]\d [a-f]\d", side)


async def test_refusals_erasing_undo_and_redo():
    async with running(tutor.load("3x5")) as player:
        await player.press("shift+up")
        assert "no neighbour" in player.shown()
        await player.press(*["shift+right"] * 4, "shift+down")
        assert "more than 5 cells" in player.shown()
        await player.press("u", "u", "y")
        assert len(player.screen.game.state.facts) == 3
        await player.click((0, 1), button=3)
        assert player.screen.game.state.facts == ()
        await player.press("u", "ctrl+down", "shift+down")
        assert "A wall parts b1 from b2" in player.shown()


async def test_a_join_from_afar_by_mouse():
    async with running(tutor.load("3x5")) as player:
        await player.click((1, 1))
        await player.pilot.click(player.screen.board, player.spot((2, 2)), control=True)
        assert player.screen.game.state.facts == (Fact("merge", ("b2", "c3")),)


async def test_suppose_reach_a_dead_end_and_keep_the_opposite():
    async with running(tutor.load("minotaur-s2")) as player:
        await player.press("s")
        await player.click((0, 4), (0, 5))
        assert player.shown("#supposing") in (
            "1. e1 and f1 are in different pieces",
            "1. f1 and e1 are in different pieces",
        )
        await player.press("s")
        await player.click((0, 5), (1, 5))
        await player.press("d")
        assert [fact.kind for fact in player.screen.game.state.facts] == ["split", "merge"]
        await player.press("b")
        assert not player.screen.query_one("#supposing").display
        await player.press("d")
        assert player.heading == "No dead end yet"


async def test_areas_ways_routine_and_the_list():
    async with running(tutor.load("minotaur-p5")) as player:
        await player.walk_to((2, 1))
        await player.press("m")
        assert "An area of 25 cells" in player.shown()
        assert "(6 cells from a1, remainder 1) and (18 cells from e1, remainder 3)" in player.shown()
        await player.press("v")
        assert "to cover b3" in player.shown()
        await player.press("l", "enter")
        assert player.heading == "Hint: the reason"
        await player.press("a")
        assert player.screen.game.moves[0].helped == "auto"


@pytest.mark.slow
async def test_a_mistake_is_admitted_refuted_and_taken_back():
    async with running(game("minotaur-s2", "merge a3 a4")) as player:
        await player.press("c")
        assert player.heading == "Still right"
        await player.by_keys("split", (5, 1), (5, 2))
        await player.by_keys("merge", (0, 4), (0, 5))
        await player.press("c")
        assert player.heading == "Not any more"
        assert "b6" not in player.shown()
        await player.press("n")
        assert isinstance(player.screen, ProofScreen)
        assert "b6 and c6 are in different pieces" in player.shown()
        await player.press("right", "end")
        assert "so b6 and c6 are in one piece" in player.shown()
        await player.press("escape", "g")
        assert player.screen.game.at == 1


@pytest.mark.parametrize(("name", "seed"), [("meadow", 0), ("honey", 1), ("3x5", 2), (VOTERS, 3)])
@pytest.mark.slow_after_first
async def test_hints_alone_lead_from_a_random_position_to_the_end(name, seed):
    chance, start = random.Random(seed), Game(tutor.load(name))
    while start.at < 4:
        cell = chance.randrange(len(start.puzzle.cells))
        edge = start.puzzle.names[cell], start.puzzle.names[chance.choice(start.puzzle.neighbours[cell])]
        try:
            start.play(Move(chance.choice(["state", "suppose"]), (Fact(chance.choice(["merge", "split"]), edge),)))
        except Refused:
            continue
    async with running(start) as player:
        for _ in range(100):
            if player.heading != "Solved!":
                await player.press("h")
                assert player.heading in ("Hint: where to look", "Hint: a wrong move")
                await player.press("h", "h", "h")
        assert player.screen.game.state.tiling


@pytest.mark.slow
async def test_a_game_is_taken_up_where_it_was_left_and_can_be_exported(run, tmp_path):
    async with running(tutor.load("larch")) as player:
        await player.press("a", "h", "h", "h", "h", "u")
        left = player.screen.game
    async with running() as player:
        await player.choose("Continue")
        assert player.screen.game.moves == left.moves
        assert player.screen.game.at == left.at
        await player.press("e")
        await player.choose("Game")
        player.screen.query_one("Input").value = str(tmp_path / "game.json")
        await player.press("enter")
        await player.settle()
    hinted = json.loads(run("hint", tmp_path / "game.json", "--json").out)
    assert hinted["rule"] == left.moves[-1].helped


@pytest.mark.slow
async def test_the_gerrymander_game_keeps_the_tally():
    async with running(tutor.load(VOTERS)) as player:
        await player.drag([(0, column) for column in range(5)])
        await player.drag([(1, 0), (2, 0)])
        assert [line.rstrip() for line in player.tray] == ["Green 1 of 3, purple 0", "a1  3 G, 2 p won", "a2  1 G, 1 p"]
        await player.press("x")
        for _, cells in solution(VOTERS)[1:]:
            await player.drag(tour(player.screen.game.puzzle.lattice, cells))
        assert player.heading == "Solved!"
        assert player.tray[0].rstrip() == "Green 3 of 3, purple 2"
    async with running(start="gerrymander") as player:
        await player.pilot.pause()
        await player.settle()
        assert tutor.count(player.screen.game.puzzle).tilings > 0
