"""Many puzzles as one file, or as a folder of files."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tutor.formats.files import check_writable, ending_of, write_text
from tutor.formats.puzzle_files import puzzle_data, puzzle_text
from tutor.geometry.puzzle import Puzzle

ENDINGS = (".yaml", ".yml", ".json", ".jsonl", ".csv")


def check_destination(output: Path | None) -> None:
    """A name with no ending is a folder."""
    if output and not output.suffix and not output.exists():
        check_writable(output)
        output.mkdir()
    if output and not output.is_dir():
        ending_of(output, ENDINGS)


def free_names(folder: Path) -> Iterator[Path]:
    return (path for number in count(1) if not (path := folder / f"puzzle-{number:03}.yaml").exists())


def write_puzzles(puzzles: list[Puzzle], output: Path) -> None:
    if output.suffix.lower() == ".csv":
        rows = [("/".join(puzzle.picture(puzzle.placed)), puzzle.grade, puzzle.effort or "") for puzzle in puzzles]
        csv.writer(sheet := io.StringIO(), lineterminator="\n").writerows([("board", "grade", "effort"), *rows])
        write_text(output, sheet.getvalue())
    elif output.suffix.lower().startswith(".json"):
        write_text(output, "".join(json.dumps(puzzle_data(puzzle)) + "\n" for puzzle in puzzles))
    else:
        write_text(output, "---\n".join(map(puzzle_text, puzzles)))
