"""How quickly the app answers, from the key to the updated screen."""

import asyncio
import os
import pty
import select
import subprocess
import sys
import time
from statistics import quantiles
from tempfile import TemporaryDirectory

from textual import events

import tutor
from benchmarks.measure import boards, in_x, report
from tutor.app.screens.play import PlayScreen
from tutor.app.tutor_app import TutorApp
from tutor.puzzle.puzzle import Puzzle
from tutor.teaching.library import collection

HINTS_PER_BOARD = 25


def run() -> None:
    with TemporaryDirectory() as folder:
        os.environ["TUTOR_DATA"] = folder
        first, answer = min(_first_screen(f"{folder}/cache-{number}") for number in range(3))
        report("the first screen, with nothing compiled", in_x(first), "X/4")
        report("the next screen, while the kernels compile", in_x(answer))
        puzzles = [tutor.load(row["board"]) for row in boards("medium")]
        puzzles += [puzzle for puzzle in collection().values() if puzzle.grade == "medium"]
        puzzles += map(tutor.load, ("6x10", "5x12", "scott", "five-cells-12", "pentominous-12"))
        hints, moves = asyncio.run(_played(puzzles))
    report(f"95% of {len(hints):,} hints on {len(puzzles)} boards", in_x(quantiles(hints, n=20)[-1]), "X/100")
    report(f"95% of {len(moves):,} moves, each saved", in_x(quantiles(moves, n=20)[-1]), "X/100")


def _first_screen(cache: str) -> tuple[float, float]:
    """In a real terminal, with an empty cache."""
    ours, theirs = pty.openpty()

    def until(text: bytes) -> float:
        began, seen = time.perf_counter(), b""
        while text not in seen:
            if not select.select([ours], [], [], 60)[0]:
                sys.exit(f"The app never showed {text!r}.")
            seen += os.read(ours, 1 << 16)
        return time.perf_counter() - began

    environment = os.environ | {"TUTOR_CACHE": cache, "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen([sys.executable, "-m", "tutor"], stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        first = until(b"Library")
        time.sleep(3)
        os.write(ours, b"\r")
        answer = until(b"example")
        os.write(ours, b"q")
        until(b"\x1b[?1049l")
    return first, answer


async def _played(puzzles: list[Puzzle]) -> tuple[list[float], list[float]]:
    app, hints, moves = TutorApp(), list[float](), list[float]()

    async def after_key(screen: PlayScreen) -> float:
        began, stage, at = time.perf_counter(), screen.sitting.stage, screen.game.at
        app.post_message(events.Key("h", "h"))
        while (screen.sitting.stage, screen.game.at) == (stage, at):
            await asyncio.sleep(0.001)
        refreshed = asyncio.Event()
        screen.call_after_refresh(refreshed.set)
        await refreshed.wait()
        return time.perf_counter() - began

    async with app.run_test(size=(160, 48)) as pilot:
        await asyncio.to_thread(app.engine.ready.wait)
        for puzzle in puzzles:
            app.open(puzzle)
            await pilot.pause()
            screen = app.screen
            assert isinstance(screen, PlayScreen)
            while screen.game.at < HINTS_PER_BOARD and not screen.game.state.tiling:
                hints.append(await after_key(screen))
                screen.sitting.stage = 3
                moves.append(await after_key(screen))
            await app.pop_screen()
    return hints, moves
