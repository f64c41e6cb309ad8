"""A proof's chapters, each about one part of the board, and the plan that opens it."""

from typing import NamedTuple

from tutor.bits import members
from tutor.english import listed, sentence, spelt
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Proof, Step, concluded, walk
from tutor.proof.names import Names, at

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
        length, laid = len(list(walk(run))), list(members(known.finished & ~finished))
        part = say.part(union(known.index.footprint[number] for number in laid) or _cells(run, known))
        if following:
            moves_on = length >= SHORTEST and say.part(_cells([following], known)) != part
            opens_trial = following.suppose and not following.at_once and not step.suppose
            if not laid or not (moves_on or opens_trial or length >= LONGEST):
                continue
        title = _title([known.index.piece[number] for number in laid], part, say)
        if not following and proof.outcome == "unsolvable":
            title = f"Nothing works {at(part)}"
        elif not following and found and len(laid) > 2:
            title = "The rest falls into place"
        trials = sum(len(list(walk(step.steps))) for step in run if not step.at_once)
        found.append(Chapter(run[0].id, title, part, trials))
        run, finished = [], known.finished
    return found


def plan(proof: Proof, parts: list[Chapter]) -> str:
    if not parts:
        return ""
    nouns = proof.puzzle.game.nouns
    if len(proof.steps) == 1 and proof.steps[0].weights:
        return f"There is no {nouns.tiling}, and one picture shows why."
    first, *later = list(dict.fromkeys(chapter.part for chapter in parts))[:MOST_PARTS_PLANNED]
    route = f"We start {at(first)}" + (f", and go on to {listed(later, 'and then')}." if later else ".")
    hardest = max(parts, key=lambda chapter: chapter.trials)
    if hardest.trials:
        trial = f"The hard part is {at(hardest.part)}, where we follow wrong turnings to their dead ends."
    elif proof.outcome == "solved" and not proof.is_only_tiling:
        trial = "Where there is a choice, we just choose."
    else:
        trial = "Each step can be seen directly."
    return " ".join([*[f"There is no {nouns.tiling}."] * (proof.outcome == "unsolvable"), route, trial])


def _cells(steps: list[Step], known: Knowledge) -> int:
    names = [name for fact in concluded(steps) for name in fact.cells]
    names += [name for step in steps for name in step.focus if name not in known.index.homes]
    return known.index.cells(names) or known.index.everywhere


def _title(pieces: list[str], part: str, say: Names) -> str:
    if len(set(pieces)) == len(pieces) in (1, 2) and say.puzzle.game.has_named_pieces:
        return sentence(f"{part} takes {say.the(*pieces)}")
    return sentence(f"{part} takes {spelt(len(pieces))} {say.piece if len(pieces) == 1 else say.pieces}")
