"""Every form in which a proof can be saved, for the commands and the app alike."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.documents.transcript import plain_text
from tutor.formats.files import write_bytes
from tutor.story.narrative import Story, proof_json
from tutor.support.errors import InputError
from tutor.support.reporting import about

FORMS = {
    ".txt": "text",
    ".json": "json",
    ".jsonl": "json",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
    ".tex": "latex",
    ".pdf": "pdf",
    ".svg": "svg",
    ".png": "png",
}


def transcript_file(stories: list[Story], form: str, fragment: bool = False) -> bytes:
    if form == "json":
        return "".join(proof_json(story.proof) + "\n" for story in stories).encode()
    if form == "text":
        return plain_text(stories)
    from tutor.documents.markdown import markdown
    from tutor.documents.printed_transcripts import pdf, tex
    from tutor.documents.story_figures import story_sheet
    from tutor.documents.transcript_page import transcript_page
    from tutor.drawing.backends.typesetting import picture_file

    if form in ("svg", "png"):
        return picture_file(story_sheet(stories), f".{form}", about(stories[0].report, "Drawing"))
    writers: dict[str, Callable[[list[Story]], bytes]] = {
        "markdown": markdown,
        "html": transcript_page,
        "latex": partial(tex, fragment=fragment),
        "pdf": pdf,
    }
    return writers[form](stories)


def write_illustrated(stories: list[Story], output: Path) -> None:
    """Markdown, with its pictures in a folder beside it. They go first, so that it never points to nothing."""
    from tutor.documents.markdown import PictureFolder, markdown

    text, folder = (
        markdown(stories, pictures := PictureFolder(f"{output.stem}-pictures")),
        output.parent / pictures.name,
    )
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make this folder: {error.strerror}", source=str(folder)) from None
    for name, picture in pictures.files.items():
        write_bytes(folder / name, picture)
    write_bytes(output, text)
