import re
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

SAMPLES = Path(__file__).parent.parent / "transcripts"


def essence(path):
    """Typst and Graphviz may lay things out differently from one version to the next, so only the words count."""
    if path.suffix == ".pdf":
        return set(re.findall(r"[a-z]+\d*", " ".join(page.extract_text() for page in PdfReader(path).pages)))
    return re.findall(r">([^<]+)</text>", path.read_text()) if path.suffix == ".svg" else path.read_text()


def test_the_samples_are_current(tmp_path):
    subprocess.run([sys.executable, SAMPLES / "remake.py", tmp_path], check=True)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == sorted(path.name for path in SAMPLES.iterdir() if path.suffix != ".py")
    stale = [name for name in names if essence(tmp_path / name) != essence(SAMPLES / name)]
    assert stale == [], "run 'make transcripts'"
