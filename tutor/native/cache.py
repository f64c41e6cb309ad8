"""Keeps machine code on disk. Each file is named by all that went into it, and is written whole with a checksum."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args
from uuid import uuid4

import platformdirs

from tutor.native.machine import CHECK_BOUNDS, processor
from tutor.support.reporting import mention


def read(unit: str, key: str) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        stored = _path(unit, key).read_bytes()
    except OSError:
        return None
    checksum, code = stored[:32], stored[32:]
    return code if sha256(code).digest() == checksum else None


def write(unit: str, key: str, code: bytes) -> None:
    path = _path(unit, key)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(sha256(code).digest() + code)
        draft.replace(path)
    except OSError as error:
        mention(
            f"The compiled engine cannot be kept in {path.parent} ({error.strerror}), so the next run "
            "will compile it again. TUTOR_CACHE names another folder."
        )
    finally:
        with suppress(OSError):
            draft.unlink()


def key_of(kernels: list[Callable[..., Any]], width: int) -> str:
    """It covers the processor, the compiler, and every function, struct and constant that the kernels reach."""
    native, seen = map(_digest, sorted(Path(__file__).parent.rglob("*.py"))), set[object]()
    sources = (part for kernel in kernels for part in _sources(kernel, seen))
    parts = [*processor(), *_compiler_versions(), str(CHECK_BOUNDS), str(width), *native, *sources]
    return sha256(" ".join(parts).encode()).hexdigest()[:16]


@cache
def _compiler_versions() -> tuple[str, ...]:
    """From their metadata, since importing numba takes a second."""
    return version("numba"), version("llvmlite")


def _path(unit: str, key: str) -> Path:
    return Path(os.environ.get("TUTOR_CACHE") or platformdirs.user_cache_dir("pentomino-tutor")) / f"{unit}-{key}.o"


def _sources(value: Any, seen: set[object]) -> Iterator[str]:
    if not (inspect.isfunction(value) or inspect.isclass(value)):
        yield repr(value) if isinstance(value, int | float | tuple | str) else ""
        named = list(get_args(value))
    elif value in seen or value.__module__.partition(".")[0] in sys.stdlib_module_names:
        return
    else:
        seen.add(value)
        yield _digest(Path(inspect.getfile(value)))
        named = list(inspect.get_annotations(value).values())
        named += map(value.__globals__.get, value.__code__.co_names) if inspect.isfunction(value) else []
    for other in named:
        yield from _sources(other, seen)


@cache
def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
