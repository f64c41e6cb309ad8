"""Ctrl-C, a closed pipe and an unwritable output, on every command that can take long."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios
from pathlib import Path

import pytest

from tutor.formats.loading import Reading, load_all

# Progress is due at once, so that a test need not wait for it.
EAGER = "from tutor.cli import console, main; console.IN_PIPE = 0; main.main()"
ENDLESS = [
    "count 10x20 --repeat",
    "explain sollbruchstelle --no-oracle",
    "generate --piece-count 12 --box 8x8 --budget 1000000",
    "census 8x9 --piece-count 12",
    "census 8x9 --piece-count 12 --sample 10000000",
    "tune -o profile.yaml --threads 2",
    "twins pentominoes --size 3",
    "soak --threads 1",
    "rectangles heptiamonds",
    "gerrymander new --grade fiendish",
]
WRITING = [
    "explain 3x5 -o x.html",
    "tree 3x5 -o x.svg",
    "draw 3x5 -o x.svg",
    "print 3x5 -o x.pdf",
    "handout -o x.pdf",
    "generate -o x.yaml",
    "boards census.db -o x.yaml",
    "tune -o x.yaml",
    "classes 3x5 -o x.svg",
    "twins pentiamonds -o x.svg",
    "gerrymander new -o x.yaml",
    "gerrymander census -o x.svg",
]


def started(words, folder, **options):
    line = [sys.executable, "-c", EAGER, *words.split()]
    return subprocess.Popen(
        line, cwd=folder, stderr=subprocess.PIPE, text=True, **{"stdout": subprocess.PIPE} | options
    )


@pytest.mark.slow
@pytest.mark.parametrize("words", ENDLESS)
def test_ctrl_c(words, tmp_path):
    with started(words, tmp_path) as process:
        try:
            assert process.stderr.readline()
            process.send_signal(signal.SIGINT)
            _, said = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert "Traceback" not in said
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", ["solve 10x10 --repeat --all", "generate --piece-count 3 --boards 999 --threads 2"])
@pytest.mark.slow_after_first
def test_a_closed_pipe(words, tmp_path):
    with started(words, tmp_path) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert "Traceback" not in process.stderr.read()
        assert process.wait(60) == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_disk(tmp_path):
    with Path("/dev/full").open("w") as full, started("explain 3x5", tmp_path, stdout=full) as process:
        said = process.stderr.read()
    assert process.returncode == 1
    assert said.splitlines()[-1] == "tutor: cannot write the output: No space left on device"


@pytest.mark.parametrize("words", WRITING)
def test_an_unwritable_output_is_refused_before_the_work(run, tmp_path, words):
    result = run(*words.replace("-o ", f"-o {tmp_path}/missing/").split())
    assert result.status == 2
    assert result.out == ""
    assert "folder is missing" in result.err


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("output", ["folder", "all.yaml"])
def test_a_kill_or_a_closed_terminal_keeps_the_boards(tmp_path, number, output):
    with started(f"generate --piece-count 3 --boards 5000 --threads 1 --json -o {output}", tmp_path) as process:
        made = [process.stdout.readline() for _ in range(3)]
        process.send_signal(number)
        process.communicate(timeout=60)
    assert process.returncode == 130
    assert len(load_all(tmp_path / output, Reading())) >= len(made)


@pytest.mark.slow
def test_a_killed_worker_ends_the_command_and_keeps_the_boards(tmp_path):
    import psutil

    with started("generate --piece-count 4 --boards 5000 --threads 2 --json -o all.yaml", tmp_path) as process:
        process.stdout.readline()
        next(child for child in psutil.Process(process.pid).children() if "spawn_main" in str(child.cmdline())).kill()
        _, said = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "a worker was killed" in said
    assert load_all(tmp_path / "all.yaml", Reading())


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("list >&-", 1, "tutor: cannot write the output: it is closed\n"),
        ("count - <&-", 2, "tutor: standard input: cannot read it: it is closed\n"),
        ("draw 3x5 -o board.svg <&- >&- 2>&-", 0, ""),
        ("count nonsense 2>&-", 2, ""),
    ],
)
@pytest.mark.slow_after_first
def test_closed_streams(tmp_path, words, status, said):
    done = subprocess.run(
        f"{sys.executable} -m tutor {words}", shell=True, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stderr == said
    assert done.stdout == ""
    assert done.returncode == status


def test_a_kill_while_the_app_compiles_leaves_the_terminal_as_it_was(tmp_path):
    ours, theirs = pty.openpty()
    before, seen, streams = termios.tcgetattr(theirs), b"", dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    app = subprocess.Popen([sys.executable, "-m", "tutor"], env=os.environ | {"TUTOR_CACHE": str(tmp_path)}, **streams)
    while b"Library" not in seen:
        assert select.select([ours], [], [], 100)[0], "the home screen never came"
        seen += os.read(ours, 1 << 16)
    app.terminate()
    while app.poll() is None or select.select([ours], [], [], 0)[0]:
        seen += os.read(ours, 1 << 16) if select.select([ours], [], [], 0.1)[0] else b""
    assert (app.returncode, termios.tcgetattr(theirs)) == (130, before)
    assert b"\x1b[?1049l" in seen
