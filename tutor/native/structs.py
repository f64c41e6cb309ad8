"""Structs that Python and kernels share.

A kernel receives a struct as one pointer and reads its fields by name. A named tuple of arrays would be
copied at every call, and could not hold 128-bit sets. Fields are `int`, `float`, `Cells`, another struct,
or a `Row` or `Grid` of those, backed by a numpy array. Indices are not checked, and may not be negative.
"""

import operator
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global, signature
from numba.extending import NativeValue, lower_builtin, models, register_model, type_callable, unbox
from numpy.typing import NDArray

from tutor.native.cells import CELLS, WORD, pack, unpack

Item = TypeVar("Item")
POINTER = WORD.as_pointer()


class Row(Generic[Item]):
    """A pointer to items. In Python, the field holds the array behind it."""

    def __getitem__(self, index: int) -> Item:
        raise NotImplementedError

    def __setitem__(self, index: int, item: Item) -> None:
        raise NotImplementedError


class Grid(Generic[Item]):
    """Rows of one length."""

    def __getitem__(self, index: int) -> Row[Item]:
        raise NotImplementedError


class StructType(types.Type):
    def __init__(self, name: str, fields: dict[str, tuple[int, Any]], slots: int) -> None:
        self.fields, self.slots = fields, slots
        super().__init__(name)


class RowType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Row({item})")


class GridType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Grid({item})")


class Struct:
    """Subclass it with annotated fields. A field that is not given starts at zero."""

    _numba_type_: ClassVar[StructType]

    def __init_subclass__(cls) -> None:
        fields, slot = {}, 0
        for name, annotation in cls.__annotations__.items():
            kind = _numba_type(annotation)
            fields[name] = slot, kind
            setattr(cls, name, _field(name, slot, kind))
            slot += 2 if kind == CELLS or isinstance(kind, GridType) else 1
        cls._numba_type_ = StructType(f"{cls.__module__}.{cls.__name__}", fields, slot)

    def __init__(self, **fields: Any) -> None:
        self._bind(np.zeros(self._numba_type_.slots, np.int64))
        for name, value in fields.items():
            setattr(self, name, value)

    def _bind(self, slots: NDArray[np.int64]) -> None:
        self._slots, self._address = slots, _address(slots)
        self._held: dict[str, Any] = {}

    def array(self, field: str) -> NDArray[Any]:
        """The array behind a row or a grid."""
        held: NDArray[Any] = self._held[field]
        return held

    def hold(self, field: str, array: NDArray[Any]) -> None:
        setattr(self, field, array)

    @classmethod
    def blanks(cls, count: int) -> NDArray[np.int64]:
        """Backing for a row of this struct, if its fields are all numbers."""
        return np.zeros((count, cls._numba_type_.slots), np.int64)

    @classmethod
    def viewing(cls, slots: NDArray[np.int64]) -> Self:
        """One item of such a row, seen from Python."""
        view = cls.__new__(cls)
        view._bind(slots)
        return view

    @classmethod
    def slot(cls, field: str) -> int:
        return cls._numba_type_.fields[field][0]


def call(address: int, argument: Struct) -> None:
    """In a kernel, calls the function that `jit.address_of` compiled."""
    raise NotImplementedError


def copy(target: Row[Item], source: Row[Item], count: int) -> None:
    """In a kernel, copies items. The rows may overlap."""
    raise NotImplementedError


def after(row: Row[Item], count: int) -> Row[Item]:
    """In a kernel, the row without its first items."""
    raise NotImplementedError


def _address(array: NDArray[Any]) -> int:
    return array.ctypes.data


@cache
def _numba_type(annotation: Any) -> Any:
    origin = get_origin(annotation)
    if origin is Annotated:
        return get_args(annotation)[1]
    if origin in (Row, Grid):
        return (RowType if origin is Row else GridType)(_numba_type(get_args(annotation)[0]))
    return {int: types.int64, float: types.float64}.get(annotation) or annotation._numba_type_


def _item_slots(item: Any) -> int:
    return item.slots if isinstance(item, StructType) else 2 if item == CELLS else 1


def _field(name: str, slot: int, kind: Any) -> property:
    """How Python reads and writes a field."""

    def hold(struct: Struct, value: Any) -> None:
        struct._held[name] = value
        if isinstance(value, Struct):
            struct._slots[slot] = value._address
            return
        if isinstance(value, list):
            # Structs that hold pointers move into one array, and the list keeps what they point at alive.
            structs, value = value, np.stack([item._slots for item in value])
            for item, slots in zip(structs, value, strict=True):
                item._slots, item._address = slots, _address(slots)
        if value.dtype != (np.float64 if kind.item == types.float64 else np.int64) or not value.flags.c_contiguous:
            raise TypeError(f"{name} needs a contiguous array of 64-bit numbers")
        struct._slots[slot] = _address(value)
        if isinstance(kind, GridType):
            struct._slots[slot + 1] = value.shape[1] * _item_slots(kind.item)

    if kind == types.int64:
        return property(lambda self: self._slots.item(slot), lambda self, value: self._slots.__setitem__(slot, value))
    if kind == types.float64:
        return property(
            lambda self: self._slots.view(np.float64).item(slot),
            lambda self, value: self._slots.view(np.float64).__setitem__(slot, value),
        )
    if kind == CELLS:
        pair = slice(slot, slot + 2)
        return property(
            lambda self: unpack(self._slots[pair]), lambda self, value: self._slots.__setitem__(pair, pack([value])[0])
        )
    return property(lambda self: self._held[name], hold)


@register_model(StructType)
@register_model(RowType)
class PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, front_type: Any) -> None:
        super().__init__(manager, front_type, POINTER)


@register_model(GridType)
class GridModel(models.PrimitiveModel):
    def __init__(self, manager: Any, front_type: Any) -> None:
        super().__init__(manager, front_type, ir.LiteralStructType([POINTER, WORD]))


@unbox(StructType)
def _unbox(kind: Any, struct: Any, unboxer: Any) -> Any:
    address = unboxer.pyapi.object_getattr_string(struct, "_address")
    pointer = unboxer.pyapi.long_as_voidptr(address)
    unboxer.pyapi.decref(address)
    return NativeValue(unboxer.builder.bitcast(pointer, POINTER))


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
            return signature(RowType(kind.item), kind, types.int64)
        if not isinstance(kind, RowType):
            return None
        if len(arguments) == 2:
            return signature(kind.item, kind, types.int64)
        return signature(types.none, kind, types.int64, kind.item)


def _load(context: Any, builder: Any, pointer: Any, kind: Any) -> Any:
    return builder.load(builder.bitcast(pointer, context.get_value_type(kind).as_pointer()), align=8)


def _store(builder: Any, pointer: Any, value: Any) -> None:
    builder.store(value, builder.bitcast(pointer, value.type.as_pointer()), align=8)


def _item_at(builder: Any, kind: RowType, row: Any, index: Any) -> Any:
    return builder.gep(row, [builder.mul(index, WORD(_item_slots(kind.item)))])


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, kind: StructType, struct: Any, name: str) -> Any:
    slot, field = kind.fields[name]
    return _load(context, builder, builder.gep(struct, [WORD(slot)]), field)


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, called: Any, values: Any, name: str) -> None:
    slot, field = called.args[0].fields[name]
    _store(builder, builder.gep(values[0], [WORD(slot)]), context.cast(builder, values[1], called.args[1], field))


@lower_builtin(operator.getitem, GridType, types.Integer)
def _get_row(context: Any, builder: Any, called: Any, values: Any) -> Any:
    grid, index = values
    return builder.gep(builder.extract_value(grid, 0), [builder.mul(index, builder.extract_value(grid, 1))])


@lower_builtin(operator.getitem, RowType, types.Integer)
def _get_item(context: Any, builder: Any, called: Any, values: Any) -> Any:
    kind = called.args[0]
    pointer = _item_at(builder, kind, *values)
    return pointer if isinstance(kind.item, StructType) else _load(context, builder, pointer, kind.item)


@lower_builtin(operator.setitem, RowType, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, called: Any, values: Any) -> Any:
    kind = called.args[0]
    pointer = _item_at(builder, kind, values[0], values[1])
    if isinstance(kind.item, StructType):
        cgutils.raw_memmove(builder, pointer, values[2], WORD(kind.item.slots), 8)
    else:
        _store(builder, pointer, values[2])
    return context.get_dummy_value()


type_callable(call)(lambda context: lambda address, argument: types.none)
type_callable(copy)(lambda context: lambda target, source, count: types.none if target == source else None)
type_callable(after)(lambda context: lambda row, count: row)


@lower_builtin(call, types.Integer, StructType)
def _call(context: Any, builder: Any, called: Any, values: Any) -> Any:
    returned = context.get_value_type(types.none)
    builder.call(builder.inttoptr(values[0], ir.FunctionType(returned, [POINTER]).as_pointer()), [values[1]])
    return context.get_dummy_value()


@lower_builtin(copy, RowType, RowType, types.Integer)
def _copy(context: Any, builder: Any, called: Any, values: Any) -> Any:
    cgutils.raw_memmove(builder, *values, 8 * _item_slots(called.args[0].item))
    return context.get_dummy_value()


@lower_builtin(after, RowType, types.Integer)
def _after(context: Any, builder: Any, called: Any, values: Any) -> Any:
    return _item_at(builder, called.args[0], *values)
