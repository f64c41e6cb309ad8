"""Finds each lesson's exercises, by playing small random boards with the easiest step first."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from msgspec.structs import replace as replace_fields

import tutor
from tutor.bits import members, single, size
from tutor.coaching.coach import Coach
from tutor.coaching.course import Exercise, Lesson, exercise_json, lessons
from tutor.formats.files import write_text
from tutor.geometry.pool import PoolSpec, make_pool
from tutor.geometry.puzzle import Puzzle
from tutor.proof.game import Game, Move
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Fact, walk
from tutor.reasoning.analysis import Analysis, Facts
from tutor.reasoning.profile import Profile
from tutor.reasoning.search.driver import Budget
from tutor.workshop.generation.orders import Order
from tutor.workshop.generation.shaping import Shaper
from tutor.workshop.workers import workers

BOARDS, KEPT = 240, 12
# Further boards, searched only for the techniques that seldom come up.
MORE_BOARDS, RARE = 60, ("nested", "row-of-four", "block")
LONGEST_EXAMPLE = {1: 4, 2: 12}
Found = list[tuple[str, tuple[int, ...], Exercise]]


def positions(puzzle: Puzzle, coach: Coach, chance: random.Random) -> Iterator[Facts]:
    """Along the way to the solution, and a few steps down some wrong turnings."""
    game = Game(puzzle)
    while not game.state.tiling:
        facts, known = game.state.facts, game.state.known
        if not game.state.supposed:
            edges = [
                (puzzle.names[cell], puzzle.names[near])
                for cell, nears in enumerate(puzzle.neighbours)
                for near in nears
                if (known.links[cell] & ~known.string[cell]) >> near & 1
            ]
            for _ in range(2 * bool(edges)):
                turning = (*facts, Fact(chance.choice(["merge", "split"]), chance.choice(edges)))
                while not coach.analysis.is_solvable(turning) and (direct := coach.analysis.direct(turning)):
                    yield turning
                    if any(step.is_dead_end for step in direct):
                        break
                    turning += direct[0].facts
        yield facts
        hint, direct = coach.hint(game.so_far()), coach.analysis.direct(facts)
        easiest = direct and direct[0].price == 1 and hint.move.action != "refute"
        game.play(Move("state", direct[0].facts) if easiest else hint.move)


def lopsided(chance: random.Random) -> tuple[Puzzle, Facts]:
    """Play seldom leads to an area with lopsided colours. So one is grown, and pieces are laid round it."""
    frame = tutor.load("6x7")
    index = Knowledge.at_start(frame).index
    while True:
        area = single(chance.randrange(len(frame.cells)))
        while size(area) < 10:
            area |= single(chance.choice(list(members(index.border(area)))))
        if abs(2 * size(area & index.dark) - 10) < 4:
            continue
        board, laid = area, []
        for piece in ["X", *chance.sample("FILNPTUVWYZ", 3)]:
            free = index.homes[piece] & index.overlapping(index.border(board)) & ~index.overlapping(board)
            if free:
                laid.append(
                    min(members(free), key=lambda n: size(index.border(board | index.footprint[n])) + chance.random())
                )
                board |= index.footprint[laid[-1]]
        placed = [number for number in laid if index.footprint[number] & index.border(area)]
        if len(placed) < len(laid) == 4:
            cells = tuple(frame.cells[cell] for cell in members(board))
            return Puzzle(cells, frame.box, frame.pool), tuple(map(index.placing, placed))


def colour_exercises(lesson: Lesson) -> list[Exercise]:
    chance, found = random.Random(0), []
    while len(found) < KEPT:
        puzzle, facts = lopsided(chance)
        if made := deducing(lesson, Analysis(puzzle, Profile(lesson.about.rules)), Coach(puzzle), facts):
            found.append(made[1]())
    return found


def exercises_on(number: int) -> Found:
    chance = random.Random(number)
    frame = tutor.load(chance.choice(["5x6", "6x6", "6x7"]))
    order = Order(frame, chance.randint(3, len(frame.cells) // 6), seed=number)
    wanted = [lesson for lesson in lessons() if number < BOARDS or lesson.name in RARE]
    if number >= BOARDS:
        order = Order(tutor.load("7x8"), 8, seed=number)
    puzzle = Shaper(order, 0, lambda: None).run(2000).puzzle
    if puzzle is None:
        return []
    if number % 4 == 0:  # Homes matter only where every piece must be used.
        used = "".join(sorted(piece for piece, _ in next(tutor.tilings(puzzle))))
        puzzle = replace(puzzle, pool=make_pool(PoolSpec(used, "square")))
    puzzle, best = replace(puzzle, grade="", effort=0), {}
    coach = Coach(puzzle)
    # A lesson's supposition is a join or a wall, which takes one gesture.
    by_edges = Analysis(puzzle, replace_fields(coach.analysis.reasoner.profile, case_ways=0))
    analyses = {
        lesson.name: by_edges if lesson.about.depth else Analysis(puzzle, Profile(lesson.about.rules))
        for lesson in lessons()
    }
    for facts in dict.fromkeys(positions(puzzle, coach, chance)):
        for lesson in wanted:
            find = supposing if lesson.about.depth else deducing
            found = find(lesson, analyses.get(lesson.name), coach, facts)
            if found and (lesson.name not in best or found[0] < best[lesson.name][0]):
                best[lesson.name] = found
    return [(name, rank, make()) for name, (rank, make) in best.items()]


def deducing(lesson: Lesson, analysis: Analysis, coach: Coach, facts: Facts):
    """Best where no other technique is easier, the step is short and the board is small but far from solved."""
    steps = analysis.direct(facts, pairs="two-strings" in lesson.about.rules)
    dead_end = lesson.about.dead_end
    steps = [step for step in steps if step.is_dead_end == dead_end]
    if not steps or dead_end == coach.analysis.is_solvable(facts):
        return None
    others = [step for step in coach.analysis.direct(facts) if step.found[0][0] not in lesson.about.rules]
    rivals = [step for step in others if step.is_dead_end == dead_end]
    easier = sum(step.ease < steps[0].ease for step in rivals)
    open_cells = sum(string.bit_count() < 5 for string in Game(coach.puzzle, given=facts).state.known.string)
    rank = open_cells < 10, min(easier, 3), steps[0].price // 3 + len(steps[0].found) // 3, len(coach.puzzle.cells)
    return rank, lambda: Exercise(coach.puzzle, facts, tuple(analysis.worded(facts, step.step) for step in steps))


def supposing(lesson: Lesson, analysis: Analysis, coach: Coach, facts: Facts):
    cheap = any(step.price <= 3 for step in coach.analysis.direct(facts))
    if cheap or not coach.analysis.is_solvable(facts):
        return None
    first = next(iter(analysis.settled(facts, Budget()).steps), None)
    if not first or not first.suppose or first.suppose.kind not in ("merge", "split"):
        return None
    inner = list(walk(first.steps))
    nested = [step for step in inner if step.suppose]
    if len(nested) != lesson.about.depth - 1 or not 2 <= len(inner) <= LONGEST_EXAMPLE[lesson.about.depth]:
        return None
    return (len(inner), len(coach.puzzle.cells)), lambda: Exercise(coach.puzzle, facts, (first,))


def main() -> None:
    found = defaultdict(list)
    with workers(2) as mapper:
        for number, batch in enumerate(mapper(exercises_on, range(BOARDS + MORE_BOARDS)), 1):
            print(f"Board {number} of {BOARDS + MORE_BOARDS}", end="\r", flush=True)
            for name, rank, exercise in batch:
                found[name].append((rank, exercise))
    rankings = {name: [exercise for _, exercise in sorted(found[name], key=lambda entry: entry[0])] for name in found}
    for lesson in lessons():
        ranked = colour_exercises(lesson) if lesson.name == "colours" else rankings[lesson.name]
        if lesson.about.told:  # One of each kind of move in turn.
            kinds = [
                [
                    one
                    for one in rankings[name][KEPT:]
                    if len(one.steps[0].concludes) == 1 and len(one.puzzle.pool.names) == 12
                ]
                for name in lesson.about.rules
            ]
            kinds = [sorted(kind[:80], key=lambda one: len(one.given)) for kind in kinds]
            ranked = [kinds[0].pop(0), *(exercise for group in zip(*kinds, strict=False) for exercise in group)]
        kept = [one for at, one in enumerate(ranked) if all(one[:2] != other[:2] for other in ranked[:at])][:KEPT]
        write_text(Path(__file__).with_name(f"{lesson.stem}.jsonl"), "".join(exercise_json(one) + "\n" for one in kept))
        print(
            f"{lesson.name}: {len(kept)} of {len(ranked)}",
            sorted(rank for rank, _ in found[lesson.name])[: KEPT : KEPT - 1],
        )


if __name__ == "__main__":
    main()
