"""The proof's steps as a tree. Only the blocks round the current step are built, so long proofs stay quick."""

from collections.abc import Mapping

from rich.text import Text
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.support.english import printable


class Outline(Tree[Step], can_focus=False):
    def __init__(self) -> None:
        super().__init__("Proof")
        self.show_root, self.guide_depth, self.auto_expand = False, 2, False
        self._step_nodes: dict[int, TreeNode[Step]] = {}
        self._puzzle: Puzzle | None = None
        self._labels: Mapping[int, str] = {}

    def load(self, steps: tuple[Step, ...], puzzle: Puzzle, labels: Mapping[int, str]) -> None:
        self.clear()
        self._step_nodes, self._puzzle, self._labels = {}, puzzle, labels
        self._add_steps(self.root, steps)

    def follow(self, frame: Frame) -> None:
        """Opens just the frame's suppositions, and moves to its step."""
        open_ids = {step.id for step in frame.supposing}
        for number, node in self._step_nodes.items():
            if node.is_expanded and number not in open_ids:
                node.collapse()
        for step in frame.supposing:
            self._fill(self._step_nodes[step.id]).expand()
        self.call_after_refresh(self._point_at, self._step_nodes[frame.step.id] if frame.step else None)

    def on_tree_node_expanded(self, event: Tree.NodeExpanded[Step]) -> None:
        self._fill(event.node)

    def _point_at(self, node: TreeNode[Step] | None) -> None:
        self.show_cursor = node is not None
        if node:
            self.move_cursor(node)

    def _fill(self, node: TreeNode[Step]) -> TreeNode[Step]:
        if node.data and not node.children:
            self._add_steps(node, node.data.steps)
        return node

    def _add_steps(self, parent: TreeNode[Step], steps: tuple[Step, ...]) -> None:
        for step in (step for step in steps if step.told_with is None):
            what = step.technique
            if step.suppose and step.supposes and self._puzzle:
                what = f"{'try' if step.in_one_frame else 'suppose'} {stated(step.suppose, self._puzzle)}"
            elif step.focus:
                what += f" at {step.focus[0]}"
            label = Text(printable(f"{self._labels.get(step.id, step.id)} {what}"))
            self._step_nodes[step.id] = parent.add(
                label, step, allow_expand=bool(step.suppose) and not step.in_one_frame
            )
