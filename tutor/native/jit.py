"""Kernels: functions that are compiled when they are first needed, and run without the GIL.

Their annotations are their types. They allocate nothing, and raise nothing.
"""

import ctypes
import os
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from inspect import get_annotations
from subprocess import PIPE, Popen
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, TypeVar, cast

from tutor.native import cache
from tutor.native.cells import NARROW
from tutor.native.machine import WIDTH_VARIABLE, target_machine
from tutor.support import flooding
from tutor.support.errors import Unmet
from tutor.support.reporting import tell_compiling

Function = TypeVar("Function", bound=Callable[..., Any])
C_TYPES = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool, None: None}

HELPERS: dict[Callable[..., Any], bool] = {}  # all that kernels may call, and whether each is inlined
UNITS: defaultdict[str, list[Callable[..., Any]]] = defaultdict(list)  # kernels that share one file of machine code
_engines: dict[tuple[str, int], Any] = {}  # by unit and width
_loading = Lock()


def helper(function: Function) -> Function:
    """Kernels may call it. In Python it stays as it is."""
    HELPERS[function] = False
    return function


def inlined(function: Function) -> Function:
    """A helper whose body is copied to each call, where constant arguments can simplify it."""
    HELPERS[function] = True
    return function


class Kernel:
    """It takes a struct, and then structs and numbers. `unit` is the module whose import declares it."""

    def __init__(self, function: Callable[..., Any], unit: str) -> None:
        self.function, self.unit, self._compiled = function, unit, dict[int, Any]()
        UNITS[unit].append(function)

    def __call__(self, first: Any, *others: Any) -> Any:
        return (self._compiled.get(first.cell_width) or self._load(first.cell_width))(first, *others)

    def address(self, width: int = NARROW) -> int:
        load_units(self.unit, width=width)
        return int(_engines[self.unit, width].get_function_address(symbol(self.function)))

    def _load(self, width: int) -> Any:
        *parameters, result = (C_TYPES.get(kind, ctypes.c_void_p) for kind in get_annotations(self.function).values())
        self._compiled[width] = ctypes.CFUNCTYPE(result, *cast(Any, parameters))(self.address(width))
        return self._compiled[width]


def kernel(function: Function) -> Function:
    return cast(Function, Kernel(function, function.__module__))


def symbol(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def load_units(*units: str, width: int = NARROW) -> None:
    """Those that are not on disk are compiled together, so what they share is compiled once."""
    with _loading:
        keys = {unit: cache.key_of(UNITS[unit], width) for unit in units if (unit, width) not in _engines}
        for unit, key in keys.items():
            if code := cache.read(unit, key):
                _install(unit, width, code)
        if missing := {unit: key for unit, key in keys.items() if (unit, width) not in _engines}:
            _compile(missing, width)


def _install(unit: str, width: int, code: bytes) -> None:
    from llvmlite import binding

    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), target_machine())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines[unit, width] = engine


def _compile(keys: dict[str, str], width: int) -> None:
    """In another process, so that this one can still draw its screen and answer Ctrl-C."""
    line = [sys.executable, "-P", "-m", "tutor.native.compiler", *keys]
    told = os.environ | {WIDTH_VARIABLE: str(width)}
    with TemporaryFile() as errors, Popen(line, stdin=PIPE, stdout=PIPE, stderr=errors, env=told) as compiler:
        assert compiler.stdout
        try:
            tell_compiling(0.0)
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    fraction, made = pickle.load(compiler.stdout)
                    tell_compiling(fraction)
                    for unit, code in made.items():
                        cache.write(unit, keys[unit], code)
                        _install(unit, width, code)
        finally:
            compiler.kill()
            tell_compiling(None)
        if any((unit, width) not in _engines for unit in keys):
            errors.seek(0)
            cause = errors.read().decode(errors="replace").strip() or "the compiler was killed"
            raise Unmet(f"the engine could not be compiled: {cause}")


helper(flooding.around)
helper(flooding.flood)
