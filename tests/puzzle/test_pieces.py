import pytest

import tutor
from tutor.puzzle.lattice import LATTICES, cell_name
from tutor.puzzle.piece_sets import piece_set
from tutor.puzzle.symmetry import symmetries

FREE_SHAPES = {
    "ominoes": [1, 1, 2, 5, 12, 35, 108, 369],
    "iamonds": [1, 1, 1, 3, 4, 12, 24, 66],
    "hexes": [1, 1, 3, 7, 22, 82, 333, 1448],
}


@pytest.mark.parametrize("family", FREE_SHAPES)
def test_free_shapes_of_each_order(family):
    assert [len(piece_set(f"{order}-{family}").shapes) for order in range(1, 9)] == FREE_SHAPES[family]


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("pentominoes", "FILNPTUVWXYZ"),
        ("one-sided-pentominoes", "FILNPTUVWXYZflnpyz"),
        ("one-sided-tetrominoes", "IJLOSTZ"),
        ("checkered-tetrominoes", "IJLOSTZjlt"),
    ],
)
def test_customary_letters(name, letters):
    assert "".join(piece_set(name).shapes) == letters


def test_pentominoes_have_63_orientations():
    assert sum(len(piece.orientations) for piece in tutor.load("6x10").pool.pieces) == 63


@pytest.mark.parametrize("lattice", LATTICES.values(), ids=list(LATTICES))
def test_motions_keep_neighbours_together(lattice):
    for motion in range(2 * lattice.turns):
        for cell in [(0, 0), (0, 1), (3, -2), (-4, 6)]:
            centre, *around = lattice.moved([cell, *lattice.neighbours(cell)], motion)
            assert sorted(around) == sorted(lattice.neighbours(centre))


def test_cell_names():
    assert [cell_name(cell) for cell in [(0, 0), (3, 2), (1, 25), (1, 26), (0, 52)]] == ["a1", "c4", "z2", "aa2", "ba1"]


@pytest.mark.parametrize(
    ("board", "pieces", "others"),
    [
        ("5x5", None, 7),
        ("6x10", None, 3),
        ("VVV##/V####/V####/#####/#####", None, 1),
        ("4x4", "one-sided-tetrominoes:LJ", 7),
        ("4x4", "one-sided-tetrominoes:LT", 3),
        ("4x4", "one-sided-tetrominoes:LLJ", 3),
        ("6x6", "hexiamonds", 3),
    ],
)
def test_true_symmetries(board, pieces, others):
    assert len(symmetries(tutor.load(board, pieces=pieces))) == others
