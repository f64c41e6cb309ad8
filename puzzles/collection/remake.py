"""Remakes the graded collection. Grades rest on the default profile, so run this whenever that changes."""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.cli.main import execute
from tutor.formats.files import write_text
from tutor.formats.loading import Reading, load_all, puzzle_of
from tutor.formats.puzzle_files import puzzle_text

# For each grade and set of pieces, how many boards to make with each number of pieces.
ORDERS = {
    ("intro", "pentominoes"): {3: 5, 4: 5, 5: 4, 6: 3, 7: 2, 8: 2},
    ("easy", "pentominoes"): {4: 3, 5: 5, 6: 5, 7: 4, 8: 3, 9: 2, 10: 2},
    ("medium", "pentominoes"): {6: 4, 7: 4, 8: 4, 9: 3, 10: 3, 11: 2, 12: 3},
    ("hard", "pentominoes"): {8: 3, 9: 3, 10: 3, 11: 3, 12: 3},
    ("fiendish", "pentominoes"): {11: 2, 12: 4},
    ("intro", "hexiamonds"): {4: 2, 5: 1},
    ("easy", "hexiamonds"): {6: 2, 7: 1},
    ("medium", "hexiamonds"): {8: 1, 9: 1},
    ("intro", "tetrahexes"): {3: 2, 4: 1},
    ("easy", "tetrahexes"): {5: 2, 6: 1},
    ("medium", "tetrahexes"): {7: 2},
}
FAMILIES = {"pentominoes": "", "hexiamonds": "triangles ", "tetrahexes": "hexagons "}


def remake(folder: Path, draft: Path) -> None:
    texts = {}
    for (grade, pieces), sizes in ORDERS.items():
        made = []
        for piece_count, boards in sizes.items():
            order = f"generate --grade {grade} --pieces {pieces} --piece-count {piece_count} --boards {boards}"
            if status := execute([*order.split(), "-o", str(draft)]):
                sys.exit(status)
            made += sorted(map(puzzle_of, load_all(draft, Reading())), key=lambda puzzle: puzzle.effort)
        for number, puzzle in enumerate(made, 1):
            title = f"{grade.title()} {FAMILIES[pieces]}{number}"
            texts[f"{grade} {FAMILIES[pieces]}{number:02}".replace(" ", "-")] = puzzle_text(
                replace(puzzle, title=title)
            )
    for stale in folder.glob("*.yaml"):
        stale.unlink()
    for name, text in texts.items():
        write_text(folder / f"{name}.yaml", text)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        remake(Path(__file__).parent, Path(scratch) / "draft.yaml")
