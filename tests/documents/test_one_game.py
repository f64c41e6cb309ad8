"""The same traces, through Python's sittings and through the pages' script."""

import random

import msgspec
import pytest

import tutor
from tests.boards import sampled
from tests.browsing import data_of
from tests.learners import any_event, any_fact, right_event, sitting_for
from tutor.documents.course_page import course_page
from tutor.documents.playable import PlayableBoards
from tutor.formats.fact_records import fact_data
from tutor.oracle.search import tilings_within
from tutor.proof.game import Move
from tutor.support.reporting import no_report
from tutor.teaching.course import lessons
from tutor.teaching.replays import after_event, sitting_at

BOARDS = {
    "pentominoes": ("course-2", {}),
    "triangles": ("delta", {}),
    "hexagons": ("honey", {}),
    "a box": ("3x5", {}),
    "repeats": ("4x4", {"pieces": "tetrominoes", "repeat": True}),
    "mixed sizes": ("3x3", {"pieces": "tetrominoes+trominoes+dominoes"}),
    "gaps": ("2x5", {"pieces": "tetrominoes:TS", "gaps": True}),
    "letters": ("pentominous/5/4/g2x", {}),
    "tetrominous": ("tetrominous/4/4/1u", {}),
    "six cells": ("6x3n6:b2d3", {}),
    "numbers": ("fivecells/5/4/b2d3l", {}),
    "voters": ("G.G.G/G...G/...../.G.G./G...G", {}),
}


@pytest.mark.parametrize(("name", "reading"), BOARDS.values(), ids=BOARDS)
@pytest.mark.slow_after_first
def test_every_verdict_on_a_puzzle_agrees(in_node, name, reading):
    puzzle, traces, verdicts = tutor.load(name, **reading), [], []
    for seed in range(12):
        sitting, chance = sitting_at(puzzle), random.Random(seed)
        index = sitting.game.state.known.index
        true = [
            index.placing(place)
            for place in next(iter(tilings_within(puzzle, sitting.game.state.known.allowed, [], no_report)))
        ]
        traces.append([]), verdicts.append([])
        for _ in range(25):
            fact = chance.choice(true) if chance.random() < seed / 11 else any_fact(sitting.game.state.known, chance)
            if fact.kind == "is" and not puzzle.pool.distinct_pentominoes:
                continue  # Only lessons name pieces.
            is_made, known = sitting.attempt(lambda fact=fact: Move("state", (fact,))), sitting.game.state.known
            left = len(
                [
                    found
                    for found, _ in zip(tilings_within(puzzle, known.allowed, [], no_report), range(2), strict=False)
                ]
            )
            traces[-1].append(fact_data(fact)), verdicts[-1].append([is_made, bool(sitting.game.state.tiling), left])
    assert in_node("games", {"board": PlayableBoards(no_report).board(puzzle), "traces": traces}) == verdicts
    assert {verdict[:2] == [True, True] for trace in verdicts for verdict in trace} == {True, False}


@pytest.mark.parametrize("lesson", sampled(lessons(), 3), ids=lambda lesson: lesson.name)
@pytest.mark.slow_after_first
def test_every_verdict_in_a_lesson_agrees(in_node, lesson):
    data, traces, verdicts = data_of(course_page([lesson], "a4", no_report)), [], []
    for seed in range(5):
        sitting, chance = sitting_for(lesson), random.Random(seed)
        traces.append([]), verdicts.append([])
        while len(traces[-1]) < 90 or (seed == 4 and not verdicts[-1][-1][-1]):
            event = right_event(sitting) if chance.random() < seed / 4 else any_event(sitting, chance)
            reply = (sitting := after_event(sitting, event)).reply
            traces[-1].append(msgspec.to_builtins(event))
            said = [reply.verdict, reply.text] if reply else ["", ""]
            state = [bool(sitting.shown), sitting.result != "alone", bool(sitting.progress.finished_lessons())]
            verdicts[-1].append([*said, sitting.asked[0].options if sitting.asked else [], sitting.praise, *state])
    theirs = in_node("lessons", {"lesson": data["parts"][0], "words": data["words"], "traces": traces})
    for trace, ours, found in zip(traces, verdicts, theirs, strict=True):
        assert list(zip(trace, found, strict=True)) == list(zip(trace, ours, strict=True))
