"""Random puzzles, and a second opinion on them that shares no search with the product."""

import random
from collections import Counter

import xcover

import tutor
from tutor.geometry.pool import PoolSpec, make_pool
from tutor.geometry.puzzle import Puzzle

POOLS = {
    "pentominoes": PoolSpec(),
    "some pentominoes": PoolSpec("FLNPUXY"),
    "repeated tetrominoes": PoolSpec("tetrominoes", repeat=True),
    "counted tetrominoes": PoolSpec("tetrominoes:LLLTTIOS"),
    "each at least once": PoolSpec("trominoes", repeat=True, all_pieces=True),
    "one-sided": PoolSpec("one-sided-tetrominoes"),
    "checkered": PoolSpec("checkered-tetrominoes"),
    "mixed sizes": PoolSpec("tetrominoes+trominoes+dominoes+monominoes", counts=(("D", 2),)),
    "hexiamonds": PoolSpec("hexiamonds"),
    "tetrahexes": PoolSpec("tetrahexes"),
}


def random_puzzle(seed, spec, pieces):
    """Lays pieces close together, then sometimes moves a cell, which gives none, one or several tilings."""
    chance, pool = random.Random(seed), make_pool(spec)
    lattice, cells = pool.handling.lattice, set()
    stock = [piece for piece in pool.pieces for _ in range(piece.supply or pieces)]
    for piece in chance.sample(stock, min(pieces, len(stock))):
        options = []
        for _ in range(chance.choice([6, 40])):
            spot = chance.choice(_border(lattice, cells)) if cells else (40, 40)
            shape = chance.choice(piece.orientations)
            down, right = (a - b for a, b in zip(spot, chance.choice(shape), strict=True))
            laid = {(row + down, column + right) for row, column in shape}
            if not laid & cells and not (pool.handling.keeps_colour and (down + right) % 2):
                options.append(laid)
        cells |= min(options, key=lambda laid: len(_border(lattice, cells | laid)), default=set())
    if len(cells) < 2:
        return random_puzzle(f"{seed} again", spec, pieces + 1)
    if chance.random() < 0.4:
        cells.remove(chance.choice(sorted(cells)))
        cells.add(chance.choice(_border(lattice, cells)))
    return puzzle_on(cells, pool)


def puzzle_on(cells, pool):
    cells = pool.handling.normal(cells)
    return Puzzle(cells, tuple(1 + max(axis) for axis in zip(*cells, strict=True)), pool)


def _border(lattice, cells):
    return sorted({near for cell in cells for near in lattice.neighbours(cell)} - cells)


def tilings_by_xcover(puzzle):
    """Each tiling as a set of sets of cells. Placements are found by sliding every orientation everywhere."""
    pool, cells = puzzle.pool, set(puzzle.cells)
    options = []
    for piece in pool.pieces:
        for shape in piece.orientations:
            for row, column in puzzle.cells:
                laid = [(r + row - shape[0][0], c + column - shape[0][1]) for r, c in shape]
                if cells.issuperset(laid) and pool.handling.normal(laid) == shape:
                    options.append((piece, laid))
    if {cell for _, laid in options for cell in laid} != cells:
        return []
    singles = sorted({piece.name for piece, _ in options if piece.supply == 1})
    rows = [[str(cell) for cell in laid] + [piece.name] * (piece.supply == 1) for piece, laid in options]
    found = []
    for cover in xcover.covers(rows, primary=[str(cell) for cell in puzzle.cells], secondary=singles):
        used = Counter(options[number][0].name for number in cover)
        if all(
            (piece.supply or 1) * pool.spec.all_pieces <= used[piece.name] <= (piece.supply or len(cells))
            for piece in pool.pieces
        ):
            found.append(frozenset(frozenset(options[number][1]) for number in cover))
    return found


def turned(puzzle, motion):
    return puzzle_on(puzzle.lattice.moved(puzzle.cells, motion), puzzle.pool)


def queens(n):
    lines = [" ".join([*(f"r{i} c{i}" for i in range(n)), "|", *(f"a{i} b{i}" for i in range(2 * n - 1))])]
    return "\n".join(lines + [f"r{r} c{c} a{r + c} b{r - c + n - 1}" for r in range(n) for c in range(n)])


def langford(n):
    lines = [" ".join([*(f"d{i}" for i in range(1, n + 1)), *(f"s{i}" for i in range(2 * n))])]
    return "\n".join(lines + [f"d{d} s{i} s{i + d + 1}" for d in range(1, n + 1) for i in range(2 * n - d - 1)])


def explained(name, **options):
    return tutor.explain(tutor.load(name), **options)


AWKWARD_TITLE = '<b>&"50%_#{x}\\ [red]'
