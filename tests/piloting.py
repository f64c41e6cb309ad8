"""Drives the app as a player would, by keys and by mouse."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from tutor.app.tutor_app import TutorApp
from tutor.puzzle.lattice import cell_name

KEYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right", (-1, 1): "home", (1, -1): "end"}


@asynccontextmanager
async def running(*terms, size=(80, 24), is_animated=False, **options):
    app = TutorApp(*terms, **options)
    app.animation_level = "full" if is_animated else "none"
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
    await until(lambda: not app.engine.busy)


async def until(is_so, seconds=200):
    """No fixed wait is long enough on a busy machine."""
    async with asyncio.timeout(seconds):
        while not is_so():
            await asyncio.sleep(0.005)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    def shown(self, name="#words"):
        return str(self.screen.query_one(name).content)

    @property
    def visible(self):
        """What is on the screen, as lines."""
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def tray(self):
        return [line.plain for tray in self.screen.trays for line in tray.lines]

    @property
    def heading(self):
        return self.screen.query_one("#words-pane").border_title

    async def settle(self):
        await self.pilot.pause(0)
        await until(lambda: not getattr(self.screen, "task_in_hand", None))
        await self.pilot.pause(0)

    async def press(self, *keys):
        """As the terminal sends them. The pilot's own `press` waits for the processor to idle after each."""
        for key in keys:
            name = {"?": "question_mark", "+": "plus"}.get(key, key)
            self.app.post_message(events.Key(name, key if len(key) == 1 else None))
            await self.pilot.pause(0)
            await self.settle()

    async def choose(self, *lines):
        """Each in the menu that the one before it opens."""
        for line in lines:
            await self._choose(line)

    async def _choose(self, line):
        menu = self.screen.query_one("OptionList")
        menu.highlighted = next(at for at, option in enumerate(menu.options) if line in str(option.prompt))
        await self.press("enter")
        await self.settle()

    def cell(self, name):
        return next(cell for cell in self.screen.game.puzzle.cells if cell_name(cell) == name)

    async def walk_to(self, cell):
        """By the fewest arrow keys, which it finds on a spare hand."""
        spare = type(self.screen.hand)(self.screen.game.puzzle)
        routes = {self.screen.hand.cursor: []}
        for here in (waiting := list(routes)):
            for step, key in list(KEYS.items())[:4]:
                spare.cursor = here
                spare.travel(*step)
                if spare.cursor not in routes:
                    routes[spare.cursor] = [*routes[here], key]
                    waiting.append(spare.cursor)
        await self.press(*routes[cell])

    async def by_keys(self, kind, one, other):
        await self.walk_to(one)
        await self.press("j" if kind == "merge" else "w", KEYS[other[0] - one[0], other[1] - one[1]])

    async def take_up(self, piece):
        while not self.screen.hand.piece or self.screen.hand.piece.name != piece:
            await self.press("p", piece[0])

    async def place_by_keys(self, piece, cells):
        await self.take_up(piece)
        hand, handling = self.screen.hand, self.screen.game.puzzle.pool.handling
        for key in [*"r" * handling.lattice.turns, "f", *"r" * handling.lattice.turns]:
            if hand.shape != handling.normal(cells):
                await self.press(key)
        for cell in [*cells, *self.screen.game.puzzle.cells]:
            if sorted(hand.ghost()) != sorted(cells):
                await self.walk_to(cell)
        await self.press("enter")

    def spot(self, *cells):
        spots = [spot for spot, target in self.screen.board.drawn.targets.items() if set(target) == set(cells)]
        return self.screen.board.place_of(*spots[len(spots) // 2])

    async def click(self, *cells, button=1):
        """The pilot's own `click` has no right button in the oldest Textual that we take."""
        click = [events.MouseDown, events.MouseUp, events.Click]
        await self.pilot._post_mouse_events(click, self.screen.board, self.spot(*cells), button=button)
        await self.settle()

    async def drag(self, path):
        await self.pilot.mouse_down(self.screen.board, self.spot(path[0]))
        for cell in path[1:]:
            await self.pilot.hover(self.screen.board, self.spot(cell))
        await self.pilot.mouse_up(self.screen.board, self.spot(path[-1]))
        await self.settle()


def tour(lattice, cells, path=()):
    """A walk over all the cells, from neighbour to neighbour."""
    path = list(path) or [cells[0]]
    here = path[-1]
    for near in lattice.neighbours(here):
        if near in cells and near not in path:
            path = [*tour(lattice, cells, [*path, near]), here]
    return path
