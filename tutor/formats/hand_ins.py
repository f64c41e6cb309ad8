"""What a pupil hands in from a page: the puzzles, and all that was done on them. It holds no verdict."""

import binascii
import re
import zlib
from base64 import b64decode
from typing import Annotated, Any, Literal

import msgspec

from tutor.errors import InputError
from tutor.formats.fact_records import FactRecord
from tutor.formats.files import check_version
from tutor.formats.puzzle_records import PuzzleRecord

FORMAT, VERSION = "tutor-hand-in", 1
MOST_MEGABYTES, MOST_PARTS, MOST_EVENTS, LONGEST_NAME = 4, 500, 20_000, 80
# Mail may wrap a code, and quote it.
CODE = re.compile(r"TUTOR-([A-Za-z0-9+/=\s>]*)-(?:[\s>]*E[\s>]*N[\s>]*D)?")


class Event(msgspec.Struct, forbid_unknown_fields=True):
    """`seconds` have passed since the last."""

    does: Literal["marks", "hint", "check", "point", "paint", "answer", "on"]
    seconds: Annotated[float, msgspec.Meta(ge=0, le=86_400)] = 0
    adds: Annotated[list[FactRecord], msgspec.Meta(max_length=1000)] = []
    removes: Annotated[list[FactRecord], msgspec.Meta(max_length=1000)] = []
    names: list[str] = []


class Part(msgspec.Struct):
    """A puzzle, or a lesson in one edition of its exercises."""

    log: Annotated[list[Event], msgspec.Meta(max_length=MOST_EVENTS)]
    puzzle: PuzzleRecord | None = None
    lesson: str = ""
    edition: str = ""


class HandIn(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_NAME)]
    parts: Annotated[list[Part], msgspec.Meta(max_length=MOST_PARTS)]


def hand_in_texts(text: str) -> list[str]:
    """A file is one hand-in, or any text with codes in it."""
    return [text] if text.lstrip().startswith("{") else [found[0] for found in CODE.finditer(text)] or [text]


def read_hand_in(text: str) -> HandIn:
    try:
        data: Any = msgspec.json.decode(_unpacked(code[1]) if (code := CODE.fullmatch(text)) else text)
        check_version(str(data["format"]), FORMAT, VERSION)
        return msgspec.convert(data, HandIn)
    except InputError:
        raise
    except (msgspec.DecodeError, binascii.Error, zlib.error, KeyError, TypeError, RecursionError) as error:
        cause = f": {error}" if isinstance(error, msgspec.ValidationError) else ""
        raise InputError(f"it is no hand-in, or it is damaged or cut short{cause}") from None


def _unpacked(code: str) -> bytes:
    unpacker = zlib.decompressobj()
    found = unpacker.decompress(b64decode(code), MOST_MEGABYTES * 2**20)
    if unpacker.unconsumed_tail:
        raise InputError(f"it holds more than {MOST_MEGABYTES} MB")
    return found if unpacker.eof else b""
