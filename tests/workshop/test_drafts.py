"""A setter's questions, against brute force from the rules."""

import json
import random
from dataclasses import replace
from itertools import combinations

import pytest

import tutor
from tutor.audit.genres import tilings_by_the_rules
from tutor.cli.main import execute
from tutor.genres import GENRES
from tutor.genres.genre import with_clues
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, cell_at, cell_name
from tutor.support.errors import Unmet
from tutor.support.reporting import no_report
from tutor.workshop.draft_reports import draft_reports
from tutor.workshop.generation.clued_puzzles import all_clues

TWO_TILINGS = {"genre": "pentominous", "clues": ".P.L./...../...../...P./....."}


def report_on(puzzle):
    return list(draft_reports(puzzle, no_report))[-1]


def drafts(seed, share, false=0):
    chance = random.Random(seed)
    kind, box = chance.choice(
        [("pentominous", (3, 5)), ("five-cells", (3, 5)), ("tetrominous", (4, 4)), ("four-cells", (3, 4))]
    )
    frame = GENRES[kind].puzzle(tuple(SQUARE.parallelogram(*box)), box)
    clues = {cell: clue for cell, clue in all_clues(frame, chance).items() if chance.random() < share}
    return with_clues(
        frame, clues | {chance.choice(frame.cells): chance.choice(frame.game.alphabet) for _ in range(false)}
    )


def tilings_with(puzzle, cells, more=()):
    return tilings_by_the_rules(with_clues(puzzle, {cell: puzzle.game.mark(cell) for cell in cells} | dict(more)))


def some(share, false, tilings):
    every = (drafts(seed, share, false) for seed in range(200))
    return [
        it for it, _ in zip((it for it in every if min(2, tutor.count(it).found) == tilings), range(8), strict=False)
    ]


def test_spare():
    for puzzle in some(0.5, 0, 1):
        clued = set(puzzle.game.clue_at)
        assert set(map(cell_at, report_on(puzzle).spare)) == {
            it for it in clued if tilings_with(puzzle, clued - {it}) == 1
        }


@pytest.mark.slow
def test_fixes_and_ambiguous():
    for puzzle in some(0.15, 0, 2):
        found, clued = report_on(puzzle), puzzle.game.clue_at
        tried = ((cell, clue) for cell in puzzle.cells if cell not in clued for clue in puzzle.game.alphabet)
        assert found.fixes == [
            [cell_name(cell), clue] for cell, clue in tried if tilings_with(puzzle, clued, [(cell, clue)]) == 1
        ]
        sure = set.intersection(*(set(it) for it in tutor.tilings(puzzle)))
        assert set(map(cell_at, found.ambiguous)) == set(puzzle.cells) - {cell for _, cells in sure for cell in cells}


def test_clashing_is_a_smallest_set():
    for puzzle in some(0.4, 2, 0):
        clashing = list(map(cell_at, report_on(puzzle).clashing))
        assert tilings_with(puzzle, clashing) == 0
        assert all(tilings_with(puzzle, fewer) for fewer in combinations(puzzle.game.clue_at, len(clashing) - 1))


def test_a_wall_can_settle_a_draft_and_be_spare():
    puzzle = tutor.load(TWO_TILINGS)
    wall, other = map(tuple, report_on(puzzle).wall_fixes[:2])
    walled = replace(puzzle, given=(Fact("split", wall), Fact("split", ("d1", "d2"))))
    assert tutor.count(replace(puzzle, given=(Fact("split", other),))).tilings == 1
    found = report_on(walled)
    assert found.spare_walls == [["d1", "d2"]] or ["d1", "d2"] in found.clashing_walls


def test_a_hole_that_settles_a_plain_board():
    found = report_on(puzzle := tutor.load("###/##./##.", pieces="trominoes+monominoes"))
    less = {cell: replace(puzzle, cells=tuple(it for it in puzzle.cells if it != cell)) for cell in puzzle.cells}
    assert found.holes == [cell_name(cell) for cell, board in less.items() if tutor.count(board).tilings == 1] != []


@pytest.mark.slow
def test_grade_names_the_ideas(capsys):
    execute(["grade", "pentominous-11", "--clues", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert found["ideas"] == len(found["uses"]) > 0
    assert found["break_in"] == found["uses"][0]["cells"]
    assert found["crux"]
    assert (found["ambiguous"], found["fixes"], found["clashing"]) == ([], [], [])


def test_a_draft_is_finished_with_one_more_letter():
    (made,) = tutor.generate(TWO_TILINGS)
    assert (len(made.game.clues), made.placed, tutor.count(made).tilings) == (4, (), 1)
    assert set(tutor.load(TWO_TILINGS).game.clues) < set(made.game.clues)


def test_a_draft_keeps_its_symmetry():
    (made,) = tutor.generate({"genre": "five-cells", "clues": ".2.../...../...../...../...../...2."})
    assert {(5 - row, 4 - column) for row, column in made.game.clue_at} == set(made.game.clue_at)
    assert tutor.count(made).tilings == 1


def test_a_draft_that_clashes_cannot_be_finished():
    with pytest.raises(Unmet, match="no tiling"):
        tutor.generate({"genre": "pentominous", "clues": "X..../....."})


@pytest.mark.slow
def test_a_number_of_ideas():
    (made,) = tutor.generate(genre="pentominous", box="6x10", ideas=3)
    assert 3 <= tutor.grade(made).ideas <= 4


def test_an_idea_that_tries_a_clues_own_piece_names_that_clue():
    first, *_ = report_on(tutor.load({"genre": "pentominous", "clues": "..N../...../....U/Y..../...../..Z.."})).uses
    assert (first.title, first.clues) == ("One way for the Z at c6 would clash with the Y at a4", ["a4", "c6"])


def test_a_board_with_one_cell_too_many_is_told_which_could_go():
    assert report_on(tutor.load("######")).holes == ["a1", "f1"]
