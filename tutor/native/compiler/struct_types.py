"""Teaches numba structs, rows and grids. With TUTOR_CHECK_BOUNDS set, an index outside its row aborts."""

import operator
from functools import cache
from typing import Any, get_args, get_origin

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global, signature
from numba.extending import lower_builtin, models, register_model, type_callable

from tutor.native.cells import NARROW_CELLS
from tutor.native.compiler.cell_types import CELLS, WIDE, WIDTH, WORD, resized
from tutor.native.machine import CHECK_BOUNDS
from tutor.native.structs import Grid, Row, Struct, after, call, copy, item_slots, store
from tutor.support.bits import Cells, Pieces
from tutor.support.flooding import Adjacency

POINTER, INT, STANDARD_ERROR = WORD.as_pointer(), ir.IntType(32), 2
PLAIN = {int: types.int64, float: types.float64, bool: types.boolean, None: types.none, Cells: CELLS, Pieces: CELLS}
STORED_PIECES = ir.IntType(NARROW_CELLS)


class StructType(types.Type):
    def __init__(self, struct: type[Struct]) -> None:
        self.fields = {name: (slot, numba_type(kind)) for name, (slot, kind) in struct.layout.items()}
        self.of_pieces = {name for name, (_, kind) in struct.layout.items() if kind == Pieces}
        super().__init__(f"{struct.__module__}.{struct.__name__}")


class RowType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item, self.item_slots = numba_type(item), item_slots(item, WIDTH)
        super().__init__(f"Row({self.item})")


class GridType(types.Type):
    def __init__(self, item: Any) -> None:
        self.row = RowType(item)
        super().__init__(f"Grid({self.row.item})")


@cache
def numba_type(annotation: Any) -> Any:
    """None for a tuple of any length, whose type each call gives."""
    origin, items = get_origin(annotation), get_args(annotation)
    if origin is tuple:
        return None if ... in items else types.Tuple(tuple(map(numba_type, items)))
    if origin in (Row, Grid):
        return (RowType if origin is Row else GridType)(*items)
    return RowType(Cells) if annotation is Adjacency else PLAIN.get(annotation) or StructType(annotation)


LAYOUTS = {
    StructType: POINTER,
    RowType: ir.LiteralStructType([POINTER, WORD]),  # and its length
    GridType: ir.LiteralStructType([POINTER, WORD, WORD]),  # and its height and width
}


@register_model(StructType)
@register_model(RowType)
@register_model(GridType)
class PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, front_type: Any) -> None:
        super().__init__(manager, front_type, LAYOUTS[type(front_type)])


@infer_getattr
class Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, kind: StructType, name: str) -> Any:
        return kind.fields[name][1] if name in kind.fields else None


@infer_global(operator.getitem)
@infer_global(operator.setitem)
class Indexing(AbstractTemplate):
    def generic(self, arguments: Any, keywords: Any) -> Any:
        kind = arguments[0]
        if isinstance(kind, GridType):
            return signature(kind.row, kind, types.int64)
        if not isinstance(kind, RowType):
            return None
        if len(arguments) == 2:
            return signature(kind.item, kind, types.int64)
        return signature(types.none, kind, types.int64, kind.item)


def _load(context: Any, builder: Any, pointer: Any, kind: Any) -> Any:
    return builder.load(builder.bitcast(pointer, context.get_value_type(kind).as_pointer()), align=8)


def _store(builder: Any, pointer: Any, value: Any) -> None:
    builder.store(value, builder.bitcast(pointer, value.type.as_pointer()), align=8)


def _check(context: Any, builder: Any, index: Any, relation: str, length: Any) -> None:
    """An exception cannot pass out of a kernel."""
    if CHECK_BOUNDS:
        with builder.if_then(builder.not_(builder.icmp_unsigned(relation, index, length)), likely=False):
            words = f"tutor: %lld is out of bounds for %lld items in {context.fndesc.qualname}\n"
            printer, stopper = ir.FunctionType(INT, [INT, cgutils.voidptr_t], var_arg=True), ir.FunctionType(INT, [])
            terms = [INT(STANDARD_ERROR), context.insert_const_string(builder.module, words), index, length]
            builder.call(cgutils.get_or_insert_function(builder.module, printer, "dprintf"), terms)
            builder.call(cgutils.get_or_insert_function(builder.module, stopper, "abort"), [])


def _item_at(context: Any, builder: Any, kind: RowType, row: Any, index: Any, relation: str = "<") -> Any:
    _check(context, builder, index, relation, builder.extract_value(row, 1))
    return builder.gep(builder.extract_value(row, 0), [builder.mul(index, WORD(kind.item_slots))])


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, kind: StructType, struct: Any, name: str) -> Any:
    slot, field = kind.fields[name]
    pointer = builder.gep(struct, [WORD(slot)])
    if name in kind.of_pieces:
        return resized(builder, builder.load(builder.bitcast(pointer, STORED_PIECES.as_pointer()), align=8), WIDE)
    return _load(context, builder, pointer, field)


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, called: Any, values: Any, name: str) -> None:
    slot, field = called.args[0].fields[name]
    value = context.cast(builder, values[1], called.args[1], field)
    value = resized(builder, value, STORED_PIECES) if name in called.args[0].of_pieces else value
    _store(builder, builder.gep(values[0], [WORD(slot)]), value)


@lower_builtin(operator.getitem, GridType, types.Integer)
def _get_row(context: Any, builder: Any, called: Any, values: Any) -> Any:
    start, height, width = (builder.extract_value(values[0], part) for part in range(3))
    _check(context, builder, values[1], "<", height)
    stride = builder.mul(width, WORD(called.args[0].row.item_slots))
    return cgutils.pack_struct(builder, [builder.gep(start, [builder.mul(values[1], stride)]), width])


@lower_builtin(operator.getitem, RowType, types.Integer)
def _get_item(context: Any, builder: Any, called: Any, values: Any) -> Any:
    kind = called.args[0]
    pointer = _item_at(context, builder, kind, *values)
    return pointer if isinstance(kind.item, StructType) else _load(context, builder, pointer, kind.item)


@lower_builtin(operator.setitem, RowType, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, called: Any, values: Any) -> Any:
    kind = called.args[0]
    pointer = _item_at(context, builder, kind, values[0], values[1])
    if isinstance(kind.item, StructType):
        cgutils.raw_memmove(builder, pointer, values[2], WORD(kind.item_slots), 8)
    else:
        _store(builder, pointer, values[2])
    return context.get_dummy_value()


type_callable(call)(lambda context: lambda address, argument: types.none)
type_callable(copy)(lambda context: lambda target, source, count: types.none if target == source else None)
type_callable(store)(lambda context: lambda target, record: types.none if target == RowType(Cells) else None)
type_callable(after)(lambda context: lambda row, count: row)
type_callable(len)(lambda context: lambda row: types.int64 if isinstance(row, RowType) else None)
lower_builtin(len, RowType)(lambda context, builder, called, values: builder.extract_value(values[0], 1))


@lower_builtin(call, types.Integer, StructType)
def _call(context: Any, builder: Any, called: Any, values: Any) -> Any:
    builder.call(builder.inttoptr(values[0], ir.FunctionType(ir.VoidType(), [POINTER]).as_pointer()), [values[1]])
    return context.get_dummy_value()


@lower_builtin(copy, RowType, RowType, types.Integer)
def _copy(context: Any, builder: Any, called: Any, values: Any) -> Any:
    *rows, count = values
    for row in rows:
        _check(context, builder, count, "<=", builder.extract_value(row, 1))
    starts = (builder.extract_value(row, 0) for row in rows)
    cgutils.raw_memmove(builder, *starts, count, 8 * called.args[0].item_slots)
    return context.get_dummy_value()


@lower_builtin(after, RowType, types.Integer)
def _after(context: Any, builder: Any, called: Any, values: Any) -> Any:
    row, count = values
    start = _item_at(context, builder, called.args[0], row, count, "<=")
    return cgutils.pack_struct(builder, [start, builder.sub(builder.extract_value(row, 1), count)])


@lower_builtin(store, RowType, types.BaseTuple)
def _store_record(context: Any, builder: Any, called: Any, values: Any) -> Any:
    for at, value in enumerate(cgutils.unpack_tuple(builder, values[1])):
        _store(builder, _item_at(context, builder, called.args[0], values[0], WORD(at)), resized(builder, value, WIDE))
    return context.get_dummy_value()
