"""The features that score a supposition. A profile gives each a weight, and the lowest total is tried."""

from typing import NamedTuple


class Feature(NamedTuple):
    meaning: str
    # Advice to a player, for a weight below zero and for one above.
    if_negative: str
    if_positive: str
    # Roughly how much it varies between candidates, which turns a weight into an influence.
    spread: float
    visible: bool = True


FEATURES = {
    "placement": Feature(
        "it goes through a string's few ways as cases",
        "Try a whole piece when a string has few ways.",
        "Suppose a join or a wall rather than a whole piece.",
        0.5,
    ),
    "home": Feature(
        "it goes through a piece's few homes as cases",
        "Try the homes of a piece that has few.",
        "Work on cells rather than on a piece's homes.",
        0.3,
    ),
    "shape": Feature(
        "log of the pieces that fit over the string, for cases",
        "Go through cases where many different pieces fit.",
        "Go through cases where few different pieces fit.",
        0.3,
    ),
    "joined-size": Feature(
        "the two strings' joint size, as a share of a piece",
        "Try joins that nearly finish a piece.",
        "Try joins between short strings.",
        0.2,
    ),
    "string-size": Feature(
        "the tighter string's size, as a share of a piece",
        "Start from a long string.",
        "Start from a single cell or a short string.",
        0.2,
    ),
    "exits": Feature(
        "log of that string's exits",
        "Start from a string with many exits.",
        "Start from a string with few exits.",
        0.25,
    ),
    "other-exits": Feature(
        "log of the other string's exits",
        "Join toward open space.",
        "Join toward a string that is hemmed in too.",
        0.25,
    ),
    "exits-after": Feature(
        "log of the joined string's exits", "Try joins that leave many exits.", "Try joins that leave few exits.", 0.25
    ),
    "passage": Feature(
        "the two strings cut their area in two", "Work in narrow passages.", "Stay out of narrow passages.", 0.4
    ),
    "few-ways": Feature(
        "log of the string's ways, counted no further than 13",
        "Start where many pieces fit.",
        "Start where few pieces fit.",
        0.3,
    ),
    "distance": Feature(
        "log of the distance from the last supposition",
        "Move away from your last supposition.",
        "Stay close to your last supposition.",
        0.6,
    ),
    "area": Feature(
        "log of the size of the closed area",
        "Work in the largest closed area.",
        "Work in the smallest closed area.",
        0.3,
    ),
    "ways": Feature(
        "log of the string's live ways, however many",
        "Start from the string with most ways.",
        "Start from the string with fewest ways.",
        0.9,
        False,
    ),
    "other-ways": Feature(
        "log of the ratio of the two strings' ways",
        "Join a tight string to a loose one.",
        "Join two strings that are equally tight.",
        0.5,
        False,
    ),
    "ways-if-true": Feature(
        "log of the ways left if it is true",
        "Try what many ways agree with.",
        "Try what few ways agree with.",
        0.9,
        False,
    ),
    "ways-if-false": Feature(
        "log of the ways left if it is false",
        "Try what many ways disagree with.",
        "Try what few ways disagree with.",
        0.9,
        False,
    ),
    "look-ahead": Feature(
        "log of the load expected of all its sides, from the features below",
        "Distrust what a look ahead shows.",
        "Follow both sides a little way, and take the pair that looks quickest.",
        0.4,
        False,
    ),
    "unsettled": Feature(
        "a side needs more suppositions",
        "Do not fear a side that needs more suppositions.",
        "Avoid a side that needs more suppositions.",
        0.3,
        False,
    ),
    "dead-end": Feature(
        "a side ends at once",
        "Favour a side that ends at once.",
        "Do not overrate a side that ends at once.",
        0.3,
        False,
    ),
    "dead-end-load": Feature(
        "log of the load to that end",
        "Favour long runs to a dead end.",
        "Favour short runs to a dead end.",
        0.6,
        False,
    ),
    "backtracking": Feature(
        "log of the nodes that plain backtracking needs on a side",
        "Favour sides that trial and error finds hard.",
        "Favour sides that trial and error would finish soon.",
        0.5,
        False,
    ),
    "placements-left": Feature(
        "log of the placements left on a side",
        "Favour sides that leave many placements.",
        "Favour sides that rule out many placements.",
        0.3,
        False,
    ),
    "fewest-ways": Feature(
        "log of the ways of a side's tightest string",
        "Favour sides with no tight spot.",
        "Favour sides that leave a tight spot.",
        0.4,
        False,
    ),
    "deductions": Feature(
        "log of the load of a side's direct deductions",
        "Favour sides that start a run of deductions.",
        "Favour sides with few deductions.",
        0.8,
        False,
    ),
}
