"""Finds each lesson's exercises, and stores them with all that is needed to answer a move."""

import random
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import tutor
from puzzles.lessons.positions import Explorer, Found, colourings, lopsided, on_board, open_board
from tutor.coaching.course import Exercise, OtherStep, exercise_json, lesson_named, lessons
from tutor.coaching.refutation import Refutation
from tutor.formats.files import write_text
from tutor.geometry.facts import Fact
from tutor.geometry.lattice import cell_name
from tutor.geometry.symmetry import congruence_key
from tutor.proof.game import holds, open_edges
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.names import stated
from tutor.reasoning.analysis import Facts, openings
from tutor.reasoning.rules import RULES
from tutor.story.techniques import spot_words
from tutor.workshop.workers import workers

SEARCHES, KEPT = {on_board: 300, lopsided: 80, open_board: 1600}, 10
LONGEST_REASON = 40  # words


def names_no_piece(one: Found) -> bool:
    return all(fact.kind != "is" for fact in one.facts)


def varied(found: list[Found], examples: set[object]) -> list[Found]:
    """One of each form in turn, on different boards. The first is on a board that is no other lesson's example."""
    seen, turns = Counter(), {}
    for one in sorted(found, key=lambda one: one.rank):
        key = congruence_key(one.puzzle)
        if key not in turns and key not in examples:
            turns[key] = (one.rank[0], seen[one.form], one.rank), one
            seen[one.form] += 1
    chosen = [one for _, one in sorted(turns.values(), key=lambda turn: turn[0])][:KEPT]
    examples.add(congruence_key(chosen[0].puzzle))
    return chosen


def exercise(found: Found) -> Exercise:
    lesson, explorer, facts = lesson_named(found.lesson), Explorer(found.puzzle, random.Random()), found.facts
    if lesson.about.depth:
        steps = (explorer.refutation(facts),)
    else:
        direct = explorer.steps(lesson, facts, lesson.about.dead_end)
        steps = tuple(explorer.analyses[lesson.name].worded(facts, step.step) for step in direct)
    if lesson.about.dead_end:
        return Exercise(found.puzzle, facts, steps)
    tiling = tuple(
        Fact("place", tuple(map(cell_name, cells)), (piece,)) for piece, cells in next(tutor.tilings(found.puzzle))
    )
    return Exercise(found.puzzle, facts, steps, tiling, () if lesson.about.depth else others(explorer, facts))


def others(explorer: Explorer, facts: Facts) -> tuple[OtherStep, ...]:
    """The lightest step for each thing that can be shown."""
    analysis, known, found, shown = explorer.whole, explorer.start.after(*facts), [], set()
    for step in openings([*analysis.direct(facts), *analysis.quick_tries(facts)]):
        after = known.after(*step.facts)
        if news := {fact for fact in (*open_edges(known), *step.facts) if holds(after, fact)} - shown:
            shown |= news
            is_try = step.found[0][0] == "suppose"
            told = (
                analysis.tried(facts, step.step).steps[0]
                if is_try
                else analysis.worded(facts, step.step, len(step.found))
            )
            found.append(OtherStep(told.rule, main_idea(known, told), told.concludes))
    return tuple(found)


def main_idea(known: Knowledge, step: Step) -> str:
    """The learner may not have met its technique yet, and is in the middle of another."""
    puzzle = known.index.puzzle
    if step.suppose:
        refutation = Refutation(step.suppose, known.after(step.suppose), step.steps)
        return f"Suppose {stated(step.suppose, puzzle)}. {refutation.idea}"
    if len(step.text.split()) <= LONGEST_REASON:
        return step.text
    return f"To see why, look at {spot_words(step, puzzle)}. {puzzle.game.phrase(RULES[step.rule].summary)}"


def first_moves(found: dict[str, list[Found]], rules: tuple[str, ...], examples: set[object]) -> list[Exercise]:
    """For the lesson that tells its moves: one of each kind in turn, where little is marked yet."""
    kinds = []
    for name in rules:
        small = (one for one in found[name] if len(one.puzzle.pool.names) == 12 and len(one.puzzle.cells) <= 25)
        plain = filter(names_no_piece, small)
        made = map(
            exercise,
            sorted(
                (one for one in plain if congruence_key(one.puzzle) not in examples), key=lambda one: len(one.facts)
            )[:40],
        )
        kinds.append([one._replace(steps=one.steps[:1]) for one in made if len(one.steps[0].concludes) == 1])
    return [kinds[0].pop(0), *(one for group in zip(*kinds, strict=False) for one in group)][:KEPT]


def main() -> None:
    found, examples = defaultdict(list), set()
    with workers(2) as mapper:
        for search, boards in SEARCHES.items():
            for number, batch in enumerate(mapper(search, range(boards)), 1):
                print(f"Board {number} of {boards}", end="\r", flush=True)
                for one in batch:
                    found[one.lesson].append(one)
    for lesson in sorted(lessons(), key=lambda lesson: lesson.about.told):
        if lesson.about.told:
            kept = first_moves(found, lesson.about.rules, examples)
        elif lesson.name == "weights":
            kept = list(islice(colourings(), KEPT))
        else:
            fit = [one for one in found[lesson.name] if lesson.syllabus.has("one-shape") or names_no_piece(one)]
            kept = list(map(exercise, varied(fit, examples))) if fit else []
        write_text(Path(__file__).with_name(f"{lesson.stem}.jsonl"), "".join(exercise_json(one) + "\n" for one in kept))
        print(f"{lesson.name}: {len(kept)} of {len(found[lesson.name])}")


if __name__ == "__main__":
    main()
