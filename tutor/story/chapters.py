"""A proof's chapters, each about one part of the board, and the plan that opens it."""

from typing import NamedTuple

from tutor.formats.proof_files import proof_line
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Proof, Step, concluded, told, walk
from tutor.story.names import Names, at
from tutor.support.bits import members
from tutor.support.english import listed, sentence, spelt

# In steps. A chapter ends with a finished piece, once it is long enough and the work moves elsewhere.
SHORTEST, LONGEST = 3, 25
MOST_PARTS_PLANNED = 4


class Chapter(NamedTuple):
    step: int  # its first
    title: str
    part: str  # of the board
    trials: int  # its steps inside suppositions that are not told at once


def chapters(proof: Proof) -> list[Chapter]:
    known, say = Knowledge.at_start(proof.puzzle), Names(proof.puzzle)
    found, run, finished = list[Chapter](), list[Step](), known.finished
    for step, following in zip(proof.steps, [*proof.steps[1:], None], strict=False):
        run.append(step)
        known = known.after(*step.concludes)
        length, laid = len(list(told(run))), list(members(known.finished & ~finished))
        part = say.part(union(known.index.footprint[number] for number in laid) or _cells(run, known))
        if following:
            moves_on = length >= SHORTEST and say.part(_cells([following], known)) != part
            opens_trial = following.is_trial and not step.supposes
            if not laid or following.told_with is not None or not (moves_on or opens_trial or length >= LONGEST):
                continue
        title = _title([known.index.piece[number] for number in laid], part, say)
        if not following and proof.outcome == "unsolvable":
            title = f"Nothing works {at(part)}"
        elif not following and found and len(laid) > 2:
            title = "The rest falls into place"
        trials = sum(len(list(walk(step.steps))) for step in run if step.is_trial)
        found.append(Chapter(run[0].id, title, part, trials))
        run, finished = [], known.finished
    return found


def plan(proof: Proof, parts: list[Chapter]) -> str:
    if not parts:
        return ""
    nouns = proof.puzzle.game.nouns
    if len(proof.steps) == 1 and proof.steps[0].weights:
        return f"There is no {nouns.tiling}, and one picture shows why."
    start = Names(proof.puzzle).part(_cells([proof.steps[0]], Knowledge.at_start(proof.puzzle)))
    first, *later = list(dict.fromkeys([start, *(chapter.part for chapter in parts)]))[:MOST_PARTS_PLANNED]
    tries = sum(step.supposes for step in told(proof.steps))
    route = f"We start {at(first)}" + (f", and go on to {listed(later, 'and then')}." if later else ".")
    if any(chapter.trials for chapter in parts):
        trial = f"The hard part is {at(hardest_part(proof))}, where we follow wrong turnings to their dead ends."
    elif proof.outcome == "solved" and not proof.is_only_tiling:
        trial = "Where there is a choice, we just choose."
    elif tries:
        trial = f"{sentence(spelt(tries))} {'steps try' if tries > 1 else 'step tries'} something that fails at once."
    elif any(step.by == "oracle" for step in proof.steps):
        trial = "A search by computer settles the hardest part."
    else:
        trial = "Each step can be seen directly."
    there = "From here there" if proof.puzzle.given or proof.puzzle.placed else "There"
    return " ".join([*([f"{there} is no {nouns.tiling}."] if proof.outcome == "unsolvable" else []), route, trial])


def hardest_part(proof: Proof) -> str:
    """Where the longest supposition is made."""
    step = max((step for step in proof.steps if step.is_trial), key=lambda step: len(list(told(step.steps))))
    return Names(proof.puzzle).part(_cells([step], Knowledge.at_start(proof.puzzle)))


def _cells(steps: list[Step], known: Knowledge) -> int:
    names = [name for fact in concluded(steps) for name in fact.cells]
    names += [name for step in steps for name in step.focus if name not in known.index.homes]
    return known.index.cells(names) or known.index.everywhere


def _title(pieces: list[str], part: str, say: Names) -> str:
    if len(set(pieces)) == len(pieces) in (1, 2) and say.puzzle.game.has_named_pieces:
        return sentence(f"{part} takes {say.the(*pieces)}")
    return sentence(f"{part} takes {spelt(len(pieces))} {say.piece if len(pieces) == 1 else say.pieces}")


def proof_json(proof: Proof) -> str:
    """As it is saved, with its plan and its chapters."""
    parts = chapters(proof) if proof.figures else []
    titles = [{"step": part.step, "title": part.title} for part in parts]
    return proof_line(proof, {"plan": plan(proof, parts), "chapters": titles})
