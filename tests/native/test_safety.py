import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tutor.native import cache
from tutor.native.cells import NARROW
from tutor.oracle import pockets
from tutor.reasoning.search import deduce, reasoner

MODULE = """
from tutor.native.jit import kernel
from tutor.native.structs import Row, Struct

class Three(Struct):
    items: Row[int]

@kernel
def read(three: Three, at: int) -> int:
    return three.items[at]
"""
SCRIPT = """
import sys, numpy, sample
print(sample.read(sample.Three(items=numpy.arange(3)), int(sys.argv[1])), "numba" in sys.modules)
"""


@pytest.fixture(scope="module")
def reading(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels")
    (folder / "sample.py").write_text(MODULE)

    def read(at, **more):
        own = {"TUTOR_CHECK_BOUNDS": "1", "TUTOR_CACHE": str(folder), "PYTHONPATH": str(folder)}
        line = [sys.executable, "-c", SCRIPT, str(at)]
        return subprocess.run(line, env=os.environ | own | more, capture_output=True, text=True)

    read.folder = folder
    return read


@pytest.mark.slow
def test_kernels_are_compiled_elsewhere_even_if_numba_is_switched_off(reading):
    assert reading(2, NUMBA_DISABLE_JIT="1").stdout == "2 False\n"


@pytest.mark.parametrize("at", [3, -1])
def test_checked_kernels_stop_outside_a_row(reading, at):
    done = reading(at)
    assert done.returncode != 0
    assert f"{at} is out of bounds for 3 items in read" in done.stderr


@pytest.mark.parametrize("damage", [lambda code: code[:40], lambda code: code[:100] + bytes(len(code) - 100)])
@pytest.mark.slow_after_first
def test_a_damaged_file_is_compiled_again(reading, damage):
    reading(0)
    (stored,) = reading.folder.glob("*.o")
    stored.write_bytes(damage(stored.read_bytes()))
    assert reading(2).stdout == "2 False\n"


@pytest.mark.parametrize(
    ("compiled", "module", "name", "value"),
    [
        (reasoner._deduce, deduce, "ENDLESS", 1),
        (pockets._test_placements, pockets, "PADDING", 1),
        (pockets._test_placements, cache, "processor", lambda: ("another", "processor")),
        (pockets._test_placements, cache, "_compiler_versions", lambda: ("0.1", version("llvmlite"))),
    ],
)
def test_the_key_covers_constants_from_other_files_the_processor_and_numba(monkeypatch, compiled, module, name, value):
    before = cache.key_of([compiled.function], NARROW)
    monkeypatch.setattr(module, name, value)
    assert cache.key_of([compiled.function], NARROW) != before


def test_the_key_has_the_version_of_numba():
    assert version("numba") in cache._compiler_versions()


def test_the_compiler_leaves_standard_input_free_and_ends_with_its_caller():
    """On Windows, a thread that reads standard input stalls the whole process."""
    script = """
import os, runpy, time, tutor.native.compiler.building as building
def build(units):
    print(os.path.samestat(os.fstat(0), os.stat(os.devnull)), flush=True)
    time.sleep(60)
building.build = build
runpy.run_module("tutor.native.compiler", run_name="__main__")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as compiler:
        assert compiler.stdout.readline().strip() == b"True"
        compiler.stdin.close()
        assert compiler.wait(20) == 1


def test_warming_up_leaves_nothing_for_the_app_to_compile():
    script = """
import tutor.studies.classes, tutor.studies.gerrymander, tutor.workshop.generation.making
from tutor.native import jit
from tutor.reasoning.warm_up import warm_up
warm_up()
print(sorted(jit.UNITS.keys() - {unit for unit, _ in jit._engines}))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
