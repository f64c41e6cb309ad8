"""The examples in the README and the docs, run as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import tutor

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        (page.name, block)
        for page in PAGES
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    ]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[name for name, _ in found])


@blocks("console")
def test_sessions(run, tmp_path, monkeypatch, block):
    """A command with nothing under it may print anything, and '...' stands for any text."""
    monkeypatch.chdir(tmp_path)
    for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, expected = exchange.partition("\n")
        result = run(*shlex.split(line)[1:])
        assert result.status == 0, result.err
        assert doctest.OutputChecker().check_output(expected or "...", result.out, doctest.ELLIPSIS), result.out


@blocks("pycon")
def test_python(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0))
    assert (results.failed, results.attempted > 0) == (0, True)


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
