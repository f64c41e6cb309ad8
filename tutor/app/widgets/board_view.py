"""A scene as a widget, in the middle of its pane. It knows the cell or edge under the mouse."""

from rich.text import Text
from textual.events import MouseEvent
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tutor.app.themes import inks_of
from tutor.app.widgets.lines import strip_of
from tutor.drawing.backends.terminal.board import TextBoard, largest_scale, text_board
from tutor.drawing.backends.terminal.panels import width_of
from tutor.drawing.backends.terminal.stencils import USUAL, Scale
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import Cell
from tutor.story.panels import pointed_cells

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class BoardView(ScrollView, can_focus=False):
    """A board that is too large scrolls under the names of its columns and rows, which stay."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__(id="board")
        self.scene: Scene | None = None
        self.scale: Scale | None = None
        self.drawn = TextBoard([], {}, (0, 0))
        self._given: Scale | None = None
        self._wanted: list[list[Cell]] = []  # in view; the last most of all

    def show(self, scene: Scene, scale: Scale | None = None) -> None:
        """With no scale, it fills its pane."""
        has_moved = scene.cursor and scene.cursor != (self.scene and self.scene.cursor)
        named = [cell for cell, look in scene.looks.items() if look.mark or look.lit]
        pointed = [] if has_moved else pointed_cells(scene)
        self._wanted = [pointed, named] if pointed else [[scene.cursor]] if scene.cursor else []
        self.scene, self._given = scene, scale
        self.scale = scale or largest_scale(scene, *self.outer_size) or USUAL[scene.lattice]
        old, self.drawn = self.drawn.lines, text_board(scene, self.scale, inks_of(self.app))
        if (size := Size(width_of(self.drawn.lines), len(self.drawn.lines))) != self.virtual_size or self.max_scroll_y:
            self.virtual_size = size
            self.refresh()
        elif changed := [y for y, (line, was) in enumerate(zip(self.drawn.lines, old, strict=True)) if line is not was]:
            self.refresh(*(Region(0, self.place_of(y, 0).y, self.size.width, 1) for y in changed))
        self._bring_into_view()

    def on_resize(self) -> None:
        if self.scene and not self._given:
            self.show(self.scene)
        self.call_after_refresh(self._bring_into_view)

    def _bring_into_view(self) -> None:
        if not (self.max_scroll_x or self.max_scroll_y):
            return
        top, left = self.drawn.margins
        for wanted in map(set, self._wanted):
            spots = [spot for spot, under in self.drawn.targets.items() if not under[1:] and under[0] in wanted]
            if spots:
                around = (Region(x - left - 3, y - top - 2, left + 7, top + 5) for y, x in spots)
                self.scroll_to_region(Region.from_union(list(around)), animate=False, immediate=True)

    @property
    def _inset(self) -> Offset:
        spare = self.scrollable_content_region.size - self.virtual_size
        return Offset(spare.width // 2, spare.height // 2)

    def render_line(self, y: int) -> Strip:
        (across, down), (top, left), lines = self.scroll_offset, self.drawn.margins, self.drawn.lines
        inset, ground, width = self._inset, self.rich_style, self.size.width
        at = y - inset.y + (down if y >= top else 0)
        strip = strip_of(lines[at] if 0 <= at < len(lines) else Text(), ground)
        parts = [strip.crop(0, left), strip.crop(left + across, across + width)] if across else [strip]
        return Strip.join([Strip.blank(inset.x, ground), *parts]).adjust_cell_length(width, ground)

    def place_of(self, y: int, x: int) -> Offset:
        """Where a character of the drawing is, in the widget."""
        return Offset(x, y) + self._inset - self.scroll_offset

    def under(self, event: MouseEvent) -> tuple[Cell, ...]:
        """A cell, the two cells of an edge, or nothing."""
        (top, left), inner = self.drawn.margins, self.scrollable_content_region
        x, y = event.screen_offset - inner.offset
        if not inner.contains_point(event.screen_offset) or y < top or x < left:
            return ()
        x, y = Offset(x, y) - self.place_of(0, 0)
        return self.drawn.targets.get((y, x), ())
