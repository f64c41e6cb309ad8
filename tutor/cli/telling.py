"""The options that say how a proof is written out, and the writing."""

import shutil
import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, show
from tutor.support.errors import InputError

if TYPE_CHECKING:
    from tutor.proof.model import Proof


class Format(StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"
    html = "html"
    latex = "latex"
    pdf = "pdf"
    svg = "svg"
    png = "png"


class Detail(StrEnum):
    full = "full"
    brief = "brief"
    outline = "outline"


class Telling(NamedTuple):
    form: Annotated[Format | None, Option("--format", help="By default text, or what the file's ending says.")] = None
    output: shared.Output = None
    detail: Annotated[
        Detail, Option(help="brief is the walk-through, outline folds its refutations, and full has every step.")
    ] = Detail.brief
    words: shared.Wording = shared.Words.captions
    pictures: Annotated[bool, Option("--pictures", help="Markdown with SVG pictures, in a folder beside it.")] = False
    fragment: Annotated[bool, Option("--fragment", help="LaTeX to be read with \\input.")] = False

    def format_for(self, as_json: bool) -> Format:
        """It refuses options that disagree, before any work is done."""
        from tutor.documents.exports import FORMS
        from tutor.formats.files import check_writable, ending_of

        form, output = Format.json if as_json else self.form, self.output
        if output and not form:
            form = Format(FORMS[ending_of(output, FORMS)])
        elif output:
            check_writable(output)
            if FORMS.get(output.suffix.lower(), form) != form and output.suffix.lower() != ".txt":
                raise InputError(
                    f"the format is {form}, but the ending of '{output}' says {FORMS[output.suffix.lower()]}"
                )
        elif form in (Format.pdf, Format.png) and sys.stdout.isatty():
            raise InputError(f"a {form.upper()} cannot be shown in the terminal; name a file with -o")
        form = form or (Format.latex if self.fragment else Format.text)
        if (self.pictures and not (output and form is Format.markdown)) or (self.fragment and form is not Format.latex):
            raise InputError("--pictures is for a Markdown file, named with -o, and --fragment is for LaTeX")
        return form

    def tell(self, proofs: Iterable["Proof"], expected: int, form: Format) -> None:
        from tutor.documents.transcript import WIDTH, transcript
        from tutor.story.narrative import Story

        output, full, stories = self.output, self.words is shared.Words.full, []
        with Status() as status:
            try:
                for proof in proofs:
                    if output or form not in (Format.text, Format.json):
                        stories.append(Story(proof, self.detail.value, status, full))
                    elif form is Format.json:
                        status.clear()
                        print(api.proof_json(proof), flush=True)
                    else:
                        width = min(WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else WIDTH
                        show(transcript(Story(proof, self.detail.value, full=full), width))
            finally:
                # Ctrl-C while thinking still gives a proof.
                if len(stories) == expected and (
                    content := api.transcript(stories, form, output, self.pictures, self.fragment)
                ):
                    sys.stdout.buffer.write(content)
