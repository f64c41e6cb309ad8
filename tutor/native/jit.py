"""The one place that knows numba's options."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core.ccallback import CFunc
from numba.extending import register_jitable

from tutor import flooding
from tutor.native.cache import KernelCache
from tutor.native.lowering import CHECK_BOUNDS
from tutor.native.notice import watch_compiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without numba's reference counting.
OPTIONS = {"_nrt": False, "error_model": "numpy", "boundscheck": CHECK_BOUNDS}
_callbacks: list[object] = []  # An address is good only while its owner lives.


def helper(function: Function) -> Function:
    """Compiled into each kernel that calls it."""
    return cast(Function, register_jitable(**OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A helper whose body is copied to each call, where constant arguments can simplify it."""
    return cast(Function, register_jitable(forceinline=True, **OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Callable from Python, without the GIL; compiled on its first call and kept on disk."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True, **OPTIONS)(function)
    compiled._cache = KernelCache(function)
    return cast(Function, compiled)


@cache
def address_of(function: Callable[[Any], None], argument: type) -> int:
    """Compiles a function of one struct, for kernels to call through `structs.call`."""
    compiled: Any = CFunc(function, ((cast(Any, argument)._numba_type_,), numba.void), {}, OPTIONS)
    _callbacks.append(compiled)
    compiled._cache = KernelCache(function)
    compiled.compile()
    return int(compiled.address)


watch_compiler()
helper(flooding.around)
helper(flooding.flood)
