import re

import pytest

import tutor
from tests.boards import explained
from tests.piloting import running
from tutor.app.layout import arranged
from tutor.drawing.backends.terminal.board import extent, scales_for, text_board
from tutor.drawing.backends.terminal.panels import width_of
from tutor.drawing.scene import placed_scene

LARGE = 160, 48


@pytest.mark.parametrize(
    ("board", "columns"),
    [("five-cells-05", 10), ("6x10", 10), ("5x12", 10), ("4x15", 10), ("7x12", 10), ("7x15", 10), ("10x10", 6)],
)
def test_cells_grow_to_fill_a_large_screen(board, columns):
    assert arranged(placed_scene(tutor.load(board)), 160, 46).scale.columns >= columns


@pytest.mark.parametrize("board", ["pollen", "prism"])
def test_hexagons_and_triangles_grow_too(board):
    scene = placed_scene(tutor.load(board))
    assert arranged(scene, 160, 46).scale.lines >= 2 * arranged(scene, 80, 22).scale.lines


@pytest.mark.parametrize("board", ["coral", "pollen", "prism", "calendar-05-01", "pentominous-12"])
def test_a_board_takes_no_more_room_than_it_says_at_any_size(board):
    scene = placed_scene(tutor.load(board))
    for scale in scales_for(scene):
        drawn, (columns, lines) = text_board(scene, scale), extent(scene, scale)
        assert width_of(drawn.lines) <= columns
        assert len(drawn.lines) <= lines
        assert {cells[0] for cells in drawn.targets.values() if not cells[1:]} == set(scene.looks)


@pytest.mark.slow
async def test_a_large_board_scrolls_with_the_cursor_and_keeps_its_letters_and_numbers():
    async with running(tutor.load("16x20")) as player:
        assert not re.search(r"^ ?16 ", "\n".join(player.visible), re.MULTILINE)
        await player.press(*["down"] * 15, *["right"] * 19)
        (line,) = (line for line in player.visible if "▐·▌" in line)
        assert line.startswith("16 ")
        assert player.visible[1][line.index("▐") + 1] == "t"
        await player.click((15, 18), (15, 19))
        assert player.screen.game.state.facts[0].cells in (("s16", "t16"), ("t16", "s16"))


@pytest.mark.slow
async def test_a_large_board_scrolls_to_the_step_shown():
    async with running(explained("coral")) as player:
        await player.press("right", "right")
        assert any(line.lstrip().startswith("11 ") for line in player.visible)
        await player.press("left")
        assert any("P²══P" in line for line in player.visible)


async def test_without_colour_each_kind_of_mark_has_its_own_characters(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(tutor.load("ember"), size=LARGE) as player:
        await player.press("shift+right", "w", "down", "down", "down", "s", "shift+down", "shift+right")
        board = "\n".join(line[: player.screen.board.region.right] for line in player.visible[:-1])
        for marks in ("○───", "━━━", "?", "╎", "○╌╌╌", "█▀▀"):
            assert marks in board
        await player.press("u", "u", "u", "u", "h", "h", "h")
        assert any("║" in line or "═" in line for line in player.visible)


async def test_both_themes_draw_the_board_on_their_own_ground():
    async with running(tutor.load("ember")) as player:
        grounds = []
        for _ in range(2):
            x, y = player.spot((4, 3)) + player.screen.board.region.offset
            grounds.append(sum(player.screen.get_style_at(x, y).bgcolor.get_truecolor()))
            await player.press("T")
            await player.pilot.pause()
        assert grounds[0] < 200 < 700 < grounds[1]
