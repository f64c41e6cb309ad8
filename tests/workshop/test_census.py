import csv
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from itertools import combinations
from pathlib import Path

import pytest

import tutor
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import symmetries

ROOT = Path(__file__).parent.parent.parent
COLUMNS = ("boards", "unsolvable", "solvable", "unique", "tilings", "most_tilings")
PUBLISHED = {
    (row["box"], row["piece_count"]): {name: int(row[name] or -1) for name in COLUMNS}
    for row in csv.DictReader((ROOT / "benchmarks" / "census.csv").read_text().splitlines())
}
QUICK = [key for key, row in PUBLISHED.items() if 0 <= row["tilings"] < 9_000_000 and row["boards"] < 10**7]
QUICK = [key for key in QUICK if key not in (("4x13", "10"), ("4x12", "9"))]
LONGER = ("5x9", "8")


def census(run, box, piece_count, *more):
    result = run("census", box, "--piece-count", piece_count, "--json", *more)
    assert result.status == 0, result.err
    return json.loads(result.out)


def columns(found, names=COLUMNS):
    return {name: found[name] for name in names}


def ranges_in(store):
    try:
        with closing(sqlite3.connect(f"file:{store}?mode=ro", uri=True)) as connection:
            return connection.execute("SELECT count(*) FROM ranges").fetchone()[0]
    except sqlite3.OperationalError:
        return 0


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def started(stack, *words, **options):
    process = stack.enter_context(subprocess.Popen([sys.executable, "-m", *map(str, words)], text=True, **options))
    stack.callback(process.kill)
    return process


@pytest.mark.parametrize(("box", "piece_count"), QUICK)
def test_published_rows(run, box, piece_count):
    assert columns(census(run, box, piece_count)) == PUBLISHED[box, piece_count]


@pytest.mark.parametrize(("box", "piece_count"), [("5x7", "6"), ("5x5", "3"), ("7x9", "12")])
def test_verdicts_only(run, box, piece_count):
    found = census(run, box, piece_count, "--verdicts-only", "--threads", 3)
    assert columns(found, COLUMNS[:4]) == columns(PUBLISHED[box, piece_count], COLUMNS[:4])
    assert (found["tilings"]) is None
    assert (found["most_tilings"]) is None
    assert not (found["complete"])


@pytest.mark.parametrize(
    ("box", "piece_count", "pieces", "repeat"),
    [
        ("3x5", 3, "tetrahexes", False),
        ("2x4", 2, "hexiamonds", False),
        ("4x4", 3, "one-sided-tetrominoes:LTS", False),
        ("4x4", 3, "tetrominoes", True),
        ("3x5", 3, "checkered-tetrominoes", False),
        ("2x7", 2, "hexominoes", False),
        ("1x70", 1, "dominoes", False),
    ],
)
def test_other_pieces_against_one_board_at_a_time(run, box, piece_count, pieces, repeat):
    frame = tutor.load(box, pieces=pieces, repeat=repeat)
    moves = [symmetry.cells for symmetry in symmetries(frame)]
    counts = [
        tutor.count(Puzzle(tuple(frame.cells[cell] for cell in cells), frame.box, frame.pool), limit=10**6).tilings
        for cells in combinations(range(len(frame.cells)), piece_count * frame.pool.unit)
        if all(list(cells) <= sorted(move[cell] for cell in cells) for move in moves)
    ]
    found = census(run, box, piece_count, "--pieces", pieces, *["--repeat"] * repeat)
    expected = len(counts), counts.count(0), len(counts) - counts.count(0), counts.count(1), sum(counts), max(counts)
    assert tuple(columns(found).values()) == expected


@pytest.mark.slow
def test_a_sample_brackets_the_truth(run):
    found = census(run, "6x6", 6, "--sample", 1500)
    assert found["boards"] == 244344
    assert (found["unique"]) is None
    assert not (found["complete"])
    for name in ("unsolvable", "unique", "tilings"):
        low, high = (found["estimates"][name][end] for end in ("low", "high"))
        assert high / 3 < low < PUBLISHED["6x6", "6"][name] < high
    assert found["estimates"]["core_hours"]["value"] > 0


def test_the_number_of_boards_needs_no_visit(run):
    assert census(run, "7x7", 6, "--sample", 2)["boards"] == PUBLISHED["7x7", "6"]["boards"]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.slow
def test_a_stopped_run_resumes(run, tmp_path, stop):
    store, words = tmp_path / "census.db", [LONGER[0], "--piece-count", LONGER[1], "--verdicts-only"]
    with ExitStack() as stack:
        process = started(stack, "tutor", "census", *words, "--db", store, "--threads", 1)
        wait_for(lambda: ranges_in(store) > 30)
        process.send_signal(stop)
        assert process.wait(60) in (130, -signal.SIGKILL)
    if stop == signal.SIGINT:
        assert "unfinished" in run("boards", store, "--limit", 1).err
        return
    resumed = run("census", *words, "--db", store, "--json")
    assert "Resuming" in resumed.err
    assert columns(json.loads(resumed.out), COLUMNS[:4]) == columns(PUBLISHED[LONGER], COLUMNS[:4])
    with closing(sqlite3.connect(store)) as connection:
        assert connection.execute("SELECT count(*) FROM boards").fetchone()[0] == PUBLISHED[LONGER]["unique"]


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gets_the_same_totals(tmp_path):
    store, quiet = tmp_path / "census.db", {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        found = tmp_path / "scheduler.json"
        started(stack, "dask", "scheduler", *loopback, "--port", 0, "--scheduler-file", found, **quiet)
        address = json.loads(wait_for(lambda: found.exists() and found.read_text()))["address"]
        workers = [
            started(stack, "dask", "worker", address, *loopback, "--nthreads", 1, "--no-nanny", **quiet)
            for _ in range(2)
        ]
        from distributed import Client

        with Client(address) as client:
            client.wait_for_workers(2, timeout=100)
        words = ["census", LONGER[0], "--piece-count", LONGER[1], "--verdicts-only", "--json"]
        process = started(stack, "tutor", *words, "--db", store, "--scheduler", address, stdout=subprocess.PIPE)
        wait_for(lambda: ranges_in(store) > 30)
        workers[0].kill()
        assert process.poll() is None
        output, _ = process.communicate(timeout=300)
    assert columns(json.loads(output), COLUMNS[:4]) == columns(PUBLISHED[LONGER], COLUMNS[:4])


@pytest.fixture
def store(tmp_path):
    with closing(sqlite3.connect(tmp_path / "census.db")) as connection:
        connection.executescript((ROOT / "tests" / "fixtures" / "census-1.sql").read_text())
    return tmp_path / "census.db"


def test_a_store_of_the_first_version_resumes(run, store):
    assert columns(census(run, "4x4", 2, "--db", store)) == PUBLISHED["4x4", "2"]
    assert len(run("boards", store).out.splitlines()) == 168


@pytest.mark.parametrize("words", ["4x5 2", "4x4 3", "4x4 2 --verdicts-only", "4x4 2 --pieces LPU"])
def test_another_configuration_is_refused(run, store, words):
    box, piece_count, *more = words.split()
    before, result = store.read_bytes(), run("census", box, "--piece-count", piece_count, "--db", store, *more)
    assert result.status == 2
    assert store.read_bytes() == before
    assert "holds another census (4x4 with 2 of FILNPTUVWXYZ)" in result.err


@pytest.mark.parametrize(
    ("script", "message"),
    [("UPDATE format SET name = 'tutor-census/99'", "newer version"), ("DROP TABLE format", "format is 'unknown'")],
)
def test_a_foreign_store_is_refused(run, store, script, message):
    with closing(sqlite3.connect(store)) as connection:
        connection.executescript(script)
    before, result = store.read_bytes(), run("census", "4x4", "--piece-count", 2, "--db", store)
    assert result.status == 2
    assert store.read_bytes() == before
    assert message in result.err


@pytest.mark.slow
def test_boards_are_filtered_graded_and_exported(run, tmp_path):
    store, booklet = tmp_path / "census.db", tmp_path / "easy.yaml"
    census(run, "5x5", 4, "--db", store)
    words = ["boards", store, "--connected", "--grade", "easy", "--needs", "pocket", "--limit", 3, "--threads", 1]
    assert run(*words, "-o", booklet).status == 0
    graded = [json.loads(line) for line in run("grade", booklet, "--json").out.splitlines()]
    assert [(found["grade"], found["outcome"], "pocket" in found["rules"]) for found in graded] == [
        ("easy", "unique", True)
    ] * 3
    assert run("boards", store).out.count(" easy ") >= 3


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("3x3 --piece-count 2", 2, "cover 10 cells, and the box has 9"),
        ("9x9 --piece-count 13", 2, "fewer than 13 pieces"),
        ("12x12 --piece-count 3", 2, "144 cells"),
        ("11x11 --piece-count 12", 1, "--sample"),
        ("4x4 --piece-count 2 --db missing/census.db", 2, "cannot use it"),
    ],
)
def test_refusals(run, words, status, message):
    result = run("census", *words.split())
    assert result.status == status
    assert message in result.err


@pytest.fixture
def scheduler():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=0, processes=False, host="127.0.0.1", protocol="tcp://", dashboard_address=None
    ) as cluster:
        yield cluster


@pytest.mark.slow
def test_a_worker_with_other_code_is_refused(run, tmp_path, scheduler):
    shutil.copytree(Path(tutor.__file__).parent, tmp_path / "tutor", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "tutor" / "workshop" / "census" / "ranges.py").open("a") as file:
        file.write("LEAST_FAMILY = 999\n")
    address, store = scheduler.scheduler_address, tmp_path / "census.db"
    with ExitStack() as stack:
        started(stack, "dask", "worker", address, "--host", "127.0.0.1", "--no-dashboard", "--no-nanny", cwd=tmp_path)
        result = run("census", "4x4", "--piece-count", 2, "--db", store, "--scheduler", address)
    assert "a worker runs other code" in result.err
    assert ranges_in(store) == 0


@pytest.mark.slow
def test_a_cluster_with_no_worker_says_so_and_so_does_a_dead_one(scheduler):
    with ExitStack() as stack:
        words = ["census", "4x4", "--piece-count", 2, "--scheduler", scheduler.scheduler_address]
        process = started(stack, "tutor", *words, stderr=subprocess.PIPE)
        assert "has no worker" in process.stderr.readline()
        scheduler.close()
        assert "has stopped answering" in process.communicate(timeout=100)[1]


@pytest.mark.slow
@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL])
def test_a_frozen_or_dead_scheduler_is_named_with_no_traceback(tmp_path, fate):
    with ExitStack() as stack:
        found, loopback = tmp_path / "scheduler.json", ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        words = ["scheduler", *loopback, "--no-dashboard", "--port", 0, "--scheduler-file", found]
        scheduler = started(stack, "dask", *words, stderr=subprocess.DEVNULL, cwd=tmp_path)
        address = json.loads(wait_for(lambda: found.exists() and found.read_text()))["address"]
        words = ["census", "4x4", "--piece-count", 2, "--scheduler", address]
        process = started(stack, "tutor", *words, stderr=subprocess.PIPE)
        assert "has no worker" in process.stderr.readline()
        scheduler.send_signal(fate)
        said = process.communicate(timeout=40)[1]
    assert "has stopped answering" in said
    assert "Traceback" not in said
