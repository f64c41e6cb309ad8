"""A proof's ideas by title. Only the one in hand is opened into its frames, so long proofs stay quick."""

from itertools import groupby

from rich.text import Text
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from tutor.story.frames import Frame
from tutor.story.walkthrough import Picture

DEEPEST_INDENT = 4


class Outline(Tree[int], can_focus=False):
    """A node holds the place of its frame. That of a picture holds its first."""

    def __init__(self) -> None:
        super().__init__("Proof")
        self.show_root, self.guide_depth, self.auto_expand = False, 2, False
        self._frames: list[Frame] = []
        self._places: dict[TreeNode[int], list[int]] = {}

    def load(self, frames: list[Frame], pictures: list[Picture]) -> None:
        """With no pictures, it lists just the frames."""
        self.clear()
        self._frames, self._places = frames, {}
        steps = [at for at, frame in enumerate(frames) if frame.step]
        for number, places in groupby(steps, lambda at: frames[at].picture):
            node = self.root.add(_title(pictures[number - 1]), (own := list(places))[0]) if pictures else self.root
            self._places[node] = own if pictures else steps
        if not pictures:
            self._fill(self.root)

    def follow(self, at: int) -> None:
        """Opens just that frame's picture, and moves to it."""
        wanted = None
        for node, places in self._places.items():
            if at in places:
                wanted = self._fill(node).expand().children[places.index(at)]
            elif node.is_expanded and node is not self.root:
                node.collapse()
        self.call_after_refresh(self._point_at, wanted)

    def on_tree_node_expanded(self, event: Tree.NodeExpanded[int]) -> None:
        self._fill(event.node)

    def _point_at(self, node: TreeNode[int] | None) -> None:
        self.show_cursor = node is not None
        if node:
            self.move_cursor(node)

    def _fill(self, node: TreeNode[int]) -> TreeNode[int]:
        for at in () if node.children else self._places.get(node, ()):
            node.add_leaf(Text(self._frames[at].heading), at)
        return node


def _title(picture: Picture) -> Text:
    """The role comes first, as a narrow pane cuts the end off."""
    bars = "│" * min(len(picture.supposing), DEEPEST_INDENT)
    role = f"{picture.role}: " if picture.role else ""
    return Text.assemble((bars, "dim"), f"{picture.number}. ", (role, "bold"), picture.title)
