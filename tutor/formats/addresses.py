"""Finds puzzles' addresses in text, whatever stands round them. An address is only text, and is never fetched."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from tutor.genres import GENRES
from tutor.support.errors import InputError

# It ends where a fragment, a further setting, a bracket or a quotation mark begins.
BODY = r"""(?P<body>[^\s?#&=<>()\[\]"'`*|“”‘’«»]*)"""
PZPR = re.compile(
    r"(?P<before>^|[^\w/.-])(?P<genre>[a-z][\w-]{0,30}?)(?:_edit|_play|_test)?/"
    rf"(?P<variant>(?:v:[^/]{{0,60}}/)?(?:[a-z]{{1,9}}/)?)(?P<columns>[0-9]+)/(?P<rows>[0-9]+)(?:/{BODY}|\b)",
    re.IGNORECASE,
)
PALISADE = re.compile(rf"(?<!\w)(?P<columns>[0-9]+)x(?P<rows>[0-9]+)n(?P<size>[0-9]+)(?P<kind>[:#]){BODY}")
WEB = re.compile(r"\W*(?:https?://|(?=(?:www\.|puzz\.link/|pzv\.jp/|tinyurl\.com/|bit\.ly/)))(?P<host>[\w.-]*)")
SHORTENERS = ("bit.ly", "git.io", "goo.gl", "is.gd", "t.co", "tiny.cc", "tinyurl.com")
# Without a host, only these are told from the path of a file.
PZPR_GENRES = {kind.pzpr_name: kind for kind in GENRES.values() if kind.pzpr_name}
PUNCTUATION = ".,;:!…。、"
REMEDY = "give its puzz.link address, or type its clues"


class Address(NamedTuple):
    genre: str  # as pzprjs names it, or "palisade"
    columns: int
    rows: int
    body: str
    region_size: int = 0  # of a Palisade


def addresses_in(text: str) -> list[str]:
    """The words that hold one. Any other web address counts only if it is all that there is."""
    words = text.split()
    if found := [word for word in words if _matched(unquote(word))]:
        return found
    return words if all(map(WEB.match, words)) else []


def parse_address(word: str) -> Address:
    text = unquote(word.strip())
    if re.search(r"\bpzprv3[.0-9]*/", text):
        raise InputError("this address holds a solver's position, so give it by itself")
    if not (found := _matched(text)):
        raise InputError(_why_no_puzzle(text))
    columns, rows = _number(found["columns"]), _number(found["rows"])
    # pzprjs puts a slash after a body that ends in a point, so any other point ends a sentence.
    body = (found["body"] or "").rstrip(PUNCTUATION).rstrip("/").lower()
    if found.re is PALISADE and found["kind"] == "#":
        raise InputError("this is a random seed; Palisade shows the game ID under Game, Specific")
    if found.re is PALISADE:
        return Address("palisade", columns, rows, body, _number(found["size"]))
    if found["variant"] and found["genre"].lower() in PZPR_GENRES:
        raise InputError(
            f"its rules are a variant, which the tutor does not know; without '{found['variant']}' in the address, "
            "it is read under the plain ones"
        )
    return Address(found["genre"].lower(), columns, rows, body)


def _matched(text: str) -> re.Match[str] | None:
    for found in PZPR.finditer(text):
        if found["genre"].lower() in PZPR_GENRES or (found["before"] and found["before"] in "?&+" and "?" in text):
            return found
    return PALISADE.search(text)


def _why_no_puzzle(text: str) -> str:
    host = found["host"].lower().removeprefix("www.") if (found := WEB.match(text)) else ""
    if "penpa" in text.lower() or re.search(r"[?#&]m=(solve|edit)&p=", text):
        return f"this is an address in Penpa+'s own form, which holds a drawing and no genre; {REMEDY}"
    if host in SHORTENERS:
        return "this is a shortened address, and the tutor fetches none; open it, and copy the address that it leads to"
    return "this address has no genre, width and height, as in puzz.link/p?pentominous/5/5/k0ham0h5k"


def _number(digits: str) -> int:
    return int(digits.lstrip("0")[:9] or 0)
