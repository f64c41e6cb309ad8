"""The words of the rules that read clues."""

from collections.abc import Callable
from typing import Any

from tutor.reasoning.rules.letters import Letters
from tutor.reasoning.rules.number import Number
from tutor.reasoning.rules.two_numbers import Numbers
from tutor.story.captions.reason import Reason, Wording
from tutor.support.bits import members, single
from tutor.support.english import spelt


def number_said(reason: Reason[Number], which: str) -> str:
    (_, walls, joins), wanted = reason.seen, int(reason.say.clue(reason.seen.clues))
    if reason.is_contradiction and walls > wanted:
        return f"{which} has {spelt(walls)} wall{'s' if walls > 1 else ''}: too many."
    if reason.is_contradiction:
        return f"{which} is joined on {spelt(joins)} sides, which leaves too few for its walls."
    if reason.facts[0].kind == "split":
        return f"{which} is joined on {spelt(joins)} side{'s' if joins > 1 else ''}, so the rest are its walls."
    has = {0: "has no wall", 1: "has its wall"}.get(wanted) or f"has its {spelt(wanted)} walls"
    return (
        f"{which} {has}, so it joins on {'every' if wanted == 0 else 'its last' if wanted == 3 else 'each other'} side."
    )


def two_numbers_said(reason: Reason[Numbers], which: str) -> str:
    cells = 8 - sum(int(reason.say.clue(single(cell))) for cell in members(reason.seen.clues))
    why = "be walled in: a piece of two cells" if cells == 2 else f"need {spelt(cells - 2)} more cells: too many"
    return f"joined, {which} would {why}. So, a wall."


def letters_said(reason: Reason[Letters], which: str) -> str:
    if reason.is_contradiction:
        return f"the strings of {which} touch, and cannot be one piece. But two of one shape may not touch."
    if reason.facts[0].kind == "split":
        return f"{which} differ, so they are in different pieces."
    return f"the strings of {which} touch. Two of one shape may not, so they are one piece."


def _about_clues(said: Callable[[Reason[Any], str], str]) -> Wording:
    """The words and the caption of such a rule differ only in how they name the clues."""

    def words(reason: Reason[Any]) -> str:
        return said(reason, f"the {reason.say.clue(reason.seen.clues)} at {reason.say.cells(reason.seen.clues)}")

    return Wording(words, lambda reason: said(reason, f"the ringed {reason.pen.ring(reason.seen.clues)}"))


WORDINGS = {
    "number": _about_clues(number_said),
    "two-numbers": _about_clues(two_numbers_said),
    "letters": _about_clues(letters_said),
}
