"""What went wrong at a dead end, in a few words."""

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.reasoning.rules import RULES
from tutor.reasoning.state.steps import AREA
from tutor.story.names import Names
from tutor.support.english import listed


def what_broke(known: Knowledge, step: Step) -> str:
    """`known` is the position before the step."""
    say = Names(known.index.puzzle)
    string = say.string(known.string[say.number[step.focus[0]]]) if step.focus and step.focus[0] in say.number else ""
    if step.weights or step.moves:
        return "left an area whose weights cannot add up" if step.weights else "allowed a second solution"
    if step.by == "clue":
        return f"broken the {'clues' if step.focus[1:] else 'clue'} at {listed(step.focus)}"
    if step.pattern:
        return f"made the pattern '{step.technique}', which is a dead end"
    if step.rule == "piece-supply":
        return f"left no room for the {say.pieces} that must be used"
    if step.rule in RULES and AREA in RULES[step.rule].looks and step.focus:
        return f"closed off {say.region(say.bits(step.focus))}, which no {say.pieces} can fill"
    if not string:
        return f"left {say.the(*step.focus)} with no home" if step.focus else f"left no {say.puzzle.game.nouns.tiling}"
    if step.by == "counting":
        return f"left {string} without the right number of cells to grow into"
    if len(step.focus) > 1:
        return f"left no way to cover both {step.focus[0]} and {step.focus[1]}"
    return f"left {string} with no {say.piece} that fits"
