"""The kinds of puzzle that people publish with clues. Each file declares one, and any that differ only in size."""

import re

from tutor.genres.five_cells import FiveCells, FourCells, SixCells
from tutor.genres.genre import Genre
from tutor.genres.pentominous import Pentominous, Tetrominous
from tutor.support.english import listed
from tutor.support.errors import InputError

GENRES: dict[str, type[Genre]] = {
    kind.genre: kind for kind in (Pentominous, FiveCells, Tetrominous, FourCells, SixCells)
}


def genre_named(name: str) -> type[Genre]:
    """Case, blanks and hyphens do not matter. Palisade goes by the size of its regions, which is usually 5."""
    wanted = re.sub("^palisade$", "palisade5", "".join(filter(str.isalnum, name.lower())))
    for kind in GENRES.values():
        if wanted == kind.genre.replace("-", "") or (kind.is_in_palisade and wanted == f"palisade{kind.pool().unit}"):
            return kind
    raise InputError(f"the genre must be {listed(GENRES, 'or')}, not '{name[:40]}'")
