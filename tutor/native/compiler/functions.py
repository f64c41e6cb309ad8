"""Turns one function into LLVM's code, with no optimising and with its calls left open.

Left to itself, numba would optimise each helper again inside everything that calls it.
"""

from collections.abc import Callable
from inspect import get_annotations
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, compiler, typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin

from tutor.native.compiler.struct_types import numba_type
from tutor.native.jit import HELPERS, symbol

Modules = dict[str, str]  # LLVM's text, under a key that is alike for copies
PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.IRLegalization,
    typed_passes.AnnotateTypes,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


class Pipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        manager = PassManager("kernel")
        for step in PASSES:
            manager.add_pass(step)
        manager.finalize()
        return [manager]


class Collector(JITCodeLibrary):
    """Keeps what numba hands it, and compiles none of it."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.modules: Modules = {}

    def add_ir_module(self, module: Any) -> None:
        self.own = module

    def add_linking_library(self, library: Any) -> None:
        if library.name != "nrt":  # Kernels allocate nothing.
            text = library.get_llvm_str()
            self.modules[text] = text


def signature_of(function: Callable[..., Any]) -> Any:
    *parameters, result = map(numba_type, get_annotations(function).values())
    return signature(result, *parameters)


def translated(function: Callable[..., Any], called: Any, name: str) -> Modules:
    """It defines `name`, with C's calling convention."""
    flags, library, context = compiler.Flags(), Collector(name), cpu_target.target_context
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model = False, "numpy"
    terms: Any = function, called.args, called.return_type, flags, {}, library, Pipeline
    made = compiler.compile_extra(cpu_target.typing_context, context, *terms)
    body, entry = library.own.get_global(made.fndesc.llvm_func_name), _declared(context, library.own, called, name)
    body.linkage = "internal"
    body.attributes.add("alwaysinline")
    if HELPERS.get(function):
        entry.attributes.add("alwaysinline")
    builder = ir.IRBuilder(entry.append_basic_block())
    _, result = context.call_conv.call_function(builder, body, called.return_type, called.args, entry.args)
    builder.ret_void() if called.return_type == types.none else builder.ret(result)
    if called.return_type == types.boolean:
        entry.return_value.add_attribute("zeroext")
    return library.modules | {name: str(library.own)}


def declare(function: Callable[..., Any]) -> None:
    """Lets other functions call it, by its annotations alone. One that takes any tuple is translated for each."""
    own = signature_of(function)

    def generic(self: Any, arguments: Any, keywords: Any) -> Any:
        pairs = zip(own.args, arguments, strict=True)
        return signature(own.return_type, *(wanted or given for wanted, given in pairs))

    def lower(context: Any, builder: Any, called: Any, values: Any) -> Any:
        name = symbol(function)
        if None in own.args:
            name += str(called.args)
            context.active_code_library.modules |= translated(function, called, name)
        result = builder.call(_declared(context, builder.module, called, name), values)
        return context.get_dummy_value() if called.return_type == types.none else result

    infer_global(function)(type("Call", (AbstractTemplate,), {"generic": generic}))
    lower_builtin(function, types.VarArg(types.Any))(lower)


def _declared(context: Any, module: Any, called: Any, name: str) -> Any:
    result = ir.VoidType() if called.return_type == types.none else context.get_value_type(called.return_type)
    return cgutils.get_or_insert_function(
        module, ir.FunctionType(result, list(map(context.get_value_type, called.args))), name
    )
