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
