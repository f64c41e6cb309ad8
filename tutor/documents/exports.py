"""Every form in which a proof can be saved, for the commands and the app alike."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.documents.transcript import plain_text
from tutor.formats.files import write_bytes
from tutor.story.chapters import proof_json
from tutor.story.narrative import Story
from tutor.support.errors import InputError

FORMS = {
    ".txt": "text",
    ".json": "json",
    ".jsonl": "json",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
    ".tex": "latex",
    ".pdf": "pdf",
}


def transcript_file(stories: list[Story], form: str, fragment: bool = False) -> bytes:
    if form == "json":
        return "".join(proof_json(story.proof) + "\n" for story in stories).encode()
    if form == "text":
        return plain_text(stories)
    from tutor.documents import printed_transcripts as documents
    from tutor.documents.transcript_page import transcript_page

    writers: dict[str, Callable[[list[Story]], bytes]] = {
        "markdown": documents.markdown,
        "html": transcript_page,
        "latex": partial(documents.tex, fragment=fragment),
        "pdf": documents.pdf,
    }
    return writers[form](stories)


def write_illustrated(stories: list[Story], output: Path) -> None:
    """Markdown, with its pictures in a folder beside it. They go first, so that it never points to nothing."""
    from tutor.documents.printed_transcripts import PictureFolder, markdown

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
