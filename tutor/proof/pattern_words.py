"""Says a step of a pattern's proof, with its places named by letters or as cells of a board."""

from collections.abc import Callable

from tutor.bits import members, single
from tutor.english import listed, sentence, spelt
from tutor.proof.model import CONTRADICTION
from tutor.proof.pattern_proofs import Inference

Naming = Callable[[int], str]
FATES = {"taken": "needs a piece that is gone", "strands": "cuts off cells", "stuck": "blocks the other"}


def inference_words(step: Inference, string: Naming, area: Naming) -> str:
    here, fact = step.before, step.facts[0]

    def ends() -> str:
        return listed(dict.fromkeys(string(single(cell)) for it in step.facts for cell in members(here.named(it))))

    if step.is_pocket:
        trapped = area(step.shut[0])
        return f"{string(single(step.focus[0]))} traps {trapped}: too few for a piece, so they are one string."
    if step.ways is None:
        why = "too many for one piece" if step.behind else f"no multiple of {here.pool.unit}"
        shut = f"{'trap' if step.behind else 'cut off'} {area(sum(step.shut))}: {why}."
        if fact == CONTRADICTION:
            return f"That would {shut}"
        return (
            f"Parting {ends()} would {shut} So they join."
            if fact.kind == "merge"
            else f"Joining {ends()} would {shut} So, a wall."
        )
    subject = listed(string(single(cell)) for cell in step.focus)
    if not step.ways:
        return f"No piece fits over {subject}."
    out = listed((words for fate, words in FATES.items() if any(way.fate == fate for way in step.ways)), "or")
    left = sum(way.fate == "stands" for way in step.ways)
    if not left:
        return f"Each way to cover {subject} {out}."
    verb = "join" if fact.kind == "merge" else "stay apart"
    shown = f"it is the {listed(fact.pieces)}" if fact.kind == "is" else f"{ends()} {verb}"
    found = f"{subject} can be covered in {spelt(left)} {'ways' if left > 1 else 'way'}"
    shown = "the marked moves hold" if len({it.kind for it in step.facts}) > 1 else shown
    return sentence(f"{found}{f': any other {out}' * bool(out)}. In {'each' if left > 1 else 'it'}, {shown}.")
