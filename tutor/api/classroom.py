"""The results of a class, from what its pupils handed in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

from tutor.api.arguments import File, Progress, operation, report_to
from tutor.documents.results_page import results_page
from tutor.formats.files import check_writable, ending_of, read_text, write_bytes, write_text
from tutor.formats.hand_ins import MOST_MEGABYTES, HandIn, Part, hand_in_texts, read_hand_in
from tutor.formats.puzzle_files import build_puzzle
from tutor.formats.spreadsheet_lists import table_text
from tutor.reasoning.grading.ratings import rating_of
from tutor.reasoning.state.board import check_limits
from tutor.story.explain import explain
from tutor.support.english import distinct, printable
from tutor.support.errors import InputError
from tutor.support.reporting import Report, about
from tutor.teaching import replays
from tutor.teaching.pupils import Pupil, Replayed, pupils_behind
from tutor.teaching.results import COLUMNS, Attempt, Results, SetWork
from tutor.teaching.sitting import Sitting


@operation
def results(files: File | Iterable[File], output: File | None = None, *, progress: Progress = None) -> Results:
    """Files, or folders of them. A file or a part that is damaged or foreign is skipped, and named in `skipped`."""
    report, skipped = report_to(progress), list[str]()
    if output:
        ending_of(Path(output), (".csv", ".html", ".htm"))
        check_writable(Path(output))
    work, sittings, hand_ins = dict[str, SetWork](), dict[str, Sitting](), list[Pupil]()
    for source, hand_in in _hand_ins([files] if isinstance(files, str | PathLike) else files, output, skipped):
        parts = {}
        for number, part in enumerate(hand_in.parts, 1):
            try:
                key, its_work, attempt = _replayed(part, sittings, about(report, f"Replaying {source}"))
            except InputError as error:
                skipped.append(f"{source}, part {number}: {error.cause}")
            else:
                work.setdefault(key, its_work)
                parts[key] = Replayed(part.log, attempt)
        hand_ins += [Pupil(printable(hand_in.name) or "?", parts)] if parts else []
    pupils = pupils_behind(hand_ins)
    names = [pupil.name for pupil in pupils]
    for (key, it), title in zip(work.items(), distinct([it.title for it in work.values()]), strict=True):
        it.title = title
        it.attempts = [
            replace(own.parts[key].attempt, name=own.name, puzzle=title) for own in pupils if key in own.parts
        ]
        if it.puzzle and (rated := rating_of(explain(it.puzzle, report=report), about(report, "Rating"))):
            it.grade, it.rating = rated.grade, rated.rating
    found = Results(names, list(work.values()), skipped)
    if output and names and Path(output).suffix.lower() == ".csv":
        rows = [{key: getattr(it, key) for key in COLUMNS} for it in found.attempts]
        write_text(Path(output), table_text(rows, is_always_marked=True))
    elif output and names:
        write_bytes(Path(output), results_page(found, report))
    return found


def files_in(given: Path) -> list[Path]:
    """Those in a folder and below it, or the one file."""
    if not given.exists():
        raise InputError("there is no such file or folder", source=str(given))
    return sorted(it for it in given.rglob("*") if it.is_file() and it.name[0] != ".") if given.is_dir() else [given]


def _hand_ins(files: Iterable[File], output: File | None, skipped: list[str]) -> Iterator[tuple[str, HandIn]]:
    """One that was sent twice counts once."""
    seen = []
    for given in map(Path, files):
        for path in (
            it for it in files_in(given) if it == given or not output or it.resolve() != Path(output).resolve()
        ):
            try:
                texts = hand_in_texts(read_text(path, MOST_MEGABYTES))
            except InputError as error:
                skipped.append(f"{path}: {error.cause}")
                continue
            for number, text in enumerate(texts, 1):
                source = f"{path}" + (f", code {number}" if len(texts) > 1 else "")
                try:
                    if (hand_in := read_hand_in(text)) not in seen:
                        seen.append(hand_in)
                        yield source, hand_in
                except InputError as error:
                    skipped.append(f"{source}: {error.cause}")


def _replayed(part: Part, sittings: dict[str, Sitting], report: Report) -> tuple[str, SetWork, Attempt]:
    if not part.puzzle:
        lesson = replays.lesson_in(part)
        return lesson.name, SetWork(lesson.heading, None), replays.replayed_lesson(lesson, part.log)
    check_limits(puzzle := build_puzzle(part.puzzle))
    sitting = sittings[puzzle.key] = sittings.get(puzzle.key) or replays.sitting_at(puzzle)
    return puzzle.key, SetWork(puzzle.heading, puzzle), replays.replayed_puzzle(sitting, part.log, report)
