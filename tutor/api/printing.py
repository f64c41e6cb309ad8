"""Worksheets and the course, on paper or as a page that can be played."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tutor.api.arguments import operation
from tutor.api.proofs import proofs_of
from tutor.api.puzzles import load
from tutor.documents import handout as on_paper
from tutor.documents.booklet import booklet
from tutor.documents.course_page import course_page
from tutor.documents.worksheets import Layout, arrange, worksheets
from tutor.formats.files import ending_of, write_bytes
from tutor.formats.loading import Subject, puzzle_of
from tutor.support.reporting import Lines, about, mention
from tutor.teaching.course import lesson_named, lessons

ENDINGS = (".pdf", ".html", ".htm")


@operation
def print_puzzles(
    every: Iterable[Subject],
    output: Path,
    progress: Lines,
    *,
    per_page: Annotated[int, Meta(ge=1, le=30)] = 1,
    cell_size: Annotated[float, Meta(ge=0.1, le=1000)] | None = None,
    layout: Layout | None = None,
) -> float:
    """Gives the side of a cell on paper, in millimetres."""
    playable, every, proofs = ending_of(output, ENDINGS) != ".pdf", list(every), []
    layout = replace(layout or Layout(), per_page=per_page, cell_size=cell_size)
    page = arrange(list(map(puzzle_of, every)), layout)
    for proof in proofs_of(every, progress) if layout.hints or layout.answers or playable else ():
        proofs.append(proof)
        if proof.outcome == "unsolvable":
            mention(f"Board {len(proofs)} has no tiling. {proof.steps[0].text * (len(proof.steps) == 1)}")
        progress(f"Solved {len(proofs)} of {len(every)}")
    if playable:
        write_bytes(output, booklet(proofs, layout, page, progress))
    else:
        boards = [proof.puzzle for proof in proofs] or [load(subject, progress=progress) for subject in every]
        write_bytes(output, worksheets(boards, proofs, layout, page, about(progress, "Typesetting")))
    return float(page["cell"])


@operation
def handout(output: Path, progress: Lines, names: list[str] | None = None, paper: str = "a4") -> None:
    playable, chosen = ending_of(output, ENDINGS) != ".pdf", list(map(lesson_named, names)) if names else lessons()
    write_bytes(output, (course_page if playable else on_paper.handout)(chosen, paper, about(progress, "Typesetting")))
