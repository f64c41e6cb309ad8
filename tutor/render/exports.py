"""Every form in which a proof can be saved, for the commands and the app alike."""

from tutor.formats.proof_files import proof_json
from tutor.render.story import Story
from tutor.render.transcript import plain_text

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


def transcript_file(stories: list[Story], form: str) -> bytes:
    if form == "json":
        return "".join(proof_json(story.proof) + "\n" for story in stories).encode()
    if form == "text":
        return plain_text(stories)
    from tutor.render import documents

    writers = {"markdown": documents.markdown, "html": documents.html, "latex": documents.tex, "pdf": documents.pdf}
    return writers[form](stories)
