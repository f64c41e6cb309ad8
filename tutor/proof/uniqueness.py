"""When a step by uniqueness holds: any tiling of some part could be moved, to give a second one."""

from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.tariff import StepLoad, counting_load
from tutor.support.bits import bit_set, has, members
from tutor.support.flooding import around


def check_by_uniqueness(known: Knowledge, step: Step) -> StepLoad:
    if step.concludes != (CONTRADICTION,):
        raise Flaw("uniqueness can show only a contradiction")
    moves = {known.index.cell(start): known.index.cell(end) for start, end in step.moves}
    if flaw := why_not_ambiguous(known, moves):
        raise Flaw(flaw)
    return StepLoad(uniqueness_load(bit_set(moves)))


def uniqueness_load(part: int) -> int:
    return 1 + counting_load(part)


def why_not_ambiguous(known: Knowledge, moves: dict[int, int]) -> str:
    """Nothing, if the moves turn every tiling of their cells into another."""
    index, part = known.index, bit_set(moves)
    if not part or part != bit_set(moves.values()) or around(known.links, part) & ~part:
        return "its moves must take whole closed areas onto themselves"
    if index.puzzle.table.twins_clash:
        return "a piece that is moved might touch its twin"
    if part & index.fixed:
        return "what the puzzle lays beforehand cannot be moved"
    staying = 0
    for place in members(known.usable & index.overlapping(part)):
        cells, piece = index.footprint[place], index.piece[place]
        image = index.lying_on.get(bit_set(moves.get(cell, cell) for cell in members(cells)))
        if image is None or index.piece[image] != piece:
            return f"its moves do not keep the shape of the {piece}"
        has_twin = index.supply[piece] != 1 and has(known.usable, image) and not cells & index.footprint[image]
        staying |= cells if image == place or has_twin else 0
    return "some tiling of the part may be the same after its moves" if staying == part else ""
