import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.browsing import data_of

SAMPLES = Path(__file__).parent.parent / "transcripts"
LAID_OUT = 'class="(graph|screen)"'


def essence(path):
    """Typst, Graphviz and Textual lay things out differently from one version to the next, so only the words count."""
    if path.suffix == ".pdf":
        return set(re.findall(r"[a-z]+\d*", " ".join(page.extract_text() for page in PdfReader(path).pages)))
    text = path.read_text()
    if 'id="data"' in text:  # Compressed bytes differ from one zlib to the next.
        return data_of(text.encode()), re.sub(r'id="data".*', "", text)
    return re.findall(r">([^<]+)</text>", text) if path.suffix == ".svg" and re.search(LAID_OUT, text) else text


@pytest.mark.slow
def test_the_samples_are_current(tmp_path):
    subprocess.run([sys.executable, SAMPLES / "remake.py", tmp_path], check=True)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == sorted(path.name for path in SAMPLES.iterdir() if path.suffix != ".py")
    stale = [name for name in names if essence(tmp_path / name) != essence(SAMPLES / name)]
    assert stale == [], "run 'make transcripts'"


@pytest.mark.slow
def test_the_guide_and_the_pictures_in_the_docs_are_current(tmp_path):
    docs = SAMPLES.with_name("docs")
    subprocess.run([sys.executable, docs / "remake.py", tmp_path], check=True)
    made = sorted(path.relative_to(tmp_path) for path in tmp_path.glob("*/*.svg"))
    assert made == sorted(path.relative_to(docs) for path in docs.glob("pictures/*"))
    stale = [name for name in [*made, "techniques.md"] if essence(tmp_path / name) != essence(docs / name)]
    assert stale == [], "run 'make transcripts'"
