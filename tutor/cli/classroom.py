"""`tutor results`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show, show_table
from tutor.support.errors import InputError

MARKS = {True: "✓", False: "·"}


def results(
    files: Annotated[list[Path], Argument(metavar="FILE|FOLDER...", help="Hand-ins, or text with their codes in it.")],
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="A .csv or .html file.")] = None,
    as_json: shared.Json = False,
) -> None:
    """Replay what pupils handed in from a booklet or the course, and show who got stuck where."""
    from tutor.drawing.backends.terminal.board import board_lines
    from tutor.teaching.results import COLUMNS

    with Status() as status:
        found = api.results(files, output, progress=status)
    for line in found.skipped:
        remark(f"Skipped {line}")
    if not found.names:
        raise InputError("there is no hand-in to read")
    for attempt in found.attempts if as_json else ():
        emit({key: getattr(attempt, key) for key in COLUMNS})
    if as_json or output:
        return
    marks = [
        [name, *(MARKS[it.solved] if it and it.is_begun else "" for it in found.row(name))] for name in found.names
    ]
    show_table([["pupil", *(str(number) for number, _ in enumerate(found.work, 1))], *marks])
    print("✓ done, · begun\n")
    for number, work in enumerate(found.work, 1):
        rows = [[it.name, it.summary, it.first_mistake or ""] for it in work.attempts]
        print(f"{number}. {work.title}. {work.outcome}\n")
        show_table([["pupil", "result", "first mistake"], *rows])
        for it in (it for it in work.attempts if it.stuck_on):
            print(f"\n{it.name}: {it.stuck_on}")
            show(board_lines(it.stuck.scene) if it.stuck and it.stuck.scene else ())
        if work.scene:
            print("\nHow many pupils' first mistakes touched each cell:")
            show(board_lines(work.scene))
        print("\n".join(filter(None, [*work.commonest_mistakes, work.advice])), end="\n\n")
