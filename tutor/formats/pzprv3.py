"""A solver's position as pzprjs saves it: the clues, for letters those entered, and then the edges."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from tutor.formats.addresses import PZPR_GENRES
from tutor.formats.marked_games import game_with_marks
from tutor.genres.genre import Genre
from tutor.proof.game import Game
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.puzzle import MOST_CELLS
from tutor.support.bits import has
from tutor.support.english import listed
from tutor.support.errors import InputError

FILE, ADDRESS = re.compile(r"\s*pzprv3[.0-9]*[ \t]*[\r\n]"), re.compile(r"(?:^|[?&])(pzprv3[.0-9]*/.*)", re.DOTALL)
HOLE, BLANK, UNKNOWN = "*", ".", "-"
# A wall may have a join's dot on it too, and so may one that is given.
EDGES = {"0": "", "1": "split", "2": "split", "-1": "merge", "X": "given", "-X": "given"}
Lines = Iterator[tuple[int, list[str]]]


def is_pzprv3(text: str) -> bool:
    return bool(FILE.match(text) or ("\n" not in text.strip() and ADDRESS.search(unquote(text.strip()))))


def read_pzprv3(text: str) -> Game:
    """A file, or the address that pzprjs makes for a duplicate of the board."""
    if not FILE.match(text) and (found := ADDRESS.search(unquote(text.strip()))):
        text = found[1].replace("/", "\n").replace("_", " ")
    if re.search(r'"variant"\s*:\s*true', text):
        raise InputError("its rules are a variant, which the tutor does not know")
    numbered = [(number, words) for number, line in enumerate(text.splitlines(), 1) if (words := line.split())]
    _, name, *sides = (" ".join(words) for _, words in [*numbered, *[(0, [])] * 3][:4])
    if name not in PZPR_GENRES:
        raise InputError(f"this is a {name[:30] or 'nameless'} puzzle, and the tutor reads only {listed(PZPR_GENRES)}")
    rows, columns = (int(side) if re.fullmatch("[0-9]{1,4}", side) else 0 for side in sides)
    if not 0 < rows * columns <= MOST_CELLS:
        raise InputError(f"its third and fourth lines must be the sides of a grid of 1 to {MOST_CELLS:,} cells", 3)
    kind, lines = PZPR_GENRES[name], iter(numbered[4:])
    printed = _grid(lines, rows, columns)
    entered = _grid(lines, rows, columns) if kind.twins_clash else {}
    if not (cells := [cell for cell in printed if printed[cell] != HOLE]):
        raise InputError("every cell of this grid is a hole")
    clues = {cell: _clue(kind, word, cell) for cell, word in printed.items() if word not in (HOLE, BLANK, UNKNOWN)}
    edges = [(what, pair) for what, pair in _edges(list(lines), rows, columns) if set(pair) <= set(cells)]
    marks = [Fact("merge" if what == "merge" else "split", tuple(map(cell_name, pair))) for what, pair in edges]
    given = tuple(fact for fact, (what, _) in zip(marks, edges, strict=True) if what == "given")
    letters = ((cell, re.match("[0-9]+", entered.get(cell, ""))) for cell in cells)  # Small notes may follow a letter.
    marks += (Fact("is", (cell_name(cell),), (_clue(kind, found[0], cell),)) for cell, found in letters if found)
    return game_with_marks(replace(kind.puzzle(cells, (rows, columns), clues), given=given), marks)


def _grid(lines: Lines, rows: int, columns: int) -> dict[Cell, str]:
    found = dict[Cell, str]()
    for row in range(rows if columns else 0):
        number, words = next(lines, (0, []))
        if len(words) != columns:
            cause = f"this line has {len(words)} entries, and needs {columns}" if number else "it is cut short"
            raise InputError(cause, number or None)
        found |= {(row, column): word for column, word in enumerate(words)}
    return found


def _clue(kind: type[Genre], word: str, cell: Cell) -> str:
    if word not in (numbers := [str(number) for number in range(len(kind.alphabet))]):
        raise InputError(f"it has '{word[:10]}' at {cell_name(cell)}, which no {kind.spoken} can have")
    return kind.alphabet[numbers.index(word)]


def _edges(rest: list[tuple[int, list[str]]], rows: int, columns: int) -> Iterator[tuple[str, tuple[Cell, Cell]]]:
    """The upright ones come first. Some genres list the rim's too."""
    rim, lines = int(bool(rest) and len(rest[0][1]) == columns + 1), iter(rest)
    for down, right in (0, 1), (1, 0):
        for (row, column), word in _grid(lines, rows + down * (2 * rim - 1), columns + right * (2 * rim - 1)).items():
            if word not in EDGES:
                raise InputError(f"it has '{word[:10]}' among its edges, which is no wall and no join")
            first = row - rim * down, column - rim * right
            yield from [(EDGES[word], (first, (first[0] + down, first[1] + right)))] if EDGES[word] else []


def pzprv3_text(game: Game) -> str:
    """What rests on an open supposition is left out, and so are the joins inside a finished piece."""
    puzzle, known = game.puzzle, game.state.levels[0].known
    kind, (rows, columns), number = puzzle.game, puzzle.box, puzzle.number
    if not (isinstance(kind, Genre) and kind.pzpr_name):
        raise InputError(f"pzprjs knows only {listed(it.spoken for it in PZPR_GENRES.values())}")
    given, rim = {frozenset(fact.cells) for fact in puzzle.given if fact.kind == "split"}, int(not kind.twins_clash)
    done, named = [it.bit_count() == puzzle.pool.unit for it in known.string], dict(known.named)

    def printed(cell: Cell) -> str:
        return HOLE if cell not in number else str(kind.alphabet.index(it)) if (it := kind.mark(cell)) else BLANK

    def entered(cell: Cell) -> str:
        letter = None if kind.mark(cell) else named.get(number.get(cell, -1))
        return str(kind.alphabet.index(letter)) if letter else BLANK

    def edge(one: Cell, other: Cell) -> str:
        if one not in number or other not in number:
            return "0"
        if kind.coding.has_walls and frozenset(map(cell_name, (one, other))) in given:
            return "X"
        here, there = number[one], number[other]
        if has(known.string[here], there):
            return "0" if done[here] else "-1"
        return "1" if has(known.apart[here], there) or done[here] or done[there] else "0"

    grid = [SQUARE.parallelogram(rows, columns)[row * columns :][:columns] for row in range(rows)]
    lines = [map(write, row) for write in (printed, entered)[: 1 + kind.twins_clash] for row in grid]
    edges = [[edge((r, c), (r, c + 1)) for c in range(-rim, columns - 1 + rim)] for r in range(rows)]
    edges += [[edge((r, c), (r + 1, c)) for c in range(columns)] for r in range(-rim, rows - 1 + rim)]
    version = "pzprv3.1" if kind.pzpr_name == "fourcells" else "pzprv3"  # Its first version had no rim.
    body = "".join("".join(f"{word} " for word in line) + "\n" for line in (*lines, *edges))
    return f"{version}\n{kind.pzpr_name}\n{rows}\n{columns}\n{body}"
