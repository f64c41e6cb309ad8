"""The unique boards of a store as puzzles, graded when they are first asked for, and again on a new scale."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from tutor.formats.puzzle_files import build_puzzle
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.puzzle.puzzle import Puzzle
from tutor.story.explain import explain
from tutor.support.errors import InputError
from tutor.support.reporting import Report, mention
from tutor.workshop.census.store import CensusStore, Grading
from tutor.workshop.workers import Mapper, workers

BATCH = 256


class Filter(NamedTuple):
    connected: bool = False
    graded: bool = False
    grade: str | None = None
    needs: str | None = None


def unique_boards(path: Path, wanted: Filter, threads: int, report: Report) -> Generator[Puzzle, None, None]:
    with closing(CensusStore(path)) as store, workers(threads if wanted.graded else 1) as mapper:
        if (done := len(store.finished())) < store.configuration["ranges"]:
            mention(f"This census is unfinished: {done:,} of {store.configuration['ranges']:,} ranges are in.")
        yield from _filtered(store, wanted, mapper, report)


def _filtered(store: CensusStore, wanted: Filter, mapper: Mapper, report: Report) -> Iterator[Puzzle]:
    frame, stored, seen = store.configuration["frame"], store.boards(), 0
    while batch := list(islice(stored, BATCH)):
        rows = [(build_puzzle(msgspec.convert(frame | {"board": row[0]}, PuzzleRecord)), *row) for row in batch]
        rows = [row for row in rows if not wanted.connected or len(row[0].lattice.parts(row[0].cells)) == 1]
        fresh = mapper(_grading, [puzzle for puzzle, _, grading in rows if _is_due(grading, wanted)])
        for puzzle, picture, grading in rows:
            seen += 1
            report(f"Looking at board {seen:,}")
            if _is_due(grading, wanted):
                grading = next(fresh)
                try:
                    store.note(picture, grading)
                except InputError as error:
                    mention(f"The grades are not being kept: {error}")
            if not grading:
                yield puzzle
            elif wanted.grade in (None, grading.grade) and wanted.needs in (None, *grading.rules):
                yield puzzle.graded(grading.grade, grading.load)


def _is_due(grading: Grading | None, wanted: Filter) -> bool:
    return grading.is_stale if grading else wanted.graded


def _grading(puzzle: Puzzle) -> Grading:
    proof = explain(puzzle)
    assert proof.figures
    return Grading(proof.grade or "", proof.figures.load, list(proof.rules()))
