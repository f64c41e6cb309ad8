"""Shares the work between processes: each function is translated once, and then each unit is linked."""

import gc
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib import import_module
from multiprocessing import get_context
from typing import Any

from tutor.native.jit import HELPERS, UNITS, symbol
from tutor.support.processes import cores, follow_parent

MOST_WORKERS = 8
TRANSLATING_SHARE = 0.7  # of the time


def build(units: list[str]) -> Iterator[tuple[float, dict[str, bytes]]]:
    for name in [name for name in os.environ if name.startswith("NUMBA_")]:
        del os.environ[name]  # They are meant for the user's own code.
    needs = _needs(units)
    names, modules = list(dict.fromkeys(name for unit in units for name in needs[unit])), {}
    with ProcessPoolExecutor(min(cores(), MOST_WORKERS, len(names)), get_context("spawn"), _start, (units,)) as pool:
        for done, (name, made) in enumerate(zip(names, pool.map(_translate, names), strict=True), 1):
            modules[name] = made
            yield TRANSLATING_SHARE * done / len(names), {}
        linking = {
            pool.submit(_link, unit, {key: text for name in needs[unit] for key, text in modules[name].items()}): unit
            for unit in sorted(units, key=lambda unit: -len(needs[unit]))
        }
        for done, linked in enumerate(as_completed(linking), 1):
            yield TRANSLATING_SHARE + (1 - TRANSLATING_SHARE) * done / len(units), {linking[linked]: linked.result()}


_functions: dict[str, Callable[..., Any]] = {}


def _needs(units: list[str]) -> dict[str, list[str]]:
    """For each unit, its kernels and all the helpers that they reach."""
    needs = {}
    for unit in units:
        import_module(unit)
        found = list(UNITS[unit])
        for function in found:
            named = map(function.__globals__.get, function.__code__.co_names)
            found += [other for other in named if callable(other) and other in HELPERS and other not in found]
        needs[unit] = list(map(symbol, found))
        _functions.update(zip(needs[unit], found, strict=True))
    return needs


def _start(units: list[str]) -> None:
    follow_parent()
    gc.disable()
    from tutor.native.compiler.functions import declare

    _needs(units)
    for function in HELPERS:
        declare(function)


def _translate(name: str) -> dict[str, str]:
    from tutor.native.compiler.functions import signature_of, translated

    called = signature_of(_functions[name])
    try:
        return {} if None in called.args else translated(_functions[name], called, name)
    except Exception as error:
        error.add_note(f"In {name}.")  # numba does not always say where.
        raise


def _link(unit: str, modules: dict[str, str]) -> bytes:
    from tutor.native.compiler.linking import machine_code

    return machine_code(list(modules.values()), list(map(symbol, UNITS[unit])))
