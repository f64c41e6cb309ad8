import pytest

import tutor
from tests.boards import explained
from tests.piloting import running, until
from tutor.app.widgets.outline import Outline
from tutor.proof.model import told
from tutor.story.narrative import Story
from tutor.teaching.watching import watch_story

LARGE = 160, 48


@pytest.mark.slow
async def test_pick_a_puzzle_and_step_to_the_end():
    async with running() as player:
        await player.choose("Library")
        await player.press("left")
        assert player.screen.entry.subject.grade == ""
        while player.screen.entry.subject.title != "First strings":
            await player.press("down")
        await player.press("t", "right")
        assert player.shown().startswith("Routine from start to finish\n\n1")
        await player.press("u")
        step = player.screen.reading.stop.frames[0].step
        assert step.caption in player.shown()
        await player.press("F")
        assert step.text in player.shown()
        assert any(look.mark for look in player.screen.board.scene.looks.values())
        await player.press(*["right"] * 5)
        assert "only tiling" in player.shown()
        assert [name for line in player.tray for name in line.split() if "(" in name] == ["(F)", "(P)"]


async def test_routine_moves_appear_one_after_another(monkeypatch):
    monkeypatch.setattr("tutor.app.screens.proof.MOVE_SECONDS", 0.01)
    async with running(explained("five-cells-05"), is_animated=True) as player:
        screen, seen = player.screen, []
        at, stop = max(enumerate(screen.reading.stops), key=lambda entry: len(entry[1].stages))
        screen.action_jump(at - 1)
        show = screen.board.show
        monkeypatch.setattr(
            screen.board, "show", lambda scene, scale: (seen.append(len(scene.moves)), show(scene, scale))
        )
        await player.press("right")
        await until(lambda: not screen.to_come[1:], seconds=30)
        assert len(seen) == len(stop.stages) > 4
        assert seen == sorted(seen)
        assert seen[0] < seen[-1] == len(stop.scene().moves)


async def test_going_on_first_shows_the_moves_that_are_still_to_come(monkeypatch):
    monkeypatch.setattr("tutor.app.screens.proof.MOVE_SECONDS", 1000)
    async with running(explained("first-strings"), is_animated=True) as player:
        await player.press("right", "right")
        assert player.screen.reading.at == 1
        assert all(look.is_finished for look in player.screen.board.scene.looks.values())


@pytest.mark.parametrize("name", ["coral", "minotaur-s2", "pentominous-09"])
def test_the_boards_tell_every_step_and_unfold_where_they_are(name):
    watch = watch_story(Story(proof := explained(name)))
    for step in told(proof.steps):
        assert any(stop.tells(step.id) for stop in watch.stops)
    for at in range(len(watch.stops)):
        watch.at = at
        first = watch.stop.frames[0]
        watch.fold_or_unfold()
        assert watch.stop.tells(first.step.id, first.kind == "closing") if first.step else not watch.stop.frames[0].step
        watch.fold_or_unfold()
        assert watch.at <= at


@pytest.mark.parametrize("is_unfolded", [False, True])
async def test_into_over_and_out_of_a_supposition_and_why(is_unfolded):
    async with running(explained("minotaur-s2")) as player:
        watch = player.screen.reading
        await player.press(*["u"] * is_unfolded)
        while not watch.stop.frames[0].opens:
            await player.press("right")
        opening, supposition = watch.at, watch.stop.frames[0].step
        assert player.shown("#supposing").startswith(str(watch.stop.picture.number))
        await player.press("down")
        assert watch.stop.tells(supposition.id, is_closing=True)
        closing = watch.at
        await player.press("up")
        assert watch.at == opening
        await player.press("right", "o", "o", "o")
        assert watch.at == closing
        await player.press("G", "left")
        asked = watch.stop
        await player.press("w", "enter")
        assert any(watch.stop.tells(used) or watch.stop.tells(used, True) for it in asked.frames for used in it.uses)
        await player.press("r")
        assert watch.stop is asked


async def test_the_outline_lists_ideas_with_their_roles_and_jumps():
    async with running(explained("coral"), size=LARGE) as player:
        pictures, shown = player.screen.reading.pictures, "\n".join(player.visible)
        first = next(it for it in pictures if it.role == "break-in")
        assert f"{first.number} ▶ break-in {first.title[:20]}" in shown
        assert sum("★ crux" in str(option.prompt) for option in player.screen.outline.options) == 1
        await player.pilot.click(Outline, offset=(6, first.number))
        assert player.screen.reading.stop.picture is first


async def test_a_claimed_piece_is_gone_from_the_tray():
    async with running(explained("coral"), size=LARGE) as player:
        await player.press("right", "right")
        assert not any(look.is_finished and look.label == "P" for look in player.screen.board.scene.looks.values())
        assert any("(P)" in line for line in player.tray)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), LARGE])
@pytest.mark.parametrize("name", ["coral", "minotaur-s2", "pollen"])
@pytest.mark.slow_after_first
async def test_the_tree_opens_fitted_at_the_place_that_was_left(name, size):
    async with running(explained(name), size=size) as player:
        await player.press("right", "right", "right", "right")
        proof, number = player.screen, player.screen.reading.stop.picture.number
        await player.press("t")
        await player.pilot.pause()
        tree = player.screen
        assert tree.chosen.pictures[0] <= number <= tree.chosen.pictures[1]
        assert tree.query_one("VerticalScroll").max_scroll_y == 0
        assert any("● solved" in line for line in player.visible)
        assert len(tree.drawn.boxes) > 6
        await player.press("right", "enter")
        assert proof.reading.stop.picture.number == tree.chosen.pictures[0]
        await player.press("t")
        await player.pilot.click("#tree", offset=(3, 1))
        await player.settle()
        assert (player.screen, proof.reading.at) == (proof, 0)


async def test_the_tree_folds_and_unfolds():
    async with running(tutor.load("minotaur-s2"), start="watch", size=LARGE) as player:
        await player.press("t")
        whole = len(player.screen.drawn.boxes)
        await player.press("minus")
        assert len(player.screen.drawn.boxes) < whole
        assert "folded into" in player.visible[0]
        await player.press("+")
        assert len(player.screen.drawn.boxes) == whole
