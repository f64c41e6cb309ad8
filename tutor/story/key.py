"""The key to the pictures: a small sample of each mark that is used, with its meaning."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.drawing.scene import CROSSED, IDEA, STRING_COLOURS, Look, Scene, Tone
from tutor.proof.model import COUNTED, OUTLINED, RINGED, ROOM, SHADED, Proof, told
from tutor.puzzle.game_type import GameType
from tutor.puzzle.lattice import SQUARE
from tutor.story.walkthrough import Picture

# What the course's frames use.
IN_LESSONS = ("string", "wall", "new", "supposed", "named", SHADED, OUTLINED, "cut off")
IN_APP = (*IN_LESSONS, "leap", "move", IDEA, RINGED)


class Sample(NamedTuple):
    scene: Scene
    meaning: str


def key_to(proof: Proof, pictures: list[Picture], is_unfolded: bool) -> list[Sample]:
    return samples(set(_used(proof, pictures, is_unfolded)), proof.puzzle.game)


def samples(used: Collection[str], game: GameType) -> list[Sample]:
    clue = Look(label=max(game.clue_at.values(), default="?"), is_clue=True, lit=True)
    string = Look(0, paint=STRING_COLOURS[0], number=1)
    every = {
        "string": (_row(string, string), "a string: cells in one {piece}"),
        "leap": (_row(string, Look(), string), "one string, if a dotted line links its parts"),
        "wall": (_row(Look(), Look(), wall=0), "a wall: the strings beside it never join"),
        "late": (_row(string, Look(), late=0), "grown too large to join"),
        "new": (_row(string, string, Look(), wall=1, tones=("concluded", "concluded")), "a new join, and a new wall"),
        "move": (_row(Look(badge="1"), Look(badge="2")), "where to look, move by move"),
        IDEA: (_row(Look(badge=IDEA)), "what the idea shows"),
        "supposed": (_row(string, string, string, tones=("supposed", "forced")), "supposed, and forced by that"),
        CROSSED: (_row(Look(badge=CROSSED)), "a dead end"),
        "named": (_row(Look(mark=game.string_marks[0])), "a string that the words name"),
        SHADED: (_row(Look(shaded=1, area=2), Look(shaded=1)), "cells that are counted"),
        ROOM: (_row(Look(shaded=1)), "room that a string could take"),
        RINGED: (_row(clue), "a clue that is used"),
        "lacks": (_row(Look(lacks=clue.label)), f"a cell that is no {clue.label}"),
        OUTLINED: (_row(Look(), Look(), is_outlined=True), "a pattern"),
        "cut off": (_row(Look(), is_crossed=True), "cut off, or ruled out"),
    }
    return [Sample(scene, game.phrase(meaning)) for name, (scene, meaning) in every.items() if name in used]


def _used(proof: Proof, pictures: list[Picture], is_unfolded: bool) -> Iterator[str]:
    beats = [beat for picture in pictures for beat in picture.beats]
    with_reasons = [beat.step for beat in beats if beat.part in ("idea", "dead end") and not beat.step.supposes]
    for step in told(proof.steps) if is_unfolded else with_reasons:
        yield from ("named" if len(name) == 1 else SHADED if name == COUNTED else name for name, _ in step.marks)
        yield from ["cut off"] if "cut off" in step.caption or "cuts off" in step.caption else ()
    for step in told(proof.steps):
        yield from (name for name, _ in step.marks if name in (RINGED, OUTLINED))
        yield from ["supposed"] if step.suppose or step.cases else ()
        yield from ["lacks"] if step.rule == "between-twins" else ()
        yield from (["named", ROOM] if step.cases and step.marks else ())
        yield from ("string", "wall", "new") if step.concludes[0].kind in ("merge", "split", "place") else ()
        yield from ["cut off"] if step.concludes[0].kind == "exclude" and is_unfolded else ()
    for frame in (beat.frame for beat in beats if any(it.kind == "merge" for it in beat.frame.facts)):
        index = frame.after.index
        string = frame.after.string[index.cell(frame.facts[0].cells[0])]
        yield from ["leap"] if index.puzzle.lattice.parts(index.puzzle.cells_in(string))[1:] else ()
    for picture in () if is_unfolded else pictures:
        yield from ["move", "late"] if picture.move_numbers else ()
        yield from [IDEA] if picture.move_numbers and picture.idea else ()
        yield from (CROSSED for beat in picture.beats if beat.part == "dead end")


def _row(
    *looks: Look,
    wall: int | None = None,
    late: int | None = None,
    tones: tuple[Tone, ...] = (),
    is_outlined: bool = False,
    is_crossed: bool = False,
) -> Scene:
    """A few cells of a board that goes on all round. The edges are numbered from the left."""
    cells = [(0, column) for column in range(len(looks))]
    edges = [frozenset(((0, column), (0, column + 1))) for column in range(len(looks))]
    return Scene(
        SQUARE,
        (0, 0),
        dict(zip(cells, looks, strict=True)),
        frozenset(edges[at] for at in (wall, late) if at is not None),
        dict(zip(edges, tones, strict=False)),
        outlines=(tuple(cells),) if is_outlined else (),
        beyond=frozenset(near for cell in cells for near in SQUARE.neighbours(cell)).difference(cells),
        crossed=frozenset(cells if is_crossed else ()),
        late_walls=frozenset(() if late is None else [edges[late]]),
    )
