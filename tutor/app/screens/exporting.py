"""The app's export menus. They call the same writers as the commands."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.dialogs import Choice, save_as
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Scene
from tutor.formats.files import write_bytes
from tutor.formats.game_files import game_json
from tutor.formats.puzzle_files import puzzle_text
from tutor.formats.pzprv3 import pzprv3_text
from tutor.genres.genre import Genre
from tutor.proof.game import Game
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import Report, about

Writer = Callable[[Report], bytes]
Menu = dict[tuple[str, str], Writer]  # by what it is, and its file's ending


def export_game(screen: TutorScreen, game: Game) -> None:
    known, text = game.state.known, f"{game_json(game)}\n"
    own: Menu = {("Game, to go on with or ask 'tutor hint' about", ".json"): lambda _: text.encode()}
    if isinstance(game.puzzle.game, Genre) and game.puzzle.game.pzpr_name:
        position = pzprv3_text(game)
        own["Position, to open on puzz.link", ".txt"] = lambda _: position.encode()
    pictures = _pictures(game.puzzle, position_scene(known))
    offer(screen, game.puzzle.heading, ({} if game.state.given else own) | _of_puzzle(game.puzzle, None) | pictures)


def export_proof(screen: TutorScreen, proof: Proof, scene: Scene) -> None:
    from tutor.documents.exports import FORMS, transcript_file
    from tutor.documents.tree_files import tree_file
    from tutor.drawing.backends.graphs import GRAPH_ENDINGS
    from tutor.story.narrative import Story
    from tutor.story.tree import proof_tree

    def transcript(form: str, report: Report) -> bytes:
        return transcript_file([Story(proof, report=report)], form)

    def tree(ending: str, report: Report) -> bytes:
        return tree_file(proof_tree(Story(proof, report=report)), ending, about(report, "Drawing"))

    endings = {form: ending for ending, form in reversed(FORMS.items())}
    menu: Menu = {
        (f"Transcript as {form}", ending): partial(transcript, form) for form, ending in sorted(endings.items())
    }
    menu |= {("Tree", ending): partial(tree, ending) for ending in GRAPH_ENDINGS if ending != ".gv"}
    offer(screen, proof.puzzle.heading, menu | _of_puzzle(proof.puzzle, proof) | _pictures(proof.puzzle, scene))


def offer(screen: TutorScreen, name: str, menu: Menu) -> None:
    def write(writer: Writer, path: Path) -> None:
        def done(_: None) -> None:
            screen.show_status(f"Saved as {path}.")

        screen.ask(lambda report: write_bytes(path, writer(report)), done, kernels=False)

    def chosen(at: int) -> None:
        (what, ending), writer = list(menu.items())[at]
        stem = "-".join(re.findall(r"\w+", f"{name[:40]} {what.split()[0]}".lower()))
        screen.app.push_screen(save_as(stem + ending, partial(write, writer)))

    if len(menu) == 1:
        chosen(0)
    else:
        screen.app.push_screen(Choice("Export", [f"{ending:6}{what}" for what, ending in menu], chosen))


def puzzle_menu(puzzle: Puzzle) -> Menu:
    return {("Puzzle", ".yaml"): lambda _: puzzle_text(puzzle).encode()}


def _of_puzzle(puzzle: Puzzle, proof: Proof | None) -> Menu:
    from tutor.documents.booklet import booklet
    from tutor.documents.worksheets import Layout, arrange, worksheets

    def worksheet(report: Report) -> bytes:
        page = arrange([puzzle], Layout())
        return worksheets([puzzle], [proof] if proof else [], Layout(), page, about(report, "Typesetting"))

    menu = puzzle_menu(puzzle) | {("Worksheet" + (", with hints and the answer" if proof else ""), ".pdf"): worksheet}
    if proof:
        menu["Playable page", ".html"] = lambda report: booklet([proof], Layout(), arrange([puzzle], Layout()), report)
    return menu


def _pictures(puzzle: Puzzle, scene: Scene) -> Menu:
    from tutor.documents.sheets import SHEET_ENDINGS, sheet_file

    def picture(ending: str, report: Report) -> bytes:
        return sheet_file(puzzle.title, [scene], ending, about(report, "Drawing"))

    return {("Picture of this position", ending): partial(picture, ending) for ending in SHEET_ENDINGS}
