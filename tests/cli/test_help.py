import re

import pytest
from typer.main import get_command

from tutor.cli.main import app

COMMANDS = get_command(app).commands


@pytest.mark.parametrize(
    "words", ["", *COMMANDS, *(f"gerrymander {name}" for name in COMMANDS["gerrymander"].commands)]
)
def test_help_shows_no_python(run, words):
    result = run(*words.split(), "--help")
    assert result.out.startswith(f"Usage: tutor {words}")
    assert re.findall(r"<\w+.*>|[{}]|<=|\d{8}|\.\.\.\]?\.\.\.", result.out) == []


def test_help_leads_with_five_commands_and_examples_that_name_real_puzzles(run):
    first, examples = run("--help").out.split("\n\n")[2:4]
    assert re.findall(r"^  (\w+)", first, re.MULTILINE) == ["play", "explain", "hint", "generate", "print"]
    assert [run("count", line.split()[2].strip("'")).status for line in examples.splitlines()[1:]] == [0, 0, 0]
