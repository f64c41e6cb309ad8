"""Classes, links and the index tree as pictures."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.documents.networks import Network
from tutor.drawing.scene import Scene, placed_scene
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.studies.classes import SolutionClass
from tutor.studies.index_tree import Branch
from tutor.studies.links import Link, Solutions, Tiling, plainest
from tutor.support.english import counted

MOST_NODES = 120


def tiling_scene(puzzle: Puzzle, tiling: Iterable[int], lit: Iterable[int] = ()) -> Scene:
    scene = placed_scene(puzzle, map(puzzle.placement, tiling))
    cells = {cell for placement in lit for cell in puzzle.placement(placement).cells}
    if not cells:
        return scene
    looks = {
        cell: look._replace(lit=True) if cell in cells else look._replace(paint="#ffffff")
        for cell, look in scene.looks.items()
    }
    return replace(scene, looks=looks)


def link_scenes(found: Solutions, one: int, move: Link) -> list[Scene]:
    """Before and after, with the moved parts lit."""
    before = found.tilings[one]
    laid = set(move.result) - (set(before) - set(move.moved))
    return [tiling_scene(found.puzzle, before, move.moved), tiling_scene(found.puzzle, move.result, laid)]


def class_network(found: Solutions, number: int, shown: SolutionClass) -> Network:
    place = {member: at for at, member in enumerate(shown.members)}
    nodes = [(tiling_scene(found.puzzle, found.tilings[member]), str(member + 1)) for member in shown.members]
    links = [(place[a], place[b], plainest(moves).label) for (a, b), moves in shown.links.items() if a < b]
    return Network(f"Class {number}: {shown.described()}", nodes, links)


def index_network(found: Solutions, root: Branch) -> Network:
    """As many whole levels as fit the budget of nodes."""
    nodes, links = [(placed_scene(found.puzzle), counted(len(root.solutions), "solution"))], []
    level: list[tuple[int, Branch, Tiling]] = [(0, root, ())]
    while level and len(nodes) + sum(len(branch.branches) for _, branch, _ in level) <= MOST_NODES // 3 + len(
        root.branches
    ):
        parents, level = level, []
        for parent, branch, laid in parents:
            for inner in branch.branches:
                links.append((parent, len(nodes), inner.piece if inner.placements else f"no {inner.piece}"))
                level.append((len(nodes), inner, laid + inner.placements))
                nodes.append((tiling_scene(found.puzzle, laid + inner.placements), branch_count(inner)))
    return Network("Only the first levels are drawn." if level else "", nodes, links, ranked=True)


def branch_count(branch: Branch) -> str:
    return counted(len(branch.solutions), "solution") if branch.branches else f"solution {branch.solutions[0] + 1}"


def branch_place(puzzle: Puzzle, branch: Branch) -> str:
    places = (" ".join(map(cell_name, puzzle.placement(placement).cells)) for placement in branch.placements)
    return f"{branch.piece} on {' and '.join(places)}" if branch.placements else f"no {branch.piece}"
