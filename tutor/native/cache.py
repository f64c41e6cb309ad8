"""Keeps compiled kernels on disk. Whatever is wrong with that, they are compiled again, and run."""

import hashlib
import inspect
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numba
import platformdirs
from numba.core.caching import FunctionCache, NullCache

from tutor.native import notice
from tutor.native.lowering import CHECK_BOUNDS
from tutor.reporting import mention


class KernelCache(NullCache):
    """numba asks it, under its compiler's lock, when a kernel is first called."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            if found := self._store().load_overload(signature, context):
                return found
        except Exception:  # A damaged pickle may raise anything.
            shutil.rmtree(self._folder(), ignore_errors=True)
        notice.before_compiling()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            self._store().save_overload(signature, compiled)
        except OSError as error:
            mention(
                f"The compiled engine cannot be kept in {self._folder().parent} ({error.strerror}), so the next run "
                "will compile it again. TUTOR_CACHE names another folder."
            )

    def _folder(self) -> Path:
        root = os.environ.get("TUTOR_CACHE") or platformdirs.user_cache_dir("pentomino-tutor")
        return Path(root) / f"{self.function.__module__}.{self.function.__name__}-{cache_key(self.function)}"

    def _store(self) -> Any:
        (folder := self._folder()).mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # Or numba would fall back on a folder that has no key.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            return FunctionCache(self.function)
        finally:
            numba.config.CACHE_DIR = theirs


@contextmanager
def caching_in(folder: str) -> Iterator[None]:
    """For this process, and those that it starts."""
    usual, os.environ["TUTOR_CACHE"] = os.environ.get("TUTOR_CACHE", ""), folder
    try:
        yield
    finally:
        os.environ["TUTOR_CACHE"] = usual


def cache_key(function: Callable[..., Any]) -> str:
    """numba notices a change only in a kernel's own file and its arguments' types. This covers the rest."""
    native = map(_digest, sorted(Path(__file__).parent.glob("*.py")))
    parts = [numba.__version__, str(CHECK_BOUNDS), *native, *_sources(function, set())]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def _sources(value: Any, seen: set[object]) -> Iterator[str]:
    """The files of the functions and classes that a function names, and the values of its constants, to any depth."""
    if not callable(value):
        yield repr(value) if isinstance(value, int | float | tuple | str) else ""
    elif value not in seen and value.__module__.partition(".")[0] not in sys.stdlib_module_names:
        seen.add(value)
        yield _digest(Path(inspect.getfile(value)))
        for name in value.__code__.co_names if inspect.isfunction(value) else ():
            yield from _sources(value.__globals__.get(name), seen)


@cache
def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
