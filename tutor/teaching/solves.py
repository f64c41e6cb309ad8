"""Turns a recorded solve into the choices that its solver made among the open steps."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tutor.formats.fact_records import read_fact
from tutor.formats.hand_ins import Event
from tutor.proof.game import Game, Move, Refused
from tutor.proof.knowledge import Flaw, Knowledge
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.profiles.profile import Profile
from tutor.support.bits import members
from tutor.support.errors import InputError
from tutor.support.reporting import Report, no_report
from tutor.teaching.coach import Coach
from tutor.teaching.noticing import gaze_after, is_light_enough, seen, where_strings_meet
from tutor.workshop.attention_fitting import Choice

SOON = 3  # moves
Edges = set[tuple[int, int]]


class Solve(NamedTuple):
    puzzle: Puzzle
    moves: tuple[Move, ...]


def solve_of(puzzle: Puzzle, moves: Iterable[Move]) -> Solve:
    """A move that says nothing new is left out."""
    game = Game(puzzle)
    try:
        for move in moves:
            if (change := game.state.changing_part(move)).facts:
                game.play(change)
    except (Refused, Flaw) as refusal:
        raise InputError(f"move {game.at + 1} cannot be made: {refusal}") from None
    return Solve(puzzle, tuple(game.moves))


def logged_moves(log: list[Event]) -> list[Move]:
    """The marks that follow a hint count as helped."""
    moves, helped = [], ""
    for event in log:
        moves.append(Move("erase", tuple(read_fact(it, "a move") for it in event.removes)))
        moves.append(Move("state", tuple(read_fact(it, "a move") for it in event.adds), helped))
        helped = "hint" if event.does == "hint" else "" if event.adds else helped
    return moves


def choices_in(job: tuple[Solve, Profile, int], report: Report = no_report) -> list[Choice]:
    """At one in every so many of the moves that were the solver's own, right, and under no supposition."""
    (puzzle, moves), profile, stride = job
    history, coach, choices = Game(puzzle, moves).so_far(), Coach(puzzle, profile), []
    for at in range(1, len(moves), stride):
        report()
        state, coming = history.states[at], [it for it in moves[at : at + SOON] if it.action == "state"]
        if moves[at].action != "state" or moves[at].helped or state.supposed:
            continue
        known, gaze = state.known, gaze_after(moves[:at], state.known)
        made = _edges(moves[at].facts, known)
        if not (gaze and made and coach.analysis.is_solvable(history.states[at + 1].facts)):
            continue
        if not (steps := [step for step in coach.distinct_steps(state) if not step.is_dead_end]):
            continue
        decided = [_edges(where_strings_meet(step.facts, known), known) for step in steps]
        soon = _edges((fact for move in coming for fact in move.facts), known)
        # A move of several edges may be just one step's, and then says more than that they overlap.
        is_whole = len(made) > 1 and made in decided
        cues = [gaze.cues(seen(step, known)) for step in steps]
        choices.append(
            Choice(
                np.array([[row.get(name, 0) for name in CUES] for row in cues], float),
                tuple(step.found[0][0] if edges else "" for step, edges in zip(steps, decided, strict=True)),
                np.array([is_light_enough(step, steps) for step in steps]),
                np.array([edges == made if is_whole else bool(edges & made) for edges in decided]),
                np.array([bool(edges & soon) for edges in decided]),
            )
        )
    return choices


def _edges(facts: Iterable[Fact], known: Knowledge) -> Edges:
    """The open edges that they decide: between two strings, or in and round a piece."""
    index, found = known.index, Edges()
    for fact in facts:
        if fact.kind == "place":
            these, those = index.cells(fact.cells), index.everywhere
        elif fact.kind in ("merge", "split"):
            these, those = (known.string[index.cell(name)] for name in fact.cells)
        else:
            continue
        for cell in members(these):
            beside = index.adjacent[cell] & those & ~known.string[cell] & ~known.apart[cell]
            found |= {(min(cell, near), max(cell, near)) for near in members(beside)}
    return found
