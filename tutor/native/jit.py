"""Kernels: functions that are compiled when they are first needed, and run without the GIL.

Their annotations are their types. They allocate nothing, and raise nothing.
"""

import ctypes
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from inspect import get_annotations
from subprocess import PIPE, Popen
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, TypeVar, cast

from tutor.native import cache
from tutor.native.machine import target_machine
from tutor.support import flooding
from tutor.support.errors import Unmet
from tutor.support.reporting import tell_compiling

Function = TypeVar("Function", bound=Callable[..., Any])
C_TYPES = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool, None: None}

HELPERS: dict[Callable[..., Any], bool] = {}  # all that kernels may call, and whether each is inlined
UNITS: defaultdict[str, list[Callable[..., Any]]] = defaultdict(list)  # kernels that share one file of machine code
_engines: dict[str, Any] = {}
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
    """It takes structs and numbers. `unit` is the module whose import declares it."""

    def __init__(self, function: Callable[..., Any], unit: str) -> None:
        self.function, self.unit = function, unit
        UNITS[unit].append(function)

    def __call__(self, *arguments: Any) -> Any:
        return self._compiled(*arguments)

    @cached_property
    def address(self) -> int:
        load_units(self.unit)
        return int(_engines[self.unit].get_function_address(symbol(self.function)))

    @cached_property
    def _compiled(self) -> Any:
        *parameters, result = (C_TYPES.get(kind, ctypes.c_void_p) for kind in get_annotations(self.function).values())
        return ctypes.CFUNCTYPE(result, *cast(Any, parameters))(self.address)


def kernel(function: Function) -> Function:
    return cast(Function, Kernel(function, function.__module__))


def symbol(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def load_units(*units: str) -> None:
    """Those that are not on disk are compiled together, so what they share is compiled once."""
    with _loading:
        keys = {unit: cache.key_of(UNITS[unit]) for unit in units if unit not in _engines}
        for unit, key in keys.items():
            if code := cache.read(unit, key):
                _install(unit, code)
        if missing := {unit: key for unit, key in keys.items() if unit not in _engines}:
            _compile(missing)


def _install(unit: str, code: bytes) -> None:
    from llvmlite import binding

    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), target_machine())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines[unit] = engine


def _compile(keys: dict[str, str]) -> None:
    """In another process, so that this one can still draw its screen and answer Ctrl-C."""
    line = [sys.executable, "-P", "-m", "tutor.native.compiler", *keys]
    with TemporaryFile() as errors, Popen(line, stdin=PIPE, stdout=PIPE, stderr=errors) as compiler:
        assert compiler.stdout
        try:
            tell_compiling(0.0)
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    fraction, made = pickle.load(compiler.stdout)
                    tell_compiling(fraction)
                    for unit, code in made.items():
                        cache.write(unit, keys[unit], code)
                        _install(unit, code)
        finally:
            compiler.kill()
            tell_compiling(None)
        if keys.keys() - _engines.keys():
            errors.seek(0)
            cause = errors.read().decode(errors="replace").strip() or "the compiler was killed"
            raise Unmet(f"the engine could not be compiled: {cause}")


helper(flooding.around)
helper(flooding.flood)
