import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor

CLEAN = ["##.#.", "#####", "#.#.."]


def from_file(tmp_path, content, name="board.txt", **options):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tutor.load(str(tmp_path / name), **options)


@pytest.mark.parametrize(
    "content",
    [
        "##.#.\n#####\n#.#..\n",
        "\ufeff##.#.\r\n#####\r\n#.#..\r\n",
        "##.#.\r#####\r#.#..",
        "My first board\n\n##.#.\n#####\n#.#..\n\n\n",
        "# Puzzle #3\n##.#.\n#####\n#.#..",
        "    ## #\n    #####\n    # #\n",
        "\t##_#_\n\t#####\n\t#-#--",
        "# # . # .\n# # # # #\n# . # . .  ",
        "##\u00a0#\n#####\n#\u00a0#",
        "XX.X\nXXXXX\nX.X",
        "oo.o\nooooo\no.o",
        "**.*\n*****\n*.*",
        "Xx.x\nXxxxx\nX.x",
        "#,#,,#,\n#,#,#,#,#\n#,,#,,\n,,,,\n",
        "sep=;\nA title;;;;\nx;x;;x;\nx;x;x;x;x\nx;;x;;",
        '"#"\t"#"\t\t"#"\n#\t#\t#\t#\t#\n#\t\t#',
        ",,,,,\n,x,x,,x\n,x,x,x,x,x\n,x,,x",
        "##.#./#####/#.#..\n",
        "```text\n##.#.\n#####\n#.#..\n```\n",
    ],
)
def test_pictures_as_people_save_them(tmp_path, content):
    assert from_file(tmp_path, content).picture() == CLEAN


@pytest.mark.parametrize("argument", ["##.#./#####/#.#..", "00101,00000,01011", "first-strings", "First-Strings"])
def test_arguments(argument):
    assert tutor.load(argument).picture() == CLEAN


def test_a_title_line_is_kept(tmp_path):
    assert from_file(tmp_path, "My board,,,\n#,#\n").title == "My board"


def test_margins_of_dots_count_in_cell_names():
    assert tutor.load("......./..#.#../..###..").names == ["c2", "e2", "c3", "d3", "e3"]


@pytest.mark.parametrize(("grid", "digit"), [("1110\n1100\n0000", "1"), ("0,0,0,1\n0,0,1,1\n1,1,1,1", "0")])
def test_zeros_and_ones_are_read_by_area(grid, digit):
    puzzle = tutor.load(grid)
    assert puzzle.picture() == ["###.", "##..", "...."]
    assert puzzle.remarks == (f"Reading {digit} as a cell, since the pieces can fill 5 cells.",)


def test_the_cell_mark_can_be_given():
    assert tutor.load("11010\n11111\n10100", cell="1").picture() == CLEAN
    assert tutor.load("..#.#/...../.#.##", cell=".").picture() == CLEAN
    assert tutor.load("OOXOX/OOOOO/OXOXX", cell="O").picture() == CLEAN


def test_a_picture_that_only_its_inverse_makes_a_puzzle_is_refused():
    with pytest.raises(tutor.InputError, match=r"cell='#' or cell='\.'"):
        tutor.load("#...#/.....#/#..###")
    assert tutor.load("###./##../....").remarks == ()


def test_a_blank_row_is_pointed_out():
    assert "Line 2 of the picture is blank" in tutor.load("#,#,#,#,#\n,,,,\n#,#,#,#,#").remarks[0]


def test_letters_are_pieces_already_placed():
    assert tutor.load("pp.#./pp###/p.#..").placed == (("P", ((0, 0), (0, 1), (1, 0), (1, 1), (2, 0))),)


def test_hexagons_may_be_staggered():
    assert tutor.load("# # #\n # # #\n# # .", pieces="tetrahexes").picture() == [".###", ".###", "##.."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no cell"),
        ("...\n...", "no cell"),
        ("###\n#?#\n", r"line 2: '\?' is no cell"),
        ("Title\n\n###\n###\nsee page four\n", "line 5: 'see page four' is no row"),
        ("###\n#L#\n", "line 2: the 1 cell marked L here cannot be the piece L"),
        ("1111100000\n1111100000", "could fill either area"),
        ("110\n101", "could fill neither area"),
        ("#,#,,#,my notes\n#,#,#,#", "line 1: .* has text beside its marks"),
        ("xo\nox", "say which with cell"),
        ("#,#\n#,##\n", "line 2: .* one holds '##'"),
        ("###\n\n###\n\n###", "line 2: every second line is blank"),
        ("#" * 301, "301 columns"),
        ("#\n" * 301, "301 rows"),
        ("40x40", "1,600 cells"),
        ("0x5", "each side"),
        ("#" * (2 << 20), "larger than the limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_pictures(tmp_path, content, message):
    with pytest.raises(tutor.InputError, match=f"board.txt.*{message}"):
        from_file(tmp_path, content)


@pytest.mark.parametrize(("name", "message"), [("scot", "did you mean scott"), ("BOARD.TXT", "is no file")])
def test_names_that_are_nothing(name, message):
    with pytest.raises(tutor.InputError, match=message):
        tutor.load(name)


@settings(max_examples=400)
@given(st.text('#._- \t\n/,;"01xXLP:|\x00é', max_size=40))
def test_any_text_is_a_puzzle_or_an_input_error(text):
    try:
        puzzle = tutor.load(text + "\n")
    except tutor.InputError as error:
        assert error.cause
    else:
        assert all(0 <= row < puzzle.box[0] and 0 <= column < puzzle.box[1] for row, column in puzzle.cells)
