"""Scott's and Hansen's analyses."""

import json
from collections import Counter
from itertools import combinations, product

import pygraphviz
import pytest

import tutor
from tutor.puzzle.shapes import Handling
from tutor.studies.classes import form_of
from tutor.studies.links import Solutions, links

KEYS = ("solutions", "classes", "singletons", "largest", "links")


def classes(run, *words):
    return json.loads(run("classes", *words, "--json").out)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("scott", (65, 32, 19, 14, 44)),
        ("scott --rearrange", (65, 31, 19, 18, 48)),
        pytest.param("6x10", (2339, 965, 467, 50, 1991), marks=pytest.mark.slow),
        pytest.param("6x10 --rearrange", (2339, 911, 421, 50, 2082), marks=pytest.mark.slow),
        ("2x5", (0, 0, 0, 0, 0)),
    ],
)
def test_known_totals(run, words, expected):
    assert tuple(map(classes(run, *words.split()).get, KEYS)) == expected


def test_scotts_forms(run):
    forms = classes(run, "scott")["forms"]
    assert Counter((found["form"], len(found["solutions"]), found["group"]) for found in forms) == {
        ("pair", 2, True): 7,
        ("chain", 3, False): 2,
        ("chain", 4, False): 1,
        ("tetrahedron", 4, True): 1,
        ("square", 4, True): 1,
        ("compound", 14, False): 1,
    }
    assert sorted(forms[0]["made_of"]) == ["cube", "pentagon", "square"]


def test_scotts_index_begins_with_the_x(run):
    branches = [json.loads(line) for line in run("classes", "scott", "--index", "--json").out.splitlines()]
    first = {found["place"].split()[4]: found["solutions"] for found in branches if found["depth"] == 1}
    assert first == {"c2": 19, "c3": 26, "d2": 20}
    assert branches[1]["place"][0] == "X"
    leaves = [
        one
        for one, after in zip(branches, [*branches[1:], {"depth": 0}], strict=True)
        if after["depth"] <= one["depth"]
    ]
    assert [leaf["solutions"] for leaf in leaves] == [1] * 65


@pytest.mark.parametrize(
    ("edges", "form"),
    [
        ("01 12 20 34 45 53 03 14 25", "prism"),
        ("01 12 23 30 45 56 67 74 04 15 26 37", "cube"),
        ("03 04 05 13 14 15 23 24 25", "compound"),
        ("01 12 23 34 45 56 67 70 04 15 26 37", "compound"),
        ("01 12 23 34 40", "pentagon"),
        ("01 02 03", "compound"),
    ],
)
def test_forms(edges, form):
    graph = {}
    for one, other in (map(int, edge) for edge in edges.split()):
        graph.setdefault(one, set()).add(other)
        graph.setdefault(other, set()).add(one)
    assert form_of(graph) == form


def links_by_trying_everything(found):
    puzzle, linked = found.puzzle, set()
    lattice, slid = puzzle.lattice, Handling(puzzle.lattice).slid

    def carried(part, target):
        cells, places = ([cell for n in these for cell in puzzle.placement(n).cells] for these in (part, target))
        at = dict(zip(slid(places), places, strict=True))
        for motion in range(lattice.turns * (1 + puzzle.pool.handling.flips)):
            to = dict(zip(cells, slid(lattice.moved(cells, motion)), strict=True))
            if set(to.values()) == set(at):
                yield [
                    puzzle.table.find(puzzle.number[at[to[cell]]] for cell in puzzle.placement(n).cells) for n in part
                ]

    for number, tiling in enumerate(found.tilings):
        subsets = (part for size in range(1, len(tiling)) for part in combinations(tiling, size))
        parts = [
            part for part in subsets if len(lattice.parts(c for n in part for c in puzzle.placement(n).cells)) == 1
        ]
        results = [{*tiling} - {*part} | {*laid} for part in parts for laid in carried(part, part)]
        for one, other in combinations(parts, 2):
            for there, back in product(carried(one, other), carried(other, one)) if not {*one} & {*other} else ():
                results.append({*tiling} - {*one, *other} | {*there, *back})
        linked |= {(number, found.number[tuple(sorted(result))]) for result in results}
    return {(one, other) for one, other in linked if one != other}


@pytest.mark.parametrize(
    ("board", "pieces", "repeat"),
    [
        ("3x3", "triamonds", True),
        ("2x4", "tetriamonds", True),
        ("4x4", "tetrahexes", False),
        ("4x4", "one-sided-tetrominoes", True),
        ("3x4", "tetrominoes+trominoes+dominoes", False),
    ],
)
def test_hashing_finds_the_links_that_trying_everything_does(board, pieces, repeat):
    found = Solutions(tutor.load(board, pieces=pieces, repeat=repeat), lambda _: None)
    expected = links_by_trying_everything(found)
    assert expected
    assert set(links(found, False, lambda _: None)) == expected


@pytest.mark.slow
def test_pictures(run, tmp_path):
    for name, words in [("all.dot", []), ("one.svg", ["--class", 2]), ("index.pdf", ["--index"])]:
        assert run("classes", "scott", *words, "-o", tmp_path / name).status == 0
    graph = pygraphviz.AGraph(str(tmp_path / "all.dot"))
    assert len(graph.nodes()) == 65 - 19
    assert len(graph.edges()) == 44
    assert (tmp_path / "one.svg").read_text().count("LPV<") == 6
    link = run("classes", "scott", "--class", 2).out.splitlines()[-1].split(":")[0].strip()
    assert run("classes", "scott", "--link", link).out.count("(") == 2 * 15
    assert run("classes", "scott", "--link", "1-65").status == 1


def test_too_many_pieces_are_refused(run):
    result = run("classes", "8x8", "--pieces", "dominoes", "--repeat")
    assert result.status == 1
    assert "20 pieces" in result.err
