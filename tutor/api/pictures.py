"""Pictures of boards, positions and tilings."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Unpack

from tutor.api import MOST_SOLUTIONS
from tutor.api.arguments import ReadingKeywords, public
from tutor.api.proofs import explain
from tutor.api.puzzles import AnyPuzzle, subject_of
from tutor.english import counted
from tutor.errors import InputError, Unmet
from tutor.formats.files import ending_of, write_bytes
from tutor.formats.loading import Subject, puzzle_of
from tutor.geometry.puzzle import Placement, Puzzle
from tutor.proof.checker import checked
from tutor.proof.game import Game
from tutor.proof.model import Proof
from tutor.render.frames import frames
from tutor.render.notebook import inline_svg
from tutor.render.positions import position_scene, start_scene
from tutor.render.scene import Scene, placed_scene
from tutor.render.sheets import SHEET_ENDINGS, sheet, sheet_file
from tutor.reporting import Report, estimating, unheard


@dataclass(frozen=True, repr=False)
class Drawn:
    heading: str
    scenes: list[Scene]

    @property
    def svg(self) -> str:
        return inline_svg(sheet(self.heading, self.scenes, unheard))

    def __repr__(self) -> str:
        return f"<Picture of {counted(len(self.scenes), 'board')}>"

    def _repr_svg_(self) -> str:
        return self.svg


@public
def draw(
    puzzle: AnyPuzzle,
    output: str | Path | None = None,
    *,
    solutions: bool = False,
    limit: int | None = None,
    step: int | None = None,
    progress: Report | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Drawn:
    """A board, its tilings, or the position after a step of its proof. The ending of `output` picks the format."""
    ending, report = output and ending_of(Path(output), SHEET_ENDINGS), progress or unheard
    subject = subject_of(puzzle, reading)
    board = puzzle_of(subject)
    if solutions or limit:
        scenes = [placed_scene(board, tiling) for tiling in _tilings(board, limit, report)]
        picture = Drawn(f"{board.heading}: {counted(len(scenes), 'tiling')}", scenes)
    else:
        picture = Drawn(board.title, [_position(subject, step, report)])
    if output and ending:
        write_bytes(Path(output), sheet_file(picture.heading, picture.scenes, str(ending), lambda: report("Drawing")))
    return picture


def _position(subject: Subject, step: int | None, report: Report) -> Scene:
    if step is None:
        return position_scene(subject.state.known) if isinstance(subject, Game) else start_scene(puzzle_of(subject))
    proof = (
        checked(subject, lambda: report("Checking"))
        if isinstance(subject, Proof)
        else explain(subject, progress=report)
    )
    for frame in frames(proof, full=True):
        if step in frame.ids:
            return frame.scene
    raise InputError(f"there is no step {step}: the proof has only {counted(len(list(proof.walk())), 'step')}")


def _tilings(puzzle: Puzzle, limit: int | None, report: Report) -> list[list[Placement]]:
    from tutor.oracle.search import tilings

    every = tilings(puzzle, True, partial(estimating(report), "Searching"))
    if not (found := list(islice(every, min(limit or MOST_SOLUTIONS + 1, MOST_SOLUTIONS + 1)))):
        raise Unmet("the board has no tiling to draw")
    if len(found) > MOST_SOLUTIONS:
        raise Unmet(f"it has more than {MOST_SOLUTIONS:,} distinct tilings; --limit N draws the first N")
    return found
