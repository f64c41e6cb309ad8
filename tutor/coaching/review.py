"""Tells a game's deductions from its guesses."""

from collections import Counter
from typing import TYPE_CHECKING, Literal, NamedTuple

from tutor.coaching.course import technique_of
from tutor.coaching.progress import Result
from tutor.english import listed
from tutor.proof.game import History, holds
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Fact

if TYPE_CHECKING:
    from tutor.reasoning.lookout import Direct, Lookout

Verdict = Literal["deduction", "hint", "auto", "supposition", "free choice", "lucky guess", "unproven", "mistake"]


class Judged(NamedTuple):
    number: int
    verdict: Verdict
    rule: str = ""


def review(history: History, lookout: "Lookout") -> list[Judged]:
    """A move is a deduction if it follows in one step, or in one more from all that does."""
    judged = []
    for number, move in enumerate(history.moves):
        lookout.report(f"Reviewing move {number + 1} of {len(history.moves)}")
        if move.helped:
            judged.append(Judged(number, "auto") if move.helped == "auto" else Judged(number, "hint", move.helped))
        elif move.action == "suppose":
            judged.append(Judged(number, "supposition"))
        elif move.action in ("state", "refute"):
            judged.append(_judged(history, number, lookout))
    return judged


def verdict_counts(judged: list[Judged]) -> str:
    counts = Counter(verdict for _, verdict, _ in judged)
    plurals = {"lucky guess": "lucky guesses", "auto": "automatic moves", "unproven": "unproven moves"}
    singulars = {"auto": "automatic move", "unproven": "unproven move"}
    parts = (
        f"{times} {singulars.get(verdict, verdict) if times == 1 else plurals.get(verdict, verdict + 's')}"
        for verdict, times in counts.most_common()
    )
    return f"{listed(parts) or 'No moves yet'}."


def results(judged: list[Judged]) -> list[tuple[str, Result]]:
    """What a game adds to the player's record: once for each technique and result."""
    found = {(technique_of(rule), verdict) for _, verdict, rule in judged}
    return [(name, "helped" if verdict == "hint" else "alone") for name, verdict in found if name]


def _judged(history: History, number: int, lookout: "Lookout") -> Judged:
    grounds, claims = history.claims(number)
    state, refuting = history.states[number], history.moves[number].action == "refute"
    possible = lookout.is_solvable(grounds)
    if possible and not lookout.is_solvable(grounds + claims):
        return Judged(number, "mistake")
    facts, known = state.facts, state.known
    for first_round in (True, False):
        direct = lookout.direct(facts, pairs=refuting)
        if rule := _rule_for(direct, known, None if refuting else claims):
            return Judged(number, "deduction", rule if first_round else "")
        if any(step.is_dead_end for step in direct):
            break
        for step in direct:
            if not any(holds(known, fact.opposite(())) for fact in step.facts if fact.kind in ("merge", "split")):
                facts, known = facts + step.facts, known.after(*step.facts)
        if not refuting and all(holds(known, fact) for fact in claims):
            return Judged(number, "deduction")
    if not possible:
        return Judged(number, "unproven")
    names = history.puzzle.pool.names
    free = any(lookout.is_solvable((*grounds, fact.opposite(names))) for fact in claims)
    return Judged(number, "free choice" if free else "lucky guess")


def _rule_for(direct: list["Direct"], known: Knowledge, claims: tuple[Fact, ...] | None) -> str:
    """The rule that shows the claims, or with None a dead end."""
    for step in [*sorted((step.opening for step in direct), key=lambda step: step.ease), *direct]:
        if step.is_dead_end and claims is None:
            return step.found[0][0]
        after = known
        for rule, fact in step.found if claims and not step.is_dead_end else []:
            after = after.after(fact)
            if all(holds(after, claim) for claim in claims or ()):
                return rule
    return ""
