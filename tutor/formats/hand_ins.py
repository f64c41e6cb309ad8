"""What a pupil hands in from a page: the puzzles, and all that was done on them. It holds no verdict."""

import binascii
import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from email import message_from_bytes
from html import unescape
from typing import Annotated, Any, Literal

import msgspec

from tutor.formats.fact_records import FactRecord
from tutor.formats.files import check_version
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.support.english import printable
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-hand-in", 2
MOST_MEGABYTES, MOST_PARTS, MOST_EVENTS, LONGEST_NAME = 4, 500, 20_000, 80
# Mail may wrap a code, and quote it. One that is cut short ends where the next begins.
CODE = re.compile(r"TUTOR-((?:(?!TUTOR-)[A-Za-z0-9+/=\s>])*)(?:-[\s>]*E[\s>]*N[\s>]*D)?")
MAIL_HEADER = re.compile(r"^(MIME-Version|Content-Type|Content-Transfer-Encoding):", re.IGNORECASE | re.MULTILINE)


class Event(msgspec.Struct, forbid_unknown_fields=True):
    """`seconds` have passed since the last."""

    does: Literal["marks", "hint", "check", "point", "paint", "answer", "on", "practice"]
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
    """A file is one hand-in, any text with codes in it, or saved mail with either."""
    found = dict[str, str]()
    for part in _mail_parts(text) if MAIL_HEADER.search(text) and not _is_json(text) else [text]:
        for one in [part] if _is_json(part) else (code[0] for code in CODE.finditer(part)):
            found.setdefault(re.sub(r"[\s>]", "", one), one)  # Mail holds its text twice, plain and as HTML.
    return list(found.values()) or [text]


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


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _mail_parts(text: str) -> Iterator[str]:
    """Its bodies and its attachments, without mail's own encodings. A mailbox has several messages."""
    for message in re.split(r"^From .*\n(?=[\w-]+:)", text, flags=re.MULTILINE):
        for part in message_from_bytes(message.encode()).walk():
            if isinstance(payload := part.get_payload(decode=True), bytes):
                body = payload.decode("utf-8-sig", "replace")  # A code is ASCII, and a hand-in's file UTF-8.
                yield unescape(re.sub("<[^<>]*>", "", body)) if part.get_content_subtype() == "html" else body


def _unpacked(code: str) -> bytes:
    digits, unpacker = re.sub(r"[\s>=]", "", code), zlib.decompressobj()
    packed = b64decode(digits[: len(digits) - (len(digits) % 4 == 1)] + "==")
    found = unpacker.decompress(packed, MOST_MEGABYTES * 2**20)
    if unpacker.unconsumed_tail:
        raise InputError(f"it holds more than {MOST_MEGABYTES} MB")
    if not unpacker.eof:
        name = re.search(rb'"name": ?"([^"\\]{1,80})"', found)
        whose = f"the code of {printable(name[1].decode(errors='replace'))}" if name else "this code"
        raise InputError(f"{whose} is cut short; a whole one ends in -END")
    return found
