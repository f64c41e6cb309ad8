import pytest
import xcover

import tutor


@pytest.mark.parametrize(
    "puzzle",
    [
        "3x5",
        "calendar-10-06",
        "G.G.G/G...G/...../.G.G./G...G",
        "board: 3x4\npieces: dominoes\nrepeat: true",
        "board: 4x6\npieces: tetrominoes:LLLTTOO",
        "board: 3x4\npieces: trominoes+dominoes\nrepeat: true\nall_pieces: true",
        "board: 3x4\npieces: tetrominoes:TS\ngaps: true",
        "board: 2x3\npieces: dominoes:DD",
        "board: 2x4\npieces: dominoes+pentominoes:XX\nall_pieces: true",
        "board: 2x3\npieces: triamonds\nrepeat: true",
        "board: 4x5\nplaced: [I a1 b1 c1 d1 e1]\ngiven: [[merge, a2, a3]]",
        "title: 'a: b | c'\nboard: 2x3\nshapes: {a-very-long-name: '###', 月: '##', m: '#'}",
    ],
)
def test_one_solution_for_each_tiling(run, puzzle):
    text, expected = run("export", puzzle).out, tutor.count(puzzle).tilings
    header, *lines = (line for line in text.splitlines() if not line.startswith("|"))
    primary, _, secondary = (part.split() for part in header.partition("|"))
    options = [line.split() for line in lines]
    assert all(item.isascii() and len(item) <= 8 for item in primary + secondary)
    assert len(list(xcover.covers(options, primary=primary, secondary=secondary))) == expected
    assert run("count", "-", "--dlx", stdin=text).out.split()[0] == f"{expected:,}"


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_other_forms(run, tmp_path, ending):
    assert run("export", "calendar-05-01", "-o", tmp_path / f"may.{ending}").status == 0
    assert tutor.load(tmp_path / f"may.{ending}") == tutor.load("calendar-05-01")
