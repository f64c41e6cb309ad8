"""`tutor gerrymander`."""

from typing import Annotated

from typer import Argument, Option, Typer

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show, show_table
from tutor.cli.generate import PuzzleOutput, delivering
from tutor.cli.help import Command, Group
from tutor.cli.play import open_app
from tutor.support.english import counted

app = Typer(cls=Group, no_args_is_help=True, help="Draw districts so that the green minority wins.")

VOTERS_HELP = "A picture with G for a green voter and . or P for a purple one, or a file."
Size = Annotated[str, Option("--box", metavar="SIZE", help="Rows and columns of voters.")]
DistrictSize = Annotated[int | None, Option(metavar="N", help="By default, the side of a square board.")]


@app.command(cls=Command)
def solve(
    voters: Annotated[str, Argument(metavar="VOTERS", help=VOTERS_HELP)],
    limit: Annotated[int, Option(metavar="N", help="How many districtings to show.")] = 1,
    every: Annotated[bool, Option("--all", help="Show them all.")] = False,
    district_size: DistrictSize = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """Find and count the districtings that let green win."""
    from tutor.drawing.backends.terminal.board import board_lines
    from tutor.drawing.scene import placed_scene

    puzzle = api.voters(voters, district_size)
    with Status() as status:
        found, argument, shown = api.districtings(puzzle, None if every else limit, threads, status)
    if as_json:
        emit({"solutions": found, "districtings": [puzzle.picture(tiling) for tiling in shown]})
        return
    print(f"{counted(found, 'solution')}. {argument}")
    for tiling in shown:
        print()
        show(board_lines(placed_scene(puzzle, tiling)))


@app.command(cls=Command)
def new(
    unique: Annotated[bool, Option("--unique", help="With a single solution.")] = False,
    grade: Annotated[
        shared.Grade | None, Option(case_sensitive=False, help="With a single solution, of this grade.")
    ] = None,
    boards: Annotated[int, Option(metavar="N", help="How many to make.")] = 1,
    box: Size = "5x5",
    district_size: DistrictSize = None,
    seed: shared.Seed = 0,
    output: PuzzleOutput = None,
    as_json: shared.Json = False,
) -> None:
    """Make puzzles that green can win."""
    with Status() as status, delivering(output, as_json, status) as deliver:
        api.new_elections(
            status, deliver, unique=unique, grade=grade, boards=boards, box=box, district_size=district_size, seed=seed
        )


@app.command(cls=Command)
def census(
    box: Size = "5x5", district_size: DistrictSize = None, output: shared.Output = None, as_json: shared.Json = False
) -> None:
    """Count the solutions of every board, and plot how many boards have how many."""
    from tutor.api.elections import SPREAD
    from tutor.drawing.backends.chart import bar_lines, doubling_bins

    with Status() as status:
        spread = api.election_census(box, district_size, output, status)
    most = max(number for number, boards in enumerate(spread) if boards)
    totals = {"boards": sum(spread), "solvable": sum(spread[1:]), "unique": spread[1], "most_solutions": most}
    if as_json:
        emit(totals | {"spread": spread})
        return
    show_table([[name.replace("_", " "), f"{value:,}"] for name, value in totals.items()])
    print(f"\n{SPREAD}:\n", *bar_lines(doubling_bins(spread)), sep="\n")


@app.command(cls=Command)
def play(
    voters: Annotated[str | None, Argument(metavar="[VOTERS]", help=f"{VOTERS_HELP} By default, a new one.")] = None,
    district_size: DistrictSize = None,
) -> None:
    """Play the game in the app."""
    open_app(api.voters(voters, district_size) if voters else None, start="gerrymander")
