"""The daily calendar puzzle, for any date."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError

DATED = re.compile(r"calendar[- ](today|[0-9][-0-9/.]*)", re.IGNORECASE)
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LEAP_YEAR = 2024


def date_named(name: str) -> date | None:
    if not (found := DATED.fullmatch(name)):
        return None
    if found[1].lower() == "today":
        return date.today()
    if not (numbers := re.fullmatch("([0-9]{1,2})-([0-9]{1,2})", found[1])):
        raise InputError(f"'{name[:40]}' names no date; write the month and then the day, as in calendar-05-01")
    month, day = map(int, numbers.groups())
    try:
        return date(LEAP_YEAR, month, day)
    except ValueError:
        why = f"{MONTHS[month - 1]} has no day {day}" if 1 <= month <= 12 else f"there is no month {month}"
        raise InputError(f"'{name}' is no date, as {why}; the month comes first, as in calendar-05-01") from None


def for_date(calendar: Puzzle, when: date) -> Puzzle:
    """The months fill two rows of six, and the days rows of seven beneath them."""
    months = {divmod(number, 6): name[:3] for number, name in enumerate(MONTHS)}
    days = {divmod(14 + number, 7): str(number + 1) for number in range(31)}
    labels, shown = months | days, (MONTHS[when.month - 1][:3], str(when.day))
    cells = tuple(cell for cell, text in labels.items() if text not in shown)
    title = f"Calendar, {when.day} {MONTHS[when.month - 1]}"
    return replace(calendar, cells=cells, labels=tuple(labels.items()), title=title)


def day_named(name: str) -> date | None:
    """For the calendar with weekdays, which needs the year."""
    if not (found := re.fullmatch(r"weekdays[- ](today|[0-9][-0-9/.]*)", name, re.IGNORECASE)):
        return None
    if found[1].lower() == "today":
        return date.today()
    if numbers := re.fullmatch("([1-9][0-9]{3})-([0-9]{1,2})-([0-9]{1,2})", found[1]):
        with suppress(ValueError):
            return date(*map(int, numbers.groups()))
    raise InputError(
        f"'{name[:40]}' names no date; write a year of four digits, the month and the day, as in weekdays-2027-03-14"
    )


def for_day(calendar: Puzzle, when: date) -> Puzzle:
    weekday, month = WEEKDAYS[when.weekday()], MONTHS[when.month - 1]
    cells = tuple(cell for cell, text in calendar.labels if text not in (month[:3], str(when.day), weekday[:3]))
    return replace(calendar, cells=cells, title=f"Calendar, {weekday} {when.day} {month}").graded("")
