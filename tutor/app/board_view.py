"""A scene as a widget."""

from rich.text import Text
from textual.widgets import Static

from tutor.render.scene import Scene
from tutor.render.terminal import board_lines

# Columns to leave for whatever stands beside the board.
BESIDE = 30
# Lines for the title, the tray and the footer.
AROUND = 4


class BoardView(Static):
    scene: Scene | None = None
    extent = (0, 0)

    def show(self, scene: Scene) -> None:
        self.scene = scene
        lines = board_lines(scene, self.app.size.width - BESIDE, self.app.size.height - AROUND)
        self.extent = max(line.cell_len for line in lines), len(lines)
        self.styles.width = self.extent[0]
        self.update(Text("\n", no_wrap=True).join(lines))
