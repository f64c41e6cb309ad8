"""Structs that Python and kernels share.

A kernel receives a struct as one pointer and reads its fields by name. A named tuple of arrays would be
copied at every call, and could not hold 128-bit sets. Fields are `int`, `float`, `Cells`, another struct,
or a `Row` or `Grid` of those, backed by a numpy array. Indices may not be negative.
"""

from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin
from zlib import crc32

import numpy as np
from numba import types
from numpy.typing import NDArray

from tutor.native.cells import CELLS, Cells, pack, unpack

Item = TypeVar("Item")


class Row(Generic[Item]):
    """A pointer to items, and their number. In Python, the field holds the array behind it."""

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
            slot += 3 if isinstance(kind, GridType) else 2 if kind == CELLS or isinstance(kind, RowType) else 1
        # numba files a compiled kernel under its arguments' type names, so the name must change with the layout.
        cls._numba_type_ = StructType(f"{cls.__name__}-{crc32(repr(fields).encode()):08x}", fields, slot)

    def __init__(self, **fields: Any) -> None:
        self._bind(np.zeros(self._numba_type_.slots, np.int64))
        for name, value in fields.items():
            setattr(self, name, value)

    def _bind(self, slots: NDArray[np.int64]) -> None:
        self.numbers, self._address = slots, _address(slots)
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


def store(target: Row[Cells], record: tuple[int, ...]) -> None:
    """In a kernel, copies the fields of a named tuple of numbers and sets, an item each."""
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


def item_slots(item: Any) -> int:
    return item.slots if isinstance(item, StructType) else 2 if item == CELLS else 1


def _field(name: str, slot: int, kind: Any) -> property:
    """How Python reads and writes a field."""

    def hold(struct: Struct, value: Any) -> None:
        struct._held[name] = value
        if isinstance(value, Struct):
            struct.numbers[slot] = value._address
            return
        if isinstance(value, list):
            # Structs that hold pointers move into one array, and the list keeps what they point at alive.
            structs, value = value, np.stack([item.numbers for item in value])
            for item, slots in zip(structs, value, strict=True):
                item.numbers, item._address = slots, _address(slots)
        if value.dtype != (np.float64 if kind.item == types.float64 else np.int64) or not value.flags.c_contiguous:
            raise TypeError(f"{name} needs a contiguous array of 64-bit numbers")
        lengths = value.shape[:2] if isinstance(kind, GridType) else [value.size // item_slots(kind.item)]
        struct.numbers[slot : slot + 1 + len(lengths)] = _address(value), *lengths

    if kind == types.int64:
        return property(lambda self: self.numbers.item(slot), lambda self, value: self.numbers.__setitem__(slot, value))
    if kind == types.float64:
        return property(
            lambda self: self.numbers.view(np.float64).item(slot),
            lambda self, value: self.numbers.view(np.float64).__setitem__(slot, value),
        )
    if kind == CELLS:
        pair = slice(slot, slot + 2)
        return property(
            lambda self: unpack(self.numbers[pair]),
            lambda self, value: self.numbers.__setitem__(pair, pack([value])[0]),
        )
    return property(lambda self: self._held[name], hold)
