"""Judges the cells that a learner has painted dark. Any colouring that works wins."""

from collections import Counter
from typing import NamedTuple

from tutor.proof.knowledge import Knowledge, union
from tutor.puzzle.facts import Fact
from tutor.support.bits import members, size
from tutor.support.english import listed
from tutor.teaching.questions import OPTIONS, Question

WORDS = {
    "paint first": "Paint some of the open cells first.",
    "covers": "{1} for the {0}",
    "defeated": "Not yet. {0}A piece can cover this many of your dark cells: {1}. "
    "So the pieces can add up to your {2}. Try another colouring.",
    "spoilt by": "This {0} covers {1}, and but for such places your colouring would work. ",
    "painted": "You painted {0} cells. Wherever it lies, a piece covers this many of them: {1}. "
    "Adding those up, the pieces can cover {2}, but never {0}. So there is no tiling.",
    "at most": "at most {0}",
    "at least": "at least {0}",
    "how many dark": "That colouring works. How many of the open cells are dark?",
    "dark are": "Count again, row by row: {0} are dark.",
    "most dark": "What is the most dark cells that one free piece can cover?",
    "most are": "The {0} covers {1} on {2}, and no piece covers more.",
}


class Painted(NamedTuple):
    text: str
    asked: Question | None = None  # if it works
    defeated_by: Fact | None = None  # if one kind of place alone lets the pieces add up


def judged(known: Knowledge, painted: int) -> Painted:
    index = known.index
    left = index.everywhere & ~union(index.footprint[place] for place in members(known.finished))
    if not (total := size(painted & left)):
        return Painted(WORDS["paint first"])
    covered = {place: size(index.footprint[place] & painted) for place in members(known.usable & ~known.finished)}
    times = Counter((index.piece[place], dark) for place, dark in covered.items())
    sums = {name: found for name in index.homes if (found := tuple(sorted(dark for it, dark in times if it == name)))}
    groups = {found: [name for name in sums if sums[name] == found] for found in sums.values()}
    each = "; ".join(WORDS["covers"].format(listed(names), listed(map(str, it), "or")) for it, names in groups.items())
    if total in (totals := _totals(known, sums, size(left) // index.pool.largest)):
        for place in sorted(covered, key=lambda place: times[index.piece[place], covered[place]]):
            piece, dark = index.piece[place], covered[place]
            if times.pop((piece, dark), 0) and sums[piece][1:]:
                fewer = sums | {piece: tuple(it for it in sums[piece] if it != dark)}
                if total not in _totals(known, fewer, size(left) // index.pool.largest):
                    culprit = WORDS["spoilt by"].format(piece, dark)
                    return Painted(WORDS["defeated"].format(culprit, each, total), None, index.placing(place))
        return Painted(WORDS["defeated"].format("", each, total))
    bound = WORDS["at most" if total > totals[-1] else "at least"].format(totals[-1 if total > totals[-1] else 0])
    possible = listed(map(str, totals), "or") if totals[0] < total < totals[-1] or not totals[1:] else bound
    most = index.placing(place := max(covered, key=covered.__getitem__))
    why = WORDS["most are"].format(*most.pieces, covered[place], " ".join(most.cells))
    first = max(0, total - (total + len(index.footprint)) % OPTIONS)
    then = _asking("most dark", 0, covered[place], why, None)
    asked = _asking("how many dark", first, total, WORDS["dark are"].format(total), then)
    return Painted(WORDS["painted"].format(total, each, possible), asked)


def _totals(known: Knowledge, sums: dict[str, tuple[int, ...]], pieces: int) -> list[int]:
    """The numbers of dark cells that so many pieces could cover."""
    index, reached = known.index, {(0, 0)}
    for name, found in sums.items():
        for _ in range(min(pieces, (index.supply[name] or 999) - size(known.finished & index.homes[name]))):
            reached |= {(used + 1, total + dark) for used, total in reached if used < pieces for dark in found}
    return sorted(total for used, total in reached if used == pieces)


def _asking(prompt: str, first: int, answer: int, why: str, then: Question | None) -> Question:
    options = list(map(str, range(first, first + OPTIONS)))
    return Question(WORDS[prompt], options, str(answer), dict.fromkeys(options, why), then)
