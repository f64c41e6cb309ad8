import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tutor.native.cells import pack
from tutor.native.jit import kernel
from tutor.native.structs import Row, Struct
from tutor.support.bits import NO_CELLS, Cells, has, highest, lowest, members, single, size


class Sample(Struct):
    sets: Row[Cells]
    common: Cells
    share: float
    found: Row[int]


@kernel
def describe(sample: Sample) -> bool:
    both = sample.sets[0] & ~sample.sets[1]
    sample.common, total = NO_CELLS, 0
    for cell in members(both):
        sample.common |= single(cell)
        total += cell
    sample.share = size(both) / 2
    sample.found[0], sample.found[1], sample.found[2] = lowest(both), highest(both), total
    return has(both, 64) and not has(both, 65)


def test_sets_work_across_the_word_boundary(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    sample = Sample(sets=pack([1 << 127 | 1 << 65 | 1 << 64 | 1 << 63 | 1, 1 << 65 | 1]), found=np.zeros(3, int))
    assert describe(sample)
    assert sample.found.tolist() == [63, 127, 63 + 64 + 127]
    assert sample.common == 1 << 127 | 1 << 64 | 1 << 63
    assert sample.share == 1.5


def test_a_row_refuses_an_array_that_a_kernel_would_misread():
    with pytest.raises(TypeError, match="contiguous"):
        Sample(sets=np.zeros((2, 2), np.int32))


@pytest.mark.slow
def test_kernels_run_with_nowhere_to_keep_them(tmp_path):
    (tmp_path / "file").touch()
    environment = os.environ | {"TUTOR_CACHE": str(tmp_path / "file" / "cache")}
    done = subprocess.run(
        [sys.executable, "-m", "tutor", "count", "3x5"], env=environment, capture_output=True, text=True
    )
    assert done.stdout == "28 tilings, 7 distinct\n"
    assert "the next run will compile it again" in done.stderr
