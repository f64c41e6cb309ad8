import random

import pytest

import tutor
from tutor.genres import GENRES
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.piece_sets import PIECE_SETS
from tutor.workshop.draft_sheets import Sheet, keep_sheet, kept_sheet, sheet_of


@pytest.mark.parametrize("name", ["coral", "6x10", "five-cells-01", "tetrominous-02", "six-cells-01"])
def test_a_puzzle_can_be_edited(name):
    puzzle = tutor.load(name)
    assert sheet_of(puzzle).puzzle.key == puzzle.key


def test_any_draft_comes_back_as_it_was_kept(tmp_path):
    chance = random.Random(0)
    for _ in range(200):
        box, genre = (chance.randint(1, 6), chance.randint(1, 6)), chance.choice([None] * 4 + [*GENRES.values()])
        places = SQUARE.parallelogram(*box)
        cells = frozenset(chance.sample(places, chance.randint(1, len(places))))
        clues = {cell: chance.choice(genre.alphabet) for cell in sorted(cells) if genre and chance.random() < 0.3}
        edges = (frozenset((cell, near)) for cell in sorted(cells) for near in SQUARE.neighbours(cell) if near in cells)
        walls = frozenset(edge for edge in edges if chance.random() < 0.1)
        pieces = PIECE_SETS[0] if genre else chance.choice([*PIECE_SETS, "pentominoes:LLP"])
        keep_sheet(sheet := Sheet(box, cells, pieces, genre, clues, walls), tmp_path / "draft.yaml")
        assert kept_sheet(tmp_path / "draft.yaml") == sheet
