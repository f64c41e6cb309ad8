"""The words of the rules that count a closed area."""

from tutor.reasoning.rules.colours import Imbalance
from tutor.reasoning.rules.piece_supply import Shortage
from tutor.reasoning.rules.rule import Area
from tutor.story.captions.reason import Reason, Wording
from tutor.support.bits import size
from tutor.support.english import counted, listed, spelt


def odd_area_words(reason: Reason[Area]) -> str:
    (area,), say = reason.seen, reason.say
    if area == say.everywhere:
        return f"The board has {counted(size(area), 'cell')}, and {size(area)} is no multiple of {say.unit}."
    return f"A closed area has {say.region(area)}, and {size(area)} is no multiple of {say.unit}."


def odd_area_caption(reason: Reason[Area]) -> str:
    if reason.seen.cells == reason.say.everywhere:
        return f"The board has {reason.pen.count(reason.seen.cells)} cells, which is no multiple of {reason.say.unit}."
    return f"Walls cut off {reason.cannot_fill(reason.seen.cells)}."


def piece_supply_words(reason: Reason[Shortage]) -> str:
    say, pool, area = reason.say, reason.say.puzzle.pool, len(reason.say.puzzle.cells)
    if reason.records:
        return _shortage(reason, say.region(reason.seen.reach) if reason.seen.reach else "")
    needed = sum(piece.size * least for piece, least in zip(pool.pieces, pool.demand(area), strict=True))
    if needed > area:
        return f"The {say.pieces} that must be used cover {needed} cells, but the board has {area}."
    if pool.area is not None and pool.area < area:
        return f"The board has {area} cells, but all the {say.pieces} together cover only {pool.area}."
    return f"The board has {counted(area, 'cell')}, and no allowed choice of the {say.pieces} adds up to that."


def piece_supply_caption(reason: Reason[Shortage]) -> str:
    if reason.records:
        return _shortage(reason, reason.pen.shade(reason.seen.reach) if reason.seen.reach else "")
    return (
        f"No allowed choice of {reason.say.pieces} covers just these {reason.pen.count(reason.say.everywhere)} cells."
    )


def _shortage(reason: Reason[Shortage], reach: str) -> str:
    puzzle = reason.say.puzzle
    piece, least = puzzle.pool.pieces[reason.seen.piece], puzzle.pool.demand(len(puzzle.cells))[reason.seen.piece]
    needed = f"{spelt(least)} of {reason.say.the(piece.name)} are needed"
    return (
        f"{needed}, on {least * piece.size} cells, but it can lie only on {reach}."
        if reach
        else f"{needed}, but it fits nowhere."
    )


def colours_words(reason: Reason[Imbalance]) -> str:
    (area, most, by_parity), say = reason.seen, reason.say
    more, fewer = sorted((size(area & say.dark), size(area & ~say.dark)), reverse=True)
    place = "The board has" if area == say.everywhere else f"The closed area of {say.region(area)} has"
    start = f"Colour the cells like a checkerboard. {place} {more} of one colour and {fewer} of the other"
    if not (most or by_parity):
        return f"{start}, but each {say.piece} that fits there covers as many of one as of the other."
    if most:
        pieces = counted(size(area) // say.unit, say.piece, say.pieces)
        return f"{start}, but {pieces} can make up a difference of at most {most} there."
    uneven = [piece for piece in say.puzzle.pool.pieces if piece.imbalance]
    if not uneven:
        return f"{start}, but each {say.piece} covers as many of one as of the other."
    offs = listed(
        f"{'the' if p.supply == 1 else f'each of {p.supply}'} {p.name} is off by {p.imbalance}" for p in uneven
    )
    return (
        f"{start}. Every {say.piece} must be used; {offs}, and the rest are even. That never adds up to {more - fewer}."
    )


def colours_caption(reason: Reason[Imbalance]) -> str:
    (area, most, by_parity), say = reason.seen, reason.say
    more, fewer = sorted((area & say.dark, area & ~say.dark), key=size, reverse=True)
    others = "other" if size(fewer) == 1 else "others"
    start = f"As a checkerboard, this has {reason.pen.shade(more)} and {reason.pen.count(fewer) or 'no'} {others}."
    uneven = [piece for piece in say.puzzle.pool.pieces if piece.imbalance > say.unit % 2]
    odd_ones = say.the(*(piece.name for piece in uneven)) if len(uneven) <= 3 else f"some {say.pieces}"
    if by_parity and uneven:
        total = sum(piece.imbalance * (piece.supply or 0) for piece in uneven)
        why = f"Only {odd_ones} can tip that, by {total}{', give or take fours' if total > 2 else ''}"
    elif most > size(area) // say.unit * (say.unit % 2):
        why = f"Even with {odd_ones}, the difference can be {most} at most"
    else:
        why = f"Each {say.piece} covers {'only one more of either' if most else 'as many of each'}"
    return f"{start} {why}: no {say.puzzle.game.nouns.tiling}."


def point_symmetry_words(reason: Reason[Area]) -> str:
    return (
        f"The closed area of {reason.say.region(reason.seen.cells)} looks the same after a half turn. "
        "Such an area only ever splits into two pentominoes of one shape, and we have just one of each."
    )


def point_symmetry_caption(reason: Reason[Area]) -> str:
    return (
        f"Turned upside down, {reason.pen.shade(reason.seen.cells)} look the same, so they would need one piece twice."
    )


WORDINGS = {
    "odd-area": Wording(odd_area_words, odd_area_caption),
    "piece-supply": Wording(piece_supply_words, piece_supply_caption),
    "colours": Wording(colours_words, colours_caption),
    "point-symmetry": Wording(point_symmetry_words, point_symmetry_caption),
}
