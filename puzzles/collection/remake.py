"""Regrades the collection, whose names keep their boards. Run this whenever the default profile changes."""

from dataclasses import replace
from pathlib import Path

import tutor
from tutor.formats.files import write_text
from tutor.formats.puzzle_files import puzzle_text
from tutor.proof.grades import grade
from tutor.workshop.workers import workers


def regrade(path: Path) -> str:
    puzzle = tutor.load(path)
    proof = tutor.explain(puzzle)
    found = grade(proof.outcome, proof.figures)
    write_text(path, puzzle_text(replace(puzzle, grade=found, effort=proof.figures.effort)))
    return f"{path.stem}: {found}"


if __name__ == "__main__":
    with workers(2) as mapper:
        for line in mapper(regrade, sorted(Path(__file__).parent.glob("*.yaml"))):
            print(line, flush=True)
