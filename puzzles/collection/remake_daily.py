"""Regrades the puzzles of the day, and makes a new one for each day whose own has come to another grade."""

from itertools import count
from pathlib import Path

import tutor
from tutor.formats.files import write_text
from tutor.puzzle.symmetry import likeness
from tutor.teaching.daily import WEEK, WEEKS, stock
from tutor.workshop.workers import workers

DAYS = WEEKS * len(WEEK)


def board_for(job: tuple[int, str, int]) -> tuple[str, int]:
    day, board, attempt = job
    grade, pieces = WEEK[day % len(WEEK)]
    if board and (proof := tutor.explain(board)).grade == grade:
        return board, proof.figures.load
    (puzzle,) = tutor.generate(grade=grade, piece_count=pieces, seed=day + DAYS * attempt, threads=1)
    return "/".join(puzzle.board), puzzle.load


if __name__ == "__main__":
    old, found = [board for board, _ in stock()] + [""] * DAYS, {}
    with workers(2) as mapper:
        for day, entry in enumerate(mapper(board_for, [(day, old[day], 0) for day in range(DAYS)])):
            print(f"Day {day + 1} of {DAYS}", end="\r", flush=True)
            for attempt in count(1):
                if (key := likeness(tutor.load(entry[0]))) not in found:
                    break
                entry = board_for((day, "", attempt))
            found[key] = entry
    write_text(Path(__file__).with_name("daily.txt"), "".join(f"{board} {load}\n" for board, load in found.values()))
