import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from tutor.support.reporting import COMPILING

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    begun = set()
    for item in items:
        if item.get_closest_marker("slow_after_first") and item.function in begun:
            item.add_marker(pytest.mark.slow)
        begun.add(getattr(item, "function", None))


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real user's progress."""
    monkeypatch.setenv("TUTOR_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process."""
    from tutor.cli.main import execute

    def command(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = execute([str(word) for word in words])
        out, err = capsys.readouterr()
        return Result(status, out, err.replace(f"{COMPILING}.\n", ""))  # That depends on what ran before.

    return command


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("TUTOR_SKIP_NOTHING") else pytest.skip)(f"{names[0]} is not installed")
    return found


@pytest.fixture
def in_node():
    """Runs one of the jobs in `documents/replay.js` on the pages' own modules."""
    program = _program("node")

    def replayed(job, data):
        words = [program, str(Path(__file__).parent / "documents" / "replay.js"), job]
        done = subprocess.run(words, input=json.dumps(data), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return replayed


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = _program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module", params=["firefox-esr", "WebKitWebDriver"])
def other_browser(request, tmp_path_factory):
    from tests.drivers import firefox, webkit

    started = firefox if request.param == "firefox-esr" else webkit
    with started(_program(request.param), tmp_path_factory.mktemp("browser")) as driven:
        yield driven


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page, and afterwards insists that it raised no error and fetched nothing."""
    errors, requests, contexts = [], set(), []

    def open_page(content, script="", plays=True, **device):
        (tmp_path / "page.html").write_bytes(content)
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.add_init_script(script)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.add(request.url.partition("#")[0]))
        page.goto((tmp_path / "page.html").as_uri())
        page.wait_for_selector("body.ready" if plays else "body")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
    assert {url for url in requests if not url.startswith("blob:")} == {(tmp_path / "page.html").as_uri()}


@pytest.fixture
def pdflatex():
    """Compiles a file, and returns the PDF."""
    program = _program("pdflatex")

    def compiled(source):
        words = [program, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", source.name]
        done = subprocess.run(words, cwd=source.parent, capture_output=True, text=True, errors="replace")
        assert done.returncode == 0, done.stdout[-2000:]
        assert "Overfull" not in done.stdout
        return source.with_suffix(".pdf")

    return compiled


@pytest.fixture
def printed(run, tmp_path):
    """Makes a booklet."""

    def make(*words):
        assert run("print", *words, "-o", tmp_path / "booklet.html").status == 0
        return (tmp_path / "booklet.html").read_bytes()

    return make
