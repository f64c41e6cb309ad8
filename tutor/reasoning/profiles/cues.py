"""The cues that draw a solver's eye to an open step. A profile's `attention` gives each a weight."""

from typing import NamedTuple


class Cue(NamedTuple):
    meaning: str
    steps: str  # those that have much of it, as advice names them
    rules: tuple[str, ...] = ()  # if it stands for a kind of rule
    spread: float = 0.4  # roughly how much it varies between open steps, which turns a weight into an influence


CUES = {
    "load": Cue("the step's load", "heavy steps", spread=2.0),
    "from-last": Cue("log of the distance from the last move", "steps far from the last move", spread=0.7),
    "from-recent": Cue("log of the distance from the last six", "steps far from the last few moves", spread=0.7),
    "same-string": Cue("it goes on with a string of the last move", "steps that go on with the same string"),
    "whole-piece": Cue("it lays a whole piece", "steps that lay a whole piece"),
    "walls-only": Cue("it draws only walls", "steps that draw only walls"),
    "same-mark": Cue("walls after a wall, or else no walls", "steps that make the same kind of mark as the last"),
    "clues": Cue(
        "it reads a clue",
        "what a clue says",
        ("number", "two-numbers", "letters", "between-twins", "letter-shape"),
    ),
    "room": Cue(
        "it counts the room round a string",
        "counts of the room round a string",
        ("just-enough-room", "pocket", "bottleneck"),
    ),
    "areas": Cue(
        "it counts an area that would be cut off",
        "areas that a join or a wall would cut off",
        ("stranding-cut", "remainders", "stranding-join"),
    ),
    "shared-ways": Cue(
        "it finds what several ways share",
        "what several ways have in common",
        ("common-cell", "out-of-reach", "two-strings"),
    ),
    "pattern": Cue("it is a pattern", "patterns"),
}
