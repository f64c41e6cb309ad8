import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    source = tmp_path / "source"
    for folder in ("tutor", "puzzles", "heuristics"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    expected = {
        str(path.relative_to(source) if folder == "tutor" else "tutor" / path.relative_to(source))
        for folder in ("tutor", "puzzles", "heuristics")
        for path in (source / folder).rglob("*.*")
    }
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        assert expected <= set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    script = (
        "import tutor, tutor.puzzles, tutor.heuristics; from tutor.reasoning.profiles.profile import load_profile;"
        "print(len(tutor.load('scott').cells), load_profile().most_ways,"
        "all('site' in module.__file__ for module in (tutor, tutor.puzzles, tutor.heuristics)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / "site", text=True) == "60 12 True\n"
