"""What a setter asks of a draft: where it is in doubt, what would settle it, what is spare and what clashes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, reduce

import numpy as np

from tutor.genres.genre import Genre, with_clues
from tutor.oracle.problem import open_placements
from tutor.oracle.search import Undecided, few_tilings
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING, Mask
from tutor.support.minimising import fewest
from tutor.support.reporting import Report
from tutor.workshop.generation.clued_puzzles import clues_of

Wall = tuple[Cell, Cell]
Clue = tuple[Cell, str]
Given = Clue | Wall
SAMPLE = 60  # tilings that are listed before single clues are tried
MOST_ROUNDS = 150  # of looking for a smaller set that clashes


class Draft:
    """Each clue and each given wall is a filter on the placements of the bare board."""

    def __init__(self, puzzle: Puzzle, report: Report) -> None:
        self.puzzle, self.report = puzzle, report
        walls = [fact for fact in puzzle.given if fact.kind == "split"]
        bare = replace(puzzle, given=tuple(fact for fact in puzzle.given if fact not in walls))
        self.bare = with_clues(bare, {}) if puzzle.game.genre else bare
        self.givens: list[Given] = [
            *puzzle.game.clue_at.items(),
            *((cell_at(it.cells[0]), cell_at(it.cells[1])) for it in walls),
        ]
        self._open, self._masks = open_placements(self.bare), dict[Given, Mask]()

    def allowed(self, givens: Sequence[Given]) -> Mask:
        return reduce(np.logical_and, map(self._mask, givens), self._open)

    def tilings(self, givens: Sequence[Given], most: int) -> list[list[int]]:
        self.report()
        return few_tilings(self.bare, self.allowed(givens), self.bare.start, most, self.report)

    @cached_property
    def found(self) -> list[list[int]]:
        """None, one or two of its tilings."""
        return self.tilings(self.givens, 2)

    def spare(self) -> list[Given]:
        """Any one of them could go."""
        some = self.givens if len(self.found) == 1 else []
        return [one for one in some if self._is_unique([other for other in self.givens if other != one])]

    def ambiguous(self) -> list[Cell]:
        if not self.found[1:]:
            return []
        sure, allowed = set(self.found[0]) & set(self.found[1]), self.allowed(self.givens)
        for laid in sorted(sure):
            without = allowed & (np.arange(len(allowed)) != laid)
            for other in few_tilings(self.bare, without, (), 1, self.report) if laid in sure else ():
                sure &= set(other)
        settled = {cell for laid in sure for cell in self.bare.placement(laid).cells}
        return [cell for cell in self.bare.cells if cell not in settled]

    def fixes(self) -> list[Given]:
        """Any one of them leaves just one tiling. What two known tilings share needs no search."""
        genre = self.puzzle.game
        if not (self.found[1:] and isinstance(genre, Genre)):
            return []
        sample = self.tilings(self.givens, SAMPLE)
        times, known = Counter(it for tiling in sample for it in self.shown_by(tiling)), set(map(tuple, sample))
        possible: list[Given] = [
            (cell, clue) for cell in self.bare.cells for clue in genre.alphabet if not genre.mark(cell)
        ]
        fixes = []
        for given in (*possible, *(self._edges if genre.coding.has_walls else ())):
            if len(sample) == SAMPLE and times[given] < 2:
                more = set(map(tuple, self.tilings([*self.givens, given], 2))) - known
                times.update(it for tiling in more for it in self.shown_by(list(tiling)))
                known |= more
            fixes += [given] * (times[given] == 1)
        return fixes

    def holes(self) -> list[Cell]:
        """Of a plain board that could do with one cell fewer: those whose loss leaves just one tiling."""
        puzzle = self.puzzle
        if puzzle.game.genre or len(self.found) == 1 or not puzzle.pool.can_fill(len(puzzle.cells) - 1):
            return []
        marked = {
            *(cell for it in puzzle.placed for cell in it.cells),
            *(cell_at(name) for it in puzzle.given for name in it.cells),
        }
        less = (
            (cell, replace(puzzle, cells=tuple(it for it in puzzle.cells if it != cell)))
            for cell in puzzle.cells
            if cell not in marked
        )
        return [cell for cell, board in less if Draft(board, self.report)._is_unique(self.givens)]

    def clashing(self) -> list[Given]:
        """None of them is spare. Any smaller set must break each tiling met so far, which soon leaves none to try."""
        if self.found:
            return []
        best, broken = fewest(self.givens, lambda some: not self.tilings(some, 1)), list[list[Given]]()
        for _ in range(MOST_ROUNDS):
            if not best or (some := _hitting(broken, len(best) - 1)) is None:
                break
            if found := self.tilings(some, 1):
                broken.append(self._few_broken(some, found[0]))
            else:
                best = fewest(some, lambda some: not self.tilings(some, 1))
        return [given for given in self.givens if given in best]

    def shown_by(self, tiling: list[int]) -> Iterator[Given]:
        """Every clue and wall that the tiling has."""
        yield from clues_of(self.bare, tiling).items()
        over = {cell: laid for laid in tiling for cell in self.bare.placement(laid).cells}
        yield from ((one, other) for one, other in self._edges if over[one] != over[other])

    def _few_broken(self, kept: list[Given], tiling: list[int]) -> list[Given]:
        """By a tiling that suits those, and as many of the others as it can."""
        for given in self.givens:
            if self._mask(given)[tiling].all() or (found := self.tilings([*kept, given], 1)):
                kept, tiling = [*kept, given], tiling if self._mask(given)[tiling].all() else found[0]
        return [given for given in self.givens if given not in kept]

    def _is_unique(self, givens: Sequence[Given]) -> bool:
        with suppress(Undecided):
            return len(self.tilings(givens, 2)) == 1
        return False

    @cached_property
    def _edges(self) -> list[Wall]:
        cells = self.bare.cells
        return [
            (cells[one], cells[it])
            for one, row in enumerate(self.bare.table.neighbours.tolist())
            for it in row
            if it != PADDING and it > one
        ]

    def _mask(self, given: Given) -> Mask:
        if given not in self._masks:
            (cell, other), bare = given, self.bare
            if isinstance(other, str):
                genre = with_clues(bare, {cell: other}).game
                assert isinstance(genre, Genre)
                self._masks[given] = ~genre.broken(bare.cells, bare.table)[:, 0]
            else:
                self._masks[given] = ~(
                    bare.table.touching([bare.number[cell]]) & bare.table.touching([bare.number[other]])
                )
        return self._masks[given]


def _hitting(sets: list[list[Given]], most: int) -> list[Given] | None:
    """At most so many, with one from each set."""
    if not sets:
        return []
    for given in min(sets, key=len) if most else ():
        if (rest := _hitting([some for some in sets if given not in some], most - 1)) is not None:
            return [given, *rest]
    return None
