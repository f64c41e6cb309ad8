"""`tutor gerrymander`."""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show, show_table
from tutor.cli.generate import PuzzleOutput, deliver_all
from tutor.cli.help import Command, Group
from tutor.cli.play import open_app
from tutor.english import counted
from tutor.errors import InputError
from tutor.processes import cores

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle

app = Typer(cls=Group, no_args_is_help=True, help="Draw districts so that the green minority wins.")

VOTERS_HELP = "A picture with G for a green voter and . or P for a purple one, or a file."
Size = Annotated[str, Option("--box", metavar="SIZE", help="Rows and columns of voters.")]
DistrictSize = Annotated[int | None, Option(min=1, max=8, metavar="N", help="By default, the side of a square board.")]


@app.command(cls=Command)
def solve(
    voters: Annotated[str, Argument(metavar="VOTERS", help=VOTERS_HELP)],
    limit: Annotated[int, Option(min=0, max=10**18, metavar="N", help="How many districtings to show.")] = 1,
    every: Annotated[bool, Option("--all", help="Show them all.")] = False,
    district_size: DistrictSize = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """Find and count the districtings that let green win."""
    from tutor.geometry.election import Election
    from tutor.oracle.counting import count
    from tutor.oracle.search import tilings
    from tutor.render.scene import placed_scene
    from tutor.render.terminal import board_lines

    puzzle = _voters(voters, district_size)
    assert isinstance(puzzle.game, Election)
    with Status() as status:
        found = count(puzzle, cores(threads), progress=lambda done: status.estimate("Counting", done)).found
    shown = islice(tilings(puzzle), None if every else limit)
    if as_json:
        emit({"solutions": found, "districtings": [puzzle.picture(tiling) for tiling in shown]})
        return
    print(f"{counted(found, 'solution')}. {puzzle.game.argument()}")
    for tiling in shown:
        print()
        show(board_lines(placed_scene(puzzle, tiling)))


@app.command(cls=Command)
def new(
    unique: Annotated[bool, Option("--unique", help="With a single solution.")] = False,
    grade: Annotated[
        shared.Grade | None, Option(case_sensitive=False, help="With a single solution, of this grade.")
    ] = None,
    boards: Annotated[int, Option(min=1, max=1_000_000, metavar="N", help="How many to make.")] = 1,
    box: Size = "5x5",
    district_size: DistrictSize = None,
    seed: shared.Seed = 0,
    output: PuzzleOutput = None,
    as_json: shared.Json = False,
) -> None:
    """Make puzzles that green can win."""
    from tutor.studies.gerrymander import new_puzzles

    with Status() as status:
        made = new_puzzles(_frame(box, district_size), unique, grade and grade.value, seed, status)
        deliver_all(made, boards, output, as_json, status)


@app.command(cls=Command)
def census(
    box: Size = "5x5", district_size: DistrictSize = None, output: shared.Output = None, as_json: shared.Json = False
) -> None:
    """Count the solutions of every board, and plot how many boards have how many."""
    from tutor.formats.files import ending_of, write_bytes
    from tutor.render.chart import bar_drawing, bar_lines, doubling_bins
    from tutor.render.typesetting import PICTURE_ENDINGS, picture_file
    from tutor.studies import gerrymander

    ending = output and ending_of(output, PICTURE_ENDINGS)
    with Status() as status:
        spread = gerrymander.census(_frame(box, district_size), status)
    most = max(number for number, boards in enumerate(spread) if boards)
    totals = {"boards": sum(spread), "solvable": sum(spread[1:]), "unique": spread[1], "most_solutions": most}
    heading, bins = "Boards, by their number of solutions", doubling_bins(spread)
    if output and ending:
        write_bytes(output, picture_file(bar_drawing(heading, bins), ending, lambda: None))
    if as_json:
        emit(totals | {"spread": spread})
        return
    show_table([[name.replace("_", " "), f"{value:,}"] for name, value in totals.items()])
    print(f"\n{heading}:\n", *bar_lines(bins), sep="\n")


@app.command(cls=Command)
def play(
    voters: Annotated[str | None, Argument(metavar="[VOTERS]", help=f"{VOTERS_HELP} By default, a new one.")] = None,
    district_size: DistrictSize = None,
) -> None:
    """Play the game in the app."""
    open_app(_voters(voters, district_size) if voters else None, start="gerrymander")


def _voters(name: str, district_size: int | None) -> "Puzzle":
    from tutor.formats.loading import YAML_KEY, is_file, text_of
    from tutor.formats.voter_pictures import districts_of, read_voters
    from tutor.geometry.election import Election

    pieces = districts_of(district_size) if district_size else None
    text, source = text_of(name) if name == "-" or is_file(name) or "/" not in name else (name, "")
    if YAML_KEY.search(text):
        puzzle = shared.ReadingOptions(pieces).puzzle(name)
        if not isinstance(puzzle.game, Election):
            raise InputError("this puzzle has no voters", source=source)
        return puzzle
    try:
        return read_voters(text, pieces)
    except InputError as error:
        raise error.within(source) from None


def _frame(box: str, district_size: int | None) -> "Puzzle":
    from tutor.formats.pictures import SIZE
    from tutor.formats.voter_pictures import districts_of

    sides = SIZE.fullmatch(box)
    if not sides or not (district_size or int(sides[1]) == int(sides[2])):
        raise InputError("give a square box such as 5x5, or another with --district-size")
    return shared.ReadingOptions(districts_of(district_size or int(sides[1]))).puzzle(box)
