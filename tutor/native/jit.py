"""The one place that knows numba's options and where compiled kernels are kept."""

import hashlib
import inspect
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

from tutor.native.notice import watch_compiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without numba's reference counting.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
PACKAGE = Path(__file__).parent.parent
# Each package of kernels may call those before it.
KERNEL_PACKAGES = ("native", "oracle", "reasoning")

watch_compiler()


def helper(function: Function) -> Function:
    """Compiled into each kernel that calls it."""
    return cast(Function, register_jitable(**OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A helper whose body is copied to each call, where constant arguments can simplify it."""
    return cast(Function, register_jitable(forceinline=True, **OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Callable from Python, without the GIL; compiled on its first call and kept on disk."""
    with _cache_for(function) as cached:
        return cast(Function, numba.njit(nogil=True, cache=cached, no_cfunc_wrapper=True, **OPTIONS)(function))


@cache
def address_of(function: Callable[[Any], None], argument: type) -> int:
    """Compiles a function of one struct, for kernels to call through `structs.call`."""
    with _cache_for(function) as cached:
        compiled = numba.cfunc(numba.void(cast(Any, argument)._numba_type_), cache=cached, **OPTIONS)(function)
    _callbacks.append(compiled)
    return int(compiled.address)


_callbacks: list[object] = []  # An address is good only while its owner lives.


def warmth_marker() -> Path | None:
    """A file that exists once the kernels of a proof are all on disk; None if they cannot be kept."""
    folder = _cache_folder("reasoning")
    return folder and folder / "warm"


@contextmanager
def _cache_for(function: Callable[..., Any]) -> Iterator[bool]:
    """Points numba at our folder while it wraps one function; False if nothing can be kept."""
    source = Path(inspect.getfile(function))
    folder = _cache_folder(source.relative_to(PACKAGE).parts[0]) if source.is_relative_to(PACKAGE) else None
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        yield folder is not None
    finally:
        numba.config.CACHE_DIR = theirs


@cache
def _cache_folder(package: str) -> Path | None:
    """Named after the kernels' source, since numba does not notice a change in another file."""
    digest = hashlib.sha256(numba.__version__.encode())
    for name in KERNEL_PACKAGES[: KERNEL_PACKAGES.index(package) + 1]:
        for path in sorted((PACKAGE / name).rglob("*.py")):
            source = path.read_bytes()
            if name == "native" or re.search(rb"from tutor.native|\(desk: Desk\)", source):
                digest.update(source)
    root = os.environ.get("TUTOR_CACHE") or platformdirs.user_cache_dir("pentomino-tutor")
    folder = Path(root) / f"{package}-{digest.hexdigest()[:16]}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None
