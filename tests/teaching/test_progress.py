import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import tutor
from tutor.formats.game_files import read_move
from tutor.proof.game import Game
from tutor.teaching.progress import Progress, Record, Slot

FIXTURES = Path(__file__).parent.parent / "fixtures"
PLAYER = """
import tutor
from tutor.teaching.progress import Progress, Slot
from tutor.formats.game_files import read_move
from tutor.proof.game import Game

progress, game, slot = Progress(print), Game(tutor.load("3x5")), Slot()
while True:
    game.play(read_move("abandon" if game.at % 2 else "suppose merge a1 a2"))
    progress.save(game, slot)
    progress.note([("pocket", "alone")])
    print(game.at, flush=True)
"""


@pytest.fixture
def opened():
    """Opens the store, and gathers what it warns of."""
    stores = []

    def open_store():
        stores.append(Progress(open_store.warnings.append))
        return stores[-1]

    open_store.warnings = []
    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def stored(data_folder):
    data_folder.mkdir()
    with closing(sqlite3.connect(data_folder / "progress.db")) as connection:
        connection.executescript((FIXTURES / "progress-1.sql").read_text())
    return data_folder / "progress.db"


@pytest.mark.slow
def test_two_apps_killed_at_once_lose_no_finished_move(opened):
    apps = [subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    begun = [[app.stdout.readline() for _ in range(15)] for app in apps]
    for app in apps:
        app.kill()
    finished = sorted(int([*lines, *app.communicate()[0].split()][-1]) for lines, app in zip(begun, apps, strict=True))
    progress = opened()
    saved = sorted(progress.resume(game.id)[0].at for game in progress.unfinished())
    assert [0 <= moves - told <= 1 for moves, told in zip(saved, finished, strict=True)] == [True, True]
    assert 0 <= progress.records()["pocket"].alone - sum(finished) <= 2
    assert opened.warnings == []


def test_one_game_in_two_apps_becomes_two(opened):
    one, other = opened(), opened()
    one.save(Game(tutor.load("3x5")), Slot())
    for (game, slot), progress, move in [(one.resume(1), one, "merge a1 a2"), (other.resume(1), other, "split a1 a2")]:
        game.play(read_move(move))
        progress.save(game, slot)
    assert sorted(one.resume(game.id)[0].state.facts[0].kind for game in one.unfinished()) == ["merge", "split"]


def test_a_store_and_a_game_of_the_first_version_open(opened, stored, run):
    progress = opened()
    game, _ = progress.resume(progress.unfinished()[0].id)
    assert game.at == 5
    assert len(game.moves) == 6
    assert len(game.state.supposed) == 1
    assert progress.finished_lessons() == {"pocket"}
    assert progress.records() == {"pocket": Record(1, 0, 1)}
    assert len(progress.wins().keys()) == 1
    assert opened.warnings == []
    assert run("hint", FIXTURES / "game-1.json").status == 0


@pytest.mark.parametrize(
    "damage", [lambda raw: b"junk" * 100, lambda raw: raw[:5000], lambda raw: raw[:8192] + b"\xff" * 16000]
)
def test_a_damaged_store_is_set_aside(opened, stored, damage):
    stored.write_bytes(broken := damage(stored.read_bytes()))
    opened().finish_lesson("strings")
    assert stored.with_name("progress-damaged-1.db").read_bytes() == broken
    assert opened().finished_lessons() == {"strings"}
    assert ["progress-damaged-1.db" in warning for warning in opened.warnings] == [True]


def test_a_newer_store_is_left_alone(opened, stored):
    with closing(sqlite3.connect(stored)) as connection:
        connection.executescript("UPDATE format SET name = 'tutor-progress/4'")
    before, progress = stored.read_bytes(), opened()
    progress.finish_lesson("strings")
    assert stored.read_bytes() == before
    assert progress.finished_lessons() == {"strings"}
    assert ["tutor-progress/4, from a newer version" in warning for warning in opened.warnings] == [True]


def test_with_nowhere_to_save_it_says_so(opened, data_folder):
    data_folder.touch()
    assert opened().unfinished() == []
    assert "not being saved" in opened.warnings[0]


def test_puzzles_that_differ_only_in_their_pieces_have_their_own_games():
    shapes = "board: 2x3\nshapes: {A: '%s'}\n"
    texts = [shapes % "###", shapes % "##/#.", shapes % "##/#." + "counts: {A: 2}", shapes % "###" + "lattice: hex"]
    texts += [shapes % "###/#..", shapes % "###/#.." + "flips: false"]
    assert len({tutor.load(text).key for text in texts}) == len(texts)


def test_a_statement_that_sqlite_refuses_is_no_damage(data_folder):
    warnings = []
    Progress(warnings.append).finish_lesson("pocket")
    with closing(sqlite3.connect(data_folder / "progress.db")) as connection:
        connection.execute("ALTER TABLE techniques RENAME TO other")
    Progress(warnings.append).note([("pocket", "alone")])
    assert "not being saved" in warnings[0]
    assert [path.name for path in data_folder.iterdir()] == ["progress.db"]
