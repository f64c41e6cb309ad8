import csv

import pytest

import tutor
from tutor.formats.pattern_files import proved
from tutor.reasoning.profiles.profile import load_profile

BARE = {"rules": list(load_profile().rules), "patterns": ["block"], "patience": 3, "sole_patience": 5}


@pytest.mark.slow
def test_it_finds_a_recurring_corner_and_writes_a_profile_that_uses_it(tmp_path):
    boards = ["coral", "orchard", "flint", "tundra", "pollen", "lantern"]
    best, *_ = tutor.mine(boards, tmp_path / "mined.yaml", heuristic=BARE, limit=3)
    assert best.picture == [".##.", "x##x", "x##x", ".xx."]
    assert min(best.uses, best.saving) > 0
    assert any(best.name in tutor.explain(board, heuristic=tmp_path / "mined.yaml").rules() for board in boards)


@pytest.mark.slow
def test_it_mines_other_lattices():
    found = tutor.mine(heuristic=BARE | {"patterns": []}, pieces="hexiamonds", limit=2)
    assert found
    assert {proved(it.pattern).pool.handling.lattice.name for it in found} == {"triangular"}


@pytest.mark.slow
def test_compare_gives_a_row_for_each_board_and_an_interval(tmp_path):
    names = ["coral", "orchard", "flint"]
    first, other = tutor.compare(names, tmp_path / "rows.csv", heuristic=["default", BARE], leave_out=False)
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text("utf-8-sig").splitlines()))
    assert [int(row["load"]) for row in rows] == [it.each[at].load for at in range(3) for it in (first, other)]
    assert other.interval[0] < other.ratio < other.interval[1]
    assert round(other.ratio, 6) == round(other.load / first.load, 6)


@pytest.mark.slow
def test_it_mines_patterns_with_clues():
    found = tutor.mine([f"five-cells-{number:02}" for number in range(3, 12)], heuristic=BARE)
    assert any(proved(it.pattern).clues for it in found)


def test_random_boards_may_be_of_a_genre():
    (score, *_) = tutor.compare(heuristic="default", genre="five-cells", boards=2, leave_out=False)
    assert score.rules["number"]
    with pytest.raises(tutor.InputError, match="takes no board"):
        tutor.compare(["coral"], genre="five-cells")


@pytest.mark.slow
def test_what_it_writes_for_a_set_of_ones_own_can_be_loaded(tmp_path):
    sheet = "#### #./#./## ###/.#. #.#/### #../##./.## ##/##/#. ##./.#./.##".replace(" ", "\n\n").replace("/", "\n")
    (tmp_path / "own.txt").write_text(sheet)
    found = tutor.mine(output=tmp_path / "mined.yaml", pieces=str(tmp_path / "own.txt"), boards=24, limit=3)
    assert [it.name for it in load_profile(tmp_path / "mined.yaml").patterns[-3:]] == [it.name for it in found]


def test_compare_names_the_patterns_that_were_never_used(run, tmp_path):
    (tmp_path / "bare.yaml").write_text(f"rules: {BARE['rules']}\npatterns: [block]\n")
    out = run("compare", "course-1", "course-2", "--heuristic", tmp_path / "bare.yaml", "--heuristic", "default").out
    assert "default differs in having" in out
