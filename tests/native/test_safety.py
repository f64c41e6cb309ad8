import os
import subprocess
import sys

import pytest

from tutor.native.cache import cache_key
from tutor.oracle import pockets
from tutor.reasoning.search import deduce, reasoner

SCRIPT = """
import sys
import numpy as np
from tutor.native.jit import kernel
from tutor.native.structs import Row, Struct

class Three(Struct):
    items: Row[int]

@kernel
def read(three, at):
    return three.items[at]

print(read(Three(items=np.arange(3)), int(sys.argv[1])))
"""


def reading(tmp_path, at):
    (tmp_path / "script.py").write_text(SCRIPT)
    environment = os.environ | {"TUTOR_CHECK_BOUNDS": "1", "TUTOR_CACHE": str(tmp_path)}
    return subprocess.run(
        [sys.executable, tmp_path / "script.py", str(at)], env=environment, capture_output=True, text=True
    )


def test_checked_kernels_read_within_bounds(tmp_path):
    assert reading(tmp_path, 2).stdout == "2\n"


@pytest.mark.parametrize("at", [3, -1])
def test_checked_kernels_stop_outside_them(tmp_path, at):
    done = reading(tmp_path, at)
    assert done.returncode != 0
    assert f"{at} is out of bounds for 3 items in read" in done.stderr


@pytest.mark.parametrize(
    ("compiled", "module", "constant"),
    [(reasoner._deduce, deduce, "ENDLESS"), (pockets._test_placements, pockets, "PADDING")],
)
def test_the_cache_key_covers_a_constant_from_another_file(monkeypatch, compiled, module, constant):
    before = cache_key(compiled.py_func)
    monkeypatch.setattr(module, constant, 1)
    assert cache_key(compiled.py_func) != before


def test_a_truncated_cache_file_is_compiled_again(tmp_path):
    reading(tmp_path, 0)
    for ending in ("nbc", "nbi"):
        (stored,) = tmp_path.rglob(f"*.{ending}")
        stored.write_bytes(stored.read_bytes()[:40])
        assert reading(tmp_path, 2).stdout == "2\n"


def test_warming_up_leaves_nothing_for_the_app_to_compile():
    script = """
import gc, numba, tutor.studies.classes, tutor.studies.gerrymander, tutor.workshop.generation.making
from tutor.reasoning.explain import warm_up
warm_up()
kernels = [it for it in gc.get_objects() if type(it) is numba.core.registry.CPUDispatcher]
print(sorted(it.__name__ for it in kernels if it.__module__.startswith("tutor") and not it.signatures))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
