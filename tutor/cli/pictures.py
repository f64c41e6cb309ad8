"""`tutor tree`, `tutor draw` and `tutor print`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import tutor
from tutor.api import MOST_SOLUTIONS
from tutor.cli import options as shared
from tutor.cli.console import Status, remark
from tutor.cli.proofs import proofs_of
from tutor.english import counted
from tutor.errors import InputError

Required = Annotated[
    Path, Option("--output", "-o", metavar="FILE", help="Its ending picks the format.", show_default=False)
]


def tree(
    puzzle: Annotated[str, Argument(metavar="PUZZLE|PROOF", show_default=False)],
    output: Required,
    nodes: Annotated[int, Option(min=4, max=2000, metavar="N", help="A larger proof is folded to this many.")] = 40,
    fold: Annotated[bool, Option("--fold", help="Fold each forced run into one move, even if all would fit.")] = False,
    *,
    search: shared.SearchOptions,
    reading: shared.ReadingOptions,
) -> None:
    """Draw the solution tree, as .dot, .svg, .png, .pdf or .tex."""
    from tutor.formats.files import ending_of, write_bytes
    from tutor.render.graphs import GRAPH_ENDINGS
    from tutor.render.story import Story
    from tutor.render.tree import proof_tree
    from tutor.render.tree_files import tree_file

    ending = ending_of(output, GRAPH_ENDINGS)
    subject = reading.subject(puzzle)
    for proof in proofs_of([subject], search):
        with Status() as status:
            drawn = proof_tree(proof, list(Story(proof, pulse=status, full=True).frames()), nodes, fold)
            write_bytes(output, tree_file(drawn, ending, lambda: status("Typesetting")))
        if drawn.remark:
            remark(f"{drawn.remark} --nodes N shows more.")


def draw(
    puzzle: Annotated[str, Argument(metavar="PUZZLE|PROOF|SCRIPT", show_default=False)],
    output: Required,
    solutions: Annotated[bool, Option("--solutions", help="A sheet of its tilings, up to symmetry.")] = False,
    limit: Annotated[int | None, Option(min=1, max=MOST_SOLUTIONS, metavar="N", help="Only the first N.")] = None,
    step: Annotated[int | None, Option(min=1, metavar="N", help="The position after this step of its proof.")] = None,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Draw a board, a position, all solutions or a painter script, as .svg, .png, .pdf, .tex or .txt."""
    from tutor.formats.loading import is_file, text_of
    from tutor.render.painter import is_script

    text, source = text_of(puzzle) if puzzle == "-" or is_file(puzzle) else ("", "")
    if source.lower().endswith(".board") or is_script(text):
        _paint(text, source, output)
        return
    if output.suffix.lower() == ".dlx":
        raise InputError("a .dlx problem is no picture; 'tutor export' writes one")
    with Status() as status:
        tutor.draw(reading.subject(puzzle), output, solutions=solutions, limit=limit, step=step, progress=status)


def print_(
    puzzles: shared.Puzzles,
    output: Required,
    paper: Annotated[str, Option(help="a4, letter, tablet, or a screen's size in mm, such as 230x160.")] = "a4",
    per_page: Annotated[int, Option(min=1, max=30, metavar="N", help="Boards on a page.")] = 1,
    cell_size: Annotated[
        float | None, Option(metavar="MM", callback=shared.positive, help="A cell's side; by default, what fits.")
    ] = None,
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
    from tutor.formats.files import ending_of, write_bytes
    from tutor.render.booklet import booklet
    from tutor.render.worksheets import Layout, arrange, worksheets

    playable = ending_of(output, (".pdf", ".html", ".htm")) != ".pdf"
    subjects = [found for _, found in reading.subjects(puzzles)]
    boards, layout = (
        list(map(tutor.load, subjects)),
        Layout(paper, per_page, cell_size, cutouts, hints, answers, cover, rules, name_line),
    )
    page = arrange(boards, layout)
    with Status() as status:
        proofs = []
        for proof in proofs_of(subjects, shared.SearchOptions()) if hints or answers or playable else []:
            proofs.append(proof)
            if proof.outcome == "unsolvable":
                remark(f"Board {len(proofs)} has no tiling. {proof.steps[0].text * (len(proof.steps) == 1)}")
            status(f"Solved {len(proofs)} of {len(boards)}")
        if playable:
            write_bytes(output, booklet(proofs, layout, page, status))
        else:
            write_bytes(output, worksheets(boards, proofs, layout, page, lambda: status("Typesetting")))
    remark(f"Wrote {counted(len(boards), 'board')} to {output}. On paper, a cell is {page['cell']:g} mm.")


def _paint(script: str, source: str, output: Path) -> None:
    """One picture goes to the file given. Several go beside it, or into the folder given, under their own names."""
    from tutor.formats.files import ending_of, write_bytes
    from tutor.render.painter import paint
    from tutor.render.sheets import SHEET_ENDINGS, sheet_file

    try:
        paintings = paint(script)
    except InputError as error:
        raise error.within(source) from None
    model = output / f"{Path(source).stem or 'picture'}.svg" if output.is_dir() else output
    ending, written = ending_of(model, SHEET_ENDINGS), set()
    with Status() as status:
        for number, (scene, name, suffix, as_png) in enumerate(paintings, 1):
            status(f"Drawing picture {number} of {len(paintings)}")
            path = output
            if len(paintings) > 1 or output.is_dir():
                stem, own = (name or model.stem) + suffix, ".png" if as_png else ending
                while (path := model.with_name(stem + own)) in written:
                    stem += f"-{number}"
                remark(f"Writing {path}")
            written.add(path)
            write_bytes(path, sheet_file("", [scene], path.suffix.lower(), lambda: status("Typesetting"), axes=False))
