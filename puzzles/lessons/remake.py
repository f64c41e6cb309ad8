"""Sets the named lessons' exercises afresh. It keeps their positions while they are fit, and searches for more."""

import lzma
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

import tutor
from puzzles.lessons.positions import Explorer, Found, colourings, lopsided, on_board, open_board, small_numbers
from tutor.formats.files import write_bytes
from tutor.proof.game import open_edges
from tutor.proof.knowledge import Knowledge, holds
from tutor.proof.model import told
from tutor.puzzle.symmetry import congruence_key
from tutor.reasoning.arguments.whole_areas import weights_step
from tutor.support.bits import members, size
from tutor.support.reporting import no_report
from tutor.teaching import painting
from tutor.teaching.course import Lesson, lesson_named, lessons
from tutor.teaching.exercise_making import Setter, near_moves
from tutor.teaching.exercises import Exercise, exercise_json, to_mark
from tutor.teaching.feedback import Answers
from tutor.teaching.questions import question
from tutor.workshop.workers import workers

KEPT, BATCH, MOST_BOARDS = 7, 40, 4000
LUCKIEST = 0.085  # the chance that blind moves do an exercise. At 0.1, they would pass one lesson in 117.
MOST_ALIKE = 2  # exercises of a lesson with one answer
SEARCHES = {"nested": open_board, "colours": lopsided, "two-numbers": small_numbers}


def stored_in(lesson: Lesson) -> Path:
    return Path(__file__).with_name(f"{lesson.stem}.jsonl.xz")


def exercise_at(found: Found) -> Exercise | None:
    """None if it is not fit for its lesson."""
    lesson, facts, known = lesson_named(found.lesson), found.facts, Knowledge.at_start(found.puzzle).after(*found.facts)
    if any(fact.kind == "is" for fact in facts) and not lesson.syllabus.has("one-shape"):
        return None
    if any(fact.pieces[1:] for fact in facts):  # A page cannot show what a cell is not.
        return None
    if lesson.about.paints:
        step = weights_step(known, no_report, solving=False)
        dark = known.index.cells(name for name, weight in step.weights if weight) if step else 0
        is_fit = dark and len(step.focus) + 5 * known.finished.bit_count() == len(found.puzzle.cells)
        is_fit = is_fit and painting.judged(known, dark).asked
        return Setter(found.puzzle).exercise(facts, (step,)) if is_fit else None
    if not (goals := goals_at(found, lesson)):
        return None
    named = {piece for goal in goals for fact in to_mark(goal) if fact.kind == "is" for piece in fact.pieces}
    if named & {piece for _, piece in known.named} and not found.puzzle.game.genre:  # The tray shows it as gone.
        return None
    if lesson.name == "two-numbers" and any(size(known.string[known.index.cell(it)]) > 1 for it in focus_in(goals)):
        return None
    exercise = Setter(found.puzzle, lesson.syllabus).exercise(facts, goals)
    if lesson.about.depth:
        return exercise if all(stage.is_dead_end or to_mark(stage.goals[0]) for stage in exercise.stages) else None
    if lesson.about.dead_end:
        return exercise if not goals[0].drawn or pointing_luck(Answers(exercise, 0)) <= LUCKIEST else None
    answers = Answers(exercise, 0)
    replies = [answers.to((fact,)) for fact in near_moves(known, goals)]
    is_answered = all(reply.objection for reply in replies if reply.verdict == "wrong")
    return exercise if is_answered and 0 < luck(answers) <= LUCKIEST else None


def focus_in(goals: tuple) -> list[str]:
    return [name for goal in goals for fact in goal.concludes for name in fact.cells]


def form_of(exercise: Exercise) -> str:
    """Its rule or pattern. The rule on two numbers has two forms, for 3s and for small numbers."""
    goals = exercise.stages[0].goals
    is_small = exercise.step.rule == "two-numbers" and not any("3 and 3" in goal.text for goal in goals)
    return "small numbers" if is_small else exercise.step.rule


def goals_at(found: Found, lesson: Lesson) -> tuple:
    explorer, facts = Explorer(found.puzzle, random.Random()), found.facts
    if lesson.about.by_cases:
        return tuple(filter(None, [explorer.either_way(facts)]))
    if lesson.about.depth:
        step = explorer.refutation(facts)
        return (step,) if step and lesson.about.depth == 1 + any(it.suppose for it in told(step.steps)) else ()
    if lesson.about.told:
        steps = [
            it
            for it in explorer.analyses["only-exit"].direct(facts) + explorer.whole.direct(facts)
            if len(it.facts) == 1
        ]
        known = explorer.start.after(*facts)
        edges = [move for fact in open_edges(known) for move in (fact, fact._replace(cells=fact.cells[::-1]))]
        kind = found.form if isinstance(found.form, str) else "merge"
        return tuple(
            explorer.whole.worded(facts, it.step)
            for it in steps
            if it.facts[0].kind == kind
            and (kind == "place" or it.facts[0] in edges)
            and it.found[0][0] in lesson.about.rules
        )[:1]
    direct = explorer.steps(lesson, facts, lesson.about.dead_end)
    return tuple(explorer.analyses[lesson.name].worded(facts, step.step) for step in direct)


def luck(answers: Answers) -> float:
    """The chance of blind moves of the best kind. It is 0 if moves between neighbours cannot do the exercise."""
    start, verdicts = answers.start, {fact: answers.to((fact,)) for fact in open_edges(answers.start)}
    rights = [fact for fact, reply in verdicts.items() if reply.verdict == "right"]
    if to_mark(answers.stage.goals[0])[0].kind == "is":
        return LUCKIEST  # A question follows.
    if not all(holds(start.after(*rights), fact) for fact in to_mark(answers.stage.goals[0])):
        return 0

    def chance(kinds: tuple[str, ...]) -> float:
        slips = sum(reply.is_slip and fact.kind in kinds for fact, reply in verdicts.items())

        @cache
        def onward(known: Knowledge) -> float:
            left = [fact for fact in rights if fact.kind in kinds and not holds(known, fact)]
            if answers.goal_made(known):
                return 1
            return sum(onward(known.after(fact)) for fact in left) / max(1, len(left) + slips)

        return onward(start) if len(rights) < 12 else 1

    return max(map(chance, (("merge",), ("split",), ("merge", "split"))))


def pointing_luck(answers: Answers) -> float:
    """The chance of blind pointing at a pattern, for one who knows by heart which pieces it takes."""
    names, asked = answers.start.index.puzzle.names, question(answers.start, answers.stage.goals[0])
    misses = [name for name in names if not answers.dead_end_at(name)]
    hits, slips = len(names) - len(misses), sum(answers.no_dead_end_at(name, False).is_slip for name in misses)
    return hits / (hits + slips) / (len(asked.then.options) if asked.then else 1)


def has_forms(lesson: Lesson) -> bool:
    return len(lesson.patterns) > 1 or lesson.name == "two-numbers"


def answers_in(exercise: Exercise, lesson: Lesson) -> list[object]:
    """What a guesser might get right by habit, or a learner find dull if it came again."""
    known, goal = exercise.game().state.known, exercise.step
    if lesson.about.paints:
        return [exercise.puzzle.pool.names, ("dark", sum(weight for _, weight in goal.weights))]
    if lesson.about.depth or lesson.about.told:
        return [goal.concludes[0].kind] * lesson.about.told
    after, asked = known.after(*goal.concludes), question(known, goal)
    laid = [known.index.piece[place] for place in members(after.finished & ~known.finished)]
    return [*laid, *([asked.answer] if asked else []), *[form_of(exercise)] * has_forms(lesson)]


def in_turn(exercises: list[Exercise]) -> list[Exercise]:
    """After the example, so that the first few already have each pattern and each set of pieces."""
    first, *rest = exercises
    kinds = [(form_of(it), it.puzzle.pool.names if it.step.weights else ()) for it in rest]
    return [first, *(rest[at] for at in sorted(range(len(rest)), key=lambda at: kinds[:at].count(kinds[at])))]


def candidates(lesson: Lesson) -> list[Found]:
    """Those that need no search."""
    kept = lesson.exercises if stored_in(lesson).exists() else []
    found = [Found(lesson.name, (), it.step.concludes[0].kind, it.puzzle, it.given) for it in kept]
    if lesson.name == "colours":
        found.insert(0, Found(lesson.name, (), "", replace(tutor.load("mutilated-chessboard"), title=""), ()))
    return found + (list(colourings(lesson.name == "colours")) if lesson.about.paints else [])


def searched(needy: list[Lesson], boards: range, mapper) -> Iterator[Found]:
    for search in {SEARCHES.get(lesson.name, on_board) for lesson in needy}:
        for found in (
            one
            for batch in mapper(
                partial(search, names=[it.name for it in needy if SEARCHES.get(it.name, on_board) is search]), boards
            )
            for one in batch
        ):
            yield found
            if found.lesson in lessons()[0].about.rules and len(found.puzzle.pool.names) == 12:
                kind = {"only-exit": "merge", "stranding-join": "split"}.get(found.lesson, "place")
                yield found._replace(lesson=lessons()[0].name, form=kind)


def main(wanted: list[Lesson]) -> None:
    chosen, examples = {lesson.name: [] for lesson in wanted}, set()

    def is_wanted(found: Found) -> bool:
        if found.lesson not in chosen:
            return False
        kept, key = chosen[found.lesson], congruence_key(found.puzzle)
        boards = {(congruence_key(it.puzzle), it.puzzle.pool.names) for it in kept}
        return len(kept) < KEPT and (key, found.puzzle.pool.names) not in boards and (kept or key not in examples)

    def consider(some: list[Found], mapper) -> None:
        some = [found for found in some if is_wanted(found)]
        for start in range(0, len(some), BATCH):
            batch = list(filter(is_wanted, some[start : start + BATCH]))
            for found, exercise in zip(batch, mapper(exercise_at, batch), strict=True):
                lesson, kept = lesson_named(found.lesson), chosen[found.lesson]
                given = Counter(answer for it in kept[1:] for answer in answers_in(it, lesson))
                most = MOST_ALIKE + 2 * (len(lesson.patterns) > 1 and not lesson.about.dead_end)
                most += lesson.name in ("two-numbers", "block")  # Their answers have few forms.
                if (
                    exercise
                    and is_wanted(found)
                    and all(
                        given[it] < most + 2 * (it in lesson.about.rules and bool(lesson.patterns))
                        for it in answers_in(exercise, lesson)
                    )
                ):
                    examples.update([] if kept else [congruence_key(found.puzzle)])
                    kept.append(exercise)

    with workers(2) as mapper:
        consider([found for lesson in wanted for found in candidates(lesson)], mapper)
        for first in count(0, BATCH):
            needy = [lesson for lesson in wanted if len(chosen[lesson.name]) < KEPT]
            print(f"After {first} boards:", *(f"{it.name} {len(chosen[it.name])}" for it in needy), flush=True)
            for lesson in (lesson for lesson in wanted if chosen[lesson.name]):
                write_bytes(
                    stored_in(lesson), lzma.compress(b"\n".join(map(exercise_json, in_turn(chosen[lesson.name]))))
                )
            if not needy or first >= MOST_BOARDS:
                return
            found = sorted(searched(needy, range(first, first + BATCH), mapper), key=lambda one: one.rank)
            consider(found, mapper)


if __name__ == "__main__":
    main([lesson_named(name) for name in sys.argv[1:]])
