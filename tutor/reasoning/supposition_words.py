"""Words for the steps that state a fact: suppositions, free choices and the oracle's verdicts."""

from tutor.bits import members, size
from tutor.english import counted, listed, sentence
from tutor.proof import model
from tutor.reasoning.desk import AREA, HOMES, PAIR, STRING, Step
from tutor.reasoning.position import IS, SPLIT, Fact
from tutor.reasoning.sight import Sight
from tutor.reasoning.suppositions import SEEN_WAYS
from tutor.reasoning.voice import Voice


def opening(fact: Fact, stated: model.Fact, sight: Sight, say: Voice) -> str:
    """Points to what makes the supposition worth trying."""
    if fact.kind <= SPLIT:
        clue = _edge_clue(fact.first, fact.second, sight, say)
    elif fact.kind == IS:
        shapes = sorted({say.piece_on(way) for way in sight.ways(fact.first)})
        clue = f"{say.string(sight.string(fact.first))} can only become the {listed(shapes, 'or')}."
    else:
        clue = _placement_clue(fact.first, sight, say)
    return f"{sentence(clue)} Suppose {say.plainly(stated)}."


def closing(last: Step, sight: Sight, concluded: model.Fact, say: Voice) -> str:
    """`last` is the step that ended the block, and `sight` the position before it."""
    if last.look == HOMES:
        broke = f"left the {say.board.piece_names[last.first]} with no home"
    elif last.look == AREA:
        area = sight.string(last.first)
        broke = f"closed off {say.region(sum(sight.sides(area), area))}, which no pieces can fill"
    elif last.look == STRING:
        broke = f"left {say.string(sight.string(last.first))} without the right number of cells to grow into"
    elif last.look == PAIR:
        broke = f"left no way to cover both {say.name(last.first)} and {say.name(last.second)}"
    else:
        broke = f"left no piece for {say.string(sight.string(last.first))}"
    return f"That supposition {broke}. So {say.plainly(concluded)}."


def choice(stated: model.Fact) -> str:
    return (
        f"No reasoning can decide this: the oracle vouches that there are tilings with the {stated.pieces[0]} on "
        f"{' '.join(stated.cells)}, and tilings without. We are free to choose, so we put it there."
    )


def verdict(stated: model.Fact, say: Voice) -> str:
    return (
        "Reasoning this out would take too many steps, so we ask the oracle. "
        f"Its exhaustive search shows that {say.plainly(stated)}."
    )


def _edge_clue(one: int, other: int, sight: Sight, say: Voice) -> str:
    ends = sorted((one, other), key=lambda cell: (len(sight.ways(cell)), say.name(cell)))
    for cell in ends:
        if len(exits := sight.exits(cell)) == 2:
            return f"{say.string(sight.string(cell))} has just two exits, {say.strings(exits, 'and')}."
    sides = sight.sides(sight.string(one) | sight.string(other))
    if len(sides) > 1:
        return f"{say.name(one)} and {say.name(other)} are the only way to {say.region(min(sides, key=size))}."
    string, ways = say.string(sight.string(ends[0])), len(sight.ways(ends[0]))
    if ways <= SEEN_WAYS:
        return _few_ways(string, ways)
    return f"{string} must grow into {say.strings(sight.exits(ends[0]), 'or')}."


def _placement_clue(placement: int, sight: Sight, say: Voice) -> str:
    cell = min(members(say.footprint(placement)), key=lambda cell: (len(sight.ways(cell)), -size(sight.string(cell))))
    piece = int(say.board.array("piece")[placement])
    homes, ways = len(sight.homes(piece)), len(sight.ways(cell))
    if homes < ways and say.board.array("kinds")[piece, 0]:
        return f"the {say.piece_on(placement)} must be used, and has {counted(homes, 'home')} left."
    return _few_ways(say.string(sight.string(cell)), ways)


def _few_ways(string: str, ways: int) -> str:
    if ways > SEEN_WAYS:
        return f"{string} has {ways} ways to become a piece, to be tried in turn."
    return f"{string} is hemmed in, with {'only ' if ways else ''}{counted(ways, 'way')} left to become a piece."
