"""Holds a picture to a position, and each back end to the picture."""

from collections.abc import Iterator
from html import escape

from tutor.drawing.backends.svg import path_data, svg
from tutor.drawing.backends.terminal import strokes
from tutor.drawing.backends.terminal.board import text_board, text_scale
from tutor.drawing.backends.tikz import latex, tikz_picture
from tutor.drawing.cell_marks import FRESH, SUPPOSED, SYMBOLS
from tutor.drawing.figures import figure
from tutor.drawing.primitives import Drawing, Inset, Labels, Part, Path
from tutor.drawing.scene import CROSSED, Scene, Tone
from tutor.proof.knowledge import Knowledge
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, cell_name
from tutor.support.bits import has, members

Move = tuple[Knowledge, Fact, Tone]  # the position before a fact, and how it should look


def faults_in_scene(scene: Scene, known: Knowledge, before: Knowledge) -> Iterator[str]:
    """A wall that was not there `before` may be left to the next picture, unless it is a move."""
    index, puzzle = known.index, known.index.puzzle
    for cell, look in scene.looks.items():
        one = puzzle.number[cell]
        for near in (near for near in puzzle.lattice.neighbours(cell) if near in scene.looks):
            other, where = puzzle.number[near], f"{cell_name(cell)} and {cell_name(near)}"
            edge = "joined" if has(known.string[one], other) else "open" if has(known.links[one], other) else "wall"
            is_late = edge == "wall" and has(before.links[one], other) and frozenset((cell, near)) not in scene.moves
            if scene.edge(cell, near) not in (edge, "open" if is_late else edge):
                yield f"the edge between {where} is drawn as {scene.edge(cell, near)}, and is {edge}"
            if (
                edge != "joined"
                and look.number
                and scene.looks[near].number
                and look.colour == scene.looks[near].colour
            ):
                yield f"the strings at {where} touch, and have one colour"
        if not look.label.startswith(puzzle.game.mark(cell)):
            yield f"the clue at {cell_name(cell)} is hidden"
        if not set(look.lacks) <= known.lacked_by(known.string[one]):
            yield f"{cell_name(cell)} is marked as no {look.lacks}, which is not known"
        for laid in members(known.finished & index.over[one]) if puzzle.game.has_named_pieces else ():
            if not (look.is_clue or look.label.endswith(index.piece[laid])):
                yield f"{cell_name(cell)} is in the {index.piece[laid]}, and is labelled '{look.label}'"


def faults_in_moves(scene: Scene, moves: list[Move]) -> Iterator[str]:
    """Each marked move is one of these, in its tone, and each of these that is news is marked."""
    explained = set()
    for known, fact, tone in (move for move in moves if move[1].kind in ("merge", "split", "place")):
        puzzle, strings = known.index.puzzle, {known.string[known.index.cell(name)] for name in fact.cells}
        own = {
            edge
            for edge in scene.moves
            if len(ends := {known.string[puzzle.number[cell]] for cell in edge}) == 2 and ends <= strings
        }
        explained |= own
        is_leap = len(moves) > 1 and not known.index.border(min(strings)) & max(strings)  # Later joins may link them.
        if (
            len(strings) > 1
            and not (is_leap and fact.kind == "merge")
            and tone not in (scene.moves[edge] for edge in own)
        ):
            yield f"the {fact.kind} of {' '.join(fact.cells)} is not marked as {tone}"
    for edge in scene.moves.keys() - explained:
        yield f"{' and '.join(map(cell_name, sorted(edge)))} are marked as a move, for no reason in this frame"


def faults_in_back_ends(scene: Scene) -> Iterator[str]:
    """PDF files are set from the SVG."""
    drawing = figure(scene)
    parts, vector, tikz = list(_parts(drawing)), svg(drawing), tikz_picture(drawing, 0.3)
    written = [text for part in parts if isinstance(part, Labels) for _, text in part.texts]
    looks = scene.looks.values()
    clued = {(look.group, look.label) for look in looks if look.is_clue}
    wanted = [
        text for look in looks for text in (look.mark, look.lacks, *look.badge.split(",")[:1], str(look.area or ""))
    ]
    wanted += [look.label for look in looks if look.is_clue or look.group is None]
    wanted += [label for _, label in {(look.group, look.label) for look in looks if look.group is not None} - clued]
    for text in set(wanted) - {"", CROSSED, *SYMBOLS}:
        if wanted.count(text) > min(written.count(text), vector.count(f">{escape(text, quote=False)}<")):
            yield f"the SVG lacks a '{text}'"
        if wanted.count(text) > tikz.count(f"node{{{latex(text)}}}"):
            yield f"the TikZ lacks a '{text}'"
    for tone in set(scene.moves.values()):
        look = FRESH if tone == "concluded" else SUPPOSED, tone == "supposed"
        paths = [part for part in parts if isinstance(part, Path) and (part.stroke, bool(part.dash)) == look]
        if not any(path_data(path.lines) in vector for path in paths if path.lines):
            yield f"the drawing has no line for what is {tone}"
    yield from _faults_in_text(scene)


def _faults_in_text(scene: Scene) -> Iterator[str]:
    lines, targets, _ = text_board(scene, text_scale(scene))
    shown: dict[frozenset[tuple[int, int]], str] = {}
    for (y, x), cells in targets.items():
        shown[frozenset(cells)] = shown.get(frozenset(cells), "") + lines[y].plain[x : x + 1].strip()
    for cell, look in scene.looks.items():
        for wanted in (look.mark, look.label if look.is_clue else ""):
            if wanted not in shown[frozenset([cell])]:
                yield f"the terminal lacks the {wanted} at {cell_name(cell)}"
    for edge, marks in (entry for entry in shown.items() if len(entry[0]) == 2 and scene.lattice is SQUARE):
        kind, tone = scene.edge(*edge), scene.moves.get(edge)
        is_lettered = kind == "joined" and not tone and scene.looks[min(edge)].is_finished
        fitting = {"wall": strokes.EDGES[tone or "wall"][:2], "joined": strokes.LINKS[tone or "link"][1:3], "open": ""}[
            kind
        ]
        drawn = set(marks) - {*strokes.EDGES["pattern"], strokes.BEAD}
        if drawn - {*fitting, strokes.SUPPOSED if tone == "supposed" else ""} or (
            fitting and not (drawn or is_lettered)
        ):
            yield f"the terminal has '{marks}' between {' and '.join(map(cell_name, sorted(edge)))}"


def _parts(drawing: Drawing) -> Iterator[Part]:
    for part in drawing.parts:
        yield from _parts(part.drawing) if isinstance(part, Inset) else [part]
