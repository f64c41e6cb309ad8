"""Gathers the commands, and turns what goes wrong into a message and an exit status."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Annotated

import typer

from tutor.cli import (
    catalogue,
    census,
    classroom,
    coaching,
    generate,
    gerrymander,
    heuristics,
    oracle,
    pictures,
    play,
    proofs,
    studies,
)
from tutor.cli.console import remark, showing_compiles
from tutor.cli.help import Command, Group
from tutor.cli.options import with_groups
from tutor.cli.process import INTERRUPTED, plug_closed_streams, stop_on_signals
from tutor.formats.files import cause_of, sparing_inputs
from tutor.support.errors import InputError, Unmet, naming_options
from tutor.support.reporting import handling_remarks

FAILED, BAD_INPUT = 1, 2
EXAMPLES = """\
tutor play coral --watch
tutor explain 'https://puzz.link/p?pentominous/5/5/k0ham0h5k' -o proof.pdf
tutor hint calendar-today"""

app = typer.Typer(
    cls=Group,
    epilog=EXAMPLES,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
PANELS: dict[str, list[Callable[..., None]]] = {
    "Start with these": [play.play, proofs.explain, coaching.hint, generate.generate, pictures.print_],
    "More about one puzzle": [coaching.why, proofs.grade, proofs.check, pictures.tree, pictures.draw],
    "Answers alone": [oracle.solve, oracle.count, oracle.export, catalogue.list_],
    "For a class": [coaching.handout, classroom.results],
    "Every board of a box": [census.census, census.boards],
    "Studies": [studies.classes, studies.twins, studies.rectangles],
    "Heuristics": [
        catalogue.rules,
        heuristics.patterns,
        heuristics.advice,
        heuristics.mine,
        heuristics.compare,
        heuristics.tune,
        heuristics.soak,
    ],
}
for panel, commands in PANELS.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), cls=Command, rich_help_panel=panel)(with_groups(command))
app.add_typer(gerrymander.app, name="gerrymander", rich_help_panel="Studies")


@app.callback(invoke_without_command=True)
def tutor(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Explains tiling puzzles with short proofs that a person can follow. With no command, it opens the app."""
    if version:
        from importlib.metadata import version as installed

        print(f"pentomino-tutor {installed('pentomino-tutor')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.open_app(None)


def main() -> None:
    # Starting threads for linear algebra takes longer than a small proof.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    plug_closed_streams()
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    stop_on_signals()
    sys.exit(execute(sys.argv[1:]))


def execute(words: list[str]) -> int:
    try:
        try:
            with sparing_inputs(), handling_remarks(cache(remark)), showing_compiles(), naming_options():
                app([_unlike_an_option(word) for word in words], prog_name="tutor")
        finally:
            sys.stdout.flush()
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except InputError as error:
        remark(f"tutor: {error}")
        return BAD_INPUT
    except Unmet as error:
        remark(f"tutor: {error}")
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()
        if not isinstance(error, BrokenPipeError):
            remark(f"tutor: cannot write the output: {cause_of(error)}")
        return FAILED
    return 0


def _unlike_an_option(word: str) -> str:
    """A picture may begin with the hole '-'."""
    return word.replace("-", ".") if re.fullmatch(r"-[-#._/ A-Z]*#[-#._/ A-Z]*", word) else word
