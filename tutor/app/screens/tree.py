"""The solution tree. Choosing a node jumps to its step."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.geometry import Region
from textual.widgets import Footer, Static

from tutor.app.screens.base import TutorScreen
from tutor.documents.tree_text import TreeText
from tutor.proof.model import Proof
from tutor.story.frames import Frame
from tutor.story.narrative import Story
from tutor.story.tree import DEFAULT_NODES, FEWEST_NODES, Node, proof_tree

MOST_NODES = 160


class TreeScreen(TutorScreen):
    HELP = (
        "Each small board is a position, under the move that leads to it. The heavy line leads to the solution. "
        "The arrows choose a node, or click one."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "up", show=False),
        Binding("down", "down", show=False),
        Binding("left", "across(-1)", show=False),
        Binding("right", "across(1)", show=False),
        Binding("enter", "choose", "Go to step", tooltip="Go to this node's step"),
        Binding("plus,equals_sign", "budget(2)", "More nodes", key_display="+", tooltip="Unfold more of the tree"),
        Binding("minus", "budget(0.5)", "Fewer", tooltip="Fold more of the tree"),
    ]

    def __init__(self, proof: Proof, frames: list[Frame], at: int, jump: Callable[[int], None]) -> None:
        super().__init__()
        self.proof, self.frames, self.at, self.jump, self.budget = proof, frames, at, jump, DEFAULT_NODES
        self._places = {step: at for at, frame in enumerate(frames) for step in frame.ids}
        self._closings = {
            frame.step.id: at for at, frame in enumerate(frames) if frame.step and frame.kind == "closing"
        }
        self.drawn: TreeText | None = None
        self.chosen: Node | None = None

    def compose(self) -> ComposeResult:
        yield Static(classes="title", markup=False)
        yield ScrollableContainer(Static(id="tree"), can_focus=False)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.action_budget(1)

    def show_status(self, text: str) -> None:
        self.query_one(".title", Static).update(text)

    def place_of(self, node: Node) -> int:
        """The frame that a node shows. A supposition is shown from its opening."""
        frame = node.first if node.supposed else node.frame
        if not frame.step:
            return 0
        return (
            self._closings.get(frame.step.id, self._places[frame.step.id])
            if frame.kind == "closing"
            else self._places[frame.step.id]
        )

    def action_budget(self, factor: float) -> None:
        self.budget = budget = max(FEWEST_NODES, min(MOST_NODES, round(self.budget * factor)))

        def lay_out(_: object) -> tuple[str, TreeText]:
            tree = proof_tree(Story(self.proof), budget)
            return f"{tree.title}. {tree.remark}", TreeText(tree)

        def show(found: tuple[str, TreeText]) -> None:
            self.show_status(found[0])
            self.drawn = found[1]
            self._choose(min(found[1].boxes, key=lambda node: abs(self.place_of(node) - self.at)))

        self.ask(lay_out, show, kernels=False)

    def action_up(self) -> None:
        self._choose(self.chosen and self.chosen.parent)

    def action_down(self) -> None:
        children = [node for node in self.drawn.boxes if node.parent is self.chosen] if self.drawn else []
        self._choose(children[-1] if children else None)

    def action_across(self, direction: int) -> None:
        if self.drawn and self.chosen:
            boxes, here = self.drawn.boxes, self.drawn.boxes[self.chosen]
            row = [
                node for node, box in boxes.items() if box.top == here.top and (box.left - here.left) * direction > 0
            ]
            self._choose(min(row, key=lambda node: abs(boxes[node].left - here.left), default=None))

    def action_choose(self) -> None:
        self.app.pop_screen()
        self.jump(self.at)

    def on_click(self, event: events.Click) -> None:
        corner = self.query_one("#tree").region.offset
        inside = self.query_one(ScrollableContainer).scrollable_content_region.contains_point(event.screen_offset)
        for node, box in self.drawn.boxes.items() if self.drawn and inside else ():
            if Region(box.left, box.top, box.width, box.height).contains_point(event.screen_offset - corner):
                self.at = self.place_of(node)
                self.action_choose()

    def _choose(self, node: Node | None) -> None:
        if node and self.drawn:
            self.chosen, self.at, box, lines = node, self.place_of(node), self.drawn.boxes[node], self.drawn.lines(node)
            picture, pane = self.query_one("#tree", Static), self.query_one(ScrollableContainer)
            picture.styles.width = max(line.cell_len for line in lines)
            picture.update(Text("\n", no_wrap=True).join(lines))
            region = Region(box.left, box.top, box.width, box.height)
            self.call_after_refresh(pane.scroll_to_region, region, center=True, animate=False)
