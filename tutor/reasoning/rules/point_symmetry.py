"""Ten cells that look the same upside down cannot hold two different pentominoes."""

from tutor.proof.tariff import counting_load
from tutor.reasoning.rules.rule import Area, Rule
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import highest, lowest, single, size


def apply(view: View) -> None:
    if size(view.area) != 10:
        return
    spots, unpaired = view.board.spots, view.area
    first, last = spots[lowest(unpaired)], spots[highest(unpaired)]
    while unpaired:
        near, far = spots[lowest(unpaired)], spots[highest(unpaired)]
        if near.row + far.row != first.row + last.row or near.column + far.column != first.column + last.column:
            return
        unpaired &= ~(single(lowest(unpaired)) | single(highest(unpaired)))
    if pay(view, 2 * counting_load(view.area) - 1) and contradict(view):
        note(view, Area(view.area))


RULE = Rule("point-symmetry", __doc__, (AREA,), apply, Area, lambda pool: pool.distinct_pentominoes)
