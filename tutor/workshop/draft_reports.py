"""Answers a setter's questions one after another, as data, in words and in one picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.drawing.scene import Scene, Tone, paler, placed_scene
from tutor.oracle.no_tiling import reason_for_none
from tutor.proof.model import RINGED, Proof, told
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.story.explain import explain
from tutor.story.techniques import focus_of
from tutor.story.walkthrough import Picture, walkthrough
from tutor.support.bits import members
from tutor.support.english import counted, listed, sentence
from tutor.support.reporting import Report, about
from tutor.workshop.generation.drafts import Draft, Given

VERDICTS = ("No tiling.", "Exactly one tiling: a proper puzzle.", "Several tilings.")
ROLE_MARKS = {"break-in": "★", "crux": "▲"}
MOST_LISTED, MOST_IDEAS_LISTED, TINT = 12, 12, 0.5


class IdeaUsed(NamedTuple):
    picture: int
    title: str
    role: str
    cells: list[str]
    clues: list[str]


@dataclass(frozen=True)
class DraftReport:
    """Clues go by their cells, and walls by their two. What is not known yet, or does not apply, is empty."""

    puzzle: Puzzle = field(repr=False)
    tilings: int  # 0, 1, or 2 for several
    lines: tuple[str, ...]
    spare: list[str] = field(default_factory=list)
    ambiguous: list[str] = field(default_factory=list)
    fixes: list[list[str]] = field(default_factory=list)
    clashing: list[str] = field(default_factory=list)
    spare_walls: list[list[str]] = field(default_factory=list)
    wall_fixes: list[list[str]] = field(default_factory=list)
    clashing_walls: list[list[str]] = field(default_factory=list)
    holes: list[str] = field(default_factory=list)
    uses: list[IdeaUsed] = field(default_factory=list)
    order: list[list[str]] = field(default_factory=list)  # the pieces' cells, as they fall

    def saying(self, *lines: str) -> "DraftReport":
        return replace(self, lines=(*self.lines, *filter(None, lines)))

    @property
    def scene(self) -> Scene:
        puzzle = self.puzzle
        pieces = [
            puzzle.placement(puzzle.table.find(puzzle.number[cell_at(it)] for it in names)) for names in self.order
        ]
        scene = placed_scene(puzzle, pieces or None)
        looks = {
            cell: look._replace(paint=look.paint and paler(look.paint, TINT)) for cell, look in scene.looks.items()
        }
        if puzzle.game.genre:  # A piece's name would pass for a clue.
            looks = {cell: look._replace(label=puzzle.game.mark(cell)) for cell, look in looks.items()}
        for cell in map(cell_at, self.ambiguous):
            looks[cell] = looks[cell]._replace(shaded=1)
        for cell in map(cell_at, (*self.spare, *self.clashing, *self.holes, *(name for name, _ in self.fixes))):
            looks[cell] = looks[cell]._replace(lit=True)
        for number, piece in enumerate(pieces, 1):
            cell = min(piece.cells, key=lambda it: looks[it].is_clue)
            looks[cell] = looks[cell]._replace(badge=str(number))
        for idea in (it for it in self.uses if it.role and it.cells):
            looks[cell_at(idea.cells[0])] = looks[cell_at(idea.cells[0])]._replace(mark=ROLE_MARKS[idea.role])
        given = {frozenset(map(cell_at, fact.cells)) for fact in puzzle.given if fact.kind == "split"}
        moves: dict[frozenset[Cell], Tone] = {
            frozenset(map(cell_at, wall)): "concluded" for wall in (*self.spare_walls, *self.clashing_walls)
        }
        return replace(scene, looks=looks, walls=scene.walls | given, moves=moves, names_pieces_once=True)


def draft_reports(puzzle: Puzzle, report: Report, proof: Proof | None = None) -> Iterator[DraftReport]:
    """Each knows more than the last. The verdict comes first."""
    draft = Draft(puzzle, about(report, "Trying the clues"))
    yield (known := DraftReport(puzzle, len(draft.found), (VERDICTS[len(draft.found)],)))
    if not draft.found:
        clues, walls = _parted(clashing := draft.clashing())
        hold = {1: "hold", 2: "both hold"}.get(len(clashing), "all hold")
        why = f"{sentence(_named(clashing))} cannot {hold}." if clashing else reason_for_none(puzzle, draft.report)
        yield (known := replace(known, clashing=[name for name, _ in clues], clashing_walls=walls).saying(why or ""))
        if holes := list(map(cell_name, draft.holes())):
            yield replace(known, holes=holes).saying(_remedy(puzzle, [], holes))
    elif draft.found[1:]:
        known = replace(known, ambiguous=list(map(cell_name, draft.ambiguous())))
        yield (known := known.saying(f"They differ on the {counted(len(known.ambiguous), 'shaded cell')}."))
        (clues, walls), holes = _parted(fixes := draft.fixes()), list(map(cell_name, draft.holes()))
        yield replace(known, fixes=clues, wall_fixes=walls, holes=holes).saying(_remedy(puzzle, fixes, holes))
    else:
        clues, walls = _parted(spare := draft.spare())
        said = f"Any one of these could go, and is ringed: {_named(spare)}." if spare else "No clue is spare."
        known = replace(known, spare=[name for name, _ in clues], spare_walls=walls)
        yield (known := known.saying(said * bool(draft.givens)))
        yield _with_ideas(known, proof or explain(puzzle, report=report))


def ideas_used(pictures: list[Picture], puzzle: Puzzle) -> list[IdeaUsed]:
    found = []
    for picture in (it for it in pictures if it.idea):
        step = picture.steps[0]
        named = (*focus_of(step), *(name for fact in step.concludes for name in fact.cells))
        ringed = {name for it in told([step]) for mark, names in it.marks if mark == RINGED for name in names}
        cells = [name for name in dict.fromkeys(named) if name in puzzle.names]
        # The piece that is tried may itself be a clue's.
        tried = (it.suppose.cells for it in told([step]) if it.suppose and it.suppose.kind == "place")
        ringed.update(*tried)
        clues = [name for name in puzzle.names if name in ringed and puzzle.game.mark(cell_at(name))]
        found.append(IdeaUsed(picture.number, picture.title, picture.role, cells, clues))
    return found


def _with_ideas(known: DraftReport, proof: Proof) -> DraftReport:
    pictures, puzzle, order = walkthrough(proof), known.puzzle, dict[int, list[str]]()
    for after in (beat.frame.after for picture in pictures for beat in picture.beats if not beat.frame.supposing):
        order |= {laid: list(after.index.placing(laid).cells) for laid in members(after.finished) if laid not in order}
    uses = ideas_used(pictures, puzzle)
    lines = [f"It is {proof.grade}, with {counted(len(uses), 'idea')}. The pieces are numbered as they fall."]
    for idea in (named := [it for at, it in enumerate(uses) if at < MOST_IDEAS_LISTED or it.role]):
        role = (
            f"{ROLE_MARKS[idea.role]} The {idea.role}: {idea.title[0].lower()}{idea.title[1:]}"
            if idea.role
            else idea.title
        )
        clues = [(cell_at(name), puzzle.game.mark(cell_at(name))) for name in idea.clues]
        lines.append(f"{role}." + (f" It uses {_named(clues)}." if clues else ""))
    lines += [f"And {len(uses) - len(named)} more."] * (len(uses) > len(named))
    return replace(known, uses=uses, order=list(order.values())).saying(*lines)


def _remedy(puzzle: Puzzle, fixes: list[Given], holes: list[str]) -> str:
    if fixes:
        return f"Any one of these would settle it: {_named(fixes)}."
    if holes:
        return f"A hole at {listed(_cut_short(holes), 'or')} would settle it."
    if puzzle.game.genre:
        return "No single clue would settle it; 'tutor generate' can add more."
    return "No single hole would settle it; 'tutor generate' can lay pieces that do."


def _parted(givens: list[Given]) -> tuple[list[list[str]], list[list[str]]]:
    """The clues, each with its cell, and the walls."""
    clues = [[cell_name(cell), clue] for cell, clue in givens if isinstance(clue, str)]
    return clues, [[cell_name(cell), cell_name(other)] for cell, other in givens if not isinstance(other, str)]


def _named(givens: Iterable[Given]) -> str:
    clues, walls = _parted(list(givens))
    names = [*(f"the {clue} at {name}" for name, clue in clues), *(f"the wall {one}|{other}" for one, other in walls)]
    return listed(_cut_short(names))


def _cut_short(names: list[str]) -> list[str]:
    return [*names[:MOST_LISTED], *[f"{len(names) - MOST_LISTED} more"] * bool(names[MOST_LISTED:])]
