"""A scene as a widget, which knows the cell or edge under the mouse."""

from rich.text import Text
from textual.events import MouseEvent
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from tutor.drawing.backends.canvas import Spot
from tutor.drawing.backends.terminal import board_picture
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import Cell

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
# Columns to leave for whatever stands beside the board.
BESIDE = 30
# Lines for the title, the tray and the footer.
AROUND = 4


class BoardView(Static):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.extent = (0, 0)
        self._cursor: Cell | None = None
        self.targets: dict[Spot, tuple[Cell, ...]] = {}

    def show(self, scene: Scene) -> None:
        lines, self.targets = board_picture(scene, self.app.size.width - BESIDE, self.app.size.height - AROUND)
        extent = max(line.cell_len for line in lines), len(lines)
        self.scene, resized, self.extent = scene, extent != self.extent, extent
        self.styles.width = extent[0]
        self.update(Text("\n", no_wrap=True).join(lines), layout=resized)
        pointed = {cell for cell, look in scene.looks.items() if look.lit or look.mark or look.shaded}
        has_moved, self._cursor = scene.cursor != self._cursor, scene.cursor
        self._bring_into_view({scene.cursor} if scene.cursor and (has_moved or not pointed) else pointed)

    def _bring_into_view(self, cells: set[Cell]) -> None:
        spots = [spot for spot, under in self.targets.items() if not under[1:] and under[0] in cells]
        if spots and isinstance(self.parent, Widget):
            region = Region.from_union([Region(x - 3, y - 2, 7, 5) for y, x in spots])
            self.parent.scroll_to_region(region, animate=False)

    def under(self, event: MouseEvent) -> tuple[Cell, ...]:
        """A cell, the two cells of an edge, or nothing."""
        if not isinstance(self.parent, Widget) or not self.parent.region.contains(event.screen_x, event.screen_y):
            return ()
        return self.targets.get((event.screen_y - self.region.y, event.screen_x - self.region.x), ())
