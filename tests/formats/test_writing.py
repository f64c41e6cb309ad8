"""What -o does to the things that are there already."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from stat import S_IMODE

import pytest

from tutor.formats.files import write_text

BOOK = "board: 3x5\n---\ntitle: Mine\nboard: 4x5\n"


@pytest.mark.parametrize("words", ["book.yaml:2 -o book.yaml", "book.yaml:2 -obook.yaml", "book.yaml:2 -o link.yaml"])
def test_an_input_is_never_written_over(run, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.yaml").write_text(BOOK)
    (tmp_path / "link.yaml").symlink_to("book.yaml")
    assert "it is an input too" in run("generate", *words.split()).err
    assert (tmp_path / "book.yaml").read_text() == BOOK


def test_a_board_that_is_made_unique_keeps_its_title(run):
    assert "title: Mine\n" in run("generate", "title: Mine\nboard: 3x5").out


def test_a_link_stays_a_link_and_a_mode_stays(tmp_path):
    (real := tmp_path / "real").touch()
    real.chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    write_text(link, "new")
    assert link.is_symlink()
    assert real.read_text() == "new"
    assert S_IMODE(real.stat().st_mode) == 0o640


def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(pipe.read_text)
        write_text(pipe, "new")
    assert heard.result() == "new"
    assert pipe.is_fifo()


def test_files_with_no_inode_number_are_told_apart(run, tmp_path, monkeypatch):
    real = Path.stat
    monkeypatch.setattr(Path, "stat", lambda *terms, **more: os.stat_result((real(*terms, **more)[0], *[0] * 9)))
    for name in ("in.yaml", "out.yaml"):
        (tmp_path / name).write_text("board: 3x5")
    assert run("export", tmp_path / "in.yaml", "-o", tmp_path / "out.yaml").status == 0
    assert "an input too" in run("export", tmp_path / "in.yaml", "-o", tmp_path / "in.yaml").err
