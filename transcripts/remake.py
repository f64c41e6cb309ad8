"""Remakes the samples in this folder, or in the one given. A test holds them to what the tutor prints today."""

import sys
from pathlib import Path

from tutor.cli.main import execute

SAMPLES = {
    "first-strings.txt": "explain first-strings",
    "minotaur-p5.txt": "explain minotaur-p5",
    "minotaur-p5.json": "explain minotaur-p5",
    "minotaur-p5.md": "explain minotaur-p5",
    "minotaur-p5.tex": "explain minotaur-p5",
    "minotaur-s2.html": "explain minotaur-s2",
    "minotaur-s2.txt": "explain minotaur-s2",
    "minotaur-s2.pdf": "explain minotaur-s2",
    "minotaur-s2-full.pdf": "explain minotaur-s2 --detail full",
    "five-cells.svg": "explain five-cells-08",
    "minotaur-split-tree.svg": "tree minotaur-split --fold",
    "minotaur-split-tree.dot": "tree minotaur-split --fold",
    "scott-solutions.svg": "draw scott --solutions",
    "worksheet.pdf": "print canyon walnut larch flint --per-page 2 --cover Pentominoes",
    "booklet.html": "print canyon walnut larch flint delta honey --cover Pentominoes",
    "mutilated-chessboard.txt": "explain mutilated-chessboard",
    "colouring.txt": "explain 6x6 --pieces tetrominoes:L --repeat",
    "tetrahex-parallelogram.txt": "explain tetrahex-parallelogram",
}

folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
for name, command in SAMPLES.items():
    if status := execute([*command.split(), "-o", str(folder / name)]):
        sys.exit(status)
