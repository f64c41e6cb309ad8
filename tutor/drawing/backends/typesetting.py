"""PDF and PNG, through Typst. Text reaches a template only as data, so it can never be markup."""

import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from io import BytesIO
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from typing import Any

from tutor.drawing.backends.svg import svg
from tutor.drawing.backends.tikz import tikz_document
from tutor.drawing.primitives import MILLIMETRES_PER_UNIT, Drawing, band
from tutor.support.errors import Unmet
from tutor.support.reporting import Report, mention

PICTURE_ENDINGS = (".svg", ".png", ".pdf", ".tex")
PIXELS_PER_INCH, MOST_PIXELS, LONGEST_SIDE = 200, 40_000_000, 16_000
TYPST = """import json, sys, typst
source, options = json.load(sys.stdin)
sys.stdout.buffer.write(typst.compile(source.encode(), **options))"""
BAND_PIXELS = 1_500_000
# Typst's own fonts have these.
LAST_LATIN, OWN_MARKS = 0x17F, set("★▲●■◆▼–—‘’“”")


def own_source(name: str) -> str:
    return (files("tutor.drawing.backends") / "typst" / name).read_text("utf-8")


def image(drawing: Drawing, millimetres_per_unit: float = MILLIMETRES_PER_UNIT) -> dict[str, Any]:
    """For the templates' `picture` function."""
    width, height = (length * millimetres_per_unit for length in drawing[:2])
    return {"svg": svg(drawing, millimetres_per_unit, backdrop=False), "width": width, "height": height}


def typeset(source: str, data: dict[str, Any], report: Report) -> bytes:
    return typeset_parts(source, [data], report)


def typeset_parts(source: str, parts: Iterable[dict[str, Any]], report: Report) -> bytes:
    """One PDF. Typst holds a whole document in memory, so a long one comes in parts, each told its `first_page`."""
    from pypdf import PdfReader, PdfWriter

    done, pages, letters = list[bytes](), 0, set[str]()
    for part in parts:
        letters.update(json.dumps(part, ensure_ascii=False))
        done.append(_compiled(source, part | {"first_page": pages + 1}, report))
        pages += len(PdfReader(BytesIO(done[-1])).pages)
    _mention_missing_letters(letters, report)
    if len(done) == 1:
        return done[0]
    whole = PdfWriter(clone_from=BytesIO(done[0]))
    for later in done[1:]:
        report()
        whole.append(BytesIO(later))
    whole.write(file := BytesIO())
    return file.getvalue()


def picture_file(drawing: Drawing, ending: str, report: Report) -> bytes:
    if ending in (".svg", ".tex"):
        return (svg if ending == ".svg" else tikz_document)(drawing).encode()
    return typeset(own_source("picture.typ"), image(drawing), report) if ending == ".pdf" else _png(drawing, report)


def _png(drawing: Drawing, report: Report) -> bytes:
    """A band at a time, for the same reason."""
    from PIL import Image

    width, height = (length * MILLIMETRES_PER_UNIT / 25.4 for length in drawing[:2])
    sharpness = min(PIXELS_PER_INCH, (MOST_PIXELS / width / height) ** 0.5, LONGEST_SIDE / max(width, height))
    pixel, whole = (
        drawing.height / height / sharpness,
        Image.new("RGB", (round(width * sharpness), round(height * sharpness))),
    )
    rows, letters = max(1, BAND_PIXELS // whole.width), set[str]()
    for top in range(0, whole.height, rows):
        data = image(band(drawing, top * pixel, min(top + rows, whole.height) * pixel))
        letters.update(data["svg"])
        whole.paste(
            Image.open(BytesIO(_compiled(own_source("picture.typ"), data, report, format="png", ppi=sharpness))),
            (0, top),
        )
    _mention_missing_letters(letters, report)
    whole.save(file := BytesIO(), "png", dpi=(sharpness, sharpness))
    return file.getvalue()


def _mention_missing_letters(used: set[str], report: Report) -> None:
    """Typst draws an empty box for a letter that no font has, and objects only when it makes an archival PDF."""
    letters = "".join(sorted(mark for mark in used - OWN_MARKS if ord(mark) > LAST_LATIN))
    try:
        if letters:
            _compiled(own_source("letters.typ"), {"letters": letters}, report, pdf_standards=["a-2b"])
    except Unmet:
        mention(
            "No font on this machine has all the letters of this text, so some show as boxes. A Noto font may help."
        )


def _compiled(source: str, data: dict[str, Any], report: Report, **options: Any) -> bytes:
    """In a process of its own: Typst keeps what it has laid out until that ends, and cannot be stopped otherwise."""
    order = [own_source("common.typ") + source, {"sys_inputs": {"data": json.dumps(data)}, **options}]
    with TemporaryFile() as sent:
        sent.write(json.dumps(order).encode())
        sent.seek(0)
        with Popen([sys.executable, "-P", "-c", TYPST], stdin=sent, stdout=PIPE, stderr=PIPE) as typst:
            try:
                while True:
                    report()
                    with suppress(TimeoutExpired):
                        made, errors = typst.communicate(timeout=0.1)
                        break
            finally:
                typst.kill()
    if typst.returncode:
        raise Unmet(
            f"typesetting failed: {(errors.decode(errors='replace').strip() or 'it was killed').splitlines()[-1]}"
        )
    return made
