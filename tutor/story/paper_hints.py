"""A board's hints in print, where the player's position is unknown. Each gives more away than the one before."""

from collections.abc import Iterator
from itertools import takewhile

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Proof, Step, walk
from tutor.proof.statements import stated
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.rules import is_plain
from tutor.story.techniques import GENERAL, no_tiling_words, spot_words, technique_words
from tutor.support.english import counted, listed, printable

MOST_IDEAS = 3
CHOOSING = GENERAL["choice"] + " Fill the tightest corner first, with an awkward {piece}."


def paper_hints(proof: Proof, end: Knowledge) -> list[str]:
    if not proof.steps:
        return ["Every piece is in place already."]
    forced = list(takewhile(lambda step: not step.is_free_choice, proof.steps))
    hints = [*map(printable, _deductions(forced, proof))] if forced else []
    if len(forced) < len(proof.steps):
        hints.append(proof.puzzle.game.phrase(CHOOSING))
    return (
        [no_tiling_words(proof.puzzle), *hints] if proof.outcome == "unsolvable" else hints + _pieces_used(proof, end)
    )


def _deductions(steps: list[Step], proof: Proof) -> Iterator[str]:
    """For the first step and the hard ones: where to look and how, and only then what it shows."""
    first, puzzle = steps[0], proof.puzzle
    last = technique_words(first, puzzle.game)
    yield f"Look at {spot_words(first, puzzle)}. {last}"
    yield (
        f"{first.text} {first.closing}"
        if first.cases
        else first.at_length
        if first.at_once
        else first.text + (" Follow that to a dead end." if first.is_trial else "")
    )
    for step in _key_steps(steps, proof):
        if step is not first:
            how = technique_words(step, puzzle.game)
            yield f"Later, look at {spot_words(step, puzzle)}. {'Use the same technique.' if how == last else how}"
            yield _conclusion(step, puzzle)
            last = how


def _key_steps(steps: list[Step], proof: Proof) -> list[Step]:
    """The outermost steps that carry most: by the length of their refutation, or by how much rests on them."""
    uses = [used for step in proof.walk() for used in step.uses]

    def weight(step: Step) -> tuple[bool, int]:
        return not _is_obvious(step), 2 * len(list(walk(step.inner))) + uses.count(step.id)

    chosen = sorted(steps, key=weight, reverse=True)[:MOST_IDEAS]
    return sorted([step for step in chosen if not _is_obvious(step)] or chosen[:1], key=lambda step: step.id)


def _is_obvious(step: Step) -> bool:
    return all(map(is_plain, (step.rule, *step.also)))


def _conclusion(step: Step, puzzle: Puzzle) -> str:
    said = stated(step.concludes[0], puzzle)
    if step.concludes == (CONTRADICTION,):
        said = f"the board has no {puzzle.game.nouns.tiling}"
    if step.is_trial and not step.cases:
        said += f", as the opposite fails in {counted(len(list(walk(step.steps))), 'step')}"
    return f"Show that {said}."


def _pieces_used(proof: Proof, end: Knowledge) -> list[str]:
    used = [piece for piece, homes in end.index.homes.items() if homes & end.finished]
    if len(used) == len(end.index.homes):
        return []
    return [f"{'The' if proof.outcome == 'unique' else 'One'} tiling uses the {listed(used)}."]
