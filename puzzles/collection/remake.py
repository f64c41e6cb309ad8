"""Regrades the bundled puzzles, whose names keep their boards, and puts the collection in order of rating."""

import re
from pathlib import Path

import tutor
from tutor.formats.files import write_text
from tutor.formats.loading import load
from tutor.formats.puzzle_files import seal_of
from tutor.reasoning.grading.ratings import rating_of
from tutor.support.reporting import no_report
from tutor.workshop.workers import workers

HERE = Path(__file__).parent


def regrade(path: Path) -> float | None:
    proof = tutor.explain(load(path))
    grade, figure = proof.grade, proof.figures.load
    stated = f"grade: {grade}\nload: {figure}\nseal: {seal_of(proof.puzzle, grade, figure)}\n"
    write_text(path, re.sub(r"grade: .*\nload: .*\nseal: .*\n", stated, path.read_text("utf-8")))
    return rating_of(proof, no_report).rating if path.parent == HERE else None


if __name__ == "__main__":
    paths = sorted(path for path in HERE.parent.rglob("*.yaml") if "\ngrade: " in path.read_text("utf-8"))
    ratings = []
    with workers(2) as mapper:
        for number, (path, rating) in enumerate(zip(paths, mapper(regrade, paths), strict=True), 1):
            print(f"Board {number} of {len(paths)}", end="\r", flush=True)
            ratings += [(rating, path.stem)] if rating else []
    write_text(HERE / "ratings.txt", "".join(f"{name} {rating:.3f}\n" for rating, name in sorted(ratings)))
