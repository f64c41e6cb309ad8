"""Says a step of a pattern's proof, with its places named by letters or as cells of a board."""

from collections.abc import Callable

from tutor.proof.model import CONTRADICTION
from tutor.proof.pattern_proofs import Inference
from tutor.support.bits import members, single
from tutor.support.english import listed, sentence, spelt

Naming = Callable[[int], str]
FATES = {
    "taken": "needs a piece that is gone",
    "twin": "touches its twin",
    "strands": "cuts off cells",
    "stuck": "blocks the other",
}


def inference_words(step: Inference, string: Naming, area: Naming) -> str:
    here, fact = step.before, step.facts[0]

    def ends() -> str:
        return listed(dict.fromkeys(string(single(cell)) for it in step.facts for cell in members(here.named(it))))

    if step.reads_clues:
        denied = here if fact == CONTRADICTION else here.after(fact.opposite(()))
        return _denied(step, ends, f"{denied.contradiction(step.focus)}.")
    if step.is_pocket:
        trapped = area(step.shut[0])
        return f"{string(single(step.focus[0]))} traps {trapped}: too few for a piece, so they are one string."
    if step.ways is None:
        why = "too many for one piece" if step.behind else f"no multiple of {here.pool.unit}"
        return _denied(step, ends, f"{'trap' if step.behind else 'cut off'} {area(sum(step.shut))}: {why}.")
    subject = listed(string(single(cell)) for cell in step.focus)
    if not step.ways and (dismissed := here.dismissed(step.focus)):
        is_through = all(here.broken(laid) & laid[0] for laid in dismissed)
        clues = listed(dict.fromkeys(clue for _, clue in here.clues), "or")
        how = f"has to run on through a {clues}, and so breaks it" if is_through else "breaks a clue"
        return f"Any piece over {subject} {how}."
    if not step.ways:
        return f"No piece fits over {subject}."
    out = listed((words for fate, words in FATES.items() if any(way.fate == fate for way in step.ways)), "or")
    left = sum(way.fate == "stands" for way in step.ways)
    if not left:
        return f"Each way to cover {subject} {out}."
    verb = "join" if fact.kind == "merge" else "stay apart"
    shown = f"it is the {listed(fact.pieces)}" if fact.kind == "is" else f"{ends()} {verb}"
    subject = ("given the clues, " if here.clues else "") + subject
    found = f"{subject} can be covered in {spelt(left)} {'ways' if left > 1 else 'way'}"
    shown = "the marked moves hold" if len({it.kind for it in step.facts}) > 1 else shown
    return sentence(f"{found}{f': any other {out}' if out else ''}. In {'each' if left > 1 else 'it'}, {shown}.")


def _denied(step: Inference, ends: Callable[[], str], upshot: str) -> str:
    if step.facts[0] == CONTRADICTION:
        return f"That would {upshot}"
    if step.facts[1:]:
        return f"Going against any marked move would {upshot}"
    if step.facts[0].kind == "merge":
        return f"Parting {ends()} would {upshot} So they join."
    return f"Joining {ends()} would {upshot} So, a wall."
