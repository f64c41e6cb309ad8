import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "transcripts"


def test_the_samples_are_current(tmp_path):
    subprocess.run([sys.executable, SAMPLES / "remake.py", tmp_path], check=True)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == sorted(path.name for path in SAMPLES.iterdir() if path.suffix != ".py")
    stale = [name for name in names if (tmp_path / name).read_bytes() != (SAMPLES / name).read_bytes()]
    assert stale == [], "run 'make transcripts'"
