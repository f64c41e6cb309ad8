"""When a step by weights holds, and what it costs."""

import numpy as np

from tutor.oracle.colouring.area import HEAVIEST_WEIGHT, OpenArea
from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import StepLoad, counting_load
from tutor.support.bits import bit_set, members, single
from tutor.support.flooding import around


def check_by_weights(known: Knowledge, step: Step) -> StepLoad:
    named = {known.index.cell(name): weight for name, weight in step.weights}
    if max(map(abs, named.values())) > HEAVIEST_WEIGHT // 2:
        raise Flaw(f"weights may be up to {HEAVIEST_WEIGHT // 2}, either way")
    cells, weights = bit_set(named), np.array([named[cell] for cell in sorted(named)], np.int64)
    for fact in step.concludes:
        if fact.kind not in ("merge", "split", "exclude", "contradiction"):
            raise Flaw(f"counting cannot show that {stated(fact, known.index.puzzle)}")
        denied = known if fact == CONTRADICTION else known.after(fact.opposite(()))
        if around(denied.links, cells) & ~cells:
            raise Flaw("its weights must cover whole closed areas")
        if not open_area(denied, cells).is_refuted_by(weights):
            raise Flaw("some choice of pieces adds up to both the size and the weight of its area")
    return StepLoad(weights_load(open_area(known, cells)) + len(step.concludes))


def weights_load(area: OpenArea) -> int:
    return 2 * counting_load(single(len(area.cells)) - 1) + len(area.pieces)


def open_area(known: Knowledge, cells: int) -> OpenArea:
    return OpenArea.within(known.index.puzzle, members(cells), known.allowed, members(known.finished))
