"""Strips of small pictures: the steps of a quick try, and the proof of a pattern."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.drawing.marking import with_marks, with_moves, with_walls_of
from tutor.drawing.pattern_scenes import local_scene, local_ways
from tutor.drawing.positions import Groups, free_pieces, position_scene, regrouped
from tutor.drawing.scene import Scene, Tone, cropped
from tutor.drawing.way_pictures import WayPicture, way_pictures
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import SHADED, Mark, Step
from tutor.proof.pattern_proofs import Inference, plainest_proof
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.puzzle.pattern import Pattern
from tutor.story.captions.pattern_words import inference_words
from tutor.support.bits import size
from tutor.support.english import printable


class Panel(NamedTuple):
    text: str  # nothing, if the frame's own caption speaks of it
    scene: Scene
    ways: list[WayPicture]
    free: list[str]  # the pieces, where that matters


def try_panels(known: Knowledge, step: Step, groups: Groups, is_cropped: bool = True) -> list[Panel]:
    """A repeat of several steps shows just what it supposes."""
    assert step.suppose
    here, panels = known.after(step.suppose), []
    is_single = len(step.steps) == 1 and not step.steps[0].supposes
    for inner in step.steps if is_single or step.same_as is None else [None]:
        facts = inner.concludes if inner else ()
        after, marks = here.after(*facts), inner.marks if inner and not is_single else step.marks
        groups = regrouped(groups, after)
        scene = with_walls_of(with_moves(position_scene(after, groups), here, facts, "forced"), here)
        scene = with_marks(with_moves(scene, known, [step.suppose], "supposed"), marks)
        ways = way_pictures(here, inner) if inner else []
        is_about_stock = any("taken" in way.fate for way in ways) or bool(inner and inner.drawn and inner.drawn.taken)
        text = named_caption(inner) if inner and not is_single else ""
        panels.append(Panel(text, scene, ways, free_pieces(here) if is_about_stock else []))
        here = after
    return cropped_alike(panels) if is_cropped else panels


def cropped_alike(panels: list[Panel]) -> list[Panel]:
    shown = [cell for panel in panels for cell in pointed_cells(panel.scene)]
    return [panel._replace(scene=cropped(panel.scene, shown)) for panel in panels]


def named_caption(step: Step) -> str:
    """With no heading over it, a pattern's caption names it."""
    return (f"Pattern “{step.technique}”. " if step.pattern else "") + printable(step.caption or step.text)


def pointed_cells(scene: Scene) -> list[Cell]:
    strings = {look.group for look in scene.looks.values() if look.mark} - {None}
    marked = [
        cell
        for cell, look in scene.looks.items()
        if look.mark or look.shaded or look.lit or look.badge or look.group in strings
    ]
    return [*marked, *(cell for cells in (*scene.moves, *scene.outlines) for cell in cells)]


def lemmas(patterns: Iterable[Pattern]) -> list[tuple[str, list[Panel]]]:
    """The proof of each, under a heading."""
    return [
        (
            f"Why “{it.title}” always holds{', shown for one choice of letters' * it.stands_for_letters}",
            proof_panels(it),
        )
        for it in patterns
    ]


@lru_cache(maxsize=128)
def proof_panels(pattern: Pattern) -> list[Panel]:
    if not (proof := plainest_proof(pattern)):
        return []
    panels = [_panel(step, "forced" if proof.supposed else "concluded") for step in proof.steps]
    if fact := proof.supposed:
        supposed: dict[frozenset[Cell], Tone] = {frozenset(map(cell_at, fact.cells)): "supposed"}
        panels = [it._replace(scene=replace(it.scene, moves=it.scene.moves | supposed)) for it in panels]
        start, ending = ("join", "So, a wall.") if fact.kind == "merge" else ("wall", "So they join.")
        panels[0] = panels[0]._replace(text=f"Suppose the dashed {start}. {panels[0].text}")
        panels[-1] = panels[-1]._replace(text=f"{panels[-1].text} {ending}")
    return panels


def _panel(step: Inference, tone: Tone) -> Panel:
    here, marks = step.before, list[Mark]()
    letters, lettered = (it for it in "ABCDEHJKMQRΓΔΘΛΞ" if it not in here.pool.names), dict[int, str]()

    def string(cell: int) -> str:
        if (whole := here.string_of(cell)) not in lettered:
            lettered[whole] = next(letters, "?")
            marks.append(Mark(lettered[whole], tuple(map(cell_name, here.cells_in(cell)))))
        return lettered[whole]

    def area(cells: int) -> str:
        marks.append(Mark(SHADED, tuple(map(cell_name, here.cells_in(cells)))))
        return "the shaded cell" if size(cells) == 1 else f"the {size(cells)} shaded cells"

    text = inference_words(step, string, area)
    ways = [] if step.ways is None else local_ways(here, step.ways, step.focus)
    return Panel(text, with_marks(local_scene(here, step.facts, tone), marks), ways, [])
