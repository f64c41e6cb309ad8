"""The solution tree, fitted to the screen. Choosing a node jumps to its step."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region
from textual.widgets import Footer, Static

from tutor.app.screens.base import TutorScreen
from tutor.app.themes import inks_of
from tutor.app.widgets.board_view import BoardView
from tutor.app.widgets.lines import Lines
from tutor.documents.tree_text import TreeText, capacity, details_for, fits
from tutor.drawing.backends.terminal.board import extent
from tutor.drawing.backends.terminal.panels import Room
from tutor.drawing.backends.terminal.stencils import USUAL
from tutor.story.frames import Frame
from tutor.story.narrative import Story
from tutor.story.tree import FEWEST_NODES, Node, Tree, proof_tree
from tutor.teaching.watching import Stop

MOST_NODES = 160
FEWEST_WITH_BOARDS = 10  # If fewer fit, the nodes have just their titles, and the chosen one's board is beside them.
BARS = 3  # lines: the title, the chosen node's words and the footer


class TreeScreen(TutorScreen):
    HELP = (
        "The nodes run from left to right, and on in the next row. Each is a position, under the move that leads to "
        "it. The heavy line leads to the solution, and a supposition drops from it to a dead end. The arrows choose a "
        "node, or click one."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "go(-1, 0)", show=False),
        Binding("down", "go(1, 0)", show=False),
        Binding("left", "go(0, -1)", show=False),
        Binding("right", "go(0, 1)", show=False),
        Binding("enter", "choose", "Go to step", key_display="⏎", tooltip="Go to this node's step"),
        Binding("plus,equals_sign", "budget(2)", "More nodes", key_display="+", tooltip="Unfold more of the tree"),
        Binding("minus", "budget(0.5)", "Fewer", tooltip="Fold more of the tree"),
    ]

    def __init__(self, story: Story, stop: Stop, jump: Callable[[Frame], None]) -> None:
        super().__init__()
        self.story, self.jump, self.zoom = story, jump, 1.0
        self._number = (
            stop.picture.number if stop.picture else 0 if stop.frames[0].kind == "start" else len(story.pictures)
        )
        self._frame = stop.frames[0]
        self.cards, self.board = Lines("tree"), BoardView()
        self.drawn: TreeText | None = None
        self.chosen: Node | None = None

    def compose(self) -> ComposeResult:
        yield Static(classes="title", markup=False)
        yield Horizontal(VerticalScroll(self.cards, can_focus=False), self.board)
        yield Static(id="node", markup=False)
        yield Footer(compact=True, show_command_palette=False)

    def on_resize(self) -> None:
        self.redraw()

    def show_status(self, text: str) -> None:
        self.query_one(".title", Static).update(text)

    def action_budget(self, factor: float) -> None:
        if self.drawn and (len(self.drawn.tree.nodes) > FEWEST_NODES if factor < 1 else self.drawn.tree.remark):
            self.zoom *= factor
            self.redraw()

    def redraw(self) -> None:
        room = Room(self.app.size.width - 2, self.app.size.height - BARS, inks_of(self.app))

        def show(drawn: TreeText) -> None:
            self.drawn, self.board.display = drawn, not drawn.detail
            self.board.styles.width = self._preview_width(room)
            self.show_status(f"{drawn.tree.title}. {drawn.tree.remark}" if drawn.tree.remark else drawn.tree.title)
            self._choose(self._nearest(drawn.tree))

        self.ask(lambda _: self._fitted(room), show, kernels=False)

    def _preview_width(self, room: Room) -> int:
        scene = self.story.start.scene
        return min(room.width // 2, max(room.width // 3, extent(scene, USUAL[scene.lattice])[0] + 1))

    def _fitted(self, room: Room) -> TreeText:
        """With the largest boards at which all of it fits. Failing that it is folded, with the smallest."""
        whole, scene = proof_tree(self.story, MOST_NODES), self.story.start.scene
        details = details_for(scene)
        detail = next((it for it in details if fits(whole, it, room)), details[-1])
        if not fits(whole, detail, room) and capacity(scene, detail, room) < FEWEST_WITH_BOARDS:
            detail, room = False, room._replace(width=room.width - self._preview_width(room))
        budgets = range(min(len(whole.nodes), capacity(scene, detail, room)), FEWEST_NODES, -1)
        most = next((it for it in budgets if fits(proof_tree(self.story, it), detail, room)), FEWEST_NODES)
        return TreeText(
            proof_tree(self.story, max(FEWEST_NODES, min(MOST_NODES, round(most * self.zoom)))), detail, room
        )

    def _nearest(self, tree: Tree) -> Node:
        """The one that tells the frame, or else the first that reaches its picture."""
        frame = self._frame
        telling = (
            it for it in tree.nodes if any((at.step, at.frame.kind) == (frame.step, frame.kind) for at in it.leg)
        )
        return next(telling, None) or next((it for it in tree.nodes if it.pictures[1] >= self._number), tree.nodes[-1])

    def action_go(self, down: int, right: int) -> None:
        if self.drawn and self.chosen:
            nodes = self.drawn.tree.nodes
            at = nodes.index(self.chosen) + right + down * len(self.drawn.rows[0])
            self._choose(nodes[max(0, min(at, len(nodes) - 1))], is_by_player=True)

    def action_choose(self) -> None:
        self.app.pop_screen()
        self.jump(self._frame)

    def on_click(self, event: events.Click) -> None:
        inside = self.query_one(VerticalScroll).scrollable_content_region.contains_point(event.screen_offset)
        for node, box in self.drawn.boxes.items() if self.drawn and inside else ():
            if Region(*box).contains_point(event.screen_offset - self.cards.region.offset):
                self._choose(node, is_by_player=True)
                self.action_choose()

    def _choose(self, node: Node, is_by_player: bool = False) -> None:
        assert self.drawn
        self.chosen = node
        if is_by_player:
            self._number, self._frame = node.pictures[0], node.first
        self.cards.show(self.drawn.lines(node))
        if self.board.display:
            self.board.show(node.scene)
        words = [part for part in (node.move or "The puzzle", node.caption) if part]
        self.query_one("#node", Static).update(". ".join(words) + ".")
        region = Region(*self.drawn.boxes[node])
        self.call_after_refresh(self.query_one(VerticalScroll).scroll_to_region, region, animate=False)
