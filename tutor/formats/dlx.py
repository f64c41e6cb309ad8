"""Exact cover problems in the format of Knuth's DLX programs."""

import re
from dataclasses import dataclass

from tutor.support.errors import InputError

MOST_MEGABYTES = 50


@dataclass(frozen=True)
class NamedCover:
    names: list[str]  # the primary items first
    primary: int
    options: list[list[int]]
    remarks: tuple[str, ...]


def read_dlx(text: str) -> NamedCover:
    numbered = enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text)), 1)
    lines = ((line, words) for line, words in numbered if words and not words.startswith("|"))
    first, header = next(lines, (None, ""))
    if first is None:
        raise InputError("there is no line of items")
    primary, _, secondary = header.partition("|")
    names = primary.split() + secondary.split()
    if ":" in header or re.search(r"(^|\s)[0-9]+\|\S", header):
        raise InputError("multiplicities are not supported", first)
    if "|" in secondary:
        raise InputError("the line of items has more than one '|'", first)
    number = {name: place for place, name in enumerate(names)}
    if len(number) < len(names):
        twice = next(name for place, name in enumerate(names) if number[name] != place)
        raise InputError(f"the item '{twice}' is listed twice", first)
    primaries, options, idle = len(primary.split()), [], []
    for line, words in lines:
        if ":" in words:
            raise InputError("colours (item:colour) are not supported", line)
        try:
            option = [number[name] for name in words.split()]
        except KeyError as unknown:
            raise InputError(f"{unknown} is not among the items of line {first}", line) from None
        if len(set(option)) < len(option):
            raise InputError("this option names an item twice", line)
        if min(option) < primaries:
            options.append(option)
        else:
            idle.append(line)
    remarks = (f"Options with no primary item are never chosen; the first is on line {idle[0]}.",) if idle else ()
    return NamedCover(names, primaries, options, remarks)
