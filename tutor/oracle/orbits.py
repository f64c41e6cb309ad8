"""Uses a puzzle's symmetries: to count only a part of the tilings, and to find those that are symmetric."""

from collections.abc import Iterator

import numpy as np

from tutor.oracle.problem import ExactCover, Quotas, cover_with_pieces, stock
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import Symmetry
from tutor.puzzle.table import PADDING, Mask, Numbers

# A part of the search, and how many times its tilings count.
Part = tuple[int, Mask]


def pinned(puzzle: Puzzle, allowed: Mask, group: list[Symmetry]) -> Iterator[Part]:
    """A part for each place of the scarcest piece, up to symmetry. A sweep prunes far more that way."""
    table = puzzle.table
    least, most = stock(puzzle)
    homes = np.bincount(table.piece[allowed], minlength=len(most))
    pieces = np.flatnonzero((most == 1) & (least == 1) & (homes > 1)).tolist()
    if not pieces:
        yield from confined(puzzle, allowed, group)
        return
    piece = min(pieces, key=lambda piece: homes[piece] / (1 + len(_keeping(group, piece))))
    others = allowed & (table.piece != piece)
    for placement, weight in zip(*_orbit_leads(allowed & ~others, _keeping(group, piece)), strict=True):
        part = others & ~table.touching(cell for cell in table.cells[placement] if cell != PADDING)
        part[placement] = True
        still = [symmetry for symmetry in group if symmetry.placements[placement] == placement]
        yield from ((int(weight) * more, mask) for more, mask in confined(puzzle, part, still))


def confined(puzzle: Puzzle, allowed: Mask, group: list[Symmetry]) -> Iterator[Part]:
    """Holds a piece with one copy to one placement of each orbit, weighted by the orbit's size.

    That is exact for symmetric tilings too: those with the piece in one place match those with it in an
    image of that place, one for one.
    """
    table = puzzle.table
    least, most = stock(puzzle)
    homes = np.bincount(table.piece[allowed], minlength=len(most))
    pieces = [piece for piece in np.flatnonzero((most == 1) & (homes > 1)).tolist() if _keeping(group, piece)]
    if not pieces:
        yield 1, allowed
        return
    piece = max(pieces, key=lambda piece: (len(_keeping(group, piece)), least[piece], homes[piece]))
    others = allowed & (table.piece != piece)
    leads, weights = _orbit_leads(allowed & ~others, _keeping(group, piece))
    sizes = sorted(set(weights.tolist()))
    for weight in sizes:
        part = others.copy()
        part[leads[weights == weight]] = True
        yield weight, part
    if not least[piece] and sum(sizes) > 1:
        # Each part above also holds the tilings without the piece, which must count just once.
        yield from (((1 - sum(sizes)) * more, mask) for more, mask in confined(puzzle, others, _keeping(group, piece)))


def _keeping(group: list[Symmetry], piece: int) -> list[Symmetry]:
    return [symmetry for symmetry in group if symmetry.pieces[piece] == piece]


def _orbit_leads(placements: Mask, group: list[Symmetry]) -> tuple[Numbers, Numbers]:
    """The first placement of each orbit, and the orbit's size."""
    own = np.flatnonzero(placements)
    orbits = np.stack([own, *(symmetry.placements[own] for symmetry in group)])
    leads = orbits.min(axis=0) == own
    return own[leads], (len(orbits) // (orbits == own).sum(axis=0))[leads]


def invariant_problem(puzzle: Puzzle, allowed: Mask, symmetry: Symmetry) -> ExactCover:
    """Its solutions are the tilings that the symmetry leaves as they are: an option is a whole orbit."""
    table = puzzle.table
    least, most = stock(puzzle)
    leader, length = _cycles(symmetry.placements)
    kind, kind_length = _cycles(symmetry.pieces)
    uses = length // kind_length[table.piece]
    leads = np.flatnonzero(allowed & (leader == np.arange(len(table))) & (uses <= most[table.piece]))
    blocks, rims, member = [], [], leads
    for step in range(int(length.max(initial=1))):
        blocks.append(np.where((step < length[leads])[:, None], table.cells[member], PADDING))
        rims.append(np.where((step < length[leads])[:, None], table.clash_items[member], PADDING))
        member = symmetry.placements[member]
    cells, clashes = (np.sort(np.concatenate(parts, axis=1), axis=1) for parts in (blocks, rims))
    disjoint = ~(_has_repeat(cells) | _has_repeat(clashes))
    leads = leads[disjoint]
    # Pieces that trade places are used equally often, so the first of them keeps the count for all.
    least = np.where(kind == np.arange(len(kind)), least, 0)
    quotas = Quotas(kind[table.piece[leads]], uses[leads], least, most)
    return cover_with_pieces(cells[disjoint], table.cell_count, quotas, clashes[disjoint])


def _has_repeat(rows: Numbers) -> Mask:
    return np.asarray(((rows[:, 1:] == rows[:, :-1]) & (rows[:, 1:] != PADDING)).any(axis=1))


def _cycles(permutation: Numbers) -> tuple[Numbers, Numbers]:
    """The least member and the length of each number's cycle."""
    home = np.arange(len(permutation))
    least, length, image = home, np.ones_like(home), permutation
    while (away := image != home).any():
        least, length = np.minimum(least, image), length + away
        image = np.where(away, permutation[image], home)
    return least, length
