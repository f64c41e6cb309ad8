"""Reading text within a limit, and writing files whole."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from stat import S_IMODE, S_ISDIR, S_ISREG
from typing import BinaryIO, Literal
from uuid import uuid4

from tutor.support.english import listed
from tutor.support.errors import InputError
from tutor.support.reporting import mention

MEGABYTE = 1 << 20
STANDARD_INPUT = "-"
# What Notepad and Excel save: Unicode, or the code page of Western or Central Europe, of Cyrillic or of Japan.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250", "cp1251", "cp932")
NO_TEXT = re.compile(r"[\0-\x06]|\A(%PDF-|\{\\rtf)")


_roles: list[dict[object, str] | None] = [None]  # of each file in use


@contextmanager
def sparing_inputs(sparing: bool = True) -> Iterator[None]:
    """Within this, no file may be both read and written, by whatever names and in whichever order."""
    _roles.append({} if sparing else None)
    try:
        yield
    finally:
        _roles.pop()


def claim(path: str | Path, role: Literal["input", "output"]) -> None:
    with suppress(OSError):
        found = os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else Path(path).stat()
        # Network drives on Windows number no file.
        identity = (found.st_dev, found.st_ino) if found.st_ino else os.path.normcase(os.path.realpath(path))
        if (roles := _roles[-1]) is not None and S_ISREG(found.st_mode) and roles.setdefault(identity, role) != role:
            raise InputError("it is an input too, and writing it would destroy that", source=source_name(path))


def read_text(path: str | Path, megabytes: int = 1) -> str:
    import chardet

    source = source_name(path)
    claim(path, "input")
    try:
        if path == STANDARD_INPUT:
            raw = _piped(sys.stdin.buffer, megabytes)
        else:
            with Path(path).open("rb") as file:
                raw = file.read(megabytes * MEGABYTE + 1)
        if len(raw) > megabytes * MEGABYTE:
            raise InputError(f"it is larger than the limit of {megabytes} MB", source=source)
    except OSError as error:
        raise InputError(f"cannot read it: {cause_of(error)}", source=source) from None
    encoding = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=ENCODINGS)["encoding"]
    try:
        text = raw.decode(encoding).removeprefix("\ufeff") if encoding else ""
    except UnicodeError:
        raise InputError("it is cut short, or no text", source=source) from None
    if not encoding or NO_TEXT.search(text):
        raise InputError(_what_it_is(raw), source=source)
    if not encoding.lower().startswith(("ascii", "utf")) and re.search(r"[^\W\0-\x7f]", text):
        mention(f"{source} does not say its encoding, and is read as {encoding}. Saving it as UTF-8 leaves no doubt.")
    return re.sub(r"^```\w*(?=\r?$)", "", text, flags=re.MULTILINE)  # The fence round a text from Markdown.


def _what_it_is(raw: bytes) -> str:
    import filetype

    if not (kind := filetype.guess(raw)):
        return "it is no text; draw the board with '#' and '.' in a .txt file"
    is_sheet = kind.extension in ("xls", "xlsx", "ods")
    remedy = "save the sheet as .csv, with '#' or a label" if is_sheet else "type it as plain text, with '#'"
    what = f"{kind.extension.upper()} {'image' if kind.mime.startswith('image') else 'file'}"
    return f"the tutor reads text, and not this {what}; {remedy} for each cell of a board"


@cache
def _piped(stream: BinaryIO, megabytes: int) -> bytes:
    """Kept, since a command may look at its input twice."""
    return stream.read(megabytes * MEGABYTE + 1)


def cause_of(error: OSError) -> str | None:
    return "it is closed" if error.errno == errno.EBADF else error.strerror


def source_name(path: str | Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, content: bytes) -> None:
    """Afterwards the file holds all of the content, or whatever it held before. A link, a pipe or a mode stays."""
    check_writable(path)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=str(path)) from None


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        draft.touch(S_IMODE(path.stat().st_mode) if path.exists() else 0o666)
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Fails before long work would, rather than after it."""
    claim(path, "output")
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=str(path)) from None
    if mode and (S_ISDIR(mode) or not os.access(path, os.W_OK)):
        raise InputError(f"cannot write it: it is {'a folder' if S_ISDIR(mode) else 'read-only'}", source=str(path))
    if (not mode or S_ISREG(mode)) and not os.access(Path(os.path.realpath(path)).parent, os.W_OK):
        raise InputError("cannot write it: its folder is missing or read-only", source=str(path))


def ending_of(path: Path, endings: Collection[str]) -> str:
    """The ending of a file that is about to be written."""
    if path.suffix.lower() not in endings:
        raise InputError(f"the ending of '{path}' names no format; use {listed(endings, 'or')}")
    check_writable(path)
    return path.suffix.lower()


def check_version(stated: str, kind: str, known: int) -> int:
    """Formats are named like 'tutor-proof/1'. It returns that number."""
    name, _, version = stated.partition("/")
    if name != kind or not version.isdecimal() or not version.strip("0"):
        raise InputError(f"its format is '{stated[:40]}', but should be '{kind}/{known}'")
    if len(version) > 9 or int(version) > known:
        raise InputError(f"its format is {stated[:40]}, from a newer version; this one reads up to {kind}/{known}")
    return int(version)
