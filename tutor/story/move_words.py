"""What kind a routine move is, in a few words."""

from tutor.proof.knowledge import Index
from tutor.proof.model import RINGED, Step, technique
from tutor.story.ideas import OBVIOUS_PATTERNS
from tutor.support.english import printable

# By rule and kind of fact, or by rule alone: in full, and for a picture that is short of room.
KINDS = {
    ("number", "merge"): ("the number has all its walls, so it joins the rest", "all its walls, so joins"),
    ("number", "split"): ("the number has all its joins, so the rest are walls", "all its joins, so walls"),
    ("two-numbers", ""): ("two numbers that cannot share a {piece}", "two numbers part"),
    ("letters", "merge"): ("equal letters touch, so they join", "equal letters join"),
    ("letters", "split"): ("different letters get a wall", "letters differ"),
    ("only-exit", ""): ("only one way out", "one way out"),
    ("just-enough-room", ""): ("just enough room for a {piece}", "just enough room"),
    ("pocket", ""): ("cells trapped behind it join", "trapped cells join"),
    ("bottleneck", ""): ("it needs the next cell, or has too little room", "needs the next cell"),
    ("common-cell", ""): ("both of its ways take these cells", "both ways join"),
    ("out-of-reach", ""): ("neither of its ways crosses this wall", "neither way crosses"),
    ("one-shape", ""): ("either way it is the same {piece}", "one shape either way"),
}


def kind_of_move(step: Step, index: Index, is_short: bool) -> str:
    phrase = index.puzzle.game.phrase
    if step.drawn and step.pattern in OBVIOUS_PATTERNS:
        return printable(step.drawn.says).removesuffix(".")
    if step.pattern or step.supposes:
        return f"the {step.technique}" if step.pattern else "a try that fails"
    if step.rule == "only-way":
        what = "free {piece}" if any(index.supply.values()) else "{piece}"
        clues = " the ringed clues" if any(mark.name == RINGED for mark in step.marks) else ""
        return phrase("only one {piece} fits" if is_short else f"only one {what} fits{clues}")
    kinds = list[str]()
    for rule in (step.rule, *step.also):
        full, short = KINDS.get((rule, step.concludes[0].kind)) or KINDS.get((rule, "")) or ("", "")
        kinds.append(phrase(short if is_short or kinds else full) or technique(rule))
    return "; then ".join(kinds)
