"""A scene as a widget, which knows the cell or edge under the mouse."""

from rich.text import Text
from textual.events import MouseEvent
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from tutor.backends.canvas import Spot
from tutor.backends.terminal import board_picture
from tutor.geometry.lattice import Cell
from tutor.pictures.scene import Scene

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
        self.targets: dict[Spot, tuple[Cell, ...]] = {}

    def show(self, scene: Scene) -> None:
        lines, self.targets = board_picture(scene, self.app.size.width - BESIDE, self.app.size.height - AROUND)
        extent = max(line.cell_len for line in lines), len(lines)
        self.scene, resized, self.extent = scene, extent != self.extent, extent
        self.styles.width = extent[0]
        self.update(Text("\n", no_wrap=True).join(lines), layout=resized)
        if scene.cursor and isinstance(self.parent, Widget):
            y, x = next(spot for spot, cells in self.targets.items() if cells == (scene.cursor,))
            self.parent.scroll_to_region(Region(x - 4, y - 2, 10, 5), animate=False)

    def under(self, event: MouseEvent) -> tuple[Cell, ...]:
        """A cell, the two cells of an edge, or nothing."""
        if not isinstance(self.parent, Widget) or not self.parent.region.contains(event.screen_x, event.screen_y):
            return ()
        return self.targets.get((event.screen_y - self.region.y, event.screen_x - self.region.x), ())
