import json
from pathlib import Path

import pytest

import tutor
from tutor.formats.dlx import read_dlx
from tutor.formats.files import write_text
from tutor.formats.loading import bundled_names
from tutor.formats.proof_files import read_proofs
from tutor.formats.puzzle_files import puzzle_data
from tutor.reasoning.profiles.profile import load_profile

FIXTURES = Path(__file__).parent.parent / "fixtures"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize("name", [*bundled_names(), str(FIXTURES / "puzzle-1.yaml")])
def test_a_puzzle_survives_being_written(name):
    puzzle = tutor.load(name)
    again = tutor.load(json.dumps(puzzle_data(puzzle)))
    assert again.cells == puzzle.cells
    assert again.box == puzzle.box
    assert again.placed == puzzle.placed
    assert again.title == puzzle.title
    assert again.pool.pieces == puzzle.pool.pieces


def test_files_of_the_first_versions_open():
    puzzle = tutor.load(FIXTURES / "puzzle-1.yaml")
    assert puzzle.title == "1984"
    assert puzzle.placed[0].piece == "L"
    assert {piece.name: piece.supply for piece in puzzle.pool.pieces} == {"L": 2, "T": 1, "dot": None, "hook": 1}
    assert [tutor.check(proof).valid for proof in tutor.load_proofs(FIXTURES / "proofs-1.json")] == [True] * 3
    assert load_profile(FIXTURES / "profile-1.yaml").weights["few-ways"] == 0.5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: x\nboard: ##.#/###\n", "line 2: board is empty, as '#' starts a comment"),
        ("board:\n  - .##\n  - ###\n", "line 2: board is empty"),
        ("board: >\n  ###\n  ##.\n", r"write 'board: \|'"),
        ("board:\n  .####\n  .####\n", r"write 'board: \|'"),
        ("board:\n  .####\n  #####\n", "line 3: YAML takes '#####' for a comment"),
        ("board:\n  #####\n  .####\n", "line 2: YAML takes '#####' for a comment"),
        ("board: .## ###\n", "line 1: YAML takes '###' for a comment"),
        ("board: 3x5\nshapes:\n  A:\n    - .# #\n    - .###\n", "line 4: YAML takes '#' for a comment"),
        ("board: |\n  ###\n  #?#\n", r"line 3: '\?' is no cell"),
        ("board: 3x5\npeices: LTY\n", "line 2: unknown key 'peices'; did you mean 'pieces'"),
        ("board: 3x5\npieces: LTQ\n", "line 2: 'LTQ' is no piece set"),
        ("board: 3x5\nboard: 5x5\n", "line 2: the key 'board' appears twice"),
        ("board: 3x5\nrepeat: perhaps\n", "line 2: repeat"),
        ("board: 3x5\ncounts: {Q: 2}\n", "line 2: there is a count for 'Q'"),
        ("board: 3x5\ncounts: {L: -1}\n", "line 2: the count of L"),
        ("board: 3x5\nlattice: hexagonal\npieces: pentominoes\n", "do not lie on the hexagonal lattice"),
        ("board: 3x5\nshapes: {A: '#.#.##'}\n", "do not hang together"),
        ("board: 3x5\nshapes: {A: '##', B: '#/#'}\n", "A and B have one shape"),
        ("board: 3x5\nshapes: {a1: '##'}\n", "cannot name a piece"),
        ("board: 3x5\nplaced: [I a1 b1 c1 d1 e2]\n", "line 2: the cells .* do not make the piece I"),
        ("board: 3x5\nplaced: [I a1 b1 c1 d1 e1, I a2 b2 c2 d2 e2]\n", "placed 2 times"),
        ("board: 3x5\nplaced: [I a1 b1 c1 d1 e1, L a1 a2 b2 c2 d2]\n", "overlap on a1"),
        ("board: 3x5\npieces: 9-ominoes\n", "orders 1 to 8"),
        ("format: tutor-puzzle/99\nboard: 3x5\nlayers: x\n", "tutor-puzzle/99, from a newer version"),
        ("title:\u00a0x\nboard: 3x5\n", "line 1: a no-break space"),
        ("board: [3x5\n", "line 2: this is not valid YAML"),
        ("board: !!python/object/apply:os.getcwd []\n", "not valid YAML"),
        (BOMB + "board: *i\n", "with aliases expanded"),
        ("board: " + "[" * 5000 + "]" * 5000 + "\n", "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_yaml(text, message):
    with pytest.raises(tutor.InputError, match=message):
        tutor.load(text)


def test_pieces_from_a_sheet(tmp_path):
    (tmp_path / "pieces.txt").write_text("My pieces\nAA.BBB\nA.....\n\n##\n\n#\n#\n")
    puzzle = tutor.load("2x5", pieces=str(tmp_path / "pieces.txt"))
    assert [(piece.name, piece.size, piece.supply) for piece in puzzle.pool.pieces] == [
        ("A", 3, 1),
        ("B", 3, 1),
        ("C", 2, 2),
    ]


def test_pieces_from_another_puzzle(tmp_path):
    assert tutor.load("3x4", pieces=str(FIXTURES / "puzzle-1.yaml")).pool.names == ("L", "T", "dot", "hook")


def test_dlx_skips_comments_and_keeps_secondary_items():
    cover = read_dlx("| a comment\r\n\r\na b | c\r\na c\r\n  | another\r\nb\r\nc\r\n")
    assert cover.names == ["a", "b", "c"]
    assert cover.primary == 2
    assert cover.options == [[0, 2], [1]]
    assert "line 7" in cover.remarks[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("| nothing\n", "no line of items"),
        ("a b | c\na c:red\n", "line 2: colours"),
        ("2:3|a b\n", "line 1: multiplicities"),
        ("2|a b\n", "line 1: multiplicities"),
        ("a a\n", "line 1: the item 'a' is listed twice"),
        ("a b\n\na z\n", "line 3: 'z' is not among the items"),
        ("a b\na a\n", "line 2: this option names an item twice"),
    ],
)
def test_bad_dlx(text, message):
    with pytest.raises(tutor.InputError, match=message):
        read_dlx(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no proof"),
        ('{\n"format": }', "line 2: this is no proof in JSON"),
        ("[1]", "lacks"),
        ('{"format": "tutor-proof/99"}', "tutor-proof/99, from a newer version"),
        (
            '{"format": "tutor-proof/1", "puzzle": {"board": ["#"]}, "outcome": "unique"}',
            "missing required field `steps`",
        ),
        ("[" * 100_000, "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_proof_files(text, message):
    with pytest.raises(tutor.InputError, match=message):
        read_proofs(text)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    target = tmp_path / "proof.txt"
    target.write_text("old")
    with pytest.raises(UnicodeEncodeError):
        write_text(target, "new \ud800")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("proof.txt", "old")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("board: 3x5\n---\n" * 5001, "5,001 puzzles"),
        ("\n" * 30_000 + "#####", "over 20,000 lines"),
        ("#" * 40_000 + "\n", "40,000 characters"),
        (json.dumps({"format": "tutor-game/1", "puzzle": {}, "moves": [{"action": "erase"}] * 20_001}), "20,001 moves"),
        ('{"format": "tutor-game/99"}', "tutor-game/99, from a newer version"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(text, message):
    with pytest.raises(tutor.InputError, match=message):
        tutor.load(text)
