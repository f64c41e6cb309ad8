"""Holds the boards of a step by cases to the position: each way is a case or struck out, and each shows the fact."""

import re
from collections.abc import Iterator

from tutor.audit.captions import NUMBERS
from tutor.audit.ways import shapes_over
from tutor.drawing.scene import CROSSED, Scene
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.game_type import TILING
from tutor.puzzle.lattice import cell_at
from tutor.story.picture_words import Line
from tutor.story.walkthrough import Picture


def faults_in_case(
    case: Step, picture: Picture, scene: Scene, opening: tuple[Line, list[WayPicture]], known: Knowledge
) -> Iterator[str]:
    (line, struck), puzzle = opening, known.index.puzzle
    cases = [beat.step for beat in picture.beats if beat.step.case and beat.step.id == case.id]
    whole = [beat.step for beat in picture.beats if beat.step.cases and beat.step.id == case.id]
    if not whole or [it.case for it in cases] != [it.case for it in whole[0].cases]:
        yield "its cases are not all in one picture"
    if f"Case {case.case}:" not in line.text:
        yield f"the board of case {case.case} does not say which it is"
    is_crossed = any(CROSSED in look.badge for look in scene.looks.values())
    if is_crossed != case.fails:
        yield f"case {case.case} {'has' if is_crossed else 'lacks'} the cross of a dead end"
    for kind, names, _ in () if case.fails else case.concludes:
        one, *others = map(cell_at, names)
        if {scene.looks[it].group == scene.looks[one].group is not None for it in others} != {kind != "split"} or (
            kind == "split" and scene.edge(one, *others) != "wall"
        ):
            yield f"case {case.case} does not show the {kind} of {' '.join(names)}"
    if (said := re.search(r"has (\w+) ways left", line.text)) and NUMBERS[said[1]] != len(cases):
        yield f"it speaks of {said[1]} ways, and has {len(cases)} cases"
    if said and (puzzle.game.genre or puzzle.game == TILING):
        ways, drawn = len(list(shapes_over(case.focus[0], known))), len(cases) + sum(it.ways for it in struck)
        if ways != drawn:
            yield f"{ways} ways lie within its walls, and its cases and small pictures stand for {drawn}"
