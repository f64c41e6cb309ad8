"""Puzzles as one page that can be played, and that prints as the worksheets do."""

from collections.abc import Iterator
from typing import Any

from tutor.documents.pages import Pictures, page_file
from tutor.documents.playable import Data, PlayableBoards, is_drawn
from tutor.documents.worksheets import Layout, shared_game, worksheet_data
from tutor.drawing.positions import Groups, final_position, regrouped
from tutor.formats.puzzle_files import puzzle_data
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, Step, walk
from tutor.story.frames import Frame, fits_one_frame, step_frames
from tutor.story.ideas import beats
from tutor.story.techniques import no_tiling_words, technique_words
from tutor.support.bits import members
from tutor.support.reporting import Report, about

LONGEST_SHOWN = 40  # steps in a supposition that a hint plays out
WORDS = {
    "begin": "Drag across cells to join them. Or press Wall, and trace the lines.",
    "solved": "Solved! Well done.",
    "right": "Yes: a {tiling} agrees with all your marks.",
    "wrong": "Not any more: no {tiling} agrees with your marks. Hint shows how far to go back.",
    "none": "This board has no {tiling} at all. Hint shows why.",
    "searching": "Searching for a {tiling} that agrees with your marks.",
    "one left": "Just one {tiling} is left. This page has no short reason for it, but it can show you a {piece} of it.",
    "several left": "Several {tilings} are left. This page can show you a {piece} that leaves at least one.",
    "go back": "No {tiling} agrees with your marks since move {{0}} of {{1}}.",
    "take back": "Go back to before move {{0}}",
    "back to": "Back to {{0}}",
    "holding": "Tap a cell to lay the {piece}, or drag it there.",
    "no room": "This browser has no room to put your work aside, so it stays as it is. Hand it in, to keep it safe.",
    "name first": "Type your name first.",
    "hand in as": "Hand in as {{0}}",
    "hand in": "Hand in",
    "handed in": "The work of {{0}} is saved as a file. Send that to your teacher, or else this code.",
    "loaded": "This is the work of {{0}} now.",
    "put aside": "What was here is put aside, and a button below brings it back.",
    "no hand-in": "That file is no hand-in, or it is damaged. Nothing has changed.",
    "other work": "That hand-in has no work on this page. Nothing has changed.",
    "show why": "Show why",
    "long reason": "This page has no short reason for that.",
    "next picture": "Next picture",
    "missed": "Routine moves that you have missed: {{0}}. They are drawn on the board. Press Next idea to play them.",
    "all routine": "The rest is routine, with no idea to find. Hint gives a move at a time.",
}


def booklet(proofs: list[Proof], layout: Layout, page: dict[str, Any], report: Report) -> bytes:
    """`page` is from `arrange`."""
    puzzles, boards, pictures = [proof.puzzle for proof in proofs], PlayableBoards(report), Pictures(report)
    playable = [playable_puzzle(proof, boards) for proof in proofs]
    game = shared_game(puzzles)
    data = {"parts": [part | {"former": at} for at, part in enumerate(playable)]} | boards.page_data(WORDS, game)
    paper = worksheet_data(puzzles, proofs, layout, page, pictures.on_paper, about(report, "Drawing"))
    return page_file("booklet", "booklet.html", paper.pop("title"), pictures, data, **paper)


def playable_puzzle(proof: Proof, boards: PlayableBoards) -> Data:
    return {
        "key": proof.puzzle.key[:16],
        "puzzle": puzzle_data(proof.puzzle),
        "board": boards.board(proof.puzzle),
        "hints": list(_hints(proof, boards)),
        "isUnique": proof.outcome == "unique",
        "proved": [] if proof.outcome == "unsolvable" else list(members(final_position(proof).finished)),
    }


def _gets_one_frame(supposition: Step) -> bool:
    return fits_one_frame(supposition) or len(list(walk(supposition.inner))) > LONGEST_SHOWN


def _hints(proof: Proof, boards: PlayableBoards) -> Iterator[Data]:
    """One for each step whose facts can be drawn, with the steps before it whose facts cannot."""
    known, groups, frames, lead = Knowledge.at_start(proof.puzzle), Groups(), list[Frame](), None
    routine = {step.id for beat in beats(proof, True) if beat.part in ("clue", "move") for step in beat.steps}
    for step in proof.steps:
        frames += step_frames((step,), known, regrouped(groups, known), is_whole=_gets_one_frame)
        known, groups, lead = frames[-1].after, frames[-1].groups, lead or step
        facts = list(filter(is_drawn, step.concludes))
        if (facts or step is proof.steps[-1]) and (proof.outcome != "unsolvable" or step is proof.steps[-1]):
            hint = boards.hint(lead, technique_words(lead, proof.puzzle.game), frames, facts)
            hint["isRoutine"] = routine.issuperset(it.id for frame in frames for it in frame.run or [frame.step] if it)
            is_impossible = proof.outcome == "unsolvable"
            yield hint | {"look": f"{no_tiling_words(proof.puzzle)} {hint['look']}"} if is_impossible else hint
            frames, lead = [], None
