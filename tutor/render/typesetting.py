"""PDF and PNG, through Typst. Text reaches a template only as data, so it can never be markup."""

import json
from concurrent.futures import Future, wait
from importlib.resources import files
from threading import Thread
from typing import Any

from tutor.render.drawing import MILLIMETRES_PER_UNIT, Drawing
from tutor.render.svg import svg
from tutor.render.tikz import tikz_document
from tutor.reporting import Pulse

PICTURE_ENDINGS = (".svg", ".png", ".pdf", ".tex")
PIXELS_PER_INCH, MOST_PIXELS, LONGEST_SIDE = 200, 40_000_000, 16_000


def template(name: str) -> str:
    return (files("tutor.render") / "templates" / name).read_text("utf-8")


def image(drawing: Drawing, millimetres_per_unit: float = MILLIMETRES_PER_UNIT) -> dict[str, Any]:
    """For the templates' `picture` function."""
    width, height = (length * millimetres_per_unit for length in drawing[:2])
    return {"svg": svg(drawing, millimetres_per_unit, backdrop=False), "width": width, "height": height}


def typeset(name: str, data: dict[str, Any], pulse: Pulse, **options: Any) -> bytes:
    """Typst runs on a thread that can be left behind, so that Ctrl-C need not wait for it."""
    import typst

    source, result = (template("common.typ") + template(name)).encode(), Future[Any]()

    def work() -> None:
        try:
            result.set_result(typst.compile(source, sys_inputs={"data": json.dumps(data)}, **options))
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, daemon=True).start()
    while wait([result], timeout=0.1).not_done:
        pulse()
    return bytes(result.result())


def picture_file(drawing: Drawing, ending: str, pulse: Pulse) -> bytes:
    if ending in (".svg", ".tex"):
        return (svg if ending == ".svg" else tikz_document)(drawing).encode()
    if ending == ".pdf":
        return typeset("picture.typ", image(drawing), pulse)
    width, height = (length * MILLIMETRES_PER_UNIT / 25.4 for length in drawing[:2])
    sharpness = min(PIXELS_PER_INCH, (MOST_PIXELS / width / height) ** 0.5, LONGEST_SIDE / max(width, height))
    return typeset("picture.typ", image(drawing), pulse, format="png", ppi=sharpness)
