"""Structs that Python and kernels share.

A kernel receives a struct as one pointer and reads its fields by name. A named tuple of arrays would be
copied at every call, and could not hold wide sets. Fields are `int`, `float`, `Cells`, `Pieces`, another struct,
or a `Row` or `Grid` of those, backed by a numpy array. Indices may not be negative.

A field of `Cells` has room for the widest, so that a struct has one layout. The items in a row of them lie close.
"""

from inspect import get_annotations
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from tutor.native.cells import NARROW, WIDEST, pack, unpack
from tutor.support.bits import Cells, Pieces

Item = TypeVar("Item")
SET_SLOTS: dict[object, int] = {Cells: WIDEST, Pieces: NARROW}


class Row(Generic[Item]):
    """A pointer to items, and their number. In Python, the field holds the array behind it."""

    def __getitem__(self, index: int) -> Item:
        raise NotImplementedError

    def __setitem__(self, index: int, item: Item) -> None:
        raise NotImplementedError

    def __len__(self) -> int:
        raise NotImplementedError


class Grid(Generic[Item]):
    """Rows of one length."""

    def __getitem__(self, index: int) -> Row[Item]:
        raise NotImplementedError


ROW_SLOTS: dict[object, int] = {Row: 2, Grid: 3}


class Struct:
    """Subclass it with annotated fields. A field that is not given starts at zero."""

    layout: ClassVar[dict[str, tuple[int, Any]]]  # for each field, its first slot of 64 bits and its annotation
    slot_count: ClassVar[int]
    cell_width = NARROW  # A kernel goes by that of its first argument.

    def __init_subclass__(cls) -> None:
        cls.layout, cls.slot_count = {}, 0
        for name, kind in get_annotations(cls).items():
            cls.layout[name] = cls.slot_count, kind
            setattr(cls, name, _field(name, cls.slot_count, kind))
            cls.slot_count += SET_SLOTS.get(kind) or ROW_SLOTS.get(get_origin(kind), 1)

    def __init__(self, **fields: Any) -> None:
        self._bind(np.zeros(self.slot_count, np.int64))
        for name, value in fields.items():
            setattr(self, name, value)

    def _bind(self, slots: NDArray[np.int64]) -> None:
        self.numbers, self._as_parameter_ = slots, slots.ctypes.data  # ctypes passes a struct as that address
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
        return np.zeros((count, cls.slot_count), np.int64)

    @classmethod
    def viewing(cls, slots: NDArray[np.int64]) -> Self:
        """One item of such a row, seen from Python."""
        view = cls.__new__(cls)
        view._bind(slots)
        return view

    @classmethod
    def slot(cls, field: str) -> int:
        return cls.layout[field][0]


def call(address: int, argument: Struct) -> None:
    """In a kernel, calls the function of one struct that lies at a kernel's `address`."""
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


def item_slots(item: Any, cell_width: int) -> int:
    """The room that one item of a row takes."""
    return cell_width if item == Cells else int(getattr(item, "slot_count", 1))


def _field(name: str, slot: int, kind: Any) -> property:
    """How Python reads and writes a field."""
    if kind is int:
        return property(lambda self: self.numbers.item(slot), lambda self, value: self.numbers.__setitem__(slot, value))
    if kind is float:
        return property(
            lambda self: self.numbers.view(np.float64).item(slot),
            lambda self, value: self.numbers.view(np.float64).__setitem__(slot, value),
        )
    if words := SET_SLOTS.get(kind):
        span = slice(slot, slot + words)
        return property(
            lambda self: unpack(self.numbers[span]),
            lambda self, value: self.numbers.__setitem__(span, pack([value], words)[0]),
        )
    (item,), is_grid = get_args(kind) or (kind,), get_origin(kind) is Grid
    dtype = np.float64 if item is float else np.int64

    def hold(struct: Struct, value: Any) -> None:
        struct._held[name] = value
        if isinstance(value, Struct):
            struct.numbers[slot] = value._as_parameter_
            return
        if isinstance(value, list):
            # Structs that hold pointers move into one array, and the list keeps what they point at alive.
            structs, value = value, np.stack([item.numbers for item in value])
            for moved, slots in zip(structs, value, strict=True):
                moved.numbers, moved._as_parameter_ = slots, slots.ctypes.data
        if value.dtype != dtype or not value.flags.c_contiguous:
            raise TypeError(f"{name} needs a contiguous array of 64-bit numbers")
        lengths = value.shape[:2] if is_grid else [value.size // item_slots(item, value.shape[-1])]
        struct.numbers[slot : slot + 1 + len(lengths)] = value.ctypes.data, *lengths

    return property(lambda self: self._held[name], hold)
