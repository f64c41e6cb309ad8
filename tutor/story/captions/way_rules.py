"""The words of the rules that list ways. The list itself is told in `ways.py`."""

from typing import Any

from tutor.proof.statements import stated
from tutor.story.captions.reason import Reason, Wording
from tutor.support.bits import has
from tutor.support.english import listed


def piece_taken_words(reason: Reason[None]) -> str:
    return f"So no {reason.say.piece} is left for it."


def nothing_fits_words(reason: Reason[None]) -> str:
    return "So nothing fits there." if reason.way_count else ""


def only_way_words(reason: Reason[Any]) -> str:
    return f"So {listed(stated(fact, reason.say.puzzle) for fact in reason.facts)}."


def no_home_words(reason: Reason[None]) -> str:
    return "So it has no home." if reason.way_count else ""


def one_home_words(reason: Reason[None]) -> str:
    return "So it goes there."


def common_cell_words(reason: Reason[None]) -> str:
    return " ".join(
        f"{reason.every_way} covers {listed(others)} along with {cell}, so they join."
        for cell, others in reason.partners().items()
    )


def common_cell_caption(reason: Reason[None]) -> str:
    if all(has(reason.string, reason.say.number[cell]) for fact in reason.facts for cell in fact.cells):
        return f"In {'both' if reason.open_count == 2 else 'all'}, they join."
    return f"{'Both' if reason.open_count == 2 else 'All'} cover {reason.partner_marks()}, so that joins."


def out_of_reach_words(reason: Reason[None]) -> str:
    return " ".join(
        f"{reason.no_way} covers {listed(others, 'or')} along with {cell}, so they stay apart."
        for cell, others in reason.partners().items()
    )


def out_of_reach_caption(reason: Reason[None]) -> str:
    return f"{'Neither' if reason.open_count == 2 else 'None'} reaches {reason.partner_marks()}: a wall."


def one_shape_words(reason: Reason[None]) -> str:
    puzzle, sentences = reason.say.puzzle, []
    for fact in reason.facts:
        single_copy = puzzle.pool.pieces[puzzle.pool.names.index(fact.pieces[0])].supply == 1
        taking = f", and no other cells can have the {fact.pieces[0]}" if single_copy else ""
        sentences.append(f"{reason.whichever} {stated(fact, puzzle)}{taking}.")
    return " ".join(sentences)


def one_shape_caption(reason: Reason[None]) -> str:
    pieces = [fact.pieces[0] for fact in reason.facts]
    if reason.say.puzzle.table.twins_clash:
        return f"{reason.whichever} it is {reason.say.a(pieces[0])}."
    return f"{reason.whichever} it uses up {reason.say.the(*pieces)}."


def two_strings_words(reason: Reason[None]) -> str:
    return "So they cannot both be covered."


WORDINGS = {
    "piece-taken": Wording(piece_taken_words),
    "nothing-fits": Wording(nothing_fits_words),
    "only-way": Wording(only_way_words),
    "no-home": Wording(no_home_words),
    "one-home": Wording(one_home_words),
    "common-cell": Wording(common_cell_words, common_cell_caption),
    "out-of-reach": Wording(out_of_reach_words, out_of_reach_caption),
    "one-shape": Wording(one_shape_words, one_shape_caption),
    "two-strings": Wording(two_strings_words),
}
