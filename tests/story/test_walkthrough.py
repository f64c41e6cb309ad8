"""The walk-through: what goes into each picture, in what order, and what is said of it."""

import json
import re
from io import BytesIO
from itertools import combinations, takewhile

import pytest
from PIL import Image
from pypdf import PdfReader

import tutor
from tests.boards import explained, frames
from tutor.audit.stories import faults_in_story
from tutor.documents.exports import transcript_file
from tutor.drawing.cell_marks import SMALL_DISC, cell_marks
from tutor.drawing.geometry import corner_spot
from tutor.drawing.primitives import Inset, Rings
from tutor.formats.pattern_files import bundled_patterns
from tutor.proof.model import SHADED
from tutor.proof.pattern_proofs import plainest_proof
from tutor.story.narrative import Story, proof_json
from tutor.story.panels import proof_panels
from tutor.story.picture_boards import picture_boards


def pages(name):
    return [page.extract_text() for page in PdfReader(BytesIO(transcript_file([Story(explained(name))], "pdf"))).pages]


def test_the_json_has_each_picture_with_its_steps_and_roles():
    data = json.loads(proof_json(explained("ember")))
    pictures = data["walkthrough"]
    assert [number for picture in pictures for number in picture["steps"]][:3] == [1, 2, 3]
    assert [picture.get("role") for picture in pictures if "role" in picture] == ["break-in", "crux"]
    assert all(picture["title"] and 0 < len(picture["text"].split()) <= 60 for picture in pictures)
    assert "The crux is in picture" in data["plan"]


def test_the_opening_names_the_piece_that_coral_turns_on():
    story = Story(explained("coral"))
    assert "The P is used up at once" in story.start.text
    assert re.findall(r"\b(?:left|right|top|bottom)\b", story.start.text) == []
    assert "No second P for the square pocket" in [picture.title for picture in story.pictures]


def test_a_puzzle_that_is_all_routine_says_so():
    story = Story(explained("five-cells-01"))
    assert "all routine, with no break-in and no crux" in story.start.text
    assert [picture.role for picture in story.pictures if picture.role or picture.idea] == []


@pytest.mark.parametrize("name", ["five-cells-08", "pentominous-07", "four-cells-03"])
def test_the_clues_that_need_nothing_else_are_read_first(name):
    steps = explained(name).steps
    sweep = list(takewhile(lambda step: step.by == "clue", steps))
    assert sweep
    assert [step.id for step in steps[len(sweep) :] if step.by == "clue" and not step.uses] == []
    assert Story(explained(name)).pictures[0].steps[: len(sweep)] == sweep


def test_routine_follows_the_idea_that_opens_it():
    pictures = Story(explained("coral")).pictures
    ideas = [picture.number for picture in pictures if picture.idea]
    for picture in pictures:
        for beat in picture.beats:
            if beat.part == "move" and beat.step.rule in ("only-exit", "just-enough-room") and not beat.frame.supposing:
                latest = max((number for number in ideas if number <= picture.number), default=0)
                assert max((picture.picture_of.get(used, 0) for used in beat.step.uses), default=0) >= latest or (
                    pictures[latest - 1].supposing
                )


@pytest.mark.slow
def test_the_walk_through_is_the_default_and_numbers_only_its_pictures(run):
    brief, full = (run("explain", "coral", *words).out for words in ([], ["--detail", "full"]))
    assert brief == run("explain", "coral", "--detail", "brief").out
    assert re.findall(r"[Ss]teps? \d", brief + full) == []
    numbers = [int(number) for number in re.findall(r"^[│ ]*(\d+)\. ", brief, re.MULTILINE)]
    assert numbers == list(range(1, len(Story(explained("coral")).pictures) + 1))


def test_the_key_has_only_the_marks_that_are_used():
    plain, clued = (
        [sample.meaning for sample in Story(explained(name)).key] for name in ("first-strings", "five-cells-08")
    )
    assert "a dead end" in clued
    assert "a clue that is used" in clued
    assert not {"a dead end", "a clue that is used", "a pattern"} & set(plain)


def test_a_string_with_too_little_room_is_told_as_that():
    captions = [step.caption for step in explained("orchard").walk() if step.rule == "nothing-fits"]
    assert "A can reach only the 3 shaded cells: too few for a piece." in captions


def test_a_way_that_a_choice_has_ruled_out_is_drawn():
    proof = tutor.explain(".#.#/.###/.###", pieces="checkered-tetrominoes", heuristic="beginner")
    assert "takes a non-l" in [way.fate for frame in frames(proof) for way in frame.ways]
    assert list(faults_in_story(proof)) == []


def test_no_step_of_a_patterns_proof_lists_ways_without_drawing_them():
    for pattern in bundled_patterns().values():
        for step, panel in zip(plainest_proof(pattern).steps, proof_panels(pattern), strict=True):
            struck = [] if step.ways is None else [*step.ways, *step.before.dismissed(step.focus)]
            assert sum(way.ways for way in panel.ways) == len(struck), pattern.name
    assert proof_panels(bundled_patterns()["angled-threes"])[-1].ways


def test_the_tray_shows_a_piece_as_gone_once_a_string_has_claimed_it():
    frame = next(it for it in frames(explained("coral")) if it.text.startswith("With the P gone"))
    assert not frame.after.finished & frame.after.index.homes["P"]
    assert [piece.name for piece in frame.tray if piece.left == 0] == ["P"]


def test_no_mark_among_lettered_clues_is_a_letter():
    boards = [board for picture in Story(explained("pentominous-08")).pictures for board in picture_boards(picture)]
    marks = {look.mark for board in boards for look in board.scene.looks.values()} - {""}
    assert marks
    assert not any(map(str.isalnum, marks))


def test_two_counts_have_two_shadings():
    counted = 0
    for frame in frames(explained("minotaur-s2")):
        areas = [mark.cells for mark in frame.marks if mark.name == SHADED]
        names = frame.after.index.puzzle.names
        shadings = dict(zip(names, (look.shaded for look in frame.scene.looks.values()), strict=True))
        for one, other in combinations(areas, 2):
            counted += 1
            assert {shadings[name] for name in one} != {shadings[name] for name in other}
    assert counted


@pytest.mark.parametrize("name", ["prism", "pollen", "five-cells-08"])
def test_a_mark_in_a_corner_lies_inside_its_cell(name):
    def clearance(spot, corners):
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        gaps = [
            ((bx - ax) * (spot[1] - ay) - (by - ay) * (spot[0] - ax)) / ((bx - ax) ** 2 + (by - ay) ** 2) ** 0.5
            for (ax, ay), (bx, by) in sides
        ]
        return max(min(gaps), min(-gap for gap in gaps))

    checked = 0
    for scene in (frame.scene for frame in frames(explained(name))):
        cells = [[corner_spot(scene.lattice, it) for it in scene.lattice.corners(cell)] for cell in scene.looks]
        for part in (part for layer in cell_marks(scene) if isinstance(layer, Inset) for part in layer.drawing.parts):
            if isinstance(part, Rings) and part.radius == SMALL_DISC:
                checked += 1
                assert max(clearance(part.centres[0], corners) for corners in cells) >= SMALL_DISC
    assert checked


@pytest.mark.slow
def test_coral_fits_three_pages_with_no_heading_at_the_foot_of_one():
    texts = pages("coral")
    assert len(texts) <= 3
    assert not any(re.match(r"\d+\. [A-Z]", text.splitlines()[-2]) for text in texts)


@pytest.mark.slow
def test_a_sheet_has_every_picture(run, tmp_path):
    for ending in ("svg", "png"):
        assert run("explain", "ember", "-o", tmp_path / f"sheet.{ending}").status == 0
    words = " ".join(re.findall(r">([^<]+)</text>", (tmp_path / "sheet.svg").read_text()))
    assert [it.heading for it in Story(explained("ember")).pictures if it.heading not in words] == []
    width, height = Image.open(tmp_path / "sheet.png").size
    assert 0.5 < width / height < 2


def test_a_notebook_shows_the_walk_through():
    html = tutor.explain("ember")._repr_html_()
    assert [it.heading for it in Story(explained("ember")).pictures if f'alt="{it.heading}' not in html] == []
