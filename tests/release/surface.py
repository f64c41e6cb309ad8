"""What a program can rely on, as data. `interface.json` is this module's output under release 0.1.0."""

import inspect
import json
from enum import Enum, EnumType
from typing import get_args

from typer.main import get_command

import tutor
from tutor.cli.main import app

VOTERS = "G.G.G/G...G/...../.G.G./G...G"
# In order, in one folder: some read what others wrote.
JSON_COMMANDS = [
    "hint first-strings",
    "explain minotaur-split 2x5 3x5",
    "explain minotaur-p5 -o proof.json",
    "check proof.json",
    "grade minotaur-p5",
    "solve 3x5",
    "solve cover.dlx",
    "count 3x5 cover.dlx",
    "list",
    "generate --piece-count 3",
    "generate 4x5",
    "census 3x4 --piece-count 2 --db census.db",
    "census 3x4 --piece-count 2 --sample 5",
    "boards census.db --graded --threads 1",
    "classes scott",
    "classes 3x5 --index",
    "twins pentiamonds",
    "rectangles LPUV",
    f"gerrymander solve {VOTERS}",
    "gerrymander new --unique",
    "gerrymander census --box 3x3",
    "rules",
    "advice",
    "compare minotaur-p5 minotaur-split --heuristic by-eye --threads 1",
    "tune minotaur-p5 minotaur-split -o tuned.yaml --generations 1 --threads 1",
    "soak --boards 30 --threads 1",
]
# Their keys are data: rules, or sizes of classes.
OPEN_MAPS = ("rules", "left_out", "sizes")


def commands(command=None, name="tutor"):
    command = command or get_command(app)
    found = {name: dict(_parameters(command))}
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


def _parameters(command):
    hints = inspect.get_annotations(command.callback.__wrapped__) if command.callback else {}
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    for parameter in command.params:
        default = parameter.default.value if isinstance(parameter.default, Enum) else parameter.default
        kind, declared = get_args(hints[parameter.name])
        kinds = [kind, *get_args(kind), *(inner for part in get_args(kind) for inner in get_args(part))]
        about = {
            "required": parameter.required,
            "flag": getattr(parameter, "is_flag", False),
            "several": parameter.multiple or parameter.nargs == -1,
            "default": default if isinstance(default, str | int | float) else None,
            "choices": [choice.value for kind in kinds if isinstance(kind, EnumType) for choice in kind],
            "range": [declared.min, declared.max],
        }
        if parameter in arguments:
            yield f"argument {arguments.index(parameter) + 1}", about
        else:
            yield from ((spelling, about) for spelling in (*parameter.opts, *parameter.secondary_opts))


def json_keys(run, folder):
    """For each command, the path and the type of every value that it prints. `run` gives a command's output."""
    (folder / "cover.dlx").write_text("a b\na\nb\n")
    printed = {line: run(*line.split(), "--json").splitlines() for line in JSON_COMMANDS}
    return {
        line: sorted({key for row in rows for key in _paths(json.loads(row), "")}) for line, rows in printed.items()
    }


def _paths(value, path):
    if value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
    if isinstance(value, dict) and path.rpartition(".")[2] not in OPEN_MAPS:
        for key, inner in value.items():
            yield from _paths(inner, f"{path}.{key}".replace(".steps.steps.steps", ".steps.steps"))
    elif isinstance(value, list):
        yield from (found for inner in value if isinstance(inner, dict) for found in _paths(inner, path))


def arguments(name):
    target = getattr(tutor, name)
    return [
        [parameter.name, parameter.kind.name, None if parameter.default is parameter.empty else repr(parameter.default)]
        for parameter in inspect.signature(target).parameters.values()
    ]


def bundled(name):
    puzzle = tutor.load(name)
    pieces = [f"{piece.supply} {piece.name}" for piece in puzzle.pool.pieces]
    return f"{puzzle.lattice.name} {'/'.join(puzzle.picture(puzzle.placed))} with {', '.join(pieces)}"
