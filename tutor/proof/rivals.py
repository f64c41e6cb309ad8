"""What goes wrong at once, if anything does, when a piece is laid."""

from typing import NamedTuple

from tutor.proof.knowledge import Knowledge
from tutor.support.bits import single, size


class Trouble(NamedTuple):
    words: str
    cells: int = 0  # that nothing can fill


def trouble_after(known: Knowledge, place: int) -> Trouble | None:
    index = known.index
    if stranded := known.stranded_by(index.footprint[place]):
        area = min(stranded, key=size)
        return Trouble(f"cuts off {size(area)}", area)
    after = known.after(index.placing(place))
    for cell, over in enumerate(index.over):
        if not over & after.usable:
            return Trouble("leaves a gap", single(cell))
    homeless = (name for name, homes in index.homes.items() if index.demand[name] and not homes & after.usable)
    return next((Trouble(f"no room for {name}") for name in homeless), None)
