import pytest

from tests.piloting import running
from tutor.app.screens import editor, lessons, play, proof, tree
from tutor.app.tutor_app import TutorApp

# macOS's Terminal keeps these for itself, or sends them as plain arrows.
UNSENT = ("shift+", "ctrl+", "home", "end", "page")


@pytest.mark.parametrize(
    "screen",
    [TutorApp, editor.EditorScreen, lessons.ExerciseScreen, play.PlayScreen, proof.ProofScreen, tree.TreeScreen],
)
def test_every_action_has_a_plain_key(screen):
    own = [kind for kind in screen.__mro__ if kind.__module__.startswith("tutor")]
    keys = [(one.action, key) for kind in own for one in vars(kind).get("BINDINGS", []) for key in one.key.split(",")]
    plain = {action for action, key in keys if not key.startswith(UNSENT)}
    # A join or a wall is also its letter and then a direction.
    assert {action for action, _ in keys if not action.startswith("mark(")} == plain


@pytest.mark.slow
async def test_the_editor_is_resized_by_plain_keys():
    async with running() as player:
        await player.choose("Your own", "editor")
        await player.press("right_square_bracket", "minus", "minus")
        assert player.screen.sheet.box == (5, 9)
