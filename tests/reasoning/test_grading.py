import json

import pytest
from msgspec import structs

import tutor
from tests.boards import turned
from tutor.proof.grades import GRADES, Techniques
from tutor.puzzle.lattice import SQUARE
from tutor.reasoning.grading.player import Player
from tutor.reasoning.grading.ratings import rating_of
from tutor.reasoning.state.board import Board
from tutor.support.reporting import no_report
from tutor.teaching.course import lesson_named
from tutor.teaching.library import collection


@pytest.mark.parametrize(
    ("techniques", "grade"),
    [
        ((True, 6, 0, False), "intro"),
        ((True, 7, 0, False), "easy"),
        ((False, 2, 0, False), "easy"),
        ((False, 12, 3, False), "medium"),
        ((False, 12, 4, False), "hard"),
        ((False, 12, 2, True), "fiendish"),
        ((False, 13, 0, False), "fiendish"),
    ],
)
def test_the_promises(techniques, grade):
    assert Techniques(*techniques).grade == grade


def smallest(grade):
    return min(
        (one for one in collection().values() if one.grade == grade and one.lattice is SQUARE),
        key=lambda one: len(one.cells),
    )


@pytest.mark.parametrize("grade", GRADES[:-1])
def test_the_proof_and_the_median_run_keep_the_promise(run, grade):
    def supposed(steps):
        return [
            step for step in steps if step["by"] == "supposing" and not (step.get("at_once") or step.get("pattern"))
        ]

    board = "/".join(smallest(grade).picture())
    proof, rated = (json.loads(run(command, board, "--json").out) for command in ("explain", "grade"))
    most = {"intro": 0, "easy": 0, "medium": 3, "hard": 1000}[grade]
    assert proof["grade"] == rated["grade"] == grade
    assert int(rated["rating"]) == 1 + GRADES.index(grade)
    assert [inner for step in supposed(proof["steps"]) for inner in supposed(step["steps"])] == []
    assert max(len(supposed(proof["steps"])), rated["player"]["suppositions"]) <= most
    assert grade != "intro" or {step["by"] for step in proof["steps"]} == {"counting"}


def test_a_turned_board_has_the_same_rating():
    ratings = {rating_of(tutor.explain(turned(smallest("medium"), motion)), no_report) for motion in (0, 1, 6)}
    assert len(ratings) == 1


def test_the_player_keeps_its_wasted_work():
    puzzle = smallest("hard")
    runs = [Player(Board(puzzle)).play(seed) for seed in range(3)]
    assert len({run.load for run in runs}) > 1
    assert min(run.load for run in runs) > tutor.explain(puzzle).figures.load


def test_the_player_gives_up_on_what_it_was_not_taught():
    board = Board(smallest("hard"))
    assert Player(board, lesson_named("two-strings").syllabus).play(0).left > 0
    assert Player(board).play(0).left == 0


@pytest.mark.parametrize(("cue", "kind"), [("walls-only", "split"), ("whole-piece", "place")])
def test_the_player_heeds_what_a_step_would_mark(cue, kind, monkeypatch):
    taken, shares = [], []
    look_at = Player._look_at
    monkeypatch.setattr(Player, "_look_at", lambda player, seen: (taken.append(seen), look_at(player, seen)))
    for weight in (-9, 9):
        player = Player(Board(tutor.load("five-cells-05")))
        player.reasoner.profile = structs.replace(player.reasoner.profile, attention={cue: weight})
        taken.clear()
        for seed in range(4):
            player.play(seed)
        shares.append(sum(kind in seen.kinds for seen in taken) / len(taken))
    assert shares[0] < shares[1]
