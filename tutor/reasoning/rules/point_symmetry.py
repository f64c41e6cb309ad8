"""Ten cells that look the same upside down cannot hold two different pentominoes."""

from tutor.bits import highest, lowest, single, size
from tutor.reasoning.desk import AREA, Desk, contradict, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    if size(desk.area) != 10:
        return
    spots, unpaired = desk.board.spots, desk.area
    first, last = spots[lowest(unpaired)], spots[highest(unpaired)]
    while unpaired:
        near, far = spots[lowest(unpaired)], spots[highest(unpaired)]
        if near.row + far.row != first.row + last.row or near.column + far.column != first.column + last.column:
            return
        unpaired &= ~(single(lowest(unpaired)) | single(highest(unpaired)))
    if contradict(desk):
        note(desk, desk.area)


def words(found: Finding) -> str:
    return (
        f"The closed area of {found.voice.region(found.notes[0])} looks the same after a half turn. "
        "Such an area only ever splits into two pentominoes of one shape, and we have just one of each."
    )


RULE = Rule("point-symmetry", __doc__, (AREA,), apply, words, lambda pool: pool.distinct_pentominoes)
