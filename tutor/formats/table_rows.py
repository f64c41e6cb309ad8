"""The rows of a .csv or .tsv table, whose header may have a title above it."""

import csv
import io
import re

from tutor.support.errors import InputError


def rows_from(header: re.Match[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """Each with its line, the header's first and in lower case. Blank rows are left out."""
    above, below = header.string[: header.start()], header.string[header.start() :]
    lines = io.StringIO("\n" * above.count("\n") + below, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        (line, keys), *rows = ((reader.line_num, list(map(str.strip, row))) for row in reader if "".join(row).strip())
    except csv.Error as error:
        raise InputError(f"this is no row of a spreadsheet: {error}", reader.line_num) from None
    return [(line, list(map(str.lower, keys))), *rows]
