"""Lists, plurals and sentences."""

from collections.abc import Iterable
from itertools import count

JOINERS = "\u200c\u200d"  # Some emoji and scripts need them.


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 cell', '1,200 cells'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def printable(text: str) -> str:
    """One line, without the control characters that a terminal would obey."""
    return " ".join("".join(mark if mark.isprintable() or mark in JOINERS else " " for mark in text).split())


def as_message(problem: object) -> str:
    """An error, as a sentence to show."""
    text = sentence(printable(str(problem)))
    return text if text.endswith(("?", ".")) else f"{text}."


def sentence(text: str) -> str:
    """Capitalises the first word, unless it is the name of a cell."""
    first_word = text.split(" ", 1)[0]
    return text if any(map(str.isdigit, first_word)) else text[:1].upper() + text[1:]


def spelt(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
    return words[number] if number < len(words) else f"{number:,}"


def duration(seconds: float, longest_unit: str = "year") -> str:
    lengths = {"year": 31_557_600, "day": 86_400, "hour": 3600, "minute": 60}
    for unit, length in lengths.items():
        if seconds >= 2 * length and length <= lengths[longest_unit]:
            return counted(round(seconds / length), unit)
    return counted(max(1, round(seconds)), "second")


def spoken(name: str) -> str:
    """'flat-p-pocket' is 'flat P pocket'."""
    return " ".join(word.upper() if len(word) == 1 else word for word in printable(name).split("-"))


def distinct(titles: list[str]) -> list[str]:
    """Those that are alike are numbered, passing over any number that would give one of the others."""
    taken, labels = {title.casefold() for title in titles}, []
    for title in titles:
        label = title
        if titles.count(title) > 1:
            label = next(it for number in count(1) if (it := f"{title} ({number})").casefold() not in taken)
            taken.add(label.casefold())
        labels.append(label)
    return labels
