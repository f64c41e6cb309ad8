"""Pictures of the app, as SVG. Several screens make one that is animated, in which each part is stored once."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from html import escape

from rich.cells import cell_len

import tutor
from tutor.app.tutor_app import TutorApp

SIZE = 112, 34
WIDTH, HEIGHT, FONT = 9, 17, "15px 'DejaVu Sans Mono',Menlo,Consolas,monospace"
MOVE_SECONDS, PICTURE_SECONDS = 0.7, 3.0

Shot = tuple[list[str], float]  # its parts, and how long it stays


async def _settled(app: TutorApp, pilot) -> None:
    await pilot.pause()
    while app.screen.task_in_hand:
        await asyncio.sleep(0.05)
    await pilot.pause(0.2)


async def playing(name: str, keys: str) -> list[Shot]:
    app = TutorApp(tutor.load(name))
    async with app.run_test(size=SIZE) as pilot:
        for key in keys:
            await pilot.press(key)
            await _settled(app, pilot)
        return [(list(_parts(app)), 0)]


async def watching(name: str) -> list[Shot]:
    """Every stage of every board."""
    app, shots = TutorApp(tutor.load(name), start="watch"), []
    app.animation_level = "none"
    async with app.run_test(size=SIZE) as pilot:
        await _settled(app, pilot)
        screen = app.screen
        for at, stop in enumerate(screen.reading.stops):
            screen.action_jump(at)
            for stage in stop.stages:
                screen.to_come = [stage]
                screen.draw()
                await _settled(app, pilot)
                shots.append((list(_parts(app)), PICTURE_SECONDS if stage == stop.stages[-1] else MOVE_SECONDS))
    return shots


def _parts(app: TutorApp) -> Iterator[str]:
    ground = app.screen.rich_style.bgcolor
    for y, strip in enumerate(app.screen._compositor.render_strips()):
        x = 0
        for text, style, _ in strip.simplify():
            ink, paper = style.color or app.screen.rich_style.color, style.bgcolor or ground
            (ink, paper), width = (paper, ink) if style.reverse else (ink, paper), WIDTH * cell_len(text)
            fill = ink if set(text) == {"█"} else paper
            if fill != ground:
                box = f'x="{x}" y="{y * HEIGHT}" width="{width}" height="{HEIGHT}"'
                yield f'<rect {box} fill="{fill.get_truecolor().hex}"/>'
            if (shown := text.strip()) and fill is paper:
                left = x + WIDTH * (len(text) - len(text.lstrip()))
                place = f'x="{left}" y="{y * HEIGHT + 13}" textLength="{WIDTH * cell_len(shown)}"'
                look = (' class="b"' if style.bold else "") + (' opacity=".6"' if style.dim else "")
                yield f'<text {place} fill="{ink.get_truecolor().hex}"{look}>{escape(shown)}</text>'
            x += width


def screen_svg(shots: list[Shot], ground: str) -> str:
    shown_in = defaultdict(list)
    for at, (parts, _) in enumerate(shots):
        for part in parts:
            shown_in[part].append(at)
    groups = defaultdict(list)
    for part, places in shown_in.items():
        groups[part.startswith("<text"), tuple(places)].append(part)
    total = sum(seconds for _, seconds in shots)
    times = ";".join(f"{sum(seconds for _, seconds in shots[:at]) / (total or 1):.4f}" for at in range(len(shots)))
    lines = []
    for (_, places), parts in sorted(groups.items()):  # The text comes last, over its ground.
        values = ";".join("visible" if at in places else "hidden" for at in range(len(shots)))
        timing = f'values="{values}" keyTimes="{times}" dur="{total:g}s" calcMode="discrete" repeatCount="indefinite"'
        animation = f'<animate attributeName="visibility" {timing}/>' if len(places) < len(shots) else ""
        lines.append(f"<g{'' if 0 in places else ' visibility=' + repr('hidden')}>{animation}{''.join(parts)}</g>")
    width, height = WIDTH * SIZE[0], HEIGHT * SIZE[1]
    style = f"text{{font:{FONT};white-space:pre}}.b{{font-weight:bold}}rect{{shape-rendering:crispEdges}}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" class="screen" viewBox="0 0 {width} {height}">'
    return "\n".join(
        [head, f"<style>{style}</style>", f'<rect width="100%" height="100%" fill="{ground}"/>', *lines, "</svg>\n"]
    )
