"""`tutor classes`, `tutor twins` and `tutor rectangles`."""

import re
from functools import partial
from itertools import accumulate, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import tutor
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show, show_table
from tutor.english import counted, printable
from tutor.errors import InputError, Unmet
from tutor.processes import cores

if TYPE_CHECKING:
    from tutor.api.studies import Classes
    from tutor.studies.classes import Links, SolutionClass
    from tutor.studies.links import Solutions

PieceSet = Annotated[str, Argument(metavar="PIECES", help="A set such as pentiamonds, letters, or a file.")]
MOST_LISTED, MOST_TWINS_DRAWN = 20, 600


def classes(
    puzzle: shared.OnePuzzle,
    rearrange: Annotated[bool, Option("--rearrange", help="Also link by laying two pieces differently.")] = False,
    only: Annotated[int | None, Option("--class", min=1, metavar="N", help="Just this class, with its links.")] = None,
    link: Annotated[str | None, Option(metavar="A-B", help="Show the link between two solutions.")] = None,
    index: Annotated[bool, Option("--index", help="The index tree of all solutions instead.")] = False,
    output: shared.Output = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Link a puzzle's solutions by flips, turns and swaps of parts. -o draws the graph."""
    from tutor.formats.files import ending_of
    from tutor.studies.links import Solutions

    if output:
        from tutor.render.graphs import GRAPH_ENDINGS
        from tutor.render.sheets import SHEET_ENDINGS

        ending_of(output, SHEET_ENDINGS if link else GRAPH_ENDINGS)
    if link and not re.fullmatch("[0-9]{1,9}[-,:][0-9]{1,9}", link):
        raise InputError(f"a link is the numbers of two solutions, such as 3-17, and not '{link}'")
    with Status() as status:
        if index:
            _index(Solutions(reading.puzzle(puzzle), status), output, as_json, status)
            return
        study = tutor.classes(reading.puzzle(puzzle), rearrange=rearrange, progress=status)
        found, grouped = study.found, study.grouped
        if only and only > len(grouped):
            raise InputError(f"there are only {len(grouped):,} classes")
        if link:
            _link(found, study.linked, link, output)
        elif output:
            _draw_classes(found, grouped[only - 1 : only] if only else grouped, output, status)
    if not link:
        _summary(study, only, as_json)


def twins(
    pieces: PieceSet,
    size: Annotated[int, Option(min=2, max=8, metavar="N", help="Pieces in a group.")] = 2,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="A picture, or a .dlx problem.")
    ] = None,
    as_json: shared.Json = False,
    lattice: shared.LatticeName = None,
) -> None:
    """Find the shapes that two disjoint groups of pieces both make."""
    from tutor.formats.files import ending_of, write_bytes, write_text
    from tutor.render.panels import side_by_side
    from tutor.render.scene import placed_scene
    from tutor.render.sheets import SHEET_ENDINGS, sheet_file
    from tutor.render.terminal import board_lines
    from tutor.studies import twins as study

    ending = output and ending_of(output, (*SHEET_ENDINGS, ".dlx"))
    if ending == ".dlx" and size > 2:
        raise InputError("the exact cover form is for pairs, as it cannot make a larger group hang together")
    field = study.Field(shared.ReadingOptions(pieces, lattice=lattice).puzzle("1x1").pool, size)
    with Status() as status:
        made, pairs = study.twins(field, size, status)
        laid = [[field.laid(group) for group in pair] for pair in pairs[:MOST_TWINS_DRAWN]]
        scenes = [placed_scene(*group) for pair in laid for group in pair]
        heading = (
            f"{len(pairs):,} of the {counted(made, 'shape')} that {size} pieces make can be made by two disjoint groups"
        )
        if output and ending == ".dlx":
            write_text(output, study.twins_as_dlx(field))
        elif output and ending and scenes:
            write_bytes(output, sheet_file(heading, scenes, ending, lambda: status("Drawing"), together=2))
    if output and ending != ".dlx" and not 0 < len(pairs) <= MOST_TWINS_DRAWN:
        remark(f"{output} has the first {MOST_TWINS_DRAWN}." if pairs else f"There is nothing to draw in {output}.")
    if as_json:
        pictures = [[board.picture(placements) for board, placements in pair] for pair in laid]
        emit({"shapes": len(pairs), "made": made, "size": size, "twins": pictures})
        return
    print(f"{heading}.")
    for at in range(0, 0 if output else min(len(scenes), 2 * MOST_LISTED), 2):
        print()
        show(side_by_side([board_lines(scene) for scene in scenes[at : at + 2]], 4))
    if not output and len(pairs) > MOST_LISTED:
        print(f"\nThose are the first {MOST_LISTED}; -o FILE draws more.")


def rectangles(
    pieces: PieceSet, threads: shared.Threads = None, as_json: shared.Json = False, lattice: shared.LatticeName = None
) -> None:
    """Count the tilings of every rectangle that a set fills; on other lattices, of every parallelogram."""
    from tutor.geometry.puzzle import Puzzle
    from tutor.oracle.counting import count

    pool = shared.ReadingOptions(pieces, lattice=lattice).puzzle("1x1").pool
    if pool.area is None:
        raise InputError("pieces that repeat have no area to make rectangles of")
    cells_of = pool.handling.lattice.parallelogram
    area, odd = divmod(pool.area, len(cells_of(1, 1)))
    sides = [(rows, area // rows) for rows in range(1, int(area**0.5) + 1) if area % rows == 0 and not odd]
    boards = {
        f"{rows}x{columns}": Puzzle(tuple(cells_of(rows, columns)), (rows, columns), pool) for rows, columns in sides
    }
    counts = {}
    for name, board in boards.items():
        with Status() as status:
            found = count(board, cores(threads), progress=partial(status.estimate, f"Counting {name}"))
        counts[name] = found.found, found.distinct or 0
        if as_json:
            emit({"box": name, "tilings": found.tilings, "distinct": found.distinct})
    if not as_json:
        counts["all"] = sum(raw for raw, _ in counts.values()), sum(distinct for _, distinct in counts.values())
        show_table(
            [["", "tilings", "distinct"], *([name, f"{raw:,}", f"{few:,}"] for name, (raw, few) in counts.items())]
        )


def _summary(study: "Classes", only: int | None, as_json: bool) -> None:
    from tutor.api.studies import form_data
    from tutor.studies.links import plainest

    totals = {key: getattr(study, key) for key in ("solutions", "classes", "singletons", "largest", "links")}
    shown = study.grouped[only - 1 : only] if only else [entry for entry in study.grouped if entry[1].links]
    if as_json:
        emit(totals | {"sizes": study.sizes, "forms": [form_data(*shown[0])] if only else study.forms})
        return
    show_table([[name, f"{value:,}"] for name, value in totals.items()])
    print()
    described = sorted((-len(found.members), found.described(), number) for number, found in shown)
    for words, alike in groupby(described, lambda entry: entry[1]):
        numbers = [str(number) for *_, number in alike]
        more = f" and {len(numbers) - MOST_LISTED // 2} more" if len(numbers) > MOST_LISTED // 2 else ""
        print(f"class{'es' * (len(numbers) > 1)} {', '.join(numbers[: MOST_LISTED // 2])}{more}: {words}")
    for (one, other), moves in shown[0][1].links.items() if only else ():
        print(end=f"  {one + 1}-{other + 1}: {plainest(moves).label}\n" * (one < other))


def _draw_classes(found: "Solutions", grouped: list[tuple[int, "SolutionClass"]], output: Path, status: Status) -> None:
    from tutor.formats.files import write_bytes
    from tutor.render.networks import networks_file
    from tutor.studies.pictures import MOST_NODES, class_network

    wanted = [entry for entry in grouped if entry[1].links] or grouped
    sizes = list(accumulate(len(one.members) for _, one in wanted))
    if not sizes or sizes[0] > 4 * MOST_NODES:
        raise Unmet(
            f"a class of more than {4 * MOST_NODES} is too large to draw" if sizes else "there is no solution to draw"
        )
    drawn = wanted[: max(1, sum(size <= MOST_NODES for size in sizes))]
    heading = found.puzzle.heading + (f": the {len(drawn)} largest classes" if len(drawn) < len(wanted) else "")
    networks = [class_network(found, *entry) for entry in drawn]
    write_bytes(output, networks_file(heading, networks, output.suffix.lower(), lambda: status("Drawing")))


def _link(found: "Solutions", linked: "Links", link: str, output: Path | None) -> None:
    from tutor.formats.files import write_bytes
    from tutor.render.panels import side_by_side
    from tutor.render.sheets import sheet_file
    from tutor.render.terminal import board_lines
    from tutor.studies.links import plainest
    from tutor.studies.pictures import link_scenes

    one, other = (int(number) - 1 for number in re.findall("[0-9]+", link))
    if (one, other) not in linked:
        raise Unmet(f"no move links solutions {one + 1} and {other + 1}; --class N lists the links of a class")
    move = plainest(linked[one, other])
    heading, scenes = f"From solution {one + 1} to {other + 1}: {move.label}", link_scenes(found, one, move)
    if output:
        write_bytes(output, sheet_file(heading, scenes, output.suffix.lower(), lambda: None, together=2))
    else:
        print(printable(heading))
        show(side_by_side([board_lines(scene) for scene in scenes], 4))


def _index(found: "Solutions", output: Path | None, as_json: bool, status: Status) -> None:
    from tutor.formats.files import write_bytes
    from tutor.render.networks import networks_file
    from tutor.studies.index_tree import index_tree, walk
    from tutor.studies.pictures import branch_count, branch_place, index_network

    root = index_tree(found, status)
    status.clear()
    if output:
        networks = [index_network(found, root)]
        write_bytes(
            output, networks_file(found.puzzle.heading, networks, output.suffix.lower(), lambda: status("Drawing"))
        )
        return
    for depth, branch in walk(root):
        place = branch_place(found.puzzle, branch) if depth else "all"
        if as_json:
            emit({"depth": depth, "place": place, "solutions": len(branch.solutions)})
        else:
            print(f"{'  ' * depth}{place}: {branch_count(branch) if branch.solutions else 'no solution'}")
