"""The operations on a set of more than two words. It is a vector, as one long integer is slower."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

WORD, FLAG, LANE = ir.IntType(64), ir.IntType(1), ir.IntType(32)


def _occupied(builder: Any, words: Any) -> Any:
    """A bit for each word that is not zero."""
    flags = builder.icmp_unsigned("!=", words, ir.Constant(words.type, None))
    return builder.zext(builder.bitcast(flags, ir.IntType(words.type.count)), WORD)


def _word(builder: Any, words: Any, number: Any) -> Any:
    return builder.extract_element(words, builder.and_(number, WORD(words.type.count - 1)))


def _repeated(builder: Any, kind: Any, word: Any) -> Any:
    first = builder.insert_element(ir.Constant(kind, None), word, LANE(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(LANE, kind.count), None))


def _cell(builder: Any, number: Any, bit: Any) -> Any:
    return builder.add(builder.shl(number, WORD(6)), bit)


def is_any(builder: Any, words: Any) -> Any:
    return builder.icmp_unsigned("!=", _occupied(builder, words), WORD(0))


def single(builder: Any, kind: Any, cell: Any) -> Any:
    numbers = ir.Constant(kind, list(map(WORD, range(kind.count))))
    is_own = builder.icmp_unsigned("==", numbers, _repeated(builder, kind, builder.lshr(cell, WORD(6))))
    bit = builder.shl(WORD(1), builder.and_(cell, WORD(63)))
    return builder.select(is_own, _repeated(builder, kind, bit), ir.Constant(kind, None))


def has(builder: Any, words: Any, cell: Any) -> Any:
    return is_any(builder, builder.and_(words, single(builder, words.type, cell)))


def size(builder: Any, words: Any) -> Any:
    total = WORD(0)
    for number in range(words.type.count):
        total = builder.add(total, builder.ctpop(_word(builder, words, WORD(number))))
    return total


def lowest(builder: Any, words: Any) -> Any:
    number = builder.cttz(_occupied(builder, words), FLAG(0))
    return _cell(builder, number, builder.cttz(_word(builder, words, number), FLAG(0)))


def highest(builder: Any, words: Any) -> Any:
    def top(word: Any) -> Any:
        return builder.sub(WORD(63), builder.ctlz(word, FLAG(0)))

    number = top(_occupied(builder, words))
    return _cell(builder, number, top(_word(builder, words, number)))


def members(builder: Any, words: Any) -> Any:
    """A pointer to the words, followed by the bits of those still to come, the word in hand, and its number."""
    count = words.type.count
    state = builder.bitcast(cgutils.alloca_once(builder, ir.ArrayType(WORD, count + 3)), WORD.as_pointer())
    builder.store(words, builder.bitcast(state, words.type.as_pointer()), align=8)
    for at, value in enumerate([_occupied(builder, words), WORD(0), WORD(0)], count):
        builder.store(value, builder.gep(state, [WORD(at)]))
    return state


def next_member(builder: Any, state: Any, count: int, result: Any) -> None:
    to_come, in_hand, number = (builder.gep(state, [WORD(count + at)]) for at in range(3))

    def is_set(slot: Any) -> Any:
        return builder.icmp_unsigned("!=", builder.load(slot), WORD(0))

    def taken_from(slot: Any) -> Any:
        bits = builder.load(slot)
        builder.store(builder.and_(bits, builder.sub(bits, WORD(1))), slot)
        return builder.cttz(bits, FLAG(1))

    with builder.if_then(builder.and_(builder.not_(is_set(in_hand)), is_set(to_come))):
        builder.store(first := taken_from(to_come), number)
        builder.store(builder.load(builder.gep(state, [first])), in_hand)
    result.set_valid(more := is_set(in_hand))
    with builder.if_then(more):
        result.yield_(_cell(builder, builder.load(number), taken_from(in_hand)))
