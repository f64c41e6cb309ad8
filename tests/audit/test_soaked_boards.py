"""Boards on which a soak once found a fault: crowded clues, long captions, and weights over clues."""

import random

import pytest

import tutor
from tutor.audit.soak import OUTCOMES, explained, fault_in

RANGES = {"pieces": "tetrominoes:LOT", "counts": {"L": "any", "O": "1-2"}}
MIXED = {"pieces": "tetrominoes+trominoes+dominoes+monominoes", "counts": {"D": 2}}
MANY_SIZES = {"pieces": "tetrominoes+trominoes+dominoes+monominoes", "counts": {"D": 2}}
ALL_TROMINOES = {"pieces": "trominoes", "counts": {"I": "any", "V": 2}, "all_pieces": True}


def clued(genre, clues):
    return {"genre": genre, "clues": clues}


BOARDS = [
    (
        "plain",
        "#......./###...../.#######/.####.../..#####./..#.###./....#...",
        clued("pentominous", "F......./F......./.....I../.Y..Y.../...LLL.."),
    ),
    ("plain", "..#./.###/.###/##../#...", clued("pentominous", "..../..../.WW./W.../W...")),
    ("by-eye", "..#./###./####/####", RANGES),
    ("plain", "..#.#./######/..####/..###./..####/....#./....##", MIXED),
    ("pieces", "####/####", RANGES),
    ("plain", "..###./######/#####./#.....", clued("pentominous", "....N./..YY../...Y..")),
    ("beginner", ".###/####/.###/.###/.#.#", clued("five-cells", ".3../.132/...3/.2../.3.3")),
    ("plain", "##./###/##./##./#..", clued("pentominous", "IY./.YY/IY./.Y.")),
    ("by-eye", "#./##/##/##/#.", {"pieces": "tetrominoes:LLLTTIOS"}),
    ("plain", "....#../....###/...####/..#####/..##.#./..####./.#####./###....", {"pieces": "tetrahexes"}),
    ("plain", "...#./..##./.###./#####/#####/#####/.###.", ALL_TROMINOES),
    ("by-eye", "..####/####.#/.#####/######/#####./.##.#.", RANGES),
    ("default", "..#.../.###../#####./.####./.###../.#####/.###../##....", MANY_SIZES),
    (
        "default",
        "..###..../...##..#./.#.######/########./...####../...####../...####../...##....",
        {"pieces": "FLNPUXY"},
    ),
]


@pytest.mark.parametrize(("profile", "board", "keys"), BOARDS)
@pytest.mark.slow_after_first
def test_it_passes_every_check(profile, board, keys):
    puzzle = tutor.load({"board": board} | keys)
    expected = OUTCOMES[tutor.count(puzzle, limit=2).found]
    for weights_anywhere in (False, True):
        proof = explained(puzzle, profile, weights_anywhere, expected == "unique" and weights_anywhere)
        assert (fault_in(proof, expected, True, random.Random(0)), len(proof.steps) > 0) == ("", True)
