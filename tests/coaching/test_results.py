import base64
import csv
import json
import zlib

import msgspec
import pytest

import tutor
from tests.learners import right_deed, sitting_for
from tutor.coaching.course import lesson_named
from tutor.formats.fact_records import fact_data
from tutor.formats.puzzle_files import puzzle_data
from tutor.proof.game import Game, Move
from tutor.sitting.replays import after_event

NAMES = ["=1+1", "<script>x</script>", *(f"Pupil {number:02}" for number in range(28))]


def hand_in(name, *parts):
    return json.dumps({"format": "tutor-hand-in/1", "name": name, "parts": parts})


def part(number, name):
    """Every second pupil blunders first, every third gives up, and pupil n takes n hints and n + 1 seconds a move."""
    proof = tutor.explain(name)
    blunder = [fact_data(proof.steps[0].concludes[0].opposite(()))]
    log = [{"does": "hint"}] * number + [{"does": "marks", "adds": blunder}, {"does": "marks", "removes": blunder}] * (
        number % 2
    )
    steps = proof.steps[:1] if number % 3 == 0 else proof.steps
    log += [{"does": "marks", "adds": [*map(fact_data, step.concludes)], "seconds": number + 1} for step in steps]
    return {"puzzle": puzzle_data(proof.puzzle), "log": log, "solved": True}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    for number, name in enumerate(NAMES):
        (tmp_path / "class" / f"{number}.json").write_text(
            hand_in(name, part(number, "canyon"), part(number, "walnut"))
        )
    return tmp_path / "class"


def test_thirty_hand_ins_give_the_right_table(run, folder):
    rows = [json.loads(line) for line in run("results", folder, "--json").out.splitlines()]
    assert len(rows) == 60
    for row in rows:
        number, proof = NAMES.index(row["name"]), tutor.explain(row["puzzle"].lower())
        assert (row["solved"], row["hints"], bool(row["first_mistake"])) == (number % 3 > 0, number, number % 2 == 1)
        states = Game(proof.puzzle, [Move("state", step.concludes) for step in proof.steps]).states
        won = next(at for at, state in enumerate(states) if state.tiling)
        assert row["seconds"] == (number + 1) * (won if number % 3 else 1)
    text = run("results", folder).out
    assert "20 of 30 solved it" in text
    assert "15 marked that a1 and b1 are in different pieces.\nTeach again: Lesson " in text
    assert "Our rating is 1." in text


def test_names_stay_text(run, folder, tmp_path, visit):
    for ending in ("csv", "html"):
        assert run("results", folder, "-o", tmp_path / f"all.{ending}").status == 0
    rows = list(csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 60
    assert not [row for row in rows if row["name"].startswith("=")]
    page = visit((tmp_path / "all.html").read_bytes(), plays=False)
    assert set(NAMES) <= set(page.locator("th").all_inner_texts())
    assert page.locator("article > svg").count() == 2


def test_a_damaged_or_foreign_file_is_named_and_skipped(run, tmp_path):
    good, cheat = part(1, "canyon"), part(1, "canyon") | {"log": [{"does": "marks", "adds": [["merge", "z9", "a1"]]}]}
    bomb = base64.b64encode(zlib.compress(b" " * 50_000_000)).decode()
    texts = {
        "good.json": hand_in("Ann", good),
        "again.json": hand_in("Ann", good),
        "cut.json": hand_in("Bo", good)[:-20],
        "cheat.json": hand_in("Cy", cheat),
        "later.json": hand_in("Di", good).replace("hand-in/1", "hand-in/2"),
        "bomb.txt": f"TUTOR-{bomb}-END",
        "notes.txt": "Dear teacher",
    }
    (folder := tmp_path / "class").mkdir()
    for name, text in texts.items():
        (folder / name).write_text(text)
    status, out, err = run("results", folder, "--json")
    assert (status, [json.loads(line)["name"] for line in out.splitlines()]) == (0, ["Ann"])
    assert [name for name in texts if name not in err] == ["good.json", "again.json"]
    assert run("results", folder / "notes.txt").status == 2


def test_a_lesson_is_passed_only_if_its_deeds_pass_it(tmp_path):
    sitting, log = sitting_for(lesson := lesson_named("odd-area")), []
    while not sitting.progress.finished_lessons():
        after_event(sitting, deed := right_deed(sitting))
        log.append(msgspec.to_builtins(deed))
    for name, own in (("all", log), ("some", log[:-1])):
        (tmp_path / f"{name}.json").write_text(
            hand_in(name, {"lesson": lesson.name, "edition": lesson.edition, "log": own})
        )
    found = tutor.results([tmp_path / "all.json", tmp_path / "some.json"])
    assert [(it.name, it.solved) for it in found.attempts] == [("all", True), ("some", False)]
