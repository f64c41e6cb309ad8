"""`tutor hint` and `tutor handout`."""

from typing import Annotated

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show
from tutor.cli.pictures import Required
from tutor.errors import InputError


def hint(
    puzzle: Annotated[str, Argument(metavar="PUZZLE", help="A puzzle in any form, or a game saved from the app.")],
    level: Annotated[int, Option(min=1, max=3, help="1 where to look, 2 the technique, 3 the full reason.")] = 3,
    move: Annotated[
        list[str] | None, Option(help="A move to make first, such as 'merge a1 a2'; give it once for each.")
    ] = None,
    every: Annotated[bool, Option("--all", help="List every step that is open.")] = False,
    heuristic: shared.Heuristic = "default",
    words: shared.Wording = shared.Words.captions,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Give the lightest next step from a position, or advice where many tilings are left."""
    from rich.text import Text

    from tutor.coaching.coach import Coach
    from tutor.formats.game_files import read_move
    from tutor.formats.loading import puzzle_of
    from tutor.formats.proof_files import fact_data
    from tutor.proof.game import Game, Refused
    from tutor.render.frames import hint_frame
    from tutor.render.panels import way_lines
    from tutor.render.terminal import board_lines
    from tutor.render.transcript import WIDTH

    subject = reading.subject(puzzle)
    game = subject if isinstance(subject, Game) else Game(puzzle_of(subject))
    for typed in move or []:
        try:
            game.play(read_move(typed))
        except Refused as refusal:
            raise InputError(f"'{typed}' cannot be played: {refusal}") from None
    with Status() as status:
        coach = Coach(game.puzzle, heuristic).reporting(status)
        hints = coach.open_steps(game.so_far()) if every else [coach.hint(game.so_far())]
    for found in hints:
        text = " ".join(dict.fromkeys(found.stages[:2])) if level == 2 else found.stages[level - 1]
        caption = found.caption if level == 3 else ""
        if not as_json:
            if caption and found.step and words is shared.Words.captions:
                frame = hint_frame(game.state.known, found.step)
                show([Text(caption), *board_lines(frame.scene), *way_lines(frame.ways, WIDTH), *[Text()] * every])
            else:
                print(text)
            continue
        data: dict[str, object] = {"text": text, "caption": caption or text, "focus": found.focus, "level": level}
        data |= {"marks": found.step.marks} if caption and found.step else {}
        data |= {"tilings_left": found.tilings_left}
        data |= {"rule": found.rule} if level > 1 else {}
        if level > 2 and found.move:
            data["move"] = {"action": found.move.action, "facts": list(map(fact_data, found.move.facts))}
        emit(data)


def handout(
    output: Required,
    names: Annotated[
        list[str] | None, Argument(metavar="[LESSON]...", help="Numbers or names; by default, all.")
    ] = None,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
) -> None:
    """Write the course as a .pdf with answers, or as an .html page whose exercises can be played."""
    from tutor.coaching import handout as printing
    from tutor.coaching.course import lesson_named, lessons
    from tutor.coaching.course_page import course_page
    from tutor.formats.files import ending_of, write_bytes

    playable = ending_of(output, (".pdf", ".html", ".htm")) != ".pdf"
    with Status() as status:
        chosen = list(map(lesson_named, names)) if names else lessons()
        if playable:
            write_bytes(output, course_page(chosen, paper, status))
        else:
            write_bytes(output, printing.handout(chosen, paper, lambda: status("Typesetting")))
