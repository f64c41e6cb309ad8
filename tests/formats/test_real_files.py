"""Kinds of file that people have, and what each should give."""

import gzip
import json

import pytest
import yaml

import tutor

BOX = "#####\n#####\n#####\n"
ON_DOTS = "PP...\nPP...\nP....\n"
WIDE = "██████████\n" * 3


@pytest.mark.parametrize(
    ("text", "options", "counts", "said"),
    [
        (ON_DOTS, "", [2], "each '.' is an empty cell"),
        (ON_DOTS, "--cell .", [2], ""),
        ("X..X\n....\n....\n", "", [4], "blocks a cell"),
        ("X..X\n....\n....\n", "--cell .", [4], ""),
        (".....\n" * 3, "", [28], "is a cell"),
        ("AABBB\nAABBC\nACCCC\n", "", [28], "letters are no pieces"),
        (f"{BOX}\n####\n####\n##..\n", "", [28, 4], "read as 2 boards"),
        (f"One board\n{BOX}\n\nAnother\n{BOX}", "", [28, 28], "read as 2 boards"),
        ("3x5\n####/####/##..\n", "", [28, 4], "read as 2 boards"),
        ("##\n##\n\n###\n###\n", "", [4], "passed over"),
        ("#####\n\n####\n#...\n...#\n####\n", "--pieces ILNY", [0], "row of holes"),
        (WIDE, "", [], "3x5 board drawn two characters wide"),
        (WIDE, "--cell ██", [28], ""),
        (("⬛\ufe0f" * 5 + "\n") * 3, "", [28], ""),
        (yaml.dump({"board": BOX.strip()}), "", [28], ""),
        (yaml.dump({"board": BOX}, default_style='"', width=12), "", [28], ""),
        (yaml.dump({"board": ("#####",) * 3}), "", [28], ""),
        (yaml.dump({"board": [["#"] * 5] * 3}), "", [28], ""),
        (json.dumps({"board": BOX.split()}, indent="\t"), "", [28], ""),
        ("title: No\nrepeat: no\nboard: 3x5\n", "", [28], ""),
        ("title: Puzzle #3\nboard: 3x5\n", "", [28], ""),
        ("title: Puzzle  # my first\nboard: 3x5\n", "", [28], ""),
        ("####\n####\n####\n#...\n", "", [0], ""),
    ],
)
def test_boards(run, text, options, counts, said):
    result = run("count", "-", "--json", *options.split(), stdin=text)
    assert [json.loads(line)["tilings"] for line in result.out.splitlines()] == counts
    assert said in result.err if said else not result.err


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("cube.txt", b"3x4x5\n", "three dimensions are not supported"),
        ("cube.xmpuzzle", gzip.compress(b"<puzzle/>", mtime=0), "does not read BurrTools files"),
        ("cube.def", b"D:xDim=3:yDim=4:zDim=5\nC:name=A:layout=0 0 0\n", "does not read polycube definition files"),
    ],
)
def test_refusals_name_the_cause(run, tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    result = run("count", tmp_path / name)
    assert result.status == 2
    assert said in result.err


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("2 3 2\nPLAIN\nA\nAA\nB\nBB\n", "line 1: '2 3 2' looks like a header"),
        ("PLAIN\nB\nBB\n", "line 1: 'PLAIN' looks like a header"),
        ("##   ##\n#    #\n\n###\n###\n", "are 2 of A (3 cells) and 1 of B (6 cells)"),
    ],
)
def test_piece_sheets(run, tmp_path, sheet, said):
    (tmp_path / "pieces.txt").write_text(sheet)
    assert said in run("count", "2x3", "--pieces", tmp_path / "pieces.txt").err


@pytest.mark.parametrize("title", ["Cat 🐈", "👩\u200d🏫", "五格骨牌"])
def test_a_title_survives_json(title):
    assert tutor.load(json.dumps({"title": title, "board": "3x5"})).title == title


def test_a_board_with_no_tiling_is_not_called_a_puzzle(run):
    assert "intro puzzle" not in " ".join(run("explain", "3x5", "--pieces", "LPX").out.split())
