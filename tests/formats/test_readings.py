"""Files as people have them. Each gets the reading that leaves a puzzle, or a refusal that names both."""

import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import tutor
from tutor.formats.puzzle_files import puzzle_text

SMALL = "monominoes+dominoes+trominoes+tetrominoes"
RIDDLE = "Rätsel\r\n##.#.\r\n#####\r\n#.#..\r\n"
FILES = {
    "stuck.txt": ".X........\nXXX.......\n.X........\n" + "..........\n" * 3,
    "laid.txt": "PP...\nPP...\nP....\n.....\n",
    "blocked.txt": "........\n" * 3 + "...XX...\n" * 2 + "........\n" * 3,
    "blockers.txt": "..X...\nX.....\n....X.\n.X....\n...X..\nX....X\n",
    "wide.txt": "██████████\n" * 3,
    "numbered.txt": "  a b c d e\n1 x x . x .\n2 x x x x x\n3 x . x . .\n",
    "headers.csv": ",A,B,C,D,E\n1,x,x,,x,\n2,x,x,x,x,x\n3,x,,x,,\n",
    "unindented.yaml": "pieces: dominoes\nrepeat: true\nboard: |\n  ####\n  ####\n####\n",
    "sheet.txt": "1:\n##\n#.\n\n2:\n##\n.#\n",
    "gaps.yaml": "pieces: tetrominoes:TS\ngaps: true\nboard: 2x5\n",
    "monomino.yaml": "pieces: monominoes+trominoes\nrepeat: true\nboard: 4x4\n",
    "bars.txt": "#####.#####\n",
    "parity.txt": "######\n#.#.##\n##.#.#\n#.####\n##.###\n###.##\n",
    "escape.yaml": 'title: "\\U00110000"\nboard: 3x5\n',
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    Path("ansi.txt").write_bytes(RIDDLE.encode("cp1252"))
    Path("unicode.txt").write_bytes(RIDDLE.encode("utf-16"))
    Image.new("L", (9, 9)).save("board.png")
    with zipfile.ZipFile("board.xlsx", "w") as book:
        for part in ("[Content_Types].xml", "_rels/.rels", "xl/workbook.xml"):
            book.writestr(part, "<a/>")


@pytest.mark.parametrize(
    ("line", "tilings"),
    [
        ("laid.txt", 6),
        ("blocked.txt", 520),
        (f"blockers.txt --pieces {SMALL}", 1837),
        ("wide.txt --cell ██", 28),
        ("numbered.txt", 1),
        ("headers.csv", 1),
        ("2x3 --pieces sheet.txt", 2),
        ("2x5 --pieces gaps.yaml", 4),
        ("ansi.txt", 1),
        ("unicode.txt", 1),
    ],
)
def test_counts(run, line, tilings):
    assert json.loads(run("count", *line.split(), "--json").out)["tilings"] == tilings


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wide.txt", ["3x5", "3x10"]),
        ("unindented.yaml", ["line 6"]),
        ("10,10", ["10x10"]),
        ("board.png", ["PNG", "'#'"]),
        ("board.xlsx", ["XLSX", "CSV"]),
        ("escape.yaml", ["line 1"]),
    ],
)
def test_refusals(run, name, words):
    result = run("count", name)
    assert result.status == 2
    assert [word for word in words if word.lower() not in result.err.lower()] == []


@pytest.mark.parametrize("name", ["ansi.txt", "unicode.txt"])
def test_notepad_keeps_its_title(name):
    assert tutor.load(name).title == "Rätsel"


def test_a_stuck_position_on_dots(run):
    said = run("why", "stuck.txt").out
    assert "cannot be finished" in said
    assert "a1" in said


@pytest.mark.parametrize("order", ["--piece-count 3 --boards 2", "--ladder --piece-count 4", "3x5 --clues placed"])
def test_a_list_that_generate_wrote(run, order):
    for name in ("list.csv", "list.yaml"):
        assert run("generate", *order.split(), "--threads", 1, "-o", name).status == 0
    assert puzzle_text(tutor.load("list.csv:1")) == puzzle_text(tutor.load("list.yaml:1"))


@pytest.mark.parametrize(
    ("line", "tilings"), [("monomino.yaml", 7517), ("2x2 --pieces tetrominoes+dominoes --repeat", 3)]
)
def test_no_board_is_won_before_a_move(run, line, tilings):
    found = json.loads(run("hint", *line.split(), "--json").out)
    assert found["tilings_left"] == tilings
    assert "solved" not in found["text"]


def test_two_parts_that_need_one_piece():
    assert tutor.count("bars.txt").reason == "The parts at a1 and g1 both need the I, and there is only one for them."


def test_a_colouring_with_pieces_of_several_sizes():
    (step,) = tutor.explain("parity.txt", pieces=SMALL).steps
    assert "off balance by 7, and the pieces can be by 5 at most" in step.caption


def test_a_stray_blank_row_is_passed_over():
    assert tutor.count("x,x,,x,\nx,x,x,x,x\n,,,,\nx,,x,,\n").tilings == 1


def test_a_list_may_have_a_title_and_columns_of_its_own():
    assert tutor.count("Class 5b\n\nRemarks ;Board ;pieces\nnice;3x5;FILNPTUVWXYZ\n").tilings == 28
