import base64
import csv
import json
import zlib
from email.message import EmailMessage

import msgspec
import pytest

import tutor
from tests.boards import explained
from tests.browsing import in_view
from tests.learners import right_event, sitting_for
from tutor.formats.fact_records import fact_data
from tutor.formats.hand_ins import Event
from tutor.formats.puzzle_files import puzzle_data
from tutor.proof.game import Game, Move
from tutor.proof.statements import stated
from tutor.puzzle.lattice import cell_at
from tutor.teaching.course import FOLDER, lesson_named, lessons
from tutor.teaching.replays import after_event, replayed_lesson

NAMES = ["=1+1", "<script>x</script>", *(f"Pupil {number:02}" for number in range(28))]


def hand_in(name, *parts):
    return json.dumps({"format": "tutor-hand-in/1", "name": name, "parts": parts})


def part(number, name):
    """Every second pupil blunders first, every third gives up, and pupil n takes n hints and n + 1 seconds a move."""
    proof = explained(name)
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_names_stay_text(run, folder, tmp_path, visit):
    for ending in ("csv", "html"):
        assert run("results", folder, "-o", tmp_path / f"all.{ending}").status == 0
    rows = list(csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines()))
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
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
        "later.json": hand_in("Di", good).replace("hand-in/1", "hand-in/3"),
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
        after_event(sitting, event := right_event(sitting))
        log.append(msgspec.to_builtins(event))
    for name, own in (("all", log), ("some", log[:-1])):
        (tmp_path / f"{name}.json").write_text(
            hand_in(name, {"lesson": lesson.name, "edition": lesson.edition, "log": own})
        )
    found = tutor.results([tmp_path / "all.json", tmp_path / "some.json"])
    assert [(it.name, it.solved) for it in found.attempts] == [("all", True), ("some", False)]


def marks(*facts, seconds=1):
    return {"does": "marks", "adds": facts, "seconds": seconds}


def on(name, *log):
    return {"puzzle": puzzle_data(tutor.load(name)), "log": log}


def results_of(tmp_path, *texts):
    (folder := tmp_path / "handed").mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return tutor.results(folder)


def table(found):
    return [(it.name, it.puzzle, it.solved) for it in found.attempts]


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_hand_in_continues_the_earlier_and_booklets_make_one_row(tmp_path, order):
    later = part(1, "canyon")
    texts = [
        hand_in("Ann", later | {"log": later["log"][:3]}),
        hand_in("Ann", later),
        hand_in("Ann ", part(2, "walnut")),
    ]
    found = results_of(tmp_path, *texts[::order])
    assert sorted(table(found)) == [("Ann", "Canyon", True), ("Ann", "Walnut", True)]
    assert [line[:8] for work in found.work for line in work.commonest_mistakes] == ["1 marked"]


def test_namesakes_stay_two_under_labels_that_nobody_has(tmp_path):
    first, second = part(2, "canyon"), on("canyon", {"does": "check"})
    earlier = hand_in("Ann", first | {"log": first["log"][:1]})
    found = results_of(tmp_path, earlier, hand_in("Ann", first), hand_in("Ann", second), hand_in("Ann (1)", second))
    assert table(found) == [("Ann (1)", "Canyon", False), ("Ann (2)", "Canyon", True), ("Ann (3)", "Canyon", False)]


def test_work_that_could_be_either_namesakes_is_credited_to_neither(tmp_path):
    texts = [hand_in("Ann", it) for it in (part(2, "canyon"), on("canyon", {"does": "check"}), part(2, "walnut"))]
    found = results_of(tmp_path, *texts)
    assert [sum(map(bool, found.row(name))) for name in found.names] == [1, 1, 1]


def test_a_part_of_another_edition_costs_only_that_part(tmp_path):
    stale = {"lesson": "pocket", "edition": "other", "log": [{"does": "hint"}]}
    found = results_of(tmp_path, hand_in("Ann", stale, part(1, "canyon")))
    assert table(found) == [("Ann", "Canyon", True)]
    assert ["part 1" in line and "other exercises" in line for line in found.skipped] == [True]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([["split", "e2", "e3"]], [["split", "e3", "e2"]]),
        ([["merge", "c3", "d3"], ["merge", "c3", "e3"]], [["merge", "e3", "d3"], ["merge", "e3", "c3"]]),
        ([["merge", "c3", "d3"], ["merge", "d3", "e3"]], [["merge", "e3", "d3"], ["merge", "d3", "c3"]]),
    ],
)
def test_a_mistake_dragged_either_way_is_one_mistake(tmp_path, one, other):
    found = results_of(tmp_path, hand_in("Ann", on("canyon", marks(*one))), hand_in("Bo", on("canyon", marks(*other))))
    assert [line[:8] for line in found.work[0].commonest_mistakes] == ["2 marked"]


def code(name):
    return f"TUTOR-{base64.b64encode(zlib.compress(hand_in(name, part(1, 'canyon')).encode())).decode()}-END"


def mail(text, encoding="7bit", html=None, attached=None):
    message = EmailMessage()
    message["Subject"] = "My work"
    message.set_content(text, cte=encoding)
    if html:
        message.add_alternative(html, subtype="html")
    if attached:
        message.add_attachment(attached.encode(), "application", "json", filename="hand-in.json")
    return message.as_bytes()


def test_saved_mail(tmp_path):
    found = results_of(
        tmp_path,
        mail(f"Grüße,\n{code('Ann')}", "base64"),
        mail(f"Hello,\n{code('Bo')}", "quoted-printable", html=f"<p>{code('Bo')}</p>"),
        mail("See the page.", html="<div>" + code("Cy").replace("+", "&#43;<wbr>") + "</div>"),
        mail("Attached.", attached=hand_in("Zoe", part(1, "canyon")).replace("Zoe", "Zoë")),
        b"".join(b"From a@example.org Thu Jan  1\n" + mail(code(name), "base64") + b"\n" for name in ("Di", "Ed")),
    )
    assert (found.names, found.skipped) == (["Ann", "Bo", "Cy", "Di", "Ed", "Zoë"], [])


def test_a_cut_code_is_named_and_spares_the_next(tmp_path):
    found = results_of(tmp_path, f"{code('Ann')[:-60]}\n\n{code('Bo')}\n")
    assert found.names == ["Bo"]
    assert [line.split(", ", 1)[1] for line in found.skipped] == [
        "code 1: the code of Ann is cut short; a whole one ends in -END"
    ]


@pytest.mark.slow
def test_the_teacher_sees_what_blocks_a_pupil_or_what_they_did_not_see(run, tmp_path, visit):
    true = [fact for step in explained("canyon").steps for fact in step.concludes if fact.kind in ("merge", "split")]
    first, slip, block = (fact_data(it) for it in (true[0], true[0].opposite(()), true[-1].opposite(())))
    undone = [marks(slip), {"does": "marks", "removes": [slip]}, marks(first)]
    others = [on(name, marks()) for name in ("walnut", "larch", "alder", "flint", "coral", "ember", "course-1")]
    found = results_of(
        tmp_path, hand_in("Ann", on("canyon", *undone, marks(block)), *others), hand_in("Bo", on("canyon", *undone))
    )
    ann, bo = found.work[0].attempts
    assert ann.stuck_on.startswith(f"Blocked by marking that {stated(true[-1].opposite(()), found.work[0].puzzle)}")
    assert bo.stuck_on.startswith("Their marks are right. The step that they did not see: ")
    assert "supposed" in ann.stuck.scene.moves.values()
    assert ann.stuck.scene.edge(*map(cell_at, true[0].cells)) == ("joined" if true[0].kind == "merge" else "wall")
    assert f"Ann: {ann.stuck_on}" in run("results", tmp_path / "handed").out

    assert run("results", tmp_path / "handed", "-o", tmp_path / "all.html").status == 0
    page = visit((tmp_path / "all.html").read_bytes(), plays=False, viewport={"width": 1280, "height": 800})
    assert page.locator(".pupils").first.locator("svg").count() == 4
    for width, media in (1280, "screen"), (700, "print"):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(media=media)
        assert all(in_view(page, f"thead th:last-child >> nth={table}") for table in range(2))


def test_a_log_of_a_released_edition_is_replayed_on_its_own_exercises(tmp_path):
    (stored,) = (it.name for it in (FOLDER / "editions").iterdir() if it.name.startswith("two-numbers"))
    lesson = lesson_named("two-numbers").in_edition(stored.partition(".")[0].rpartition("-")[2])
    sitting, log = sitting_for(lesson), []
    while not sitting.progress.finished_lessons():
        after_event(sitting, event := right_event(sitting))
        log.append(msgspec.to_builtins(event))
    found = results_of(tmp_path, hand_in("Ann", {"lesson": lesson.name, "edition": lesson.edition, "log": log}))
    assert lesson.edition != lesson_named("two-numbers").edition
    assert [(it.solved, it.first_mistake) for it in found.attempts] == [(True, None)]


def test_an_unfinished_colouring_is_drawn_as_the_pupil_painted_it():
    lesson = next(it for it in lessons() if it.about.paints)
    sitting = sitting_for(lesson)
    index = sitting.answers.start.index
    painted = [name for name in index.puzzle.names if name not in right_event(sitting).names]
    stuck = replayed_lesson(lesson, [Event("paint", names=painted)]).stuck
    assert {cell for cell, look in stuck.scene.looks.items() if look.shaded} == set(map(cell_at, painted))
    assert stuck.detail.startswith("Their last colouring is shaded.")
