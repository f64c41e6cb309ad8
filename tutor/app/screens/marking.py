"""A board to mark, by keyboard and by mouse."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from tutor.app.screens.pane import PaneScreen
from tutor.app.widgets.board_view import ARROWS
from tutor.drawing.backends.terminal.panels import MOST_SKETCHES, Block, Room, orientation_lines, tray_lines
from tutor.drawing.marking import with_moves, with_tentative
from tutor.drawing.positions import Groups, position_scene, regrouped, tray_of, tray_to_show
from tutor.drawing.scene import Look, Scene, piece_colour
from tutor.proof.game import BROUGHT, Game, Move, Refused, cases_at
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Step
from tutor.puzzle.lattice import HEXAGONAL, Cell, cell_name
from tutor.story.frames import hint_frame
from tutor.story.tallies import tally_lines
from tutor.support.bits import members
from tutor.support.english import sentence
from tutor.teaching.hand import Hand, erasing, joining, walling
from tutor.teaching.sitting import Sitting
from tutor.teaching.sitting_words import suppositions_of

# A hexagon's other two neighbours.
SLANTS = {"home": (-1, 1), "end": (1, -1)}
PLAIN_SLANTS = {"9": SLANTS["home"], "1": SLANTS["end"]}  # as they lie on a number pad
RIGHT_BUTTON = 3
GHOST = -1  # the group of the piece in hand


class MarkingScreen(PaneScreen):
    HAS_KEY, TRAY_SHARE = True, 3
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"go{step}", show=False) for key, step in (ARROWS | SLANTS | PLAIN_SLANTS).items()),
        *(Binding(f"shift+{key}", f"mark('join', {d}, {r})", show=False) for key, (d, r) in (ARROWS | SLANTS).items()),
        *(Binding(f"ctrl+{key}", f"mark('wall', {d}, {r})", show=False) for key, (d, r) in (ARROWS | SLANTS).items()),
        Binding(
            "space,j", "ready('join')", "Join", key_display="j", tooltip="Join: then an arrow. Or Shift+arrow, or drag"
        ),
        Binding("w", "ready('wall')", "Wall", tooltip="Wall: then an arrow. Or Ctrl+arrow, or click an edge"),
        Binding(
            "J",
            "reach('join')",
            "Join from afar",
            show=False,
            tooltip="Join cells that do not touch: J on each. Or Ctrl+click the second",
        ),
        Binding(
            "W",
            "reach('wall')",
            "Part from afar",
            show=False,
            tooltip="Note that two cells lie in different pieces: W on each",
        ),
        Binding("p", "ready('piece')", "Piece", tooltip="Take up a piece: then its letter, or Space. Or click one"),
        Binding("r", "turn(False)", "Turn", show=False, tooltip="Turn the piece in hand. Or roll the wheel"),
        Binding("f", "turn(True)", "Flip", show=False, tooltip="Flip the piece in hand. Or right-click"),
        Binding("enter", "confirm", "Place", show=False, tooltip="Place the piece in hand. Or click"),
        Binding("i", "name_piece", "Is", show=False, tooltip="Note that this string is the piece in hand"),
        Binding(
            "I", "name_piece(False)", "Is not", show=False, tooltip="Note that this string is not the piece in hand"
        ),
        Binding("x,delete", "erase", "Erase", show=False, tooltip="Erase the marks on this string. Or right-click"),
        Binding("s", "suppose", "Suppose", tooltip="Make the next move a supposition"),
        Binding("C", "cases", "Cases", show=False, tooltip="Take this string's two to four ways in turn, as cases"),
        Binding(
            "o",
            "next_case",
            "Otherwise",
            show=False,
            tooltip="Go on to the other case; after the last, keep what they share",
        ),
        Binding("b", "abandon", "Abandon", show=False, tooltip="Leave the supposition, and keep nothing"),
        Binding("u,ctrl+z", "rewind(-1)", "Undo", key_display="u", tooltip="Undo"),
        Binding("y,ctrl+y", "rewind(1)", "Redo", show=False, tooltip="Redo"),
    ]

    def __init__(self, heading: str, sitting: Sitting) -> None:
        super().__init__(heading)
        self.sitting = sitting
        self.begin()

    @property
    def game(self) -> Game:
        return self.sitting.game

    def begin(self) -> None:
        self.hand = Hand(self.game.puzzle)
        self.groups: Groups = {}
        self._drag: list[Cell] = []
        self._is_carrying = False  # The button went down on the piece in hand, and is still down.
        self.clear_marks()

    def clear_marks(self) -> None:
        self.lit: tuple[str, ...] = ()
        self.lights_strings = True
        self.areas: dict[Cell, int] = {}  # the size of each, on one of its cells
        self.pictured: tuple[Knowledge, Step] | None = None  # the step that a caption speaks of, and where
        self.readied, self.supposing = "", False
        self._anchor: Cell | None = None

    def attempt(self, gesture: Callable[[], Move]) -> bool:
        def meant() -> Move:
            move = gesture()
            return move._replace(action="suppose") if self.supposing and move.action == "state" else move

        self.readied = ""
        return self.sitting.attempt(meant)

    def draw(self) -> None:
        state, puzzle = self.game.state, self.game.puzzle
        known = state.tiling or state.known
        self.groups = regrouped(self.groups, known)
        lit = known.index.cells(set(self.lit) - set(known.index.homes))
        lit = union(known.string[cell] for cell in members(lit)) if self.lights_strings else lit
        scene = (
            hint_frame(*self.pictured, self.groups).scene if self.pictured else position_scene(known, self.groups, lit)
        )
        self.show_board(
            self._with_hand(scene if self.pictured and self.pictured[0] != known else self._with_tones(scene))
        )
        if score := tally_lines(known, self.groups):
            self.show_below(list(map(Text, score)))
        else:
            self.show_tray(puzzle.pool, tray_to_show(known), self.hand.piece.name if self.hand.piece else None)
        self.show_suppositions(suppositions_of(state))
        asked = f"{self.readied}: which {'letter' if self.readied == 'piece' else 'way'}?" if self.readied else ""
        modes = ", ".join(filter(None, ["supposing next" if self.supposing else "", asked]))
        self.words_pane.border_subtitle = modes or f"move {self.game.at}"

    def shapes(self, room: Room) -> Block:
        """For the pane of words, if the tray has no room for them."""
        if any(len(tray.lines) > 1 for tray in self.trays) or not self.game.puzzle.game.has_named_pieces:
            return []
        tray = tray_to_show(self.game.state.known)[:MOST_SKETCHES]
        return [Text(), *tray_lines(self.game.puzzle.pool, tray, None, room.width, False)]

    def _with_tones(self, scene: Scene) -> Scene:
        """What the tutor has just played stands out, and so does what a dead end has shown."""
        game = self.game
        last = game.moves[game.at - 1] if game.at and not (self.pictured or game.state.tiling) else None
        if last and (last.helped not in ("", BROUGHT) or last.action in ("refute", "next")) and not game.state.supposed:
            before, (_, claims) = game.states[game.at - 1].levels[0].known, game.so_far().claims(game.at - 1)
            scene = with_moves(scene, before, claims, "concluded")
        return with_tentative(scene, game.state)

    def _with_hand(self, scene: Scene) -> Scene:
        looks = scene.looks | {cell: scene.looks[cell]._replace(area=area) for cell, area in self.areas.items()}
        looks |= {cell: looks[cell]._replace(lit=True) for cell in [*self._drag, self._anchor] if cell}
        if self.hand.piece:
            cells, colour = self.hand.ghost(), piece_colour(self.game.puzzle.pool, self.hand.piece.name)
            blocked = frozenset(cell for cell in cells if cell not in looks or looks[cell].is_finished)
            looks |= {
                cell: looks.get(cell, Look())._replace(group=GHOST, paint=colour, shaded=1, is_finished=False)
                for cell in cells
            }
            scene = replace(scene, crossed=scene.crossed | blocked)
        return replace(scene, looks=looks, cursor=self.hand.cursor)

    def action_go(self, down: int, right: int) -> None:
        if self.readied:
            self.action_mark(self.readied, down, right)
        elif not (down and right) or self.game.puzzle.lattice is HEXAGONAL:
            self.hand.travel(down, right)
            self.draw()

    def action_ready(self, mark: str) -> None:
        if mark == "piece" and not self.game.puzzle.game.has_named_pieces:
            return
        self.readied = "" if self.readied == mark else mark
        if mark != "piece":
            self.hand.pick(None)
        self.draw()
        if self.readied == "piece":
            self.say("Which piece?", "Type its letter. Space takes the next piece.", pictures=self.shapes)

    def action_mark(self, mark: str, down: int, right: int) -> None:
        def gesture() -> Move:
            here, there = self.hand.cursor, self.hand.neighbour(down, right)
            if mark == "wall":
                return walling(self.game.state, here, there)
            self.hand.cursor = there
            return joining([here, there])

        self.attempt(gesture)

    def action_reach(self, mark: str) -> None:
        anchor, here = self._anchor, self.hand.cursor
        self._anchor = None if anchor else here
        self.draw()
        if not anchor:
            self.say("From afar", f"Move to the other cell, and press {mark[0].upper()} again.")
        elif anchor != here:
            self.attempt(lambda: joining([anchor, here]) if mark == "join" else walling(self.game.state, anchor, here))

    def on_key(self, event: events.Key) -> None:
        """After p, a letter names a piece, whatever else its key does."""
        if self.readied != "piece" or event.key == "escape":
            return
        self.readied = ""
        if event.is_printable and event.character:
            event.stop()
            event.prevent_default()
            pool, tray = self.game.puzzle.pool, tray_of(self.game.state.known)
            left = [piece for piece, entry in zip(pool.pieces, tray, strict=True) if entry.left != 0]
            try:
                self.hand.pick_by(event.character, left)
            except Refused as refusal:
                self.draw()
                self.say("Not possible", f"{sentence(str(refusal))}.")
            else:
                self._taken_up()

    def _taken_up(self) -> None:
        assert self.hand.piece
        name = self.hand.piece.name
        self.readied = ""
        self.draw()
        self.say(
            f"The {name} is in hand",
            "Click how it should lie, and then where. Or r turns it, f flips it, and Enter places it.",
            Text(f"Esc puts it down. i notes that the cursor's string is the {name}, and I that it is not.", "dim"),
            pictures=self._orientations,
        )

    def _orientations(self, room: Room) -> Block:
        piece = self.hand.piece
        return orientation_lines(self.game.puzzle.pool, piece, self.hand.shape, room) if piece else []

    def action_turn(self, flip: bool) -> None:
        self.hand.turn(self.game.puzzle.lattice.turns if flip else 1)
        self.redraw()

    def action_confirm(self) -> None:
        if self.hand.piece:
            self._use_piece(self.hand.placing)

    def action_name_piece(self, is_so: bool = True) -> None:
        self._use_piece(lambda: self.hand.naming(is_so))

    def _use_piece(self, gesture: Callable[[], Move]) -> None:
        if self.attempt(gesture):
            self.hand.pick(None)
            self.draw()

    def action_erase(self) -> None:
        self.attempt(lambda: erasing(self.game.state, self.hand.cursor))

    def action_suppose(self) -> None:
        self.supposing = not self.supposing
        self.draw()
        if self.supposing:
            self.say(
                "Suppose",
                "Make one join, wall or placement. Then work on, and at a dead end press d to keep the opposite.",
                "With no dead end, o tries the opposite too, and o again keeps what the two share.",
            )

    def action_cases(self) -> None:
        self.attempt(lambda: cases_at(self.game.state.known, cell_name(self.hand.cursor)))

    def action_next_case(self) -> None:
        self.attempt(lambda: Move("next"))

    def action_abandon(self) -> None:
        self.attempt(lambda: Move("abandon"))

    def action_rewind(self, direction: int) -> None:
        self.sitting.go_to(self.game.at + direction)

    def action_back(self) -> None:
        if not (self.hand.piece or self.readied or self.supposing or self._anchor):
            super().action_back()
            return
        self.hand.pick(None)
        self.readied, self.supposing, self._anchor = "", False, None
        self.retell()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        target, self._drag, self._is_carrying = self.board.under(event), [], False
        if name := event.style.meta.get("piece"):
            self.hand.pick(self.game.puzzle.pool.pieces[self.game.puzzle.pool.names.index(name)])
            self._is_carrying = True
            self._taken_up()
        elif (way := event.style.meta.get("orientation")) is not None and self.hand.piece:
            self.hand.shape, self._is_carrying = self.hand.piece.orientations[way], True
            self.redraw()
        elif len(target) == 2 and not self.hand.piece:
            self.attempt(lambda: walling(self.game.state, *target))
        elif len(target) == 1 and (event.ctrl or event.shift or self._anchor):
            self._anchor, self.hand.cursor = self._anchor or self.hand.cursor, target[0]
            self.action_reach("join")
        elif target:
            self.hand.cursor = target[0] if len(target) == 1 else self.hand.cursor
            if event.button == RIGHT_BUTTON:
                self.action_turn(True) if self.hand.piece else self.action_erase()
            elif self.hand.piece:
                self._use_piece(self.hand.placing)
            else:
                self._drag = [target[0]]
                self.draw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self.board.under(event)
        if len(target) != 1 or target[0] == self.hand.cursor or not (self.hand.piece or self._drag):
            return
        if self._drag and target[0] not in self.game.puzzle.lattice.neighbours(self._drag[-1]):
            return
        self.hand.cursor = target[0]
        self._drag += [target[0]] if self._drag else []
        self.draw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        (path, self._drag), (was_carrying, self._is_carrying) = (self._drag, []), (self._is_carrying, False)
        if was_carrying and self.hand.piece and self.board.under(event):
            self._use_piece(self.hand.placing)
        elif len(path) > 1:
            self.attempt(lambda: joining(path))
        elif path and (lifting := self.hand.lift(self.game.state)):
            self._taken_up() if self.attempt(lambda: lifting) else self.hand.pick(None)
        elif path:
            self.draw()

    def on_mouse_scroll_down(self) -> None:
        self._roll(1)

    def on_mouse_scroll_up(self) -> None:
        self._roll(self.game.puzzle.lattice.turns - 1)

    def _roll(self, turns: int) -> None:
        if self.hand.piece:
            self.hand.turn(turns)
            self.redraw()
