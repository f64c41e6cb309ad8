"""The caption of a step by ways. The ways are in small pictures, so it says only what became of them."""

from tutor.story.captions.pen import Pen
from tutor.story.captions.ways import Fate, WayWords
from tutor.support.bits import size
from tutor.support.english import counted, listed, spelt

MOST_NAMED = 3
NAMED_FATES: tuple[Fate, ...] = ("taken", "excluded", "strands")


def way_caption(ways: WayWords, pen: Pen, brief: int) -> str:
    """One string's room is shaded, so that the reader can see that there is no other way."""
    is_one_string = len(ways.strings) == 1
    if is_one_string and not ways.ways:
        return _nothing_fits(ways, pen)
    said = _of_the_ways(ways, pen, brief)
    pen.room(ways.room & ~ways.strings[0] if is_one_string else 0)
    return f"given the ringed {_ringed(ways, pen)}, {said}" if ways.clues else said


def _ringed(ways: WayWords, pen: Pen) -> str:
    clues = pen.ring(ways.clues)
    return clues if size(ways.clues) == 1 else "clues"


def _nothing_fits(ways: WayWords, pen: Pen) -> str:
    (string,), say = ways.strings, ways.say
    subject, beyond = pen.name(string), ways.room & ~string
    if size(ways.room) < say.unit:
        reach = f"can reach only {pen.shade(beyond)}: too few" if beyond else "is shut in, and too small"
        return f"{subject} {reach} for a {say.piece}."
    pen.room(beyond)
    named = sorted(ways.index.pieces_named_on(string))
    piece = listed(named) or (say.piece if say.puzzle.game.genre else say.puzzle.game.allowed_piece)
    if ways.clues and (named[1:] or not beyond):
        return f"{subject} clashes with the ringed {_ringed(ways, pen)}."
    if ways.dismissed:
        return f"each {piece} over {subject} in its shaded room clashes with the ringed {_ringed(ways, pen)}."
    if ways.clues:
        pen.ring(ways.clues)
    return f"no {piece} over {subject} fits in its shaded room." if beyond else f"no {piece} fits over {subject}."


def _of_the_ways(ways: WayWords, pen: Pen, brief: int) -> str:
    """If `brief`, it names no piece that is out. At 2 it leaves all that to the pictures' own labels."""
    say, left = ways.say, ways.with_fate("open")
    names = list(map(pen.name, ways.strings))
    why = (
        _in_general(ways)
        if brief or ways.piece or ways.is_pair or not say.puzzle.game.has_named_pieces
        else _by_name(ways)
    )
    why = "" if brief == 2 and len(left) > 1 else why
    if ways.piece:
        homes = f"{spelt(len(left))} {'homes' if len(left) > 1 else 'home'}"
        return f"The {ways.piece} must be used, and has {homes} left{f': {why}' if why else ''}."
    subject = listed(dict.fromkeys(names))
    if ways.is_pair:
        cover = f"can be covered together in {_ways(len(left))}" if left else "cannot both be covered"
        return f"{subject} {cover}{f': {why}' if why else ''}."
    pieces = list(dict.fromkeys(way.piece for way in ways.ways))
    if len(ways.with_fate("taken")) == len(ways.ways) and len(pieces) <= MOST_NAMED and not ways.twins_clash:
        if size(ways.strings[0]) == say.unit:
            return f"{subject} is {say.the(*pieces)}, which is taken already."
        return f"only {say.the(*pieces, conjunction='or')} could cover {subject}, and {_ALL_TAKEN[len(pieces)]}."
    if not left:
        return f"nothing can cover {subject}: {why}."
    if len(left) == 1:
        piece = say.the(left[0].piece) if say.puzzle.game.has_named_pieces else f"this {say.piece}"
        like_this = ", and only like this" if say.puzzle.game.has_named_pieces else ""
        if ways.index.pieces_named_on(ways.strings[0]):
            return f"the {left[0].piece} at {subject} can lie only like this{f': {why}' if why else ''}."
        return f"{subject} must be {piece}: {why}." if why else f"only {piece} fits over {subject}{like_this}."
    return f"{subject} can be covered in {_ways(len(left))}{f', as {why}' if why else ''}."


_ALL_TAKEN = {1: "it is taken", 2: "both are taken", 3: "all are taken"}


def _ways(number: int) -> str:
    return f"{spelt(number)} ways" if number > 1 else "just one way"


def _by_name(ways: WayWords) -> str:
    clauses, named = [], {way.piece for way in ways.with_fate("open")}
    for fate in NAMED_FATES:
        these = ways.with_fate(fate)
        pieces = list(dict.fromkeys(way.piece for way in these))
        if not pieces:
            continue
        if fate == "taken":
            clause = _taken(ways, pieces, named)
        else:
            plain = len(pieces) <= MOST_NAMED and not named.intersection(pieces)
            which = (
                ways.say.the(*pieces)
                if plain
                else f"{spelt(len(these))} {'other ' if named else ''}way{'s' if len(these) > 1 else ''}"
            )
            sizes = {size(way.stranded) for way in these}
            cut_off = counted(sizes.pop(), "cell") if len(sizes) == 1 else "cells"
            clause = f"{which} failed earlier" if fate == "excluded" else f"{which} would cut off {cut_off}"
        clauses.append(clause)
        named.update(pieces)
    return ", and ".join(clauses) if len(clauses) < 3 else listed(clauses)


def _taken(ways: WayWords, pieces: list[str], open_pieces: set[str]) -> str:
    if all(map(ways.say.puzzle.pool.is_gap, pieces)):
        return "no gap is left"
    if ways.twins_clash:
        which = f"{'another' if open_pieces.intersection(pieces) else 'the'} {listed(pieces, 'or')}"
        twin = "a twin" if pieces[1:] else f"the other {pieces[0]}"
        return f"{which if len(pieces) <= MOST_NAMED else 'some'} would touch {twin}"
    if open_pieces.intersection(pieces):  # It is held by a string that only some of its ways take in.
        number = len(ways.with_fate("taken"))
        extra = listed(pieces, "or") if len(pieces) <= MOST_NAMED else ways.say.piece
        return f"{spelt(number)} other {'ways need' if number > 1 else 'way needs'} an extra {extra}"
    many = f"{spelt(len(pieces))} {ways.say.pieces} that fit"
    return f"{ways.say.the(*pieces) if len(pieces) <= MOST_NAMED else many} {'are' if pieces[1:] else 'is'} taken"


def _in_general(ways: WayWords) -> str:
    piece = ways.say.piece
    phrases: dict[Fate, str] = {
        "taken": "is taken",
        "twins": f"needs one {piece} twice",
        "excluded": "failed earlier",
        "stuck": "blocks the other",
        "strands": "cuts off cells",
    }
    phrases |= {"taken": "touches a twin", "twins": "touches a twin"} if ways.twins_clash else {}
    found = [phrase for fate, phrase in phrases.items() if ways.with_fate(fate)]
    return f"each {'other ' if ways.open_count else ''}way {listed(dict.fromkeys(found), 'or')}" if found else ""
