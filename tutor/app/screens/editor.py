"""Draw a board, and see at once whether it has none, one or several tilings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType

from tutor.app.screens.exporting import offer, puzzle_menu
from tutor.app.screens.pane import PaneScreen
from tutor.app.widgets.board_view import ARROWS
from tutor.app.widgets.dialogs import Prompt
from tutor.drawing.scene import STRING_COLOURS, Look, Scene, Tone, walls_round
from tutor.formats.loading import puzzle_of, subject_typed
from tutor.native.cells import MOST_CELLS
from tutor.puzzle.lattice import SQUARE, Cell
from tutor.puzzle.piece_sets import PIECE_SETS
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import as_message, counted, printable
from tutor.support.errors import InputError
from tutor.support.reporting import Report, no_report
from tutor.workshop.draft_sheets import Sheet, keep_sheet, kept_sheet, sheet_of

if TYPE_CHECKING:
    from tutor.workshop.draft_reports import DraftReport

PLAIN = {"up": "minus", "down": "plus,equals_sign", "left": "left_square_bracket", "right": "right_square_bracket"}
KEYS = (
    "Click or drag, or press Space, to add and remove cells. "
    "[ and ] change the width, - and + the height, p the set of pieces, and c chooses among them. "
    "g goes through the genres, such as Pentominous. Then a capital or a digit sets a clue, and x clears one. "
    "w and an arrow, or a click on an edge, gives a wall. u undoes. Paste a puzzle to edit it. Your draft is kept."
)


class EditorScreen(PaneScreen):
    HELP = KEYS
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"go{step}", show=False) for key, step in ARROWS.items()),
        *(Binding(f"shift+{key},{PLAIN[key]}", f"grow{step}", show=False) for key, step in ARROWS.items()),
        Binding("space", "toggle_cell", "Cell", tooltip="Add or remove this cell"),
        Binding("f", "fill", "Fill", tooltip="Fill the whole box, or clear it if it is full"),
        Binding("p", "pieces", "Pieces", tooltip="Use the next set of pieces"),
        Binding("c", "choose", "Choose", show=False, tooltip="Choose the pieces by their letters"),
        Binding("g", "genre", "Genre", tooltip="Make it a puzzle of the next genre, or a plain board again"),
        Binding("w", "wall", "Wall", show=False, tooltip="With an arrow, give a wall on that side, or take it away"),
        Binding("u", "undo", "Undo", show=False, tooltip="Take back the last change"),
        Binding("enter", "open(False)", "Solve", key_display="⏎", tooltip="Solve it yourself"),
        Binding("t", "open(True)", "Proof", tooltip="Step through the tutor's proof"),
        Binding("e", "export", "Save", tooltip="Save it as a puzzle file"),
    ]

    def __init__(self) -> None:
        super().__init__("Board editor")
        self.sheets, self.cursor = [Sheet()], (0, 0)
        self.known: DraftReport | None = None
        self._painting: bool | None = None
        self._is_walling, self._is_kept = False, True

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    @property
    def puzzle(self) -> Puzzle:
        return self.sheet.puzzle

    @property
    def _path(self) -> Path:
        return self.tutor.progress.path.with_name("draft.yaml")

    def on_mount(self) -> None:
        try:
            self.sheets = [kept_sheet(self._path)]
        except InputError as error:
            self._stop_keeping(error)
        self._report_on_it()

    def on_key(self, event: events.Key) -> None:
        genre, self._is_walling = self.sheet.genre, self._is_walling and event.key in ARROWS
        if genre and event.character and event.character in (*genre.alphabet, "x"):
            event.stop()
            event.prevent_default()
            self._change(
                cells=self.sheet.cells | {self.cursor}, clues={**self.sheet.clues, self.cursor: event.character}
            )

    def on_paste(self, event: events.Paste) -> None:
        try:
            sheet = sheet_of(puzzle_of(subject_typed(event.text)))
        except InputError as error:
            self.notify(as_message(error), severity="warning", markup=False)
        else:
            self._adopt(sheet)

    def draw(self) -> None:
        sheet, puzzle = self.sheet, self.puzzle
        clues, cells = puzzle.game.clue_at, set(puzzle.cells)
        looks = {cell: Look(paint=STRING_COLOURS[0] if cell in cells else None) for cell in sheet.places}
        looks |= {cell: looks[cell]._replace(label=clue, is_clue=True) for cell, clue in clues.items()}
        walls = walls_round(SQUARE, puzzle.cells) | {wall for wall in sheet.walls if wall <= cells}
        moves: dict[frozenset[Cell], Tone] = {}
        if self.known:
            scene = self.known.scene
            looks |= {cell: it._replace(paint=it.paint or STRING_COLOURS[0]) for cell, it in scene.looks.items()}
            walls, moves = walls | scene.walls, dict(scene.moves)
        self.show_board(Scene(SQUARE, sheet.box, looks, walls, moves=moves, cursor=self.cursor))
        self.show_suppositions([])

    def show_status(self, text: str) -> None:
        genre = self.sheet.genre
        self.say(
            f"{counted(len(self.puzzle.cells), 'cell')}, {genre.spoken if genre else self.sheet.pieces}", text, KEYS
        )

    def action_go(self, down: int, right: int) -> None:
        (row, column), (rows, columns) = self.cursor, self.sheet.box
        there = max(0, min(row + down, rows - 1)), max(0, min(column + right, columns - 1))
        if self._is_walling:
            self._is_walling = False
            self._toggle_wall(self.cursor, there)
        else:
            self.cursor = there
            self.draw()

    def action_grow(self, down: int, right: int) -> None:
        rows, columns = self.sheet.box[0] + down, self.sheet.box[1] + right
        if 0 < rows * columns <= MOST_CELLS:
            self._change(box=(rows, columns))

    def action_wall(self) -> None:
        self._is_walling = True

    def action_toggle_cell(self) -> None:
        self._change(cells=self.sheet.cells ^ {self.cursor})

    def action_fill(self) -> None:
        self._adopt(self.sheet.filled())

    def action_genre(self) -> None:
        self._adopt(self.sheet.with_next_genre())

    def action_pieces(self) -> None:
        self._adopt(self.sheet.with_next_pieces())

    def action_undo(self) -> None:
        if self.sheets[1:]:
            self.sheets.pop()
            self._adopt(self.sheets.pop())

    def action_choose(self) -> None:
        whole = self.sheet.piece_set

        def chosen(typed: str) -> Callable[[], None]:
            letters = typed.upper() if whole == PIECE_SETS[0] else typed
            make_pool(PoolSpec(pieces := f"{whole}:{letters}".removesuffix(":")))
            return lambda: self._change(pieces=pieces)

        self.app.push_screen(Prompt("The pieces; a letter twice gives two", "".join(self.puzzle.pool.names), chosen))

    def action_open(self, watch: bool) -> None:
        if self.puzzle.cells:
            self.tutor.open(self.puzzle, watch)

    def action_export(self) -> None:
        if self.puzzle.cells:
            offer(self, "my", puzzle_menu(self.puzzle))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if len(target := self.board.under(event)) == 1:
            self.cursor, self._painting = target[0], target[0] not in self.sheet.cells
            self.action_toggle_cell()
        elif len(target) == 2:
            self._toggle_wall(*target)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if len(target := self.board.under(event)) == 1 and self._painting == (target[0] not in self.sheet.cells):
            self.cursor = target[0]
            self.action_toggle_cell()

    def on_mouse_up(self) -> None:
        self._painting = None

    def _toggle_wall(self, one: Cell, other: Cell) -> None:
        if one != other and (wall := frozenset((one, other))) <= self.sheet.cells:
            self._change(walls=self.sheet.walls ^ {wall})

    def _change(self, **changes: Any) -> None:
        self._adopt(replace(self.sheet, **changes))

    def _adopt(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        self.cursor = min(self.cursor[0], sheet.box[0] - 1), min(self.cursor[1], sheet.box[1] - 1)
        try:
            if self._is_kept:
                keep_sheet(sheet, self._path)
        except (InputError, OSError) as error:
            self._stop_keeping(error)
        self._report_on_it()

    def _stop_keeping(self, error: Exception) -> None:
        self._is_kept = False
        self.notify(
            f"This draft will not be kept unless e saves it: {printable(str(error))}.", severity="warning", markup=False
        )

    def _report_on_it(self) -> None:
        self.known = None
        self.draw()
        self.drop_task()
        puzzle = self.puzzle

        if not puzzle.cells:
            self.show_status("Draw a board.")
        elif reason := puzzle.pool.why_unfillable(len(puzzle.cells)):
            self.show_status(f"No tiling, as {reason}.")
        else:
            self.show_status("Counting…")
            self._learn_more(_Reports(puzzle))

    def _learn_more(self, reports: "_Reports") -> None:
        def show(found: "DraftReport | None") -> None:
            if found:
                self.known = found
                self.draw()
                self.show_status("\n".join(found.lines))
                self._learn_more(reports)

        self.ask(reports.next_one, show)


class _Reports:
    """Each is worked out by a task of its own, so that it is shown as soon as it is known."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._report: Report = no_report
        self._every: Iterator[DraftReport] | None = None

    def next_one(self, report: Report) -> "DraftReport | None":
        from tutor.workshop.draft_reports import draft_reports

        self._report = report
        self._every = self._every or draft_reports(self._puzzle, lambda *told, **more: self._report(*told, **more))
        return next(self._every, None)
