"""Puzzles on paper, at a true size, with pieces to cut out, hints and answers."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tutor.documents.templates import template
from tutor.drawing.backends.typesetting import image, typeset
from tutor.drawing.figures import figure, piece_row
from tutor.drawing.geometry import EDGE
from tutor.drawing.positions import MOST_FREE_SHOWN, final_position, position_scene, start_scene
from tutor.drawing.primitives import Drawing
from tutor.drawing.scene import placed_scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof
from tutor.puzzle.game_type import TILING, GameType
from tutor.puzzle.pool import Pool
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.story.paper_hints import paper_hints
from tutor.support.bits import lowest
from tutor.support.english import distinct, printable
from tutor.support.errors import InputError
from tutor.support.reporting import Report

# In millimetres. The tablet is a 10.2-inch screen of 4:3.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "tablet": (207.3, 155.4)}
PAPER_MARGIN, SCREEN_MARGIN, GUTTER, HEADING = 14.0, 5.0, 6.0, 17.0
PIECE_ROW = 9.0  # more heading, for the pieces
SMALLEST_CELL, LARGEST_FITTED_CELL = 3, 25
ANSWER_ROOM, HINT_ROOM = 52, 30
MOST_CUTOUTS = 200
RULES = (
    "Divide each board into {pieces}, as the line above it says, with no cell left over and no overlap.",
    "Join two cells when they must lie in one {piece}. Cells that are joined are a string.",
    "Draw a wall between two cells when they cannot lie in one {piece}.",
    "There is no need to guess. Begin at tips and narrow passages, and count the cells that a wall would cut off.",
    "If nothing follows, suppose something. If that leads to a dead end, the opposite is true.",
)
Draw = Callable[[Drawing, float], Any]  # takes the millimetres in a unit


@dataclass(frozen=True)
class Layout:
    paper: str = "a4"
    per_page: int = 1
    cell_size: float | None = None  # the length of a cell's side in millimetres; None for the largest that fits
    cutouts: bool = True
    hints: bool = True
    answers: bool = True
    cover: str = ""  # its title
    rules: bool = False  # on a page of their own, if there is no cover for them
    name_line: bool = True


def paper_size(name: str) -> tuple[float, float]:
    sides = re.fullmatch(r"(\d{2,4}(?:\.\d+)?)x(\d{2,4}(?:\.\d+)?)(?:mm)?", name.lower())
    if sides and min(map(float, sides.groups())) >= 60:
        return float(sides[1]), float(sides[2])
    if name.lower() not in PAPERS:
        raise InputError(f"the paper must be {', '.join(PAPERS)}, or a size in millimetres from 60 up, such as 230x160")
    return PAPERS[name.lower()]


def arrange(puzzles: list[Puzzle], layout: Layout) -> dict[str, Any]:
    """The page, its grid and the cell size. A sheet shows its pieces, unless the cells asked for leave no room."""
    with suppress(InputError):
        if any(map(_shows_pieces, puzzles)):
            return _arranged(puzzles, layout, HEADING + PIECE_ROW)
    return _arranged(puzzles, layout, HEADING)


def _shows_pieces(puzzle: Puzzle) -> bool:
    return puzzle.game.has_named_pieces and len(puzzle.pool.names) <= MOST_FREE_SHOWN


def _arranged(puzzles: list[Puzzle], layout: Layout, heading: float) -> dict[str, Any]:
    """The paper is turned if that is the only way, or makes cells larger."""
    width, height = paper_size(layout.paper)
    on_paper = layout.paper.lower() in ("a4", "letter")
    margin = PAPER_MARGIN if on_paper else SCREEN_MARGIN
    sizes = [(_board(puzzle), EDGE[puzzle.lattice]) for puzzle in puzzles]
    wide, tall = (max(drawing[:2][axis] / edge for drawing, edge in sizes) for axis in (0, 1))
    options = []
    for page in [(width, height), *[(height, width)] * on_paper]:
        for columns in range(1, layout.per_page + 1):
            rows = -(-layout.per_page // columns)
            room = [
                (side - 2 * margin + GUTTER) / parts - GUTTER for side, parts in zip(page, (columns, rows), strict=True)
            ]
            largest = min(room[0] / wide, (room[1] - heading) / tall)
            options.append(
                (min(largest, layout.cell_size or int(min(largest, LARGEST_FITTED_CELL))), page, columns, rows)
            )
    cell, page, columns, rows = max(
        options, key=lambda option: (option[0], option[1] == (width, height), -option[2] * option[3])
    )
    if cell < (layout.cell_size or SMALLEST_CELL):
        most = f"the largest that do are {int(cell * 10) / 10:g} mm" if cell >= 1 else "there is no room at all"
        raise InputError(
            f"cells of {layout.cell_size or SMALLEST_CELL:g} mm do not fit {layout.per_page} to a page; {most}"
        )
    grid = {"columns": columns, "rows": rows, "per_page": layout.per_page, "gutter": GUTTER, "heading": heading}
    return {"width": page[0], "height": page[1], "margin": margin, "footer": on_paper, "cell": cell, **grid}


def worksheets(
    puzzles: list[Puzzle], proofs: list[Proof], layout: Layout, page: dict[str, Any], report: Report
) -> bytes:
    """`page` is from `arrange`. The proofs are needed only for hints and answers."""
    return typeset(template("worksheets.typ"), worksheet_data(puzzles, proofs, layout, page, image, report), report)


def worksheet_data(
    puzzles: list[Puzzle], proofs: list[Proof], layout: Layout, page: dict[str, Any], draw: Draw, report: Report
) -> dict[str, Any]:
    boards, titles = [], distinct([puzzle.heading for puzzle in puzzles])
    for number, puzzle in enumerate(puzzles):
        report()
        proof = proofs[number] if proofs else None
        band, end = (proof.grade, final_position(proof)) if proof else (puzzle.grade, None)
        boards.append(
            {
                "numbered": (f"{number + 1}. " if len(puzzles) > 1 else "") + titles[number],
                "pieces": _pieces(puzzle, page, draw) if page["heading"] > HEADING and _shows_pieces(puzzle) else None,
                "grade": "" if proof and proof.outcome == "unsolvable" else band or "",
                "task": puzzle.task,
                "picture": draw(_board(puzzle), page["cell"] / EDGE[puzzle.lattice]),
                "hints": paper_hints(proof, end) if proof and end and layout.hints else [],
                "first_piece": _first_piece(proof, draw) if proof and layout.hints else None,
                "answer": _answer(proof, end, draw) if proof and end and layout.answers else None,
            }
        )
    areas = {
        puzzle.pool: max(len(other.cells) for other in puzzles if other.pool is puzzle.pool)
        for puzzle in puzzles
        if puzzle.game.has_named_pieces and not puzzle.game.genre
    }
    sets = [cutouts(pool, area, page["cell"], draw) for pool, area in areas.items()] if layout.cutouts else []
    front = {
        "cover": printable(layout.cover),
        "with_rules": layout.rules,
        "name_line": layout.name_line and page["footer"],
    }
    title, rules = printable(layout.cover) or puzzles[0].heading, _rules(puzzles)
    return {"title": title, "rules": rules, "page": page, "boards": boards, "cutouts": sets} | front


def _pieces(puzzle: Puzzle, page: dict[str, Any], draw: Draw) -> Any:
    pool, used = puzzle.pool, Counter(piece for piece, _ in puzzle.placed)
    names = [it.name for it in pool.pieces if not pool.is_gap(it.name) and used[it.name] != it.supply]
    row, room = (
        piece_row(pool, names or pool.names, MOST_FREE_SHOWN),
        (page["width"] - 2 * page["margin"]) / page["columns"],
    )
    return draw(row, min((PIECE_ROW - 0.5) / row.height, (room - GUTTER) / row.width))


def shared_game(puzzles: list[Puzzle]) -> GameType:
    """Whose nouns suit them all."""
    return puzzles[0].game if len({puzzle.game.nouns for puzzle in puzzles}) == 1 else TILING


def _rules(puzzles: list[Puzzle]) -> list[str]:
    game = shared_game(puzzles)
    first, *rest = map(game.phrase, RULES)
    flips = all(puzzle.pool.handling.flips for puzzle in puzzles)
    moves = " Pieces may be turned" + (" and flipped over." if flips else ", and those of a one-sided set not flipped.")
    turns = all(puzzle.pool.handling.turns for puzzle in puzzles)
    return [first + moves * (game.has_named_pieces and turns), *rest]


def _board(puzzle: Puzzle) -> Drawing:
    return figure(start_scene(puzzle))


def cutouts(pool: Pool, area: int, cell: float, draw: Draw) -> list[Any]:
    """Each piece lies flat, to save paper."""
    pictures = []
    for piece in pool.pieces[:MOST_CUTOUTS]:
        if pool.is_gap(piece.name):
            continue
        shape = min(piece.orientations, key=lambda shape: shape[-1][0])
        scene = placed_scene(Puzzle(shape, (1, 1), pool), [Placement(piece.name, shape)])
        copies = min(piece.supply or area, max(1, area // piece.size))
        pictures += [figure(scene, axes=False)] * copies
    flattest = sorted(pictures[:MOST_CUTOUTS], key=lambda picture: picture.height)
    return [draw(picture, cell / EDGE[pool.handling.lattice]) for picture in flattest]


def _first_piece(proof: Proof, draw: Draw) -> Any:
    """As a last hint, where the proof's first piece lies."""
    known = start = Knowledge.at_start(proof.puzzle)
    for step in proof.steps if proof.outcome != "unsolvable" else ():
        if laid := (known := known.after(*step.concludes)).finished & ~start.finished:
            pieces = [*proof.puzzle.placed, proof.puzzle.placement(lowest(laid))]
            drawing = figure(placed_scene(proof.puzzle, pieces), axes=False)
            return draw(drawing, min(0.2, HINT_ROOM / max(drawing[:2])))
    return None


def _answer(proof: Proof, end: Knowledge, draw: Draw) -> dict[str, Any]:
    end = Knowledge.at_start(proof.puzzle) if proof.outcome == "unsolvable" else end
    drawing = figure(position_scene(end), axes=False)
    several = "The only {tiling}, up to turning and flipping." if proof.is_only_tiling else "One of several {tilings}."
    words = {"unique": "The only {tiling}.", "solved": several, "unsolvable": "It has no {tiling}."}
    return {
        "picture": draw(drawing, min(0.3, ANSWER_ROOM / max(drawing[:2]))),
        "text": proof.puzzle.game.phrase(words[proof.outcome]),
    }
