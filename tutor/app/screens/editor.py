"""Draw a board, and see at once whether it has none, one or several tilings."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.binding import Binding, BindingType

from tutor.app.screens.exporting import offer, puzzle_menu
from tutor.app.screens.pane import PaneScreen
from tutor.app.widgets.board_view import ARROWS
from tutor.app.widgets.dialogs import Prompt
from tutor.drawing.scene import STRING_COLOURS, Look, Scene
from tutor.genres import GENRES
from tutor.genres.genre import Genre
from tutor.native.cells import MOST_CELLS
from tutor.puzzle.lattice import SQUARE, Cell
from tutor.puzzle.piece_sets import PIECE_SETS
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import counted
from tutor.support.reporting import Report, no_report

if TYPE_CHECKING:
    from tutor.workshop.draft_reports import DraftReport

PLAIN = {"up": "minus", "down": "plus,equals_sign", "left": "left_square_bracket", "right": "right_square_bracket"}
KEYS = (
    "Click or drag, or press Space, to add and remove cells. "
    "[ and ] change the width, - and + the height, p the set of pieces, and c chooses among them. "
    "g goes through the genres, such as Pentominous. Then a capital or a digit sets a clue, and x clears one."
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
        Binding("enter", "open(False)", "Solve", key_display="⏎", tooltip="Solve it yourself"),
        Binding("t", "open(True)", "Proof", tooltip="Step through the tutor's proof"),
        Binding("e", "export", "Save", tooltip="Save it as a puzzle file"),
    ]

    def __init__(self) -> None:
        super().__init__("Board editor")
        self.box, self.cursor, self.set_number, self.pieces = (7, 8), (0, 0), 0, PIECE_SETS[0]
        self.cells: set[Cell] = set()
        self._painting: bool | None = None
        self.genre: type[Genre] | None = None
        self.clues: dict[Cell, str] = {}
        self.known: DraftReport | None = None

    @property
    def places(self) -> list[Cell]:
        return SQUARE.parallelogram(*self.box)

    @property
    def puzzle(self) -> Puzzle:
        cells = tuple(sorted(self.cells & set(self.places)))
        if not self.genre:
            return Puzzle(cells, self.box, make_pool(PoolSpec(self.pieces)))
        clues = {cell: self.clues[cell] for cell in cells if self.clues.get(cell, "?") in self.genre.alphabet}
        return self.genre.puzzle(cells, self.box, clues)

    def action_genre(self) -> None:
        genres = [None, *GENRES.values()]
        self.genre = genres[(genres.index(self.genre) + 1) % len(genres)]
        self._changed()

    def on_key(self, event: events.Key) -> None:
        if self.genre and event.character and event.character in (*self.genre.alphabet, "x"):
            event.stop()
            event.prevent_default()
            self.cells.add(self.cursor)
            self.clues[self.cursor] = event.character
            self._changed()

    def on_mount(self) -> None:
        self._changed()

    def draw(self) -> None:
        lattice, clues = self.puzzle.lattice, self.puzzle.game.clue_at
        looks = {cell: Look(paint=STRING_COLOURS[0] if cell in self.cells else None) for cell in self.places}
        looks |= {cell: looks[cell]._replace(label=clue, is_clue=True) for cell, clue in clues.items()}
        walls = {
            frozenset((cell, near))
            for cell in self.cells
            for near in lattice.neighbours(cell)
            if near not in self.cells
        }
        if self.known:
            scene = self.known.scene
            looks |= {cell: it._replace(paint=it.paint or STRING_COLOURS[0]) for cell, it in scene.looks.items()}
            walls |= scene.walls
        self.show_board(Scene(lattice, self.box, looks, frozenset(walls), cursor=self.cursor))
        self.show_suppositions([])

    def show_status(self, text: str) -> None:
        self.say(
            f"{counted(len(self.puzzle.cells), 'cell')}, {self.genre.spoken if self.genre else self.pieces}", text, KEYS
        )

    def action_go(self, down: int, right: int) -> None:
        row, column = self.cursor
        self.cursor = max(0, min(row + down, self.box[0] - 1)), max(0, min(column + right, self.box[1] - 1))
        self.draw()

    def action_grow(self, down: int, right: int) -> None:
        rows, columns = self.box[0] + down, self.box[1] + right
        if 0 < rows * columns <= MOST_CELLS:
            self.box = rows, columns
            self.action_go(0, 0)
            self._changed()

    def action_toggle_cell(self) -> None:
        self.cells ^= {self.cursor}
        self._changed()

    def action_fill(self) -> None:
        self.cells = set() if self.cells >= set(self.places) else set(self.places)
        self._changed()

    def action_pieces(self) -> None:
        self.set_number = (self.set_number + 1) % len(PIECE_SETS)
        self._use(PIECE_SETS[self.set_number])

    def action_choose(self) -> None:
        whole = PIECE_SETS[self.set_number]

        def chosen(typed: str) -> Callable[[], None]:
            letters = typed.upper() if whole == PIECE_SETS[0] else typed
            make_pool(PoolSpec(pieces := f"{whole}:{letters}".removesuffix(":")))
            return lambda: self._use(pieces)

        self.app.push_screen(Prompt("The pieces; a letter twice gives two", "".join(self.puzzle.pool.names), chosen))

    def _use(self, pieces: str) -> None:
        self.pieces = pieces
        self._changed()

    def action_open(self, watch: bool) -> None:
        if self.puzzle.cells:
            self.tutor.open(self.puzzle, watch)

    def action_export(self) -> None:
        if self.puzzle.cells:
            offer(self, "my", puzzle_menu(self.puzzle))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if len(target := self.board.under(event)) == 1:
            self.cursor, self._painting = target[0], target[0] not in self.cells
            self.action_toggle_cell()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if len(target := self.board.under(event)) == 1 and self._painting == (target[0] not in self.cells):
            self.cursor = target[0]
            self.action_toggle_cell()

    def on_mouse_up(self) -> None:
        self._painting = None

    def _changed(self) -> None:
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
