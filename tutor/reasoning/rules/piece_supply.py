"""The pieces must add up to the area of the board."""

from tutor.english import counted
from tutor.reasoning.desk import AREA, Desk, contradict
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    if not desk.board.fillable:
        contradict(desk)


def words(found: Finding) -> str:
    pool, area = found.voice.board.puzzle.pool, found.voice.board.cell_count
    needed = sum(piece.size * least for piece, least in zip(pool.pieces, pool.demand(area), strict=True))
    if needed > area:
        return f"Every piece must be used, but the pieces cover {needed} cells and the board has {area}."
    if pool.area is not None and pool.area < area:
        return f"The board has {area} cells, but all the pieces together cover only {pool.area}."
    return f"The board has {counted(area, 'cell')}, and no allowed choice of the pieces adds up to that."


RULE = Rule("piece-supply", __doc__, (AREA,), apply, words)
