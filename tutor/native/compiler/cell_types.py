"""Teaches numba the wide set of cells, and the functions of `tutor.support.bits` on it and on 64-bit words."""

import operator
import os
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_constant
from numba.extending import lower_builtin, models, register_model, type_callable, typeof_impl

from tutor.native.cells import NARROW, shift_down
from tutor.native.compiler import wide_sets
from tutor.native.machine import WIDTH_VARIABLE
from tutor.support import bits

WIDTH = int(os.environ.get(WIDTH_VARIABLE, NARROW))
IS_VECTOR, WORD, FLAG = WIDTH > NARROW, ir.IntType(64), ir.IntType(1)
WIDE = ir.VectorType(WORD, WIDTH) if IS_VECTOR else ir.IntType(64 * WIDTH)


class CellsType(types.Type):
    def __init__(self) -> None:
        super().__init__("Cells")


class MembersType(types.SimpleIteratorType):
    def __init__(self, source: Any) -> None:
        self.source = source
        super().__init__(f"Members({source})", types.int64)


CELLS = CellsType()


@register_model(CellsType)
class CellsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, front_type: Any) -> None:
        super().__init__(manager, front_type, WIDE)


@register_model(MembersType)
class MembersModel(models.StructModel):
    def __init__(self, manager: Any, front_type: Any) -> None:
        super().__init__(
            manager, front_type, [("left", types.EphemeralPointer(types.int64 if IS_VECTOR else front_type.source))]
        )


@typeof_impl.register(bits.CellsConstant)
def _type_constant(value: int, context: Any) -> Any:
    return CELLS


@lower_constant(CellsType)
def _lower_constant(context: Any, builder: Any, front_type: Any, value: int) -> Any:
    return resized(builder, ir.IntType(64 * WIDTH)(int(value)), WIDE)


def _define(function: Any, arguments: tuple[Any, ...], result: Any, emit: Callable[..., Any]) -> None:
    """Makes `function` on these types compile to what `emit(builder, *values)` builds."""

    def typed(*given: Any) -> Any:
        return result if tuple(map(types.unliteral, given)) == arguments else None

    typer = (lambda a: typed(a)) if len(arguments) == 1 else (lambda a, b: typed(a, b))
    type_callable(function)(lambda context: typer)

    @lower_builtin(function, *arguments)
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *values)


def resized(builder: Any, value: Any, to: Any) -> Any:
    if isinstance(to, ir.VectorType):
        return builder.bitcast(resized(builder, value, ir.IntType(64 * WIDTH)), to)
    value = builder.bitcast(value, ir.IntType(64 * WIDTH)) if isinstance(value.type, ir.VectorType) else value
    return builder.trunc(value, to) if value.type.width > to.width else builder.zext(value, to)


def _lowest(builder: Any, value: Any) -> Any:
    return resized(builder, builder.cttz(value, FLAG(0)), WORD)


def _highest(builder: Any, value: Any) -> Any:
    return builder.sub(WORD(value.type.width - 1), resized(builder, builder.ctlz(value, FLAG(0)), WORD))


def _has(builder: Any, value: Any, member: Any) -> Any:
    return builder.trunc(builder.lshr(value, resized(builder, member, value.type)), FLAG)


def _size(builder: Any, value: Any) -> Any:
    return resized(builder, builder.ctpop(value), WORD)


def _is_any(builder: Any, value: Any) -> Any:
    return wide_sets.is_any(builder, value) if IS_VECTOR else builder.icmp_unsigned("!=", value, WIDE(0))


def _single(builder: Any, cell: Any) -> Any:
    return wide_sets.single(builder, WIDE, cell) if IS_VECTOR else builder.shl(WIDE(1), builder.zext(cell, WIDE))


def _members(builder: Any, value: Any) -> Any:
    is_vector = isinstance(value.type, ir.VectorType)
    left = wide_sets.members(builder, value) if is_vector else cgutils.alloca_once_value(builder, value)
    return cgutils.pack_struct(builder, [left])


for _function in (operator.and_, operator.iand):
    _define(_function, (CELLS, CELLS), CELLS, ir.IRBuilder.and_)
_define(operator.xor, (CELLS, CELLS), CELLS, ir.IRBuilder.xor)
for _function in (operator.or_, operator.ior):
    _define(_function, (CELLS, CELLS), CELLS, ir.IRBuilder.or_)
_define(
    operator.invert,
    (CELLS,),
    CELLS,
    lambda builder, a: builder.xor(a, resized(builder, ir.IntType(64 * WIDTH)(-1), WIDE)),
)
_define(bool, (CELLS,), types.boolean, _is_any)
_define(operator.not_, (CELLS,), types.boolean, lambda builder, a: builder.not_(_is_any(builder, a)))
_define(operator.ne, (CELLS, CELLS), types.boolean, lambda builder, a, b: _is_any(builder, builder.xor(a, b)))
_define(
    operator.eq, (CELLS, CELLS), types.boolean, lambda builder, a, b: builder.not_(_is_any(builder, builder.xor(a, b)))
)
_define(bits.single, (types.int64,), CELLS, _single)
_define(shift_down, (types.int64, types.int64), types.int64, ir.IRBuilder.lshr)
for _set in (CELLS, types.int64):
    _is_vector = IS_VECTOR and _set is CELLS
    _define(bits.size, (_set,), types.int64, wide_sets.size if _is_vector else _size)
    _define(bits.lowest, (_set,), types.int64, wide_sets.lowest if _is_vector else _lowest)
    _define(bits.highest, (_set,), types.int64, wide_sets.highest if _is_vector else _highest)
    _define(bits.has, (_set, types.int64), types.boolean, wide_sets.has if _is_vector else _has)
    _define(bits.members, (_set,), MembersType(_set), _members)


@lower_builtin("iternext", MembersType)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    slot = builder.extract_value(values[0], 0)
    if IS_VECTOR and signature.args[0].source is CELLS:
        wide_sets.next_member(builder, slot, WIDTH, result)
        return
    left = builder.load(slot)
    more = builder.icmp_unsigned("!=", left, left.type(0))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(resized(builder, builder.cttz(left, FLAG(1)), WORD))
        builder.store(builder.and_(left, builder.sub(left, left.type(1))), slot)
