"""Plays a hand-in again through the real sittings, which give every verdict."""

from dataclasses import replace
from itertools import combinations, groupby

from tutor.drawing.marking import with_moves
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Scene
from tutor.formats.fact_records import FactRecord, read_fact
from tutor.formats.hand_ins import Event, Part
from tutor.proof.game import Game, Move, Refused, State
from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import hint_frame
from tutor.support.bits import has
from tutor.support.english import sentence
from tutor.support.errors import InputError
from tutor.support.reporting import Report, mention
from tutor.teaching.course import SET_IN_LESSON, Lesson, lesson_named
from tutor.teaching.lesson_rounds import LessonRound
from tutor.teaching.lesson_sitting import LessonSitting
from tutor.teaching.progress import Progress
from tutor.teaching.refutation import Refutation
from tutor.teaching.results import Attempt, Stuck
from tutor.teaching.sitting import Sitting


def sitting_at(puzzle: Puzzle) -> Sitting:
    """It saves nothing."""
    return Sitting(Game(puzzle), Progress(mention, is_kept=False), None)


def replayed_puzzle(sitting: Sitting, log: list[Event], report: Report) -> Attempt:
    """The clock and the hints stop once it is solved."""
    sitting.begin(Game(puzzle := sitting.game.puzzle))
    seconds, hints, mistake, rule, drawn = 0.0, 0, None, "", None
    for event in log:
        report()
        if sitting.game.state.tiling:
            break
        seconds, hints = seconds + event.seconds, hints + (event.does == "hint")
        change_marks(sitting, event)
        if event.adds and not mistake and (found := _mistake(sitting, report)):
            (mistake, rule), drawn = found, _among_marks(found[0], sitting.game.state)
    said, is_solved = sentence(stated(mistake, puzzle)) if mistake else None, bool(sitting.game.state.tiling)
    stuck = _where_stuck(sitting, report) if log and not is_solved else None
    return Attempt("", "", is_solved, round(seconds), hints, said, mistake, rule, stuck, drawn)


def _where_stuck(sitting: Sitting, report: Report) -> Stuck:
    """The marks that they left are played afresh, so that a slip which they undid plays no part."""
    game = sitting.game
    made_in = {fact: at for at, move in enumerate(game.moves) if move.action == "state" for fact in move.facts}
    sitting.begin(Game(game.puzzle))
    for _, facts in groupby(game.state.facts, made_in.get):
        if (news := sitting.game.state.changing_part(Move("state", tuple(facts)))).facts:
            sitting.game.play(news)
    state = sitting.game.state
    if found := _mistake(sitting, report):
        words = f"Blocked by marking that {stated(found[0], game.puzzle)}"
        return Stuck(words, "That mark is dashed.", _among_marks(found[0], state), found[0])
    hint = sitting.question(lambda coach, past: coach.hint(past))(report)
    if hint.step and hint.caption:
        unseen = f"The step that they did not see: {hint.caption}"
        return Stuck("Their marks are right", unseen, hint_frame(state.known, hint.step).scene)
    return Stuck("Their marks are right", f"What comes next: {hint.stages[-1]}", position_scene(state.known))


def _among_marks(fact: Fact, state: State) -> Scene:
    return with_moves(position_scene(state.known), state.levels[0].start, [fact], "supposed")


def change_marks(sitting: Sitting, event: Event) -> None:
    try:
        if (gone := sitting.game.state.changing_part(Move("erase", _facts(event.removes)))).facts:
            sitting.play(gone)
        if (news := sitting.game.state.changing_part(Move("state", _facts(event.adds)))).facts:
            sitting.play(news)
    except (Refused, Flaw) as refusal:
        raise InputError(f"it has a move that cannot be made: {refusal}") from None


def _mistake(sitting: Sitting, report: Report) -> tuple[Fact, str] | None:
    """The wrong mark, and the rule that shows its opposite, or else that ends its refutation."""
    if (number := sitting.question(lambda coach, past: coach.first_wrong_move(past))(report)) is None:
        return None
    history = sitting.game.so_far()
    grounds, claims = history.claims(number)
    claims = _undirected(claims, history.states[number].known, history.states[number + 1].known)
    refutation = sitting.question(lambda coach, _: coach.argument(grounds, claims))(report)
    if not isinstance(refutation, Refutation):
        return None
    opposite = (refutation.fact.opposite(sitting.game.puzzle.pool.names),)
    direct = sitting.question(lambda coach, _: coach.rule_for(grounds, opposite))(report)
    is_short = refutation.steps and not any(step.is_trial for step in refutation.steps)
    return refutation.fact, direct or (refutation.steps[-1].rule if is_short else "suppose")


def _undirected(claims: tuple[Fact, ...], before: Knowledge, after: Knowledge) -> tuple[Fact, ...]:
    """The same facts, whichever way the pupil dragged: in reading order, and joins as those between neighbours."""
    index = before.index
    ordered = [fact._replace(cells=tuple(sorted(fact.cells, key=index.cell))) for fact in claims]
    dragged = sorted({index.cell(name) for fact in claims if fact.kind == "merge" for name in fact.cells})
    joins = [
        Fact("merge", (index.puzzle.names[one], index.puzzle.names[other]))
        for one, other in combinations(dragged, 2)
        if has(index.adjacent[one] & after.string[one] & ~before.string[one], other)
    ]
    return (*joins, *sorted(ordered, key=lambda fact: [*map(index.cell, fact.cells)]))


def lesson_in(part: Part) -> Lesson:
    named = lesson_named(part.lesson[:60])
    if not (lesson := named.in_edition(part.edition) if part.log else named):
        raise InputError(f"its lesson '{named.name}' is from a page with other exercises; make the course again")
    return lesson


def replayed_lesson(lesson: Lesson, log: list[Event]) -> Attempt:
    sitting = LessonSitting(LessonRound([lesson], Progress(mention, is_kept=False)))
    seconds, hints, slip = 0.0, 0, None
    for event in log:
        if sitting.progress.finished_lessons():
            break
        seconds, hints = seconds + event.seconds, hints + (event.does == "hint" and sitting.stage == 1)
        sitting = after_event(sitting, event)
        if not slip and sitting.reply and sitting.reply.is_slip:
            did = [stated(fact, sitting.game.puzzle) for fact in _facts(event.adds)] or [
                f"chose {' '.join(event.names)}"
            ]
            slip = f"{sitting.place}: {did[0]}"[:120]
    is_passed = bool(sitting.progress.finished_lessons())
    stuck = _unfinished_exercise(sitting) if log and not is_passed else None
    return Attempt("", "", is_passed, round(seconds), hints, slip, None, lesson.about.rules[0], stuck)


def _unfinished_exercise(sitting: LessonSitting) -> Stuck:
    if sitting.shown:
        return Stuck(f"Stopped with {sitting.round.clean} of {SET_IN_LESSON} exercises done with no slip")
    if sitting.painted:
        scene = position_scene(sitting.answers.start)
        looks = {cell: look._replace(shaded=cell_name(cell) in sitting.painted) for cell, look in scene.looks.items()}
        why = f"They did not answer: {sitting.asked[0].prompt}" if sitting.asked else "It does not work."
        return Stuck(sitting.place, f"Their last colouring is shaded. {why}", replace(scene, looks=looks))
    frame = hint_frame(sitting.answers.start, sitting.part.goals[0])
    unseen = f"They did not answer: {sitting.asked[0].prompt}" if sitting.asked else f"They did not see: {frame.text}"
    return Stuck(sitting.place, unseen, frame.scene)


def after_event(sitting: LessonSitting, event: Event) -> LessonSitting:
    """A new round has a new sitting."""
    index = sitting.answers.start.index
    if event.does in ("point", "paint") and not set(event.names) <= {*index.puzzle.names, *index.homes}:
        raise InputError("it names a cell that its exercise does not have")
    match event.does, event.names:
        case "marks", _:
            sitting.attempt(lambda: Move("state", _facts(event.adds)))
        case "practice", _:
            sitting.practise()
        case "hint", _:
            sitting.next_hint()
        case "paint", names if sitting.lesson.about.paints and not sitting.asked:
            sitting.painted = set(names) - set(index.homes)
            sitting.claim_dead_end()
        case "point", [name]:
            sitting.claim_dead_end(name)
        case "answer", [option]:
            sitting.answer(option)
        case "on", _ if sitting.shown and not sitting.go_on():
            return LessonSitting(LessonRound([sitting.lesson], sitting.progress))
    return sitting


def _facts(records: list[FactRecord]) -> tuple[Fact, ...]:
    return tuple(read_fact(record, "a move") for record in records)
