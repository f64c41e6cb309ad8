"""Integers as sets. Kernels have the same functions, on `Cells` and on 64-bit words."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeAlias

Cells: TypeAlias = Annotated[int, "a set of cells, which has 128, 256 or 512 bits in a kernel"]
Pieces: TypeAlias = Annotated[int, "the same in a kernel, but only its first 128 bits are stored"]


class CellsConstant(int):
    """A Python integer that kernels see as a set of cells."""


NO_CELLS: Cells = CellsConstant(0)


def members(bits: int) -> Iterator[int]:
    while bits:
        first = bits & -bits
        yield first.bit_length() - 1
        bits ^= first


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def size(bits: int) -> int:
    return bits.bit_count()


def has(bits: int, member: int) -> bool:
    return bool(bits >> member & 1)


def single(member: int) -> int:
    return 1 << member


def bit_set(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
