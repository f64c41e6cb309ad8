"""Every key of a puzzle, beside every way of giving its board and its pieces, takes effect or is refused."""

import json
from pathlib import Path

import pytest

import tutor
from tutor.formats.puzzle_records import PuzzleRecord

LINK, CLUES = "pentominous/5/5/k0ham0h5k", "...../F..Y./...../.F..T/....."
VOTERS = "G.G.G/G...G/...../.G.G./G...G"
BOARDS = {
    "size": {"board": "5x5"},
    "picture": {"board": ["#####"] * 5},
    "link": {"link": LINK},
    "link and clues": {"link": LINK, "clues": CLUES, "genre": "pentominous"},
    "clues": {"clues": CLUES},
    "clues as the board": {"board": CLUES},
    "genre and clues": {"genre": "pentominous", "clues": CLUES},
    "genre and board": {"genre": "pentominous", "board": "5x5"},
    "voters": {"voters": VOTERS},
}
PIECES = {
    "usual": ({}, None),
    "named": ({"pieces": "ILPV"}, None),
    "one-sided": ({"pieces": "one-sided-pentominoes"}, None),
    "districts": ({"pieces": "districts of 5"}, None),
    "shapes": ({"shapes": {"I": "#####", "L": "####/#..."}}, None),
    "option": ({}, "ILPV"),
    "sheet": ({}, "sheet.txt"),
    "yaml": ({}, "pieces.yaml"),
    "borrowed": ({}, "calendar"),
}


def piece(puzzle, name):
    return puzzle.pool.pieces[puzzle.pool.names.index(name)]


def is_flipped(puzzle):
    return puzzle.pool.handling.flips


def repeats(puzzle):
    return all(it.supply is None for it in puzzle.pool.pieces)


# A key, a value, and what shows that it took effect.
EFFECTS = [
    ("title", "Mine", lambda it: it.title == "Mine"),
    ("source", "Me", lambda it: it.source == "Me"),
    ("lattice", "hexagonal", lambda it: it.lattice.name == "hexagonal"),
    ("board", "#####/#####/#####/#####/####.", lambda it: (4, 4) not in it.cells),
    ("cell", "X", lambda it: False),  # No picture has one.
    ("pieces", "LLP", lambda it: {"L", "P"} <= set(it.pool.names) <= {"I", "L", "P"}),
    ("shapes", {"dot": "#"}, lambda it: "dot" in it.pool.names),
    ("counts", {"L": 2}, lambda it: piece(it, "L").supply == 2),
    ("counts", {"L": "2-3"}, lambda it: piece(it, "L").least == 2),
    ("flips", False, lambda it: not is_flipped(it)),
    ("flips", True, is_flipped),
    ("turns", False, lambda it: len(piece(it, "L").orientations) == 1),
    ("repeat", True, repeats),
    ("repeat", False, lambda it: not repeats(it)),
    ("all_pieces", True, lambda it: all(it.pool.demand(25))),
    ("gaps", True, lambda it: all(it.pool.demand(25))),
    ("placed", ["I a1 b1 c1 d1 e1"], lambda it: it.placed),
    ("given", [["split", "a1", "b1"]], lambda it: it.given),
    ("labels", {"a1": "Jan"}, lambda it: it.labels == (((0, 0), "Jan"),)),
    ("voters", "GG.../GG.../GG.../GGG../.....", lambda it: it.game.mark((0, 1)) == "G"),
    ("genre", "five-cells", lambda it: it.game.genre == "five-cells"),
    ("clues", "I..../...../...../...../.....", lambda it: it.game.mark((0, 0)) == "I"),
    ("link", "pentominous/5/5/1zj", lambda it: it.game.mark((0, 0)) == "I"),
]
# They say what the file is, or what the tutor found.
NOT_OF_THE_PUZZLE = {"format", "grade", "load", "seal"}


@pytest.fixture(autouse=True)
def piece_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sheet.txt").write_text("IIIII\n\nLLLL\nL...\n")
    Path("pieces.yaml").write_text("shapes: {I: '#####', L: '####/#...'}")


def loaded(keys, pieces=None):
    try:
        return tutor.load(json.dumps(keys), **({"pieces": pieces} if pieces else {}))
    except tutor.InputError:
        return None


def test_every_key_is_tried():
    assert {key for key, *_ in EFFECTS} | NOT_OF_THE_PUZZLE == set(PuzzleRecord.__struct_fields__)


@pytest.mark.parametrize("board", BOARDS)
def test_each_key_takes_effect_or_is_refused(board):
    dropped, taken = [], set()
    for way, (keys, option) in PIECES.items():
        for key, value, has_effect in EFFECTS:
            if key in BOARDS[board] | keys or (option and key in ("pieces", "shapes")):  # The option replaces those.
                continue
            if puzzle := loaded(BOARDS[board] | keys | {key: value}, option):
                taken.add(key) if has_effect(puzzle) else dropped.append((way, key, value))
    assert dropped == []
    assert {"title", "source", "given", "labels"} <= taken


def test_a_link_keeps_what_is_placed_and_given():
    assert tutor.count({"link": LINK}).tilings == 1
    assert tutor.count({"link": LINK, "placed": ["P a1 b1 c1 b2 c2"]}).tilings == 0
    assert tutor.count({"link": LINK, "given": [["split", "a1", "a2"], ["split", "a1", "b1"]]}).tilings == 0


def test_pieces_from_a_sheet_keep_to_the_puzzles_turns():
    Path("bar.txt").write_text("##")
    Path("bars.txt").write_text("##\n\n#\n#\n")
    keys = {"board": "2x2", "turns": False, "shapes": {"bar": "##"}, "repeat": True}
    assert [tutor.count(keys, pieces=name).tilings for name in ("bar.txt", "bars.txt")] == [1, 2]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"turns": False, "flips": True}, "left to right, or top to bottom"),
        ({"gaps": True, "all_pieces": False}, "'all_pieces' cannot be false"),
        ({"all_pieces": True, "counts": {"L": "0-2"}}, "cannot start at 0"),
    ],
)
def test_no_key_undoes_another(keys, cause):
    with pytest.raises(tutor.InputError, match=cause):
        tutor.load({"board": "2x4", "shapes": {"L": "###/#.."}} | keys)


def test_a_file_of_pieces_may_not_contradict_the_puzzle():
    Path("one-sided.yaml").write_text("flips: false\nshapes: {L: '###/#..'}")
    with pytest.raises(tutor.InputError, match="differ in 'flips'"):
        tutor.load({"board": "2x4", "flips": True}, pieces="one-sided.yaml")
