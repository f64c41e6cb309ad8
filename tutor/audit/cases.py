"""Holds the boards of a step by cases to the position: each way is a case or struck out, and each shows the fact."""

import re
from collections.abc import Iterator

from tutor.audit.captions import NUMBERS
from tutor.audit.ways import shapes_over
from tutor.drawing.scene import CROSSED, Scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.game_type import TILING
from tutor.puzzle.lattice import cell_at
from tutor.story.picture_boards import Board


def faults_in_cases(step: Step, boards: list[Board], known: Knowledge) -> Iterator[str]:
    """The first board lists the cases. One that needs an idea of its own runs on, over the next pictures' boards."""
    (line, ways), puzzle = boards[0].lines[0], known.index.puzzle
    followed = {board.leg[0].step.case: board for board in boards if board.is_case and board.leg[0].step.id == step.id}
    for case in step.cases:
        assert case.suppose
        listed = [way.scene for way in ways if way.fate == f"case {case.case}"]
        if case.suppose.kind == "place" and [_first_piece(it) for it in listed] != [
            set(map(cell_at, case.suppose.cells))
        ]:
            yield f"case {case.case} is not drawn among the ways"
        elif board := followed.get(case.case):
            ending = (
                it
                for it in boards
                if case.steps and any(case.steps[-1].id == one.id for beat in it.leg for one in beat.steps)
            )
            yield from _faults_in_case(case, board, next(ending, board))
        elif case.steps or not listed:
            yield f"case {case.case} is not followed"
    if said := re.search(r"has (\w+) ways left", line.text):
        if NUMBERS[said[1]] != len(step.cases) or sum(not way.is_out for way in ways) != len(step.cases):
            yield f"it speaks of {said[1]} ways, and has {len(step.cases)} cases"
        within, drawn = len(list(shapes_over(step.focus[0], known))), sum(way.ways for way in ways)
        if within != drawn and (puzzle.game.genre or puzzle.game == TILING):
            yield f"{within} ways lie within its walls, and its small pictures stand for {drawn}"
    left = {int(number) for number in re.findall(r"\d", step.closing_caption.partition(" show")[0])}
    if step.closing_caption and left != {case.case for case in step.cases if not case.fails}:
        yield "its last words are wrong about which cases are left"


def _first_piece(scene: Scene) -> set[tuple[int, int]]:
    return {cell for cell, look in scene.looks.items() if look.group == 0}


def _faults_in_case(case: Step, first: Board, board: Board) -> Iterator[str]:
    looks = board.scene.looks
    if f"Case {case.case}" not in first.lines[0][0].text:
        yield f"the board of case {case.case} does not say which it is"
    if (is_crossed := any(CROSSED in look.badge for look in looks.values())) != case.fails:
        yield f"case {case.case} {'has' if is_crossed else 'lacks'} the cross of a dead end"
    for kind, names, _ in () if case.fails else case.concludes:
        one, *others = map(cell_at, names)
        is_one_string = {looks[it].group == looks[one].group is not None for it in others} == {True}
        if not (board.scene.edge(one, *others) == "wall" if kind == "split" else is_one_string):
            yield f"case {case.case} does not show the {kind} of {' '.join(names)}"
