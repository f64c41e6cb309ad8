"""The examples in the README and the docs, run as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import tutor
from tutor.cli.main import app
from tutor.formats.pattern_files import read_patterns
from tutor.teaching.course import lessons

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
(FIRST_PROFILE,) = re.findall(r"```profile\n(.*?)```", (ROOT / "docs" / "first-puzzle.md").read_text(), re.DOTALL)


def blocks(language):
    found = [
        (page.name, block)
        for page in PAGES
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    ]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[name for name, _ in found])


@pytest.mark.slow
@blocks("console")
def test_commands_as_printed(run, tmp_path, monkeypatch, block):
    """A command with nothing under it may print anything, and '...' stands for any text."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(FIRST_PROFILE)
    for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, expected = exchange.partition("\n")
        result = run(*shlex.split(line)[1:])
        assert result.status == 0, result.err
        assert doctest.OutputChecker().check_output(expected or "...", result.out, doctest.ELLIPSIS), result.out


@blocks("pycon")
def test_python(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0))
    assert results.failed == 0
    assert results.attempted > 0


@blocks("board")
def test_painter_scripts(run, tmp_path, block):
    assert run("draw", "-", "-o", tmp_path / "picture.svg", stdin=block).status == 0
    assert (tmp_path / "picture.svg").exists()


@blocks("pattern")
def test_patterns(block):
    assert len(read_patterns(block)) == 1


@blocks("python")
def test_example_code_is_the_real_code(block):
    assert any(block in path.read_text() for path in (ROOT / "tutor").rglob("*.py"))


def test_every_command_is_documented():
    page = "".join(page.read_text() for page in PAGES)
    assert [name for name in get_command(app).commands if f"tutor {name}" not in page] == []


@blocks("yaml")
def test_puzzles(block):
    assert tutor.count(tutor.load(block)).tilings > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[^):]*\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_public_names_are_documented():
    page = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in tutor.__all__ if f"`{name}" not in page or not getattr(tutor, name)] == []


def test_no_lessons_picture_has_the_name_of_another():
    remake = (ROOT / "docs" / "remake.py").read_text("utf-8")
    others = set(re.findall(r'"([\w-]+)\.svg"', remake))
    assert len(others) > 8
    assert others.isdisjoint(lesson.name for lesson in lessons())
