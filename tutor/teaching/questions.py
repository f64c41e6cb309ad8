"""Asks for the reason behind an answer, which pointing alone could hit by luck."""

import random
from typing import NamedTuple

from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, OUTLINED, Step
from tutor.support.bits import lowest, members, size
from tutor.support.english import listed
from tutor.teaching.exercises import to_mark

OPTIONS, NO_PIECE = 6, "none"
MOST_COUNTED = 9  # homes


class Question(NamedTuple):
    """Just one option is right. `reasons` says what is wrong with each of the others."""

    prompt: str
    options: list[str]
    answer: str
    reasons: dict[str, str]
    then: "Question | None" = None
    outlined: tuple[str, ...] = ()  # the cells that it speaks of
    former_answer: str | None = None  # It is not offered, but the logs that a release stored have it.


def question(known: Knowledge, step: Step) -> Question | None:
    """For a dead end, or the naming of a piece."""
    index, chance, (fact, *_) = known.index, random.Random(step.text), to_mark(step) or step.concludes
    if fact.kind == "is":
        ways = known.usable & index.over[index.cell(fact.cells[0])] & index.homes[fact.pieces[0]]
        prompt = f"In how many ways can the {fact.pieces[0]} lie there, counting any that would cut off cells?"
        asked = _how_many(prompt, size(ways), _lying(known, ways), chance)
        return asked._replace(then=_about_reach(known, fact.pieces[0], ways, chance))
    if fact != CONTRADICTION:
        return None
    if step.focus[0] in index.homes:
        return _about_homes(known, step.focus[0], chance)
    cells = index.cells(step.focus)
    if step.drawn:
        return _about_pattern(known, step, chance)
    if step.by == "ways":
        first, *others = sorted(step.focus, key=lambda name: size(index.over[index.cell(name)] & known.fitting))
        asked = _about_shapes(known, first, chance)
        return asked._replace(then=_about_the_other(known, others[0], chance)) if others else asked
    if step.by == "clue":
        return _about_length(known, step.focus[0], chance)
    if step.rule == "point-symmetry":
        names = [index.puzzle.names[cell] for cell in members(cells)]
        at = chance.randrange(len(names))
        wrong = {
            name: f"A half turn swaps {name} with {names[-1 - names.index(name)]}, not with {names[at]}."
            for name in names
        }
        options = [name for name in names if name != names[at]]
        return Question(f"Where does a half turn of that area take {names[at]}?", options, names[-1 - at], wrong)
    if step.rule == "no-room":
        reach = index.cells(cell for mark in step.marks for cell in mark.cells) | cells
        return _count_of("How many cells can that string reach, counting its own?", reach, known, chance)
    if step.rule == "remainders":
        sides = known.areas(index.everywhere & ~cells, known.links[lowest(cells)] & ~cells)
        return _count_of("How many cells lie on that string's smallest side?", min(sides, key=size), known, chance)
    asked = _count_of("How many cells are in that area?", cells, known, chance)
    return asked._replace(then=_about_the_rest(known, cells, chance)) if step.rule == "odd-area" else asked


def _about_pattern(known: Knowledge, step: Step, chance: random.Random) -> Question:
    """What stands round it on this board may rule out some of the pieces that the pattern allows."""
    assert step.drawn
    index, taken = known.index, step.drawn.taken
    cells = tuple(name for mark in step.marks if mark.name == OUTLINED for name in mark.cells)
    places = members(known.fitting & index.over[index.cell(step.focus[0])])
    sound = {index.piece[place] for place in places if not known.stranded_by(index.footprint[place])}
    answer, rivals = chance.choice(taken), sorted(set(step.drawn.pool.names) - set(taken))
    reasons = {
        it: f"The {it} does not fit there, or cuts off a cell. {step.drawn.says}"
        for it in chance.sample(rivals, OPTIONS - 1)
    }
    then = _where_it_went(known, (answer, *taken), chance)
    prompt = f"If it were free, which of these could cover {step.focus[0]} in the outlined shape, and cut nothing off?"
    if not sound:
        return Question(prompt, [*sorted(reasons), NO_PIECE], NO_PIECE, reasons, then, cells, answer)
    right = answer if answer in sound else min(sound.intersection(taken))
    options = [*sorted([right, *reasons]), NO_PIECE]
    reasons[NO_PIECE] = f"The {right} could. {step.drawn.says}"
    return Question(prompt, options, right, reasons, then, cells, None if right == answer else answer)


def _about_the_rest(known: Knowledge, area: int, chance: random.Random) -> Question | None:
    """An odd area never comes alone, so pointing finds one almost anywhere."""
    index = known.index
    others = [it for it in known.areas(index.everywhere, index.everywhere & ~area) if size(it) % index.pool.unit]
    if not (other := min(others, key=size, default=0)):
        return None
    prompt = f"Yes. Then another area is wrong too. How many cells has the one at {index.puzzle.names[lowest(other)]}?"
    return _count_of(prompt, other, known, chance)


def _where_it_went(known: Knowledge, pieces: tuple[str, ...], chance: random.Random) -> Question | None:
    """A pattern's pieces can be learnt by heart, but whether they are gone has to be seen."""
    index = known.index
    if not (piece := next((it for it in pieces if index.homes.get(it, 0) & known.finished), None)):
        return None
    own = index.placing(lowest(index.homes[piece] & known.finished)).cells
    others = [name for name in index.puzzle.names if name not in own]
    answer, others = chance.choice(own), chance.sample(others, min(len(others), OPTIONS - 1))
    reasons = {name: f"The {piece} does not cover {name}. Look for its letter on the board." for name in others}
    prompt = f"Yes. The pattern allows the {piece}, but the {piece} is gone: which of these cells does it cover?"
    return Question(prompt, sorted([answer, *others]), answer, reasons)


def _about_homes(known: Knowledge, piece: str, chance: random.Random) -> Question:
    """Where it fits nowhere the answer would be plain, so it asks about the next most awkward piece."""
    index = known.index
    free = [name for name, homes in index.homes.items() if homes & known.usable and not homes & known.finished]
    name = min([piece, *free], key=lambda name: size(index.homes[name] & known.usable) or MOST_COUNTED * 99)
    homes = index.homes[name] & known.usable
    prompt = f"In how many places can the {name} still lie, counting any that would cut off cells?"
    opening = f"Yes, the {piece} has none. " if name != piece else ""
    asked = _how_many(opening + prompt, size(homes), _lying(known, homes), chance)
    return asked._replace(then=_about_reach(known, name, homes, chance))


def _about_the_other(known: Knowledge, name: str, chance: random.Random) -> Question | None:
    """Both strings often need the P, so the same question twice would have the same answer."""
    index = known.index
    if not (ways := index.over[index.cell(name)] & known.fitting):
        return None
    piece = index.piece[lowest(ways)]
    return _about_reach(known, piece, ways & index.homes[piece], chance, f"over {name}")


def _about_reach(
    known: Knowledge, piece: str, places: int, chance: random.Random, where: str = "in such a place"
) -> Question | None:
    """A count can be hit by luck. This asks where the places that were counted are."""
    index, footprints = known.index, [known.index.footprint[place] for place in members(places)]
    reach, beyond = union(footprints), index.everywhere & ~union(footprints)
    if not (reach and beyond):
        return None
    is_wide = size(beyond) < OPTIONS - 1
    telling = union(reach & ~footprint for footprint in footprints) or reach
    right, wrong = (
        [index.puzzle.names[cell] for cell in members(cells)]
        for cells in ((beyond, reach) if is_wide else (telling, beyond))
    )
    answer, others = chance.choice(right), chance.sample(wrong, min(len(wrong), OPTIONS - 1))
    reasons = {
        name: f"{'One' if is_wide else 'None'} of its places covers {name}. {_lying(known, places)}" for name in others
    }
    prompt = f"Yes. And which of these cells can the {piece} {'not ' if is_wide else ''}cover, lying {where}?"
    return Question(prompt, sorted([answer, *others]), answer, reasons)


def _about_shapes(known: Knowledge, name: str, chance: random.Random) -> Question:
    index = known.index
    ways = index.over[index.cell(name)] & known.fitting
    fitting = sorted({index.piece[place] for place in members(ways)})
    if not fitting:
        return _about_length(known, name, chance)
    if len(others := [piece for piece in index.homes if piece not in fitting]) < OPTIONS - 1:
        prompt = f"In how many ways does a piece of this set, free or not, fit over {name}?"
        return _how_many(prompt, size(ways), _lying(known, ways), chance)
    answer, others = chance.choice(fitting), chance.sample(others, OPTIONS - 1)
    why = f"it would cross a wall or part a string. Just the {listed(fitting)} can lie there."
    reasons = {piece: f"However the {piece} lies over {name}, {why}" for piece in others}
    prompt = f"Which of these has the shape to fit over {name}, whether it is free or not?"
    return Question(prompt, sorted([answer, *others]), answer, reasons)


def _about_length(known: Knowledge, name: str, chance: random.Random) -> Question:
    return _count_of(f"How many cells has the string at {name}?", known.string[known.index.cell(name)], known, chance)


def _lying(known: Knowledge, places: int) -> str:
    laid = [" ".join(known.index.placing(place).cells) for place in members(places)]
    return f"Those are on: {'; '.join(laid[:MOST_COUNTED])}{'; and more' if laid[MOST_COUNTED:] else ''}."


def _count_of(prompt: str, cells: int, known: Knowledge, chance: random.Random) -> Question:
    names = listed(known.index.puzzle.names[cell] for cell in members(cells))
    return _how_many(prompt, size(cells), f"Count {'again' if size(cells) > 1 else 'it'}: {names}.", chance)


def _how_many(prompt: str, answer: int, why: str, chance: random.Random) -> Question:
    first = max(min(1, answer), answer - chance.randrange(OPTIONS))
    options = range(first, first + OPTIONS)
    reasons = {str(it): f"{it} is too {'many' if it > answer else 'few'}. {why}" for it in options if it != answer}
    return Question(prompt, list(map(str, options)), str(answer), reasons)
