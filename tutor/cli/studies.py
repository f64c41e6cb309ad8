"""`tutor classes`, `tutor twins` and `tutor rectangles`."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show, show_table
from tutor.support.english import printable

if TYPE_CHECKING:
    from tutor.api.studies import Classes
    from tutor.drawing.scene import Scene

PieceSet = Annotated[str, Argument(metavar="PIECES", help="A set such as pentiamonds, letters, or a file.")]
MOST_LISTED = 20


def classes(
    puzzle: shared.OnePuzzle,
    rearrange: Annotated[bool, Option("--rearrange", help="Also link by laying two pieces differently.")] = False,
    only: Annotated[int | None, Option("--class", metavar="N", help="Just this class, with its links.")] = None,
    link: Annotated[str | None, Option(metavar="A-B", help="Show the link between two solutions.")] = None,
    index: Annotated[bool, Option("--index", help="The index tree of all solutions instead.")] = False,
    output: shared.Output = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Link a puzzle's solutions by flips, turns and swaps of parts. -o draws the graph."""
    from tutor.documents.class_pictures import branch_count, branch_place
    from tutor.drawing.backends.graphs import GRAPH_ENDINGS
    from tutor.formats.files import ending_of
    from tutor.studies.index_tree import walk

    board = api.load(puzzle, **reading._asdict())
    with Status() as status:
        if index:
            root = api.index(board, output, status)
            status.clear()
            for depth, branch in () if output else walk(root):
                place = branch_place(board, branch) if depth else "all"
                if as_json:
                    emit({"depth": depth, "place": place, "solutions": len(branch.solutions)})
                else:
                    print(f"{'  ' * depth}{place}: {branch_count(branch) if branch.solutions else 'no solution'}")
        elif link:
            heading, scenes = api.class_link(board, link, rearrange, output, status)
            if not output:
                _show_pair(printable(heading), scenes)
        else:
            if output:
                ending_of(output, GRAPH_ENDINGS)
            study = api.classes(board, rearrange=rearrange, progress=status)
            if output:
                api.draw_classes(study, only, output, status)
            status.clear()
            _summary(study, only, as_json)


def twins(
    pieces: PieceSet,
    size: Annotated[int, Option(metavar="N", help="Pieces in a group.")] = 2,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="A picture, or a .dlx problem.")
    ] = None,
    as_json: shared.Json = False,
    lattice: shared.LatticeName = None,
) -> None:
    """Find the shapes that two disjoint groups of pieces both make."""
    from tutor.drawing.scene import placed_scene

    with Status() as status:
        heading, shapes, made, laid = api.twins(pieces, size, lattice, output, status)
    if as_json:
        pictures = [[board.picture(placements) for board, placements in pair] for pair in laid]
        emit({"shapes": shapes, "made": made, "size": size, "twins": pictures})
        return
    print(f"{heading}.")
    for pair in () if output else laid[:MOST_LISTED]:
        _show_pair("", [placed_scene(*group) for group in pair])
    if not output and shapes > MOST_LISTED:
        print(f"\nThose are the first {MOST_LISTED}; -o FILE draws more.")


def rectangles(
    pieces: PieceSet, threads: shared.Threads = None, as_json: shared.Json = False, lattice: shared.LatticeName = None
) -> None:
    """Count the tilings of every rectangle that a set fills; on other lattices, of every parallelogram."""
    counts = {}
    with Status() as status:
        for name, found in api.rectangles(pieces, lattice, threads, status):
            counts[name] = found.found, found.distinct or 0
            if as_json:
                emit({"box": name, "tilings": found.tilings, "distinct": found.distinct})
    if not as_json:
        counts["all"] = sum(raw for raw, _ in counts.values()), sum(distinct for _, distinct in counts.values())
        rows = ([name, f"{raw:,}", f"{distinct:,}"] for name, (raw, distinct) in counts.items())
        show_table([["", "tilings", "distinct"], *rows])


def _summary(study: "Classes", only: int | None, as_json: bool) -> None:
    from tutor.api.studies import form_data
    from tutor.studies.links import plainest

    totals = {key: getattr(study, key) for key in ("solutions", "classes", "singletons", "largest", "links")}
    shown = study.chosen(only)
    if as_json:
        emit(totals | {"sizes": study.sizes, "forms": [form_data(*shown[0])] if only else study.forms})
        return
    show_table([[name, f"{value:,}"] for name, value in totals.items()])
    print()
    described = sorted((-len(found.members), found.described(), number) for number, found in shown)
    for words, alike in groupby(described, lambda entry: entry[1]):
        numbers = [str(number) for *_, number in alike]
        more = f" and {len(numbers) - MOST_LISTED // 2} more" if len(numbers) > MOST_LISTED // 2 else ""
        print(f"class{'es' if len(numbers) > 1 else ''} {', '.join(numbers[: MOST_LISTED // 2])}{more}: {words}")
    for (one, other), moves in shown[0][1].links.items() if only else ():
        print(end=f"  {one + 1}-{other + 1}: {plainest(moves).label}\n" if one < other else "")


def _show_pair(heading: str, scenes: list["Scene"]) -> None:
    from rich.text import Text

    from tutor.drawing.backends.terminal.board import board_lines
    from tutor.drawing.backends.terminal.panels import side_by_side

    show([Text(heading), *side_by_side([board_lines(scene) for scene in scenes], 4)])
