"""What kind a routine move is, in a few words."""

from tutor.proof.clues import needed_clues
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import RINGED, Step, technique
from tutor.proof.reach import reach_of
from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.story.captions.reach import at_least
from tutor.story.ideas import Beat
from tutor.support.bits import has
from tutor.support.english import printable

# By rule and kind of fact, or by rule alone: in full, and for a picture that is short of room.
KINDS = {
    ("number", "merge"): ("the number has all its walls, so it joins the rest", "walls complete, so it joins"),
    ("number", "split"): ("the number has all its joins, so the rest are walls", "joins complete, so walls"),
    ("two-numbers", ""): ("two numbers that cannot share a {piece}", "two numbers part"),
    ("letters", "merge"): ("equal letters touch, so they join", "equal letters join"),
    ("letters", "split"): ("different letters get a wall", "letters differ"),
    ("between-twins", ""): ("this cell would make twins touch, so it is not that shape", "it would make twins touch"),
    ("letter-shape", ""): ("any other cell would spoil the letter's shape", "the letter's shape"),
    ("only-exit", ""): ("only one way out", "one way out"),
    ("just-enough-room", ""): ("just enough room for a {piece}", "just enough room"),
    ("pocket", ""): ("this string traps cells, so they join it", "trapped cells join"),
    ("bottleneck", ""): ("too little room without the cell that it joins", "a bottleneck"),
    ("common-cell", ""): ("both of its ways make this join", "both ways here join"),
    ("out-of-reach", ""): ("neither of its ways crosses this wall", "both ways here stop short"),
    ("one-shape", ""): ("both of its ways are the same {piece}", "one shape either way"),
}


def kind_of_move(beat: Beat, is_short: bool) -> str:
    step, index = beat.step, beat.frame.before.index
    phrase = index.puzzle.game.phrase
    if step.drawn and step.pattern in OBVIOUS_PATTERNS:
        return printable(step.drawn.says).removesuffix(".")
    if step.pattern or step.supposes:
        return f"the {step.technique}" if step.pattern else "a try that fails"
    if reach := reach_of(beat.frame.before, step):
        return f"the {reach.piece}'s reach" if is_short else f"the {reach.piece} has {at_least(reach.stretches[0])}"
    if step.rule == "only-way":
        what = "free {piece}" if any(index.supply.values()) else "{piece}"
        if beat.shows_ways:
            return "one way is left here"
        if _has_twin_rival(step, beat.frame.before):
            return phrase(
                "only one {piece} touches no twin" if is_short else "only one {piece} fits here, and touches no twin"
            )
        clues = " and suits the ringed clues" if any(mark.name == RINGED for mark in step.marks) else ""
        return phrase(f"only one {what} fits" if is_short else f"only one {what} fits here{clues}")
    if step.rule == "pocket" and len(step.concludes) == 1 and not step.also:
        return "a neighbour's only way out" if is_short else "a neighbour has no other way out, so it joins"
    kinds = list[str]()
    for rule in (step.rule, *step.also):
        full, short = KINDS.get((rule, step.concludes[0].kind)) or KINDS.get((rule, "")) or ("", "")
        kinds.append(phrase(short if is_short or kinds else full) or technique(rule))
    return "; then ".join(kinds)


def _has_twin_rival(step: Step, known: Knowledge) -> bool:
    index = known.index
    if not index.puzzle.table.twins_clash or step.focus[0] in index.homes:
        return False
    is_beside_clue = any(not has(cells, clue) for cells, clue in needed_clues(known, step).ways)
    return is_beside_clue or bool(known.fitting & known.taken & index.over[index.cell(step.focus[0])])
