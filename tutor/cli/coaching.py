"""`tutor hint`, `tutor why` and `tutor handout`."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show
from tutor.cli.pictures import Required
from tutor.cli.telling import Detail, Format, Telling
from tutor.support.english import counted, sentence
from tutor.support.errors import InputError

LONGEST_REFUTATION = 30  # steps that are printed unasked


def hint(
    puzzle: Annotated[
        str,
        Argument(metavar="PUZZLE", help="A puzzle in any form, or a position saved by the app, pzprjs or Palisade."),
    ],
    level: Annotated[int, Option(help="1 where to look, 2 the technique, 3 the full reason.")] = 3,
    move: shared.Moves = None,
    every: Annotated[bool, Option("--all", help="List every step that is open.")] = False,
    idea: Annotated[bool, Option("--idea", help="Play the routine moves first, and hint at the next idea.")] = False,
    heuristic: shared.Heuristic = "default",
    words: shared.Wording = shared.Words.captions,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Give the next step from a position, or advice where many tilings are left."""
    from rich.text import Text

    from tutor.documents.text_panels import beside_lines
    from tutor.documents.transcript import WIDTH
    from tutor.drawing.backends.terminal.board import board_lines
    from tutor.drawing.backends.terminal.panels import Room

    if idea and every:
        raise InputError("--idea gives one hint, so it does not go with --all")
    subject = reading.subject(puzzle)
    with Status() as status:
        terms: dict[str, Any] = {"level": level, "heuristic": heuristic, "progress": status}
        hints = api.open_steps(subject, move, **terms) if every else [api.hint(subject, move, idea=idea, **terms)]
    for found in hints:
        if idea and not as_json and found.routine_scene:
            missed = f"{sentence(counted(found.routine_moves, 'routine move'))} came first:"
            show([Text(missed), *board_lines(found.routine_scene, WIDTH), Text()])
        if as_json:
            given = {
                key: getattr(found, key)
                for key in ("marks", "rule", "move", "routine")
                if getattr(found, key) is not None
            }
            emit({key: getattr(found, key) for key in ("text", "caption", "focus", "level", "tilings_left")} | given)
        elif (frame := found.frame) and words is shared.Words.captions:
            show(
                [
                    Text(found.caption),
                    *board_lines(frame.view, WIDTH),
                    *beside_lines(frame, Room(WIDTH)),
                    *[Text()] * every,
                ]
            )
        else:
            print(found.text)


def why(
    puzzle: Annotated[
        str, Argument(metavar="PUZZLE", help="A puzzle in any form, with any pieces laid, or a saved game.")
    ],
    move: shared.Moves = None,
    heuristic: shared.Heuristic = "default",
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    telling: Telling,
    reading: shared.ReadingOptions,
) -> None:
    """Say whether the last move can be finished, in how many ways, and if not, why."""
    form, subject = telling.format_for(False), reading.subject(puzzle)
    with Status() as status:
        found = api.why(subject, move, heuristic=heuristic, threads=threads, progress=status)
    proof = found.refutation
    if as_json:
        refutation = proof and json.loads(api.proof_json(proof))
        emit(
            {
                "possible": found.possible,
                "tilings_left": found.tilings_left,
                "text": found.text,
                "refutation": refutation,
            }
        )
    elif proof and form is not Format.text and not telling.output:
        remark(found.text)
    else:
        print(found.text + ("\n" if proof and not telling.output else ""), flush=True)
    if not proof and telling.output:
        remark(f"There is no refutation, so {telling.output} is not written.")
    if proof and (telling.output or not as_json):
        is_long = len(list(proof.walk())) > LONGEST_REFUTATION and telling == Telling()
        (telling._replace(detail=Detail.outline) if is_long else telling).tell([proof], 1, form)
        if is_long:
            remark("That is an outline. --format text gives all of it, and -o FILE.html a page to step through.")
        if form is Format.text and not telling.output:
            remark(found.text)  # By now the first line has scrolled away.


def handout(
    output: Required,
    names: Annotated[
        list[str] | None, Argument(metavar="[LESSON]...", help="Numbers or names; by default, all.")
    ] = None,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
) -> None:
    """Write the course as a .pdf with answers, or as an .html page whose exercises can be played."""
    with Status() as status:
        api.handout(output, status, names, paper)
