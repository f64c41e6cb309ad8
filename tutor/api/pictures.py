"""Pictures of boards, positions, tilings and trees."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, Unpack

from msgspec import Meta

from tutor.api.arguments import File, Progress, ReadingKeywords, Whole, operation
from tutor.api.proofs import proofs_of
from tutor.api.puzzles import AnyPuzzle, subject_of
from tutor.documents.notebook import inline_svg
from tutor.documents.sheets import SHEET_ENDINGS, sheet, sheet_file
from tutor.documents.tree_files import tree_file
from tutor.drawing.backends.graphs import GRAPH_ENDINGS
from tutor.drawing.paintings import painted_scene
from tutor.drawing.positions import position_scene, start_scene
from tutor.drawing.scene import Scene, placed_scene
from tutor.formats import painter_scripts
from tutor.formats.files import ending_of, write_bytes
from tutor.formats.loading import Subject, is_file, puzzle_of, text_of
from tutor.oracle.search import tilings
from tutor.proof.game import Game
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.story.narrative import Story
from tutor.story.tree import proof_tree
from tutor.support.english import counted
from tutor.support.errors import InputError, Unmet, option
from tutor.support.reporting import Lines, Report, about, mention, no_report

MOST_SOLUTIONS = 2500  # on one sheet


@dataclass(frozen=True, repr=False)
class Drawn:
    heading: str
    scenes: list[Scene]

    @property
    def svg(self) -> str:
        return inline_svg(sheet(self.heading, self.scenes, no_report))

    def __repr__(self) -> str:
        return f"<Picture of {counted(len(self.scenes), 'board')}>"

    def _repr_svg_(self) -> str:
        return self.svg


@operation
def draw(
    puzzle: AnyPuzzle,
    output: File | None = None,
    *,
    solutions: bool = False,
    limit: Annotated[int, Meta(ge=1, le=MOST_SOLUTIONS)] | None = None,
    step: Whole | None = None,
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> Drawn:
    """A board, its tilings, or the position after a step of its proof. The ending of `output` picks the format."""
    if output and Path(output).suffix.lower() == ".dlx":
        raise InputError("a .dlx problem is no picture; 'tutor export' writes one")
    ending, report = ending_of(Path(output), SHEET_ENDINGS) if output else "", Lines(progress or no_report)
    board = puzzle_of(subject := subject_of(puzzle, reading))
    if solutions or limit:
        scenes = [placed_scene(board, tiling) for tiling in _tilings(board, limit, report)]
        picture = Drawn(f"{board.heading}: {counted(len(scenes), 'tiling')}", scenes)
    else:
        picture = Drawn(board.title and board.heading, [_position(subject, step, report)])
    if output:
        write_bytes(Path(output), sheet_file(picture.heading, picture.scenes, ending, about(report, "Drawing")))
    return picture


@operation
def paint(name: str, output: Path, progress: Lines) -> bool:
    """False if that is no painter script. Several pictures go beside the file, or into the folder, that is given."""
    script, source = text_of(name) if name == "-" or is_file(name) else ("", "")
    if not (source.lower().endswith(".board") or painter_scripts.is_script(script)):
        return False
    try:
        paintings = painter_scripts.paint(script)
    except InputError as error:
        raise error.within(source) from None
    model = output / f"{Path(source).stem or 'picture'}.svg" if output.is_dir() else output
    ending, written, path = ending_of(model, SHEET_ENDINGS), set[Path](), output
    for number, painting in enumerate(paintings, 1):
        if len(paintings) > 1 or output.is_dir():
            stem, own = (painting.name or model.stem) + painting.suffix, ".png" if painting.as_png else ending
            while (path := model.with_name(stem + own)) in written:
                stem += f"-{number}"
            mention(f"Writing {path}")
        written.add(path)
        drawing = about(progress, f"Drawing picture {number} of {len(paintings)}")
        write_bytes(path, sheet_file("", [painted_scene(painting)], path.suffix.lower(), drawing, axes=False))
    return True


@operation
def tree(
    proofs: Iterator[Proof],
    output: Path,
    progress: Lines,
    nodes: Annotated[int, Meta(ge=4, le=2000)] = 40,
    fold: bool = False,
) -> None:
    """The proof is asked for only once the rest is known to be in order."""
    ending = ending_of(output, GRAPH_ENDINGS)
    for proof in proofs:
        drawn = proof_tree(Story(proof, report=progress), nodes, fold)
        write_bytes(output, tree_file(drawn, ending, about(progress, "Typesetting")))
        if drawn.remark:
            mention(f"{drawn.remark} {option('nodes')} shows more.")


def _position(subject: Subject, step: int | None, report: Lines) -> Scene:
    if step is None:
        return position_scene(subject.state.known) if isinstance(subject, Game) else start_scene(puzzle_of(subject))
    for frame in Story(proof := next(proofs_of([subject], report)), full=True).frames():
        if step in frame.ids:
            return frame.scene
    raise InputError(f"there is no step {step}: the proof has only {counted(len(list(proof.walk())), 'step')}")


def _tilings(puzzle: Puzzle, limit: int | None, report: Report) -> list[list[Placement]]:
    report("Searching")
    if not (found := list(islice(tilings(puzzle, True, report), limit or MOST_SOLUTIONS + 1))):
        raise Unmet("the board has no tiling to draw")
    if len(found) > MOST_SOLUTIONS:
        raise Unmet(f"it has more than {MOST_SOLUTIONS:,} distinct tilings; {option('limit')} draws just the first")
    return found
