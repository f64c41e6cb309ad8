"""The words of the rules that read clues."""

from collections.abc import Callable
from typing import Any

from tutor.reasoning.rules.between_twins import Twins
from tutor.reasoning.rules.letter_shape import Letter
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
    if cells == 2 and any(reason.known.string[cell].bit_count() > 1 for cell in members(reason.seen.clues)):
        return f"one of {which} has its one join already. So, a wall."
    return f"joined, {which} would {why}. So, a wall."


def letters_said(reason: Reason[Letters], which: str) -> str:
    if reason.is_contradiction:
        return f"the strings of {which} touch, and cannot be one piece. But two of one shape may not touch."
    if reason.facts[0].kind == "split":
        return f"{which} differ, so they are in different pieces."
    return f"the strings of {which} touch. Two of one shape may not, so they are one piece."


def letter_shape_said(reason: Reason[Letter], which: str) -> str:
    letter = reason.letters(reason.seen.clues)
    if reason.is_contradiction:
        return f"the string of {which} is no part of {reason.say.a(letter)}."
    return f"with a cell past a new wall, the string of {which} would be no part of {reason.say.a(letter)}."


def twins_words(reason: Reason[Twins]) -> str:
    letter, say = reason.letters(reason.seen.clues)[0], reason.say
    return (
        f"As {say.a(letter)}, {say.string(reason.seen.between)} would have to be one piece with "
        f"{say.cells(reason.seen.clues)}, and no {letter} covers them all. "
        f"So it is no {letter}, and joins none of them."
    )


def twins_caption(reason: Reason[Twins]) -> str:
    letter, between = reason.letters(reason.seen.clues)[0], reason.pen.name(reason.seen.between)
    reason.pen.ring(reason.seen.clues)
    return f"as {reason.say.a(letter)}, {between} would make the ringed {letter}s touch. So it is no {letter}."


def _about_clues(said: Callable[[Reason[Any], str], str]) -> Wording:
    """The words and the caption of such a rule differ only in how they name the clues."""

    def words(reason: Reason[Any]) -> str:
        return said(reason, f"the {reason.letters(reason.seen.clues)} at {reason.say.cells(reason.seen.clues)}")

    def caption(reason: Reason[Any]) -> str:
        reason.pen.ring(reason.seen.clues)
        return said(reason, f"the ringed {reason.letters(reason.seen.clues)}")

    return Wording(words, caption)


WORDINGS = {
    "number": _about_clues(number_said),
    "two-numbers": _about_clues(two_numbers_said),
    "letters": _about_clues(letters_said),
    "between-twins": Wording(twins_words, twins_caption),
    "letter-shape": _about_clues(letter_shape_said),
}
