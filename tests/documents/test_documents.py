"""Transcripts, trees, sheets and worksheets, as the commands write them."""

import json
import re
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pygraphviz
import pytest
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE, explained, frames
from tutor.documents import printed_transcripts as documents
from tutor.story.narrative import Story
from tutor.story.tree import proof_tree

POINTS_PER_MILLIMETRE = 72 / 25.4
LATTICES = ["nettle", "delta", "honey"]


def titled(tmp_path, title, board="minotaur-split"):
    (tmp_path / "puzzle.yaml").write_text(json.dumps({"title": title, "board": tutor.load(board).picture()}))
    return tmp_path / "puzzle.yaml"


def made(run, path, *words):
    result = run(*words, "-o", path)
    assert result.status == 0, result.err
    return path


def words_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def texts_of(svg):
    return ["".join(node.itertext()) for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def millimetres(page):
    return [round(float(side) / POINTS_PER_MILLIMETRE, 1) for side in (page.mediabox.width, page.mediabox.height)]


@pytest.mark.parametrize("title", [AWKWARD_TITLE, "1. *a* `b` $c$ ~d~ -- \\N &amp; 'e' ^ é"])
@pytest.mark.parametrize(
    "words",
    [
        *(f"explain {ending}" for ending in ("txt", "md", "pdf", "tex", "svg")),
        *(f"tree {ending}" for ending in ("dot", "svg", "pdf", "tex")),
        *(f"draw {ending}" for ending in ("txt", "svg", "pdf", "tex")),
        "print pdf",
    ],
)
def test_a_title_comes_out_as_typed(run, tmp_path, request, words, title):
    command, ending = words.split()
    path = made(run, tmp_path / f"out.{ending}", command, titled(tmp_path, title, "first-strings"))
    if ending == "md":
        inline = MarkdownIt("gfm-like", {"linkify": False}).parse(path.read_text())[1]
        shown = "".join(child.content for child in inline.children if child.type == "text")
    elif ending in ("svg", "dot"):
        drawn = path.read_bytes() if ending == "svg" else pygraphviz.AGraph(str(path)).draw(format="svg", prog="dot")
        shown = " ".join(texts_of(drawn))
    elif ending == "txt":
        shown = path.read_text()
    else:
        shown = words_of(request.getfixturevalue("pdflatex")(path) if ending == "tex" else path)
    assert title.replace(" ", "") in shown.replace(" ", "")


def test_latex_shows_the_number_of_a_character_that_it_lacks(run, tmp_path, pdflatex):
    path = made(run, tmp_path / "out.tex", "draw", titled(tmp_path, "Puzzle 五"))
    assert "Puzzle [U+4E94]" in words_of(pdflatex(path))


@pytest.mark.parametrize("name", LATTICES)
@pytest.mark.parametrize("ending", ["pdf", "tex"])
@pytest.mark.slow_after_first
def test_a_transcript_is_a4_and_has_every_step(run, tmp_path, request, name, ending):
    saved = made(run, tmp_path / "proof.json", "explain", name)
    path = made(run, tmp_path / f"out.{ending}", "explain", saved, "--detail", "full")
    path = request.getfixturevalue("pdflatex")(path) if ending == "tex" else path
    words, (proof,) = words_of(path), tutor.load_proofs(saved)
    assert {tuple(millimetres(page)) for page in PdfReader(path).pages} == {(210, 297)}
    assert [frame.heading for frame in frames(proof) if frame.heading not in words] == []
    assert words.index("The puzzle") < words.index("the only tiling")


def test_a_saved_proof_is_shown_as_it_is_and_a_false_one_not_at_all(run, tmp_path):
    saved = made(run, tmp_path / "proof.json", "explain", "first-strings", "--method", "pieces")
    assert "Only way" in run("explain", saved, "--detail", "full").out
    saved.write_text(saved.read_text().replace('"unique"', '"solved"'))
    result = run("explain", saved)
    assert result.status == 1
    assert result.out == ""
    assert "not valid" in result.err


@pytest.mark.slow
def test_less_detail_has_fewer_pictures_and_loses_no_step():
    proof = explained("minotaur-area")
    brief, outline = Story(proof), Story(proof, "outline")
    for shown in (list(brief.frames()), list(outline.frames())):
        assert [number for frame in shown for number in frame.ids] == [step.id for step in proof.walk()]
        assert shown[-1].after.is_tiling()
    assert len(list(brief.frames())) > 2 * len(brief.pictures) > 4 * len(outline.pictures)


@pytest.mark.parametrize("method", ["strings", "pieces"])
@pytest.mark.parametrize("name", ["minotaur-split", "scott", "2x5", "####/####/####/####/####/###.#.#"])
def test_a_tree_keeps_to_its_budget(name, method):
    proof = explained(name, method=method)
    for budget in (4, 5, 9, 20, 40, 2000):
        tree = proof_tree(Story(proof), budget)
        leaves = set(tree.nodes) - {node.parent for node in tree.nodes}
        assert len(tree.nodes) <= budget
        assert bool(tree.remark) or len(tree.nodes) > len(Story(proof).pictures)
        assert all(node.caption for node in leaves)
        assert [node.caption for node in leaves if not node.dead] == ["Solved"] * (proof.outcome != "unsolvable")
        assert tree.nodes[0].on_the_way == (proof.outcome != "unsolvable")


@pytest.mark.parametrize("name", LATTICES)
@pytest.mark.slow_after_first
def test_trees_need_no_dot_program(run, tmp_path, monkeypatch, name):
    monkeypatch.setenv("PATH", "")
    assert made(run, tmp_path / "tree.png", "tree", name).read_bytes().startswith(b"\x89PNG")
    graph = pygraphviz.AGraph(str(made(run, tmp_path / "tree.dot", "tree", name, "--fold")))
    assert len(graph.edges()) == len(graph.nodes()) - 1
    assert "Solved" in texts_of(graph.draw(format="svg", prog="dot"))


@pytest.mark.slow
def test_scotts_solutions_fit_one_page(run, tmp_path):
    (page,) = PdfReader(made(run, tmp_path / "all.pdf", "draw", "scott", "--solutions")).pages
    width, height = millimetres(page)
    assert width <= 210
    assert height <= 297
    assert re.sub(r"\D", "", page.extract_text()).endswith("6465")


def test_a_position_from_a_proof(run, tmp_path):
    drawn = made(run, tmp_path / "step.txt", "draw", "first-strings", "--step", 1).read_text()
    assert drawn.count("·") == 5
    assert "(P)" in drawn
    assert "only 2 steps" in run("draw", "first-strings", "--step", 3, "-o", tmp_path / "x.svg").err


def spans(page):
    """The width and height in millimetres of each path on a page, with every transformation applied."""
    found, points = [], []

    def visit(operator, operands, matrix, _):
        if operator in (b"m", b"l"):
            x, y = map(float, operands)
            points.append((matrix[0] * x + matrix[2] * y, matrix[1] * x + matrix[3] * y))
        elif operator in (b"S", b"f", b"f*", b"B", b"B*", b"n") and points:
            found.append(
                [round((max(axis) - min(axis)) / POINTS_PER_MILLIMETRE, 1) for axis in zip(*points, strict=True)]
            )
            points.clear()

    page.extract_text(visitor_operand_before=visit)
    return found


@pytest.mark.parametrize(
    ("words", "page", "board", "piece"),
    [
        ("5x6 --cell-size 20", [210, 297], [120, 100], [100, 20]),
        ("6x10 --cell-size 22 --paper letter", [279.4, 215.9], [220, 132], [110, 22]),
        ("5x6 --cell-size 12.7 --paper tablet", [207.3, 155.4], [76.2, 63.5], [63.5, 12.7]),
        ("3x3 --pieces hexiamonds --cell-size 20", [210, 297], [90, 52], [70, 17.3]),
    ],
)
def test_worksheets_are_true_to_size(run, tmp_path, words, page, board, piece):
    pages = PdfReader(made(run, tmp_path / "sheet.pdf", "print", *words.split())).pages
    assert millimetres(pages[0]) == page
    assert pytest.approx(board, abs=0.15) in spans(pages[0])
    assert pytest.approx(piece, abs=0.15) in spans(pages[1])


@pytest.mark.slow
def test_hints_and_answers_come_later_or_not_at_all(run, tmp_path):
    names = ["canyon", "pebble", "hazel", "harbour", "2x5"]
    pages = PdfReader(made(run, tmp_path / "all.pdf", "print", *names, "--per-page", 4)).pages
    firsts = [next(line for line in page.extract_text().split("\n") if "Name:" not in line) for page in pages]
    assert [first.split()[0] for first in firsts] == ["1.", "5.", "Pieces", "Hints", "Answers"]
    assert "It has no tiling" in pages[-1].extract_text()
    bare = made(run, tmp_path / "bare.pdf", "print", *names, "--no-hints", "--no-answers", "--no-cutouts")
    assert len(PdfReader(bare).pages) == 5


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("print 6x10 --cell-size 40 -o x.pdf", "the largest that do are 2"),
        ("print 6x10 --cell-size nan -o x.pdf", "at least 0.1"),
        ("print 6x10 --paper a3 -o x.pdf", "a4, letter, tablet"),
        ("print 6x10 -o x.png", "use .pdf"),
        ("tree 6x10 -o x.txt", "names no format"),
        ("draw 6x10 -o missing/x.svg", "folder is missing"),
    ],
)
def test_refusals(run, words, message):
    result = run(*words.split())
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(("title", "missing"), [("Ωmega café", False), ("\U00018cd5", True)])
def test_a_letter_that_no_font_has_is_mentioned(run, tmp_path, title, missing):
    result = run("draw", f"title: {title}\nboard: 3x5", "-o", tmp_path / "board.png")
    assert ("No font" in result.err) == missing


def test_a_long_title_stays_inside_its_picture(run, tmp_path):
    run("draw", f"title: {'W' * 60} {'五' * 60}\nboard: 3x5", "-o", tmp_path / "board.png")
    pixels = np.asarray(Image.open(tmp_path / "board.png"))
    assert pixels[:, [0, 1, -2, -1]].min() == 255


def test_a_long_pdf_is_made_in_parts_and_numbered_through(monkeypatch):
    monkeypatch.setattr(documents, "ENTRIES_IN_PART", 3)
    pages = PdfReader(BytesIO(documents.pdf([Story(explained("minotaur-s2"))]))).pages
    assert len(pages) > 1
    assert [page.extract_text().split()[-1] for page in pages] == [str(n + 1) for n in range(len(pages))]
