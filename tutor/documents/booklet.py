"""Puzzles as one page that can be played, and that prints as the worksheets do."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from tutor.bits import members
from tutor.documents.pages import Pictures, page_file
from tutor.documents.playable import Data, PlayableBoards, is_drawn
from tutor.documents.worksheets import Layout, shared_game, worksheet_data
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.oracle.search import finder, solutions
from tutor.pictures.positions import Groups, final_position, regrouped
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, walk
from tutor.reporting import Report, about
from tutor.story.folding import refutations_folded
from tutor.story.frames import Frame, step_frames
from tutor.story.techniques import technique_words

# The placements in all the tilings that a page stores. Past its share, a board's checks may not know.
MOST_STORED = 150_000
LONGEST_SHOWN = 40  # steps in a supposition that a hint plays out
WORDS = {
    "begin": "Drag across cells to join them, or choose Wall to part them.",
    "solved": "Solved! Well done.",
    "right": "Yes: a {tiling} agrees with all your marks.",
    "wrong": "Not any more: no {tiling} agrees with your marks. Hint shows how far to go back.",
    "none": "This board has no {tiling} at all. Hint shows why.",
    "unknown": "This page cannot know. It holds only some of the {tilings}, and none of those agrees with your marks.",
    "no proof": "You have left the stored proof, so this gives no reason: just a {piece} that can go there.",
    "go back": "No {tiling} agrees with your marks since move {{0}}. Press Hint again to go back to before it.",
    "go back anyway": "Since move {{0}}, this page cannot know if you are right. Press Hint again to undo that.",
}


def booklet(proofs: list[Proof], layout: Layout, page: dict[str, Any], report: Report) -> bytes:
    """`page` is from `arrange`."""
    puzzles, boards, pictures = [proof.puzzle for proof in proofs], PlayableBoards(report), Pictures(report)
    playable = [playable_puzzle(proof, boards, MOST_STORED // len(proofs), report) for proof in proofs]
    game = shared_game(puzzles)
    data = {"parts": [part | {"former": at} for at, part in enumerate(playable)]} | boards.page_data(WORDS, game)
    paper = worksheet_data(puzzles, proofs, layout, page, pictures.on_paper, about(report, "Drawing"))
    return page_file("booklet", "booklet.html", paper.pop("title"), pictures, data, **paper)


def playable_puzzle(proof: Proof, boards: PlayableBoards, most_placements: int, report: Report) -> Data:
    data = {"key": proof.puzzle.key[:16], "board": boards.board(proof.puzzle), "hints": list(_hints(proof, boards))}
    return data | _tilings(proof, most_placements, report)


def _tilings(proof: Proof, most_placements: int, report: Report) -> Data:
    """The proof's own comes first."""
    if proof.outcome == "unsolvable":
        return {"tilings": [], "complete": True}
    found, most = [list(members(final_position(proof).finished))], 1
    if proof.outcome == "solved":
        problem, most = tiling_problem(proof.puzzle), max(2, most_placements // len(found[0]))
        every = solutions(finder(problem, open_placements(proof.puzzle, problem)), about(report, "Listing tilings"))
        found += (tiling for tiling in islice(every, most + 1) if tiling != found[0])
    return {"tilings": found, "complete": len(found) <= most}


def _hints(proof: Proof, boards: PlayableBoards) -> Iterator[Data]:
    """One for each step whose facts can be drawn, with the steps before it whose facts cannot."""
    known, groups, frames, lead = Knowledge.at_start(proof.puzzle), Groups(), list[Frame](), None
    for step in proof.steps:
        told = step_frames((step,), known, regrouped(groups, known), ())
        frames += refutations_folded(told, lambda step: len(list(walk(step.steps))) > LONGEST_SHOWN)
        known, groups, lead = frames[-1].after, frames[-1].groups, lead or step
        facts = list(filter(is_drawn, step.concludes))
        if (facts or step is proof.steps[-1]) and (proof.outcome != "unsolvable" or step is proof.steps[-1]):
            yield boards.hint(known.index, lead, technique_words(lead, proof.puzzle.game), frames, facts)
            frames, lead = [], None
