"""`tutor tree`, `tutor draw` and `tutor print`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, remark
from tutor.support.english import counted

Required = Annotated[
    Path, Option("--output", "-o", metavar="FILE", help="Its ending picks the format.", show_default=False)
]


def tree(
    puzzle: Annotated[str, Argument(metavar="PUZZLE|PROOF", show_default=False)],
    output: Required,
    nodes: Annotated[int, Option(metavar="N", help="A larger proof is folded to this many.")] = 40,
    fold: Annotated[bool, Option("--fold", help="Fold each forced run into one move, even if all would fit.")] = False,
    *,
    search: shared.SearchOptions,
    reading: shared.ReadingOptions,
) -> None:
    """Draw the solution tree, as .dot, .svg, .png, .pdf or .tex."""
    with Status() as status:
        api.tree(api.proofs_of([reading.subject(puzzle)], status, **search.terms), output, status, nodes, fold)


def draw(
    puzzle: Annotated[str, Argument(metavar="PUZZLE|PROOF|SCRIPT", show_default=False)],
    output: Required,
    solutions: Annotated[bool, Option("--solutions", help="A sheet of its tilings, up to symmetry.")] = False,
    limit: Annotated[int | None, Option(metavar="N", help="Only the first N.")] = None,
    step: Annotated[int | None, Option(metavar="N", help="The position after this step of its proof.")] = None,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Draw a board, a position, all solutions or a painter script, as .svg, .png, .pdf, .tex or .txt."""
    with Status() as status:
        if not api.paint(puzzle, output, status):
            api.draw(puzzle, output, solutions=solutions, limit=limit, step=step, progress=status, **reading._asdict())


def print_(
    puzzles: shared.Puzzles,
    output: Required,
    paper: Annotated[str, Option(help="a4, letter, tablet, or a screen's size in mm, such as 230x160.")] = "a4",
    per_page: Annotated[int, Option(metavar="N", help="Boards on a page.")] = 1,
    cell_size: Annotated[float | None, Option(metavar="MM", help="A cell's side; by default, what fits.")] = None,
    cutouts: Annotated[bool, Option("--cutouts/--no-cutouts", help="Pieces to cut out, at the same size.")] = True,
    hints: Annotated[bool, Option("--hints/--no-hints", help="A page of hints.")] = True,
    answers: Annotated[bool, Option("--answers/--no-answers", help="An answer key.")] = True,
    cover: Annotated[str, Option(metavar="TITLE", help="A cover with this title, the rules and a name line.")] = "",
    rules: Annotated[bool, Option("--rules", help="A first page with the rules, if there is no cover.")] = False,
    name_line: Annotated[bool, Option("--name-line/--no-name-line", help="A line for a name on each sheet.")] = True,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Make worksheets at a true cell size: a .pdf, or an .html booklet that can be played too."""
    from tutor.documents.worksheets import Layout

    layout = Layout(paper, cutouts=cutouts, hints=hints, answers=answers, cover=cover, rules=rules, name_line=name_line)
    every = [subject for _, subject in reading.subjects(puzzles)]
    with Status() as status:
        cell = api.print_puzzles(every, output, status, per_page=per_page, cell_size=cell_size, layout=layout)
    remark(f"Wrote {counted(len(every), 'board')} to {output}. On paper, a cell is {cell:g} mm.")
