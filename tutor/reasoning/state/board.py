"""A puzzle as the reasoner sees it: numbered in its canonical orientation, so a turned board gets the same proof."""

from functools import cache, cached_property

import numpy as np

from tutor.native.cells import MOST_CELLS, NARROW_CELLS, pack, unpack, width_for
from tutor.native.structs import Grid, Row, Struct
from tutor.oracle.bitsets import packed
from tutor.oracle.problem import ENDLESS, Quotas, cover_with_pieces, stock
from tutor.oracle.search import Relay, few_tilings, lucky_finder
from tutor.proof.tariff import NEAR
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name, is_dark
from tutor.puzzle.pool import Piece
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import canonical_image, plain_symmetries
from tutor.puzzle.table import PADDING, Mask, Numbers
from tutor.reasoning.state.facts import CONTRADICTION, EXCLUDE, IS, KINDS, PLACE, FactRow
from tutor.reasoning.state.steps import CHOICE, step_row
from tutor.support.bits import Cells, bit_set, members
from tutor.support.errors import InputError
from tutor.support.reporting import Report

MOST_PLACEMENTS = 100_000
# An outline has a bit for each place within so many rows and columns of its first cell.
SHAPE_REACH = 4
SHAPE_STRIDE = 2 * SHAPE_REACH + 1


class CellPlace(Struct):
    """A cell's place, and the range of words in which placements over it lie."""

    row: int
    column: int
    first_word: int
    end_word: int


class PieceKind(Struct):
    """One of the pieces."""

    number: int  # its place in the pool
    size: int
    least: int
    most: int
    imbalance: int
    item: int  # its item in the exact cover problem if it must be covered there, or 0


class Board(Struct):
    """A set of placements is a row of `words` words. A set of pieces is held like a set of cells."""

    cell_count: int
    piece_count: int
    words: int
    unit: int  # the size of every piece, or 0 if sizes are mixed
    largest: int
    fillable: int
    pool_area: int
    everywhere: Cells
    dark: Cells
    all_pieces: Cells
    spots: Row[CellPlace]
    kinds: Row[PieceKind]
    adjacent: Row[Cells]
    near: Row[Cells]  # [cell]: where the eye can go from it without a jump
    is_local: int  # It is large, and a move changes the ways only within reach of it.
    reach: Row[Cells]  # [cell], if so
    footprint: Row[Cells]
    piece: Row[int]
    over: Grid[int]  # [cell]: the placements that cover it
    homes: Grid[int]  # [piece]: its placements
    twins_clash: int
    clued: Cells
    lettered: Cells  # those whose clue names a piece
    clue: Row[int]  # [cell]: that piece, or else the clue's number
    first_dismissed: Row[int]  # [cell]: where the placements over it that break clues begin, in the next two
    dismissed: Row[Cells]
    blamed: Row[Cells]
    outlines: Grid[int]  # [piece]: where twins clash, its cells from each of them on, in each orientation

    def __init__(self, puzzle: Puzzle) -> None:
        check_limits(puzzle)
        table, pool, count = puzzle.table, puzzle.pool, len(puzzle.cells)
        self.cell_width = width = width_for(count)
        image = canonical_image(puzzle)
        cell_order = sorted(range(count), key=image.__getitem__)
        label = np.argsort(cell_order)
        rows = table.relabelled(label)
        order = np.lexsort(rows.T[::-1])
        rows = rows[order]
        piece_order = list(dict.fromkeys([*table.piece[order].tolist(), *range(len(pool.pieces))]))
        piece = np.argsort(piece_order)[table.piece[order]]
        least, most = (bound[piece_order] for bound in stock(puzzle))

        covers = np.zeros((64 * width + 1, len(rows)), bool)
        covers[rows, np.arange(len(rows))[:, None]] = True
        covers[count] = False
        over = np.stack([packed(row) for row in covers[:count]])
        filled = over != 0
        spans = np.stack([filled.argmax(axis=1), over.shape[1] - filled[:, ::-1].argmax(axis=1)], axis=1)
        needed = (least == 1) & (most == 1)
        imbalance = [pool.pieces[number].imbalance for number in piece_order]
        sizes, items = [pool.pieces[number].size for number in piece_order], needed * (count + needed.cumsum() - 1)
        near = puzzle.within(NEAR)
        clues = [puzzle.game.clue_at.get(puzzle.cells[old], "") for old in cell_order]
        named, piece_names = list(map(puzzle.game.piece_named_by, clues)), [pool.names[it] for it in piece_order]
        labels = label.tolist()
        renumbered = cache(lambda cells: bit_set(labels[cell] for cell in members(cells)))
        is_local = count > NARROW_CELLS and all(bound == ENDLESS for bound in most)
        reach = puzzle.within(pool.largest - 1) if is_local else []
        dismissed = [entry for old in cell_order for entry in puzzle.dismissed[old]]
        super().__init__(
            cell_count=count,
            piece_count=len(piece_order),
            words=over.shape[1],
            unit=pool.unit,
            largest=pool.largest,
            fillable=pool.can_fill(count),
            pool_area=pool.area or ENDLESS,
            everywhere=bit_set(range(count)),
            dark=bit_set(new for new, old in enumerate(cell_order) if is_dark(puzzle.cells[old])),
            all_pieces=bit_set(range(len(piece_order))),
            spots=np.concatenate([np.array(sorted(image), np.int64), spans], axis=1),
            kinds=np.stack([piece_order, sizes, least, most, imbalance, items], axis=1),
            adjacent=pack([bit_set(label[puzzle.neighbours[old]].tolist()) for old in cell_order], width),
            near=pack([bit_set(int(label[cell]) for cell in members(near[old])) for old in cell_order], width),
            footprint=np.packbits(covers[:-1].T, axis=1, bitorder="little").copy().view(np.int64),
            is_local=is_local,
            reach=pack([renumbered(reach[old]) for old in cell_order] if is_local else [], width),
            twins_clash=table.twins_clash,
            clued=bit_set(cell for cell, clue in enumerate(clues) if clue),
            lettered=bit_set(cell for cell, name in enumerate(named) if name),
            clue=np.array(
                [piece_names.index(name) if name else int(it or 0) for it, name in zip(clues, named, strict=True)]
            ),
            first_dismissed=np.cumsum([0, *(len(puzzle.dismissed[old]) for old in cell_order)], dtype=np.int64),
            dismissed=pack([renumbered(cells) for cells, _ in dismissed], width),
            blamed=pack([renumbered(blamed) for _, blamed in dismissed], width),
            outlines=_outlines([pool.pieces[it] for it in piece_order] if table.twins_clash else []),
            piece=piece,
            over=over,
            homes=np.stack([packed(piece == number) for number in range(len(piece_order))]),
        )
        self.puzzle = puzzle
        self._only_tiling: list[int] | None = None
        self._only_among = np.zeros(len(rows), bool)
        self.table_numbers = order  # of its placements, in the puzzle's own table
        self.places = [puzzle.cells[old] for old in cell_order]
        self.number = {cell_name(cell): number for number, cell in enumerate(self.places)}
        # Where each symmetry that keeps the pieces takes the cells and the placements.
        mirrors = [
            (label[np.array(move.cells)[cell_order]], np.argsort(order)[move.placements[order]])
            for move in plain_symmetries(puzzle)
        ]
        self.mirrors = sorted(mirrors, key=lambda mirror: mirror[0].tolist())
        self.piece_names = piece_names
        self.start: list[int] = np.argsort(order)[puzzle.start].tolist()
        quotas = Quotas(piece, np.ones_like(piece), least, most)
        self.problem = cover_with_pieces(
            np.where(rows == count, PADDING, rows), count, quotas, table.clash_items[order]
        )

    @property
    def is_large(self) -> bool:
        return self.cell_count > NARROW_CELLS

    def no_sets(self, count: int) -> Numbers:
        """Backing for a row of sets of its cells."""
        return np.zeros((count, self.cell_width), np.int64)

    def cells_of(self, placement: int) -> Cells:
        return unpack(self.array("footprint")[placement])

    def name_of(self, cell: int) -> str:
        return cell_name(self.places[cell])

    def names_of(self, cells: Cells) -> tuple[str, ...]:
        """In the user's reading order."""
        return tuple(map(cell_name, sorted(self.places[cell] for cell in members(cells))))

    def piece_on(self, placement: int) -> str:
        return str(self.piece_names[self.array("piece")[placement]])

    @cached_property
    def _placements(self) -> dict[Cells, int]:
        return {unpack(cells): number for number, cells in enumerate(self.array("footprint"))}

    def few_tilings(self, live: Mask, wanted: int, report: Report) -> list[list[int]]:
        """In its own numbering, so that a turned board gives the same ones. A lone one answers narrower questions."""
        allowed = np.zeros_like(live)
        allowed[self.table_numbers] = live
        if self._only_tiling is not None and not (live & ~self._only_among).any():
            return [self._only_tiling] if live[self._only_tiling].all() else []
        live = live & bool(self.fillable)
        is_genre = self.puzzle.game.genre
        search = (
            Relay(self.puzzle.table, self.problem, live, self.table_numbers)
            if is_genre
            else lucky_finder(self.problem, live, report)
        )
        found = few_tilings(self.puzzle, allowed, (), wanted, report, search)
        if wanted > 1 == len(found) and (self._only_tiling is None or not (self._only_among & ~live).any()):
            self._only_tiling, self._only_among = found[0], live
        return found

    def choosing(self, fact: Fact) -> Numbers:
        """A step that states the fact."""
        cells, pieces = [self.number[name] for name in fact.cells], 0
        if fact.kind == "is":
            pieces = bit_set(map(self.piece_names.index, fact.pieces))
        elif fact.pieces:
            cells = [self._placements[bit_set(cells)]]
        return step_row(CHOICE, cells[0], cells[-1], KINDS.index(fact.kind), pieces)

    def fact(self, row: Numbers) -> Fact:
        """As the proof states it."""
        fact = FactRow.viewing(row)
        if fact.kind in (PLACE, EXCLUDE):
            return Fact(KINDS[fact.kind], self.names_of(self.cells_of(fact.first)), (self.piece_on(fact.first),))
        cells = () if fact.kind == CONTRADICTION else (fact.first,) if fact.kind == IS else (fact.first, fact.second)
        chosen = {self.piece_names[piece] for piece in members(fact.pieces)}
        pieces = tuple(name for name in self.puzzle.pool.names if name in chosen)
        return Fact(KINDS[fact.kind], tuple(map(self.name_of, cells)), pieces)


def _outlines(pieces: list[Piece]) -> Numbers:
    codes = [
        [
            bit_set(SHAPE_STRIDE * (row - first[0]) + column - first[1] + SHAPE_REACH for row, column in shape[at:])
            for shape in piece.orientations
            for at, first in enumerate(shape)
        ]
        for piece in pieces
    ]
    most = max(map(len, codes), default=0)
    return np.array([own + [0] * (most - len(own)) for own in codes], np.int64).reshape(len(codes), most)


def check_limits(puzzle: Puzzle) -> None:
    if len(puzzle.cells) > MOST_CELLS:
        raise InputError(f"the board has {len(puzzle.cells)} cells; the tutor explains boards of up to {MOST_CELLS}")
    if len(puzzle.pool.pieces) > NARROW_CELLS:
        raise InputError(f"there are {len(puzzle.pool.pieces)} kinds of piece; the tutor takes up to {NARROW_CELLS}")
    if len(puzzle.table) > MOST_PLACEMENTS:
        raise InputError(f"the pieces fit in {len(puzzle.table):,} places; the tutor takes up to {MOST_PLACEMENTS:,}")
