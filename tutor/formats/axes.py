"""Takes the names of rows and columns out of a picture, as people number them and as spreadsheets export them."""

import re
from collections.abc import Sequence

BETWEEN = r"[\s,;|\"]+"
ROW_NAME = re.compile(r'[\s,;]*"?([0-9]{1,3}|[A-Za-z])"?(?:[:|)]|(?=[\s,;#]))')


def without_axes(text: str, has_numbers: bool = False) -> str:
    """Every line keeps its number, and every mark its place among the others.

    Digits that recur in the picture are taken for pieces, unless it `has_numbers` of its own.
    """
    recurring = re.sub("[0-9]", "", text) if has_numbers else text
    lines = re.split(r"\r*\n|\r", text)
    filled = [at for at, line in enumerate(lines) if line.strip(" \t,;")]
    names = [at for at in (*filled[:3], *filled[-1:]) if _names_columns(lines[at], recurring)]
    rows = [at for at in filled if at not in names and (names[:1] < [at] or names == filled[-1:])]
    # A title may stand above them.
    for some in (rows, rows[1:]):
        found = [match for at in some if (match := ROW_NAME.match(lines[at]))]
        if _name_rows(found, len(some), has_numbers):
            widest = max(match.end() for match in found)
            is_padded = not any(match.string[match.end() : widest + 1].strip() for match in found)
            for at, match in zip(some, found, strict=True):
                lines[at] = lines[at][widest if is_padded else match.end() :]
            break
    return "\n".join("" if at in names and len(filled) > 1 else line for at, line in enumerate(lines))


def _names_columns(line: str, text: str) -> bool:
    if "#" in line:
        return False
    words = re.split(BETWEEN, re.sub(f"^{BETWEEN}|{BETWEEN}$", "", line))
    words = list(words[0]) if len(words) == 1 else words
    return len(words) > 1 and _count_up(words, text.replace(line, ""))


def _name_rows(found: list[re.Match[str]], rows: int, has_numbers: bool) -> bool:
    words, rest = [match[1] for match in found], "".join(match.string[match.end() :] for match in found)
    recurring = re.sub("[0-9]", "", rest) if has_numbers else rest
    return (
        len(words) == rows > 1 and bool(rest.strip()) and any(_count_up(it, recurring) for it in (words, words[::-1]))
    )


def _count_up(words: Sequence[str], rest: str) -> bool:
    """1 2 3 or a b c. Two digits could be a grid of 0 and 1, and letters that recur are pieces."""
    counts = ([str(first + at) for at in range(len(words))] for first in ((1,) if len(words) == 2 else (0, 1)))
    if list(words) in counts:
        return words[1] not in rest or words[1] == "1"
    is_alphabet = [word.lower() for word in words] == [chr(ord("a") + at) for at in range(len(words))]
    return is_alphabet and not (words[0] in rest and words[1] in rest)
