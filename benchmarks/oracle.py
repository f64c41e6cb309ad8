"""Counting, beside xcover and miniexact."""

import json
from collections.abc import Callable
from functools import partial

import tutor
from benchmarks.measure import boards, command, fastest, in_x, report
from benchmarks.peers import Options, as_options, count_with_miniexact, count_with_xcover
from tutor.formats.dlx import read_dlx
from tutor.oracle.counting import count_cover
from tutor.oracle.problem import ExactCover, tiling_problem

LARGE_COUNTS = [
    ("10x10", "dominoes", 258584046368),
    ("12x12", "dominoes", 53060477521960000),
    ("16x16", "dominoes", 2444888770250892795802079170816),
    ("2x100", "dominoes", 573147844013817084101),
    ("9x12", "trominoes", 20574308184277971),
    ("8x8", "tetrominoes", 19077209438),
]
# Each with some of what it must print, and its target.
LONG_JOBS = [
    ("count 15x15 --pieces Y --repeat --threads 1", "1,696 tilings, 212 distinct", "3 X"),
    ("explain 8x16 --pieces tetrominoes --repeat", "Solved", "X/2"),
    ("count 8x8 --pieces monominoes+dominoes --repeat --by-pieces", "1,117,512,434", "X"),
    ("count 30x30 --pieces tetrominoes:TS --gaps", "10,420,728", "X/2"),
]
IMPOSSIBLE = [
    ("10x10", "tetrominoes:L --repeat"),
    ("/".join([".#########", *["#" * 10] * 8, "#########."]), "dominoes --repeat"),
    ("8x7", "one-sided-tetrominoes:IIOOTTTLLJJSZZ"),
]


def run() -> None:
    def both_counts() -> tuple[int | None, int | None]:
        found = tutor.count(tutor.load("6x10"), threads=1)
        return found.tilings, found.distinct

    report("6x10, from load to both counts", in_x(fastest(both_counts, (9356, 2339), 20)), "X/200")
    _verdicts()
    plain = tiling_problem(tutor.load("6x10"))
    options = [" ".join(f"i{item}" for item in option) for option in as_options(plain).options]
    _exact_cover("12 queens", _queens(12), 14200, 5)
    _exact_cover("Langford 11", _langford(11), 35584, 5)
    _exact_cover("plain 6x10", [" ".join(f"i{item}" for item in range(plain.items)), *options], 9356, 1)
    _threads()
    _without_listing()


def _verdicts() -> None:
    """Each starts from the picture. The peers borrow our table of placements, as they have none of their own."""
    pictures = [row["board"] for row in boards("full", "hard")]

    def options(picture: str) -> Options:
        return as_options(tiling_problem(tutor.load(picture)))

    ready = list(map(options, pictures))
    contenders: list[Callable[[], object]] = [
        lambda: [tutor.count(tutor.load(picture), limit=2).found for picture in pictures],
        lambda: [count_with_xcover(options(picture), 2) for picture in pictures],
        lambda: [count_with_miniexact(options(picture), 2) for picture in pictures],
        lambda: [count_with_xcover(problem, 2) for problem in ready],
    ]
    rounds = [[fastest(work, [1] * len(pictures)) for work in contenders] for _ in range(15)]
    ours, theirs, other, handed = map(min, zip(*rounds, strict=True))
    report("none, one or several, on the full and hard boards", _against(ours, theirs, other), "10 x xcover")
    report("the same, if xcover is handed its options ready made", f"{handed / ours:.1f} x xcover")


def _exact_cover(name: str, lines: list[str], solutions: int, runs: int) -> None:
    def read() -> ExactCover:
        named = read_dlx("\n".join(lines))
        return ExactCover.of(named.options, named.primary, len(named.names))

    problem: Options = as_options(read())
    ours = fastest(lambda: count_cover(read()).found, solutions, runs + 1)
    theirs, other = (
        fastest(partial(peer, problem), solutions, runs) for peer in (count_with_xcover, count_with_miniexact)
    )
    report(f"{name} as .dlx", _against(ours, theirs, other), "1.3 x xcover")


def _threads() -> None:
    puzzle = tutor.load("pentominous/5/10/")
    expected = tutor.count(puzzle, threads=2)
    one, two = (fastest(partial(tutor.count, puzzle, threads), expected, 2) for threads in (1, 2))
    report(f"two threads against one, on a count of {one:.0f} s", f"{one / two:.2f} x", "1.7 x")
    few, many = (command("count", f"pentominous/{size}/", "--threads", 1) for size in ("5/8", "5/10"))
    counts = " and ".join(process.output.split()[0] for process in (few, many))
    report(f"memory for {counts} tilings", f"{few.megabytes:.0f} and {many.megabytes:.0f} MB", "constant")


def _without_listing() -> None:
    """Each as a whole process."""
    for board, pieces, tilings in LARGE_COUNTS:
        process = command("count", board, "--pieces", pieces, "--repeat", "--json")
        assert json.loads(process.output)["tilings"] == tilings
        report(f"{pieces} on {board}", in_x(process.seconds), "X")
    for line, answer, target in LONG_JOBS:
        process = command(*line.split())
        assert answer in process.output
        report(line, in_x(process.seconds), target)
    for board, pieces in IMPOSSIBLE:
        processes = [
            command(name, board, "--pieces", *pieces.split()) for name in ("solve", "count", "hint", "explain")
        ]
        report(
            f"no tiling with {pieces}: the slowest of four commands", in_x(max(run.seconds for run in processes)), "X/2"
        )


def _against(ours: float, xcover: float, miniexact: float) -> str:
    return f"{xcover / ours:.1f} x xcover, {miniexact / ours:.1f} x miniexact"


def _queens(n: int) -> list[str]:
    items = " ".join([*(f"r{i} c{i}" for i in range(n)), "|", *(f"a{i} b{i}" for i in range(2 * n - 1))])
    return [items, *(f"r{r} c{c} a{r + c} b{r - c + n - 1}" for r in range(n) for c in range(n))]


def _langford(n: int) -> list[str]:
    items = " ".join([*(f"d{i}" for i in range(1, n + 1)), *(f"s{i}" for i in range(2 * n))])
    return [items, *(f"d{d} s{i} s{i + d + 1}" for d in range(1, n + 1) for i in range(2 * n - d - 1))]
