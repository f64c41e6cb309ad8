import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.documents.sheets import sheet_file
from tutor.drawing.paintings import painted_scene
from tutor.formats.painter_scripts import COLOURS, paint

SCRIPT = """\
# Two pictures of one corner.
board 0001,0000,1000
name corner
merge 0,0 1 a2
split a1 b2
inst
defcol FFCC00 gold
col gold 0
col red c3
cell 2,3 <é>
fade east
connectible-green
draw
sub -plain
auto-name
draw png
"""


def test_every_command():
    first, second = paint(SCRIPT.replace("\n", "\r\n"))
    scene = painted_scene(first)
    assert [scene.edge((0, 1), other) for other in [(0, 0), (1, 1), (0, 2)]] == ["joined", "wall", "open"]
    assert scene.edge((1, 0), (1, 1)) == "wall"
    assert scene.edge((1, 3), (1, 4)) == "open"
    assert scene.edge((2, 3), (3, 3)) == "wall"
    assert [scene.looks[cell].colour for cell in [(1, 0), (2, 2), (2, 3)]] == ["#ffcc00", COLOURS["red"], None]
    assert scene.looks[2, 3].label == "<é>"
    assert scene.marks_open_edges
    assert second.name == "corner"
    assert second.suffix == "-plain"
    assert second.as_png
    assert painted_scene(second).walls == frozenset()
    assert [look.label for look in painted_scene(second).looks.values()] == [
        "0",
        "1",
        "2",
        "4",
        "5",
        "6",
        "7",
        "9",
        "10",
        "11",
    ]


def test_merge_all_and_col_all():
    (painting,) = paint("board 00,01\nmerge all\ninst\ncol blue all\ndraw")
    assert {(look.group, look.colour) for look in painted_scene(painting).looks.values()} == {(0, COLOURS["blue"])}


def test_pictures_go_beside_the_output_under_their_names(run, tmp_path):
    (tmp_path / "corner.board").write_text(SCRIPT + "draw png\n")
    assert run("draw", tmp_path / "corner.board", "-o", tmp_path / "any.svg").status == 0
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["corner-plain-3.png", "corner-plain.png", "corner.board", "corner.svg"]
    assert "&lt;é&gt;" in (tmp_path / "corner.svg").read_text()


def test_one_picture_goes_to_the_file_named(run, tmp_path, pdflatex):
    assert run("draw", "-", "-o", tmp_path / "one.tex", stdin=SCRIPT.partition("sub")[0]).status == 0
    assert pdflatex(tmp_path / "one.tex").exists()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        *(
            (f"name {name}", "must stay in the output folder")
            for name in ("../x", "/x", "a/b", "..", "a\\b", "c:x", ".x")
        ),
        ("sub /../x", "must stay in the output folder"),
        ("merge 0 3", "'3' is no cell"),
        ("merge 0", "at least two cells"),
        ("mrege 0 1", "did you mean 'merge'"),
        ("col pink 0", "unknown colour"),
        ("defcol red x", "six hexadecimal digits"),
        ("fade up", "north, south"),
        ("draw jpg", "'draw' or 'draw png'"),
        ("board 01,0", "differ in length"),
        ("board 11", "at least one cell"),
    ],
)
def test_an_error_names_its_line_and_writes_nothing(run, tmp_path, lines, message):
    result = run("draw", "-", "-o", tmp_path, stdin=f"board 00,01\ndraw\n\n{lines}\ndraw\n")
    assert result.status == 2
    assert list(tmp_path.iterdir()) == []
    assert "standard input, line 4: " in result.err
    assert message in result.err


COMMANDS = ["merge", "split", "col", "cell", "fade", "sub", "name", "draw", "inst", "auto-name", "board"]
WORDS = [*COMMANDS, "0", "1", "2", "0,1", "all", "a1", "blue", "north", "00,00", "#", "png", "é"]


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join), max_size=4))
def test_any_script_draws_or_is_an_input_error(lines):
    try:
        paintings = paint("\n".join(["board 000,010", *lines, "draw"]))
    except tutor.InputError as error:
        assert 2 <= error.line <= len(lines) + 1
    else:
        assert sheet_file("", [painted_scene(paintings[-1])], ".svg", lambda: None).startswith(b"<svg")
