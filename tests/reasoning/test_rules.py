"""Each rule alone, on a position where it must fire and on a near miss where it must not.

In a picture, # is an open cell, and cells with one digit are a string. In a genre, it is the grid of clues.
"""

from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

import tutor
from tutor.genres import GENRES
from tutor.proof.checker import verify_own_steps
from tutor.proof.knowledge import Knowledge
from tutor.puzzle.facts import Fact
from tutor.reasoning.analysis import Analysis
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.rules import RULES
from tutor.story.telling import Explainer
from tutor.support.reporting import no_report

# rule: the pieces, where it fires, all that one of its steps concludes there, and the near miss
CASES = {
    "odd-area": ("pentominoes", "###.###/###.#..", "contradiction", "###.###/##..##."),
    "piece-supply": ("LP", "###/###/###", "contradiction", "#####/#####"),
    "colours": ("FILNPUVW", ".#.#./#####/.#.#./.#...", "contradiction", ".#.#./#####/.#.#./...##"),
    "point-symmetry": ("pentominoes", "#####./.#####", "contradiction", "#####./.####./.#...."),
    "no-room": ("pentominoes", "#1111/#1...", "contradiction", "#111#/#1..."),
    "only-exit": ("pentominoes", "#../###/###/###", "merge a1 a2", "##./###/###/##."),
    "just-enough-room": (
        "pentominoes",
        "##111/###11",
        "merge a1 b1, merge a1 a2, merge a1 b2, merge a1 c2",
        "##111/####1",
    ),
    "pocket": (
        "pentominoes",
        "##./##./.#./###/##.",
        "merge b2 a1, merge b2 b1, merge b2 a2",
        "###/###/.#./###/###/.##",
    ),
    "bottleneck": ("pentominoes", "##./##./.##/.##/.##", "merge a1 b3", "###/###/.##/.##"),
    "stranding-cut": ("pentominoes", "###.###/#######/###.###", "merge d2 c2", ".##.###/.######/.#..###"),
    "remainders": ("pentominoes", "##.##/##1##/#....", "split c2 b2", "##.##/##1##/....#"),
    "stranding-join": ("pentominoes", "#1###/11###/1####", "split b1 c1", "11###/11###/#####"),
    "number": ("five-cells", "2..../.....", "merge a1 b1, merge a1 a2", "3..../....."),
    "two-numbers": ("five-cells", ".33../.....", "split b1 c1", ".32../....."),
    "letters": ("pentominous", ".LL../...../.....", "merge b1 c1", ".LP../...../....."),
    "between-twins": (
        "pentominous",
        "I..../.I.../.....",
        "split a2 a1, split a2 b2, is a2 F L N P T U V W X Y Z",
        "P..../.P.../.....",
    ),
    "letter-shape": ("pentominous", "II.../...../.....", "split a1 a2, split b1 b2", "LL.../...../....."),
    "piece-taken": ("pentominoes", "11111/...../#####", "contradiction", "11111/...../####./#...."),
    "nothing-fits": ("LP", "#####/...../#####", "contradiction", "####./#..../...../####./#...."),
    "only-way": ("pentominoes", "#####/....#/..###/....#", "place a1 b1 c1 d1 e1", "#####/#####"),
    "no-home": ("PX", "#####/#####", "contradiction", ".#../####/.###/..##"),
    "one-home": ("PX", ".#../####/.###/..##", "place b1 a2 b2 c2 b3", "####/####/.##."),
    "common-cell": ("IL", "####/####/##..", "merge a1 b1, merge a1 c1, merge a1 d1", "#####/#####"),
    "out-of-reach": ("IP", "#####/#..../###../#....", "split a1 a2", "#####/#####"),
    "one-shape": ("pentominoes", "11###/11###", "is a1 P", "11###/1####"),
    "two-strings": ("pentominoes", "#####/...../#####", "contradiction", "#####/...../####./#...."),
}


def position(picture, pieces):
    if pieces in GENRES:
        return tutor.load({"genre": pieces, "clues": picture}), ()
    rows, strings = picture.split("/"), {}
    puzzle = tutor.load("/".join("".join("." if mark == "." else "#" for mark in row) for row in rows), pieces=pieces)
    for (row, column), name in zip(puzzle.cells, puzzle.names, strict=True):
        strings.setdefault(rows[row][column], []).append(name)
    strings.pop("#", None)
    return puzzle, tuple(Fact("merge", (cells[0], cell)) for cells in strings.values() for cell in cells[1:])


def fired(rule, picture):
    puzzle, facts = position(picture, CASES[rule][0])
    facts += (Fact("merge", ("a1", "b1")),) * (rule == "letter-shape")
    analysis = Explainer(puzzle, Profile((rule,)))
    steps = [analysis.worded(facts, direct.step) for direct in analysis.direct(facts, pairs=rule == "two-strings")]
    for step in steps:
        verify_own_steps(Knowledge.at_start(puzzle).after(*facts), (step,), no_report)
    return [{" ".join([it.kind, *it.cells, *it.pieces * (it.kind == "is")]) for it in step.concludes} for step in steps]


@pytest.mark.parametrize("rule", RULES)
def test_it_fires(rule):
    _, picture, conclusion, _ = CASES[rule]
    assert set(conclusion.split(", ")) in fired(rule, picture)


@pytest.mark.parametrize("rule", RULES)
def test_it_holds_back_at_a_near_miss(rule):
    _, _, conclusion, picture = CASES[rule]
    assert [facts for facts in fired(rule, picture) if conclusion.split(", ")[0] in facts] == []


def test_a_step_costs_what_its_rule_asks(monkeypatch):
    monkeypatch.setitem(RULES, "only-exit", replace(RULES["only-exit"], load=7))
    puzzle, facts = position("#../###/###/###", "pentominoes")
    assert [step.load for step in Analysis(puzzle, Profile(("only-exit",))).direct(facts)] == [7]


def test_only_twin_pentominoes_make_an_area_with_point_symmetry():
    """Pieces of one area touch, so they lie within five cells of each other."""
    pieces, symmetric = tutor.load("6x10").pool.pieces, set()
    for one, other in combinations_with_replacement(pieces, 2):
        for shape, down, right in product(other.orientations, range(-9, 10), range(-9, 10)):
            these, those = set(one.orientations[0]), {(row + down, column + right) for row, column in shape}
            touching = any(abs(a - c) + abs(b - d) == 1 for a, b in these for c, d in those)
            if touching and not these & those:
                area = these | those
                rows, columns = (low + high for low, high in zip(min(area), max(area), strict=True))
                if area == {(rows - row, columns - column) for row, column in area}:
                    symmetric.add((one.name, other.name))
    assert symmetric == {(piece.name, piece.name) for piece in pieces}
