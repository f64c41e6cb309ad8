"""Finds positions in which a lesson's technique is needed, and no easier one would do."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace as with_fields

import tutor
from tutor.formats.loading import bundled_names
from tutor.formats.pattern_files import bundled_patterns
from tutor.genres import genre_named
from tutor.genres.genre import with_clues
from tutor.proof.cases import is_either_or
from tutor.proof.game import open_edges
from tutor.proof.knowledge import Knowledge, holds, union
from tutor.proof.model import Step, walk
from tutor.proof.reach import reach_of
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle, puzzle_on
from tutor.reasoning.analysis import Direct, Facts
from tutor.reasoning.arguments.whole_areas import weights_step
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.proof_steps.conversion import proof_steps
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.ideas import Scouting
from tutor.reasoning.search.prover import Prover
from tutor.reasoning.state.steps import CASES, DEPTH, LOOK, SUPPOSE
from tutor.story.telling import Explainer, captioned
from tutor.support.bits import bit_set, has, members, single, size
from tutor.support.reporting import no_report
from tutor.teaching.coach import patient
from tutor.teaching.course import Lesson, lesson_named, lessons
from tutor.teaching.exercises import to_mark
from tutor.workshop.generation.outlines import Outlines
from tutor.workshop.samples import sample_board, sample_boards

WALKS, WRONG_TURNINGS, BEST = 3, 3, 3
GROWING = 4  # The first so many lessons serve every genre.
LONGEST_REFUTATION = {1: 5, 2: 16}


class Found(NamedTuple):
    lesson: str
    rank: tuple[int, ...]  # lower is better
    form: object  # alike for exercises that would feel the same
    puzzle: Puzzle
    facts: Facts


def small_board(chance: random.Random) -> Puzzle:
    """A handsome part of a larger board's tiling, which has one tiling of its own."""
    while True:
        whole = tutor.load(chance.choice(bundled_names("collection")))
        if not whole.pool.distinct_pentominoes:
            continue
        outlines, tiling = Outlines(whole), next(tutor.tilings(whole))
        pieces = [bit_set(map(whole.number.get, cells)) for _, cells in tiling]
        count = min(len(pieces), chance.choice([4, 5, 5, 6, 6, 7, 7, 8]))
        parts = filter(outlines.is_connected, (union(chance.sample(pieces, count)) for _ in range(30)))
        if (part := min(parts, key=outlines.ugliness, default=None)) is None:
            continue
        puzzle = puzzle_on(whole.lattice.moved(whole.cells_in(part), chance.randrange(8)), whole.pool)
        if chance.random() < 0.25:  # Homes matter only where every piece must be used.
            used = "".join(sorted(piece for piece, _ in next(tutor.tilings(puzzle))))
            puzzle = replace(puzzle, pool=make_pool(PoolSpec(used, "square")))
        if tutor.count(puzzle, limit=2).found == 1:
            return puzzle


def clued_board(genre: str, seed: int) -> Puzzle:
    return replace(tutor.generate(genre=genre, box="5x7", seed=seed)[0].graded(""), title="")


def profile_of(names: tuple[str, ...]) -> Profile:
    patterns = tuple(bundled_patterns()[name] for name in names if name not in RULES)
    return Profile(tuple(name for name in names if name in RULES), patterns=patterns)


class Explorer:
    def __init__(self, puzzle: Puzzle, chance: random.Random) -> None:
        self.puzzle, self.chance, self.start = puzzle, chance, Knowledge.at_start(puzzle)
        self.lessons = [it for it in lessons() if not (it.about.told or it.about.depth or it.name == "weights")]
        self.lessons = [it for it in self.lessons if it.about.genre == puzzle.game.genre or it.number <= GROWING]
        self.analyses = {lesson.name: Explainer(puzzle, profile_of(lesson.about.rules)) for lesson in self.lessons}
        # A lesson's supposition is a join or a wall, which takes one gesture.
        self.whole = Explainer(puzzle, with_fields(patient(load_profile()), case_ways=0, patterns=()))

    def steps(self, lesson: Lesson, facts: Facts, dead_end: bool) -> list[Direct]:
        found = self.analyses[lesson.name].direct(facts, pairs="two-strings" in lesson.about.rules)
        if lesson.about.of_reach:
            known, analysis = self.start.after(*facts), self.analyses[lesson.name]
            return [it for it in found if not dead_end and reach_of(known, analysis.step_at(facts, it.step))]
        if lesson.about.of_twins:
            known, analysis = self.start.after(*facts), self.analyses[lesson.name]
            found = found if known.fitting & known.taken & ~known.finished else []
            found = [it for it in found if "would touch" in analysis.worded(facts, it.step).caption]
        return [step for step in found if step.is_dead_end == dead_end]

    def needed(self, facts: Facts, dead_end: bool) -> list[tuple[Lesson, list[Direct]]]:
        """The lessons that apply here, while none that is easier does. The first is the plainest."""
        found, applying = [], set()
        for lesson in self.lessons:
            if not applying & set(lesson.easier_rules) and (steps := self.steps(lesson, facts, dead_end)):
                applying |= set(lesson.about.rules)
                found.append((lesson, steps))
        return found

    def walk(self, given: int, wanted: list[Lesson]) -> Iterator[Found]:
        """From a few true facts to the tiling, always by the plainest technique."""
        index = self.start.index
        tiling = [
            index.placing(self.puzzle.table.find(map(self.puzzle.number.get, cells)))
            for _, cells in next(tutor.tilings(self.puzzle))
        ]
        solved, facts = self.start.after(*tiling), ()
        while not (known := self.start.after(*facts)).is_tiling():
            needed = [] if len(facts) < given else self.needed(facts, False)
            yield from self.found(needed, facts, False)
            for _ in range(WRONG_TURNINGS * (self.chance.random() < 0.4) * any(it.about.dead_end for it in wanted)):
                yield from self.wrong_turning(facts, known)
            if needed and not needed[0][0].patterns:
                facts += self.chance.choice(needed[0][1]).facts
                continue
            if len(facts) >= given and any(it.about.depth for it in wanted):
                yield from self.supposing(facts, known)
            if not (true := [fact for fact in open_edges(known) if holds(solved, fact)]):
                return
            facts += (self.chance.choice(true),)

    def wrong_turning(self, facts: Facts, known: Knowledge) -> Iterator[Found]:
        places = list(map(known.index.placing, members(known.usable & ~known.finished)))
        if not (moves := self.chance.choice([open_edges(known), places])):
            return
        facts += (self.chance.choice(moves),)
        if self.whole.is_solvable(facts):
            return
        while not (dead := self.needed(facts, True)) and (onward := self.needed(facts, False)):
            facts += onward[0][1][0].facts
        yield from self.found(dead, facts, True)

    def found(self, needed: list[tuple[Lesson, list[Direct]]], facts: Facts, dead_end: bool) -> Iterator[Found]:
        known = self.start.after(*facts)
        for lesson, steps in needed:
            if lesson.about.dead_end == dead_end:
                first, index = steps[0], known.index
                named = [cell for fact in first.facts for cell in fact.cells]
                form = union(known.string[index.cell(cell)] for cell in named)
                shape = self.puzzle.pool.handling.canonical(tuple(self.puzzle.cells_in(form))) if form else facts
                weight = first.load // 4 + len(first.found) // 5
                weight += len(steps) // 3  # With many right moves, a guess would hit one.
                yield Found(lesson.name, self.rank(known, weight), shape, self.puzzle, facts)

    def rank(self, known: Knowledge, weight: int) -> tuple[int, ...]:
        """Best where the step is light, and the board is small but far from solved."""
        open_cells = sum(string.bit_count() < 5 for string in known.string)
        return open_cells < 10, weight, abs(len(self.puzzle.cells) - 27) // 6, -open_cells

    def supposing(self, facts: Facts, known: Knowledge) -> Iterator[Found]:
        if self.whole.direct(facts, pairs=True):
            return
        if not self.puzzle.game.genre and (step := self.either_way(facts)):
            yield Found("either-way", self.rank(known, len(step.inner)), facts, self.puzzle, facts)
        if step := self.refutation(facts):
            kind = self.puzzle.game.genre, 1 + any(it.suppose for it in step.steps)
            for name in [one.name for one in lessons() if (one.about.genre, one.about.depth) == kind][:1]:
                yield Found(name, self.rank(known, len(list(walk(step.steps))) // 2), facts, self.puzzle, facts)

    def either_way(self, facts: Facts) -> Step | None:
        """The lightest step by a join and its wall, in which each takes a few plain moves and neither fails."""
        reasoner, known = self.whole.reasoner, self.start.after(*facts)
        (scouting := Scouting(reasoner, uses_cases=True)).scout(self.whole.position(facts))
        prospects = scouting.prospects(True)
        ideas = [idea for it in prospects for argue in it.ideas if (idea := argue()) and idea.steps[0, LOOK] == CASES]
        for idea in sorted(ideas, key=lambda it: it.load):
            with self.whole.starting_from(facts):
                step = proof_steps(reasoner, idea.steps, no_report)[0]
            is_plain = all(not case.fails and 1 <= len(case.steps) <= 3 for case in step.cases)
            if is_plain and is_either_or(step) and all(to_mark(it) == it.concludes for it in step.inner):
                return captioned(known, (step,))[0]
        return None

    def refutation(self, facts: Facts) -> Step | None:
        """The lightest of a join or a wall that is worth the name. It nests only if every one has to."""
        reasoner, board, lines = self.whole.reasoner, self.whole.board, []
        start = reasoner.start = self.whole.position(facts)
        for fact in open_edges(self.start.after(*facts)):
            if not self.whole.is_solvable((*facts, fact)):
                supposed = board.choosing(fact)
                supposed[LOOK] = SUPPOSE
                block = Prover(reasoner, no_report).settle(reasoner.assuming(start, supposed, True), 1, False)
                lines.append(
                    (int(block.steps[:, DEPTH].max()), block.load, np.concatenate([supposed[None], block.steps]))
                )
        depth = min(lines, key=lambda line: line[0], default=(0,))[0]
        fit = [line for line in lines if line[0] == depth and 2 < len(line[2]) <= LONGEST_REFUTATION.get(depth, 0)]
        if not fit:
            return None
        steps = proof_steps(reasoner, min(fit, key=lambda line: line[1])[2], no_report)
        return captioned(self.start.after(*facts), steps)[0]


def open_board(number: int, names: list[str]) -> list[Found]:
    """Only on a roomy board does no single supposition fail."""
    explorer, facts = Explorer(sample_board((number, number % 3)), random.Random(number)), ()
    while steps := explorer.whole.direct(facts, pairs=True):
        facts += steps[0].facts
    known = explorer.start.after(*facts)
    quick = known.is_tiling() or explorer.whole.quick_tries(facts)
    return [] if quick else [one for one in explorer.supposing(facts, known) if one.lesson in names]


def on_board(number: int, names: list[str]) -> list[Found]:
    """The best few for each of those lessons."""
    chance, wanted = random.Random(number), list(map(lesson_named, names))
    genre = chance.choice([lesson.about.genre for lesson in wanted])
    explorer = Explorer(clued_board(genre, number) if genre else small_board(chance), chance)
    found = sorted((one for at in range(WALKS) for one in explorer.walk(4 * at, wanted)), key=lambda one: one.rank)
    names = [*names, *(rule for lesson in wanted if lesson.about.told for rule in lesson.about.rules)]
    return [
        one
        for name in names
        for one in [it for it in found if it.lesson == name][:BEST]
        if lesson_named(name).about.genre == genre
    ]


def small_numbers(number: int, names: list[str]) -> list[Found]:
    """A generated puzzle seldom keeps two small numbers side by side. So one gets them back, with its 3s parted."""
    like = genre_named("five-cells").puzzle([(0, 0)], (1, 1))
    puzzle, chance = sample_boards(2, number, map, no_report, like)[1], random.Random(number)
    piece_at = {cell: cells for _, cells in next(tutor.tilings(puzzle)) for cell in cells}
    beside = {cell: set(puzzle.lattice.neighbours(cell)) & set(piece_at) for cell in piece_at}
    walls = {cell: 4 - len(beside[cell] & set(cells)) for cell, cells in piece_at.items()}
    if not (pairs := [(one, it) for one in beside for it in sorted(beside[one]) if walls[one] + walls[it] <= 2]):
        return []
    clues = puzzle.game.clue_at | {cell: str(walls[cell]) for cell in chance.choice(pairs)}
    threes = [
        (one, it) for one in clues for it in sorted(beside[one]) if one < it and clues[one] == clues.get(it) == "3"
    ]
    facts = tuple(Fact("split", (cell_name(one), cell_name(other))) for one, other in threes)
    return [Found("two-numbers", (len(facts),), facts, with_clues(puzzle, clues), facts)]


def lopsided(number: int, names: list[str]) -> list[Found]:
    """Play seldom leads to an area that only its colours rule out. So one is grown, and pieces are laid round it."""
    chance, frame = random.Random(number), tutor.load("7x8")
    index = Knowledge.at_start(frame).index
    while True:
        area = single(chance.randrange(len(frame.cells)))
        while size(area) < 15:
            rim = list(members(index.border(area)))
            area |= single(
                chance.choices(
                    rim, [size(index.adjacent[cell] & area) ** 2 + 2 * has(index.dark, cell) for cell in rim]
                )[0]
            )
        if abs(2 * size(area & index.dark) - 15) >= 5:
            break
    board, laid = area, []
    for piece in ["X", *chance.sample("FILNPTUVWYZ", 2)]:
        if free := index.homes[piece] & index.overlapping(index.border(board)) & ~index.overlapping(board):
            laid.append(
                min(members(free), key=lambda n: size(index.border(board | index.footprint[n])) + chance.random())
            )
            board |= index.footprint[laid[-1]]
    if not laid or index.piece[laid[0]] != "X":
        return []
    facts = tuple(
        index.placing(place) for place in laid if index.footprint[place] & index.border(area) or place == laid[0]
    )
    explorer = Explorer(Puzzle(tuple(frame.cells_in(board)), frame.box, frame.pool), chance)
    found = explorer.found(explorer.needed(facts, True), facts, True)
    return [one._replace(rank=(len(facts), *one.rank)) for one in found if one.lesson in names]


def colourings(checkered: bool) -> Iterator[Found]:
    """Rectangles, less a cell or two, that the checkerboard rules out, or else that only another pattern does."""
    sizes = sorted(((rows, columns) for rows in range(4, 8) for columns in range(rows, 9)), key=prod)
    sets = (
        ("dominoes", "tetrominoes:T")
        if checkered
        else ("tetrominoes:L", "trominoes:I", "tetrominoes:I", "tetrominoes:O")
    )
    for (rows, columns), pieces in product(sizes, sets):
        frame = tutor.load(f"{rows}x{columns}", pieces=pieces, repeat=True)
        for gaps in ([], [(0, 0)], [(1, 1)], [(0, 0), (rows - 1, columns - 1)], [(0, 0), (2, 2)]):
            puzzle = replace(frame, cells=tuple(cell for cell in frame.cells if cell not in gaps))
            step = weights_step(Knowledge.at_start(puzzle), no_report, solving=False)
            if step and ("checkerboard" in step.text) == checkered:
                yield Found("colours" if checkered else "weights", (False, len(puzzle.cells) // 10), pieces, puzzle, ())
                break
