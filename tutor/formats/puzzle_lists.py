"""Saves many puzzles, as one file or as a folder of files."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tutor.formats.files import check_writable, ending_of, sparing_inputs, write_text
from tutor.formats.loading import MOST_PUZZLES, YAML_ENDINGS, Reading, load_all, puzzle_of
from tutor.formats.puzzle_files import puzzle_data, puzzle_text
from tutor.formats.puzzle_records import FORMAT, VERSION
from tutor.formats.spreadsheet_lists import list_text
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import likeness
from tutor.support.english import counted
from tutor.support.errors import InputError
from tutor.support.reporting import mention

ENDINGS = (*YAML_ENDINGS, ".json", ".jsonl", ".csv")
STALE_SECONDS = 3  # A run that claimed a name so long ago was killed.


def puzzle_json(puzzle: Puzzle) -> str:
    return json.dumps({"format": f"{FORMAT}/{VERSION}"} | puzzle_data(puzzle))


def write_puzzles(puzzles: list[Puzzle], output: Path) -> None:
    if output.suffix.lower() == ".csv":
        write_text(output, list_text(puzzles))
    elif output.suffix.lower().startswith(".json"):
        write_text(output, "".join(puzzle_json(puzzle) + "\n" for puzzle in puzzles))
    else:
        write_text(output, "---\n".join(map(puzzle_text, puzzles)))


class Shelf:
    """Gathers puzzles for a file. With no file, it keeps nothing."""

    def __init__(self, output: Path | None) -> None:
        self.output, self.added = output, list[Puzzle]()

    def add(self, puzzle: Puzzle) -> bool:
        """False if it is there already."""
        self.added += [puzzle] if self.output else []
        return True

    def close(self, is_whole: bool) -> None:
        """A run that stopped or failed replaces nothing."""
        if (path := self.output) and self.added:
            beside = (path.with_stem(f"{path.stem}-partial-{number}") for number in count(1))
            kept = path if is_whole or not path.is_file() else next(name for name in beside if not name.exists())
            write_puzzles(self.added, kept)
            if len(self.added) > MOST_PUZZLES:
                mention(f"Other commands read up to {MOST_PUZZLES:,} puzzles from a file; a folder takes any number.")
            mention(
                f"Wrote {counted(len(self.added), 'puzzle')} to {kept}."
                + (f" {path} is as it was." if kept != path else "")
            )
        elif path and is_whole:
            mention(f"There are no such puzzles, so {path} is not written.")


class Folder(Shelf):
    """Writes a file for each puzzle that the folder does not hold yet. Several runs may share one."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.folder, self._read, self._held, self._next = folder, set[Path](), set[object](), 1
        for path in folder.iterdir():
            self._take_in(path)

    def add(self, puzzle: Puzzle) -> bool:
        with self._turn() as path:
            if is_new := likeness(puzzle) not in self._held:
                write_text(path, puzzle_text(puzzle))
                self._read.add(path)
                self._held.add(likeness(puzzle))
                self.added.append(puzzle)
            return is_new

    def close(self, is_whole: bool) -> None:
        if self.added or is_whole:
            mention(f"Wrote {counted(len(self.added), 'new puzzle')} to {self.folder}.")

    @contextmanager
    def _turn(self) -> Iterator[Path]:
        """Claims the first free name. Other runs wait for that, so each sees all that was written before."""
        began = time.monotonic()
        while True:
            path = self.folder / f"puzzle-{self._next:03}.yaml"
            try:
                (claim := path.with_name(f".{path.name}.claim")).touch(exist_ok=False)
            except FileExistsError:
                time.sleep(0.01)
                if time.monotonic() > began + STALE_SECONDS:
                    began, self._next = time.monotonic(), self._next + 1
                continue
            except OSError as error:
                raise InputError(f"cannot write it: {error.strerror}", source=str(path)) from None
            try:
                if not path.exists():
                    yield path
                    return
            finally:
                claim.unlink(missing_ok=True)
            self._take_in(path)
            began, self._next = time.monotonic(), self._next + 1

    def _take_in(self, path: Path) -> None:
        if path not in self._read and path.suffix.lower() in YAML_ENDINGS and path.is_file():
            self._read.add(path)
            with suppress(InputError), sparing_inputs(False):
                self._held.update(likeness(puzzle_of(found)) for found in load_all(path, Reading()))


@contextmanager
def shelving(output: Path | None) -> Iterator[Shelf]:
    """A name with no ending is a folder. It fails before any work if the place will not do."""
    if output and not output.suffix and not output.exists():
        check_writable(output)
        output.mkdir(exist_ok=True)
    if output and not output.is_dir():
        ending_of(output, ENDINGS)
    shelf = Folder(output) if output and output.is_dir() else Shelf(output)
    try:
        yield shelf
    except BaseException:
        shelf.close(False)
        raise
    shelf.close(True)
