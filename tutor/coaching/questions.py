"""Asks for the reason behind a dead end, which pointing alone could hit by luck."""

import random
from itertools import combinations
from typing import NamedTuple

from tutor.bits import lowest, members, size
from tutor.colouring.patterns import patterns
from tutor.colouring.wording import either
from tutor.english import listed
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.ways import ways_of
from tutor.proof.weights import open_area

OPTIONS = 6


class Question(NamedTuple):
    prompt: str
    options: list[str]
    answer: str
    then: "Question | None" = None


def question(known: Knowledge, step: Step) -> Question:
    index, chance = known.index, random.Random(step.text)
    if step.weights:
        return _about_colouring(known, step, chance)
    if step.by == "ways":
        ways = ways_of(known, step)
        if step.focus[0] in index.homes or not ways:
            return _how_many("In how many ways does it fit, before any is struck out?", len(ways), chance)
        fitting = sorted({index.piece[place] for way in ways for place in way.placements})
        others, answer = [name for name in index.homes if name not in fitting], chance.choice(fitting)
        options = sorted([answer, *chance.sample(others, min(len(others), OPTIONS - 1))])
        return Question(f"Which of these has the shape to fit over {listed(step.focus, 'or')}?", options, answer)
    cells = index.cells(step.focus)
    if step.rule == "colours":
        more = max(size(cells & index.dark), size(cells & ~index.dark))
        return _how_many("On a checkerboard, how many of that area's cells have the commoner colour?", more, chance)
    if step.rule == "point-symmetry":
        names = [index.puzzle.names[cell] for cell in members(cells)]
        turned = chance.randrange(len(names))
        options = [name for name in names if name != names[turned]]
        return Question(f"Where does a half turn of that area take {names[turned]}?", options, names[-1 - turned])
    if step.rule == "no-room":
        reach = index.cells(cell for mark in step.marks for cell in mark.cells) | cells
        return _how_many("How many cells can that string reach, counting its own?", size(reach), chance)
    if step.rule == "remainders":
        sides = known.areas(index.everywhere & ~cells, known.links[lowest(cells)] & ~cells)
        return _how_many("How many cells are trapped on that string's smallest side?", min(map(size, sides)), chance)
    return _how_many("How many cells are trapped in that area?", size(cells), chance)


def _about_colouring(known: Knowledge, step: Step, chance: random.Random) -> Question:
    """The other options are patterns that fail, wherever they begin."""
    area, weights = open_area(known, known.index.cells(step.focus)), [weight for _, weight in step.weights]
    every = list(patterns(area))
    answer, dark = next((words, dark) for words, dark in every if dark.tolist() == weights)
    failing = sorted({words for words, _ in every} - {words for words, other in every if area.is_refuted_by(other)})
    covered = tuple(sorted({value for values in area.sums(dark).values() for value in values}))
    rivals = [values for count in (1, 2, 3) for values in combinations(range(5), count) if values != covered]
    sums = list(map(either, sorted([covered, *chance.sample(rivals, OPTIONS - 1)])))
    then = Question(f"With {answer} dark, how many dark cells can a piece cover?", sums, either(covered))
    options = sorted([answer, *chance.sample(failing, min(len(failing), OPTIONS - 1))])
    return Question("Which cells, coloured dark, can show it?", options, answer, then)


def _how_many(prompt: str, answer: int, chance: random.Random) -> Question:
    first = max(min(1, answer), answer - chance.randrange(OPTIONS))
    return Question(prompt, list(map(str, range(first, first + OPTIONS))), str(answer))
