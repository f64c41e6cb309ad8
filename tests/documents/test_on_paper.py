"""Covers, colours, split trees, and transcripts that go into other documents."""

import re

import pytest
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE, explained
from tutor.drawing.positions import final_position, position_scene
from tutor.drawing.scene import placed_scene
from tutor.puzzle.puzzle import Placement
from tutor.story.narrative import Story


def test_a_cover_has_the_rules_and_every_sheet_a_line_for_a_name(run, tmp_path):
    assert run("print", "course-1", "--cover", AWKWARD_TITLE, "-o", tmp_path / "a.pdf").status == 0
    cover, sheet, *_ = (page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert AWKWARD_TITLE in cover
    assert "The rules" in cover
    assert "Name:" in sheet


def test_a_piece_has_one_colour():
    proof = explained("course-2")
    answer, tiling = position_scene(final_position(proof)), next(tutor.tilings(proof.puzzle))
    for name, cells in tiling:
        cutout = placed_scene(proof.puzzle, [Placement(name, cells)])
        assert answer.looks[cells[0]].colour == cutout.looks[cells[0]].colour
    assert len({look.colour for look in answer.looks.values()}) == len(tiling)


@pytest.mark.slow
def test_a_large_tree_is_split_over_pages_with_every_node(run, tmp_path):
    for name in ("tree.pdf", "tree.dot"):
        assert run("tree", "minotaur-s2", "--method", "pieces", "-o", tmp_path / name).status == 0
    pages = PdfReader(tmp_path / "tree.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert {round(max(page.mediabox[2:]) / 72 * 25.4) for page in pages} == {297}
    assert {int(page) for page in re.findall(r"on page (\d+)", text)} == set(range(2, len(pages) + 1)) != set()
    assert text.count("Dead end") == (tmp_path / "tree.dot").read_text().count("Dead end")


def test_markdown_with_real_pictures(run, tmp_path):
    assert run("explain", "minotaur-p5", "--pictures", "-o", tmp_path / "my proof.md").status == 0
    links = re.findall(r"!\[.*\]\(my%20proof-pictures/(.*)\)", (tmp_path / "my proof.md").read_text())
    pictures = [f"{picture.number}.svg" for picture in Story(explained("minotaur-p5")).pictures]
    assert links == ["puzzle.svg", "key.svg", *pictures, "result.svg"]
    assert sorted(links) == sorted(path.name for path in (tmp_path / "my proof-pictures").iterdir())
    assert run("explain", "minotaur-p5", "--pictures").status == 2


@pytest.mark.slow
def test_latex_fragments_go_into_a_document(run, tmp_path, pdflatex):
    assert run("explain", "minotaur-p5", "--fragment", "-o", tmp_path / "part.tex").status == 0
    body = r"\newcommand\step{Mine}\begin{document}\input{part}\input{part}\step\end{document}"
    (tmp_path / "main.tex").write_text(r"\documentclass{article}\usepackage{tikz}" + body)
    text = "".join(page.extract_text() for page in PdfReader(pdflatex(tmp_path / "main.tex")).pages)
    assert text.count("The result") == 2
    assert "Mine" in text
