"""Tells a game's deductions from its guesses."""

from tutor.proof.game import BROUGHT, History, State
from tutor.proof.knowledge import Knowledge, holds
from tutor.puzzle.facts import Fact
from tutor.reasoning.analysis import Analysis, Direct, Facts, openings
from tutor.teaching.verdicts import Judged


def review(history: History, analysis: Analysis) -> list[Judged]:
    """A move is a deduction if it follows in one step, or in one more from all that does."""
    judged = []
    for number, move in enumerate(history.moves):
        analysis.report(f"Reviewing move {number + 1} of {len(history.moves)}")
        if move.helped == BROUGHT:
            judged.append(Judged(number, "mistake" if _is_mistake(*history.claims(number), analysis) else "brought"))
        elif move.helped:
            judged.append(Judged(number, "auto") if move.helped == "auto" else Judged(number, "hint", move.helped))
        elif move.action in ("suppose", "cases"):
            judged.append(Judged(number, "supposition"))
        elif move.action in ("state", "refute") or (move.action == "next" and history.claims(number)[1]):
            judged.append(_judged(history, number, analysis))
    judged = [
        it._replace(grounds=claimed[0], claims=claimed[1]) for it in judged for claimed in [history.claims(it.number)]
    ]
    for number, grounds, claims in history.undone:
        if _is_mistake(grounds, claims, analysis):
            judged.append(Judged(number, "mistake", "", grounds, claims, True))
    return sorted(judged, key=lambda it: (it.number, not it.is_undone))


def _is_mistake(grounds: Facts, claims: Facts, analysis: Analysis) -> bool:
    return analysis.is_solvable(grounds) and not analysis.is_solvable(grounds + claims)


def _judged(history: History, number: int, analysis: Analysis) -> Judged:
    grounds, claims = history.claims(number)
    state, refuting = history.states[number], history.moves[number].action == "refute"
    if _is_mistake(grounds, claims, analysis):
        return Judged(number, "mistake")
    if history.moves[number].action == "next":
        return Judged(number, "deduction", "either-way")
    if (rule := rule_behind(state, None if refuting else claims, analysis)) is not None:
        return Judged(number, "deduction", rule)
    if not refuting and _rule_for(analysis.quick_tries(state.facts), state.known, claims):
        return Judged(number, "deduction", "suppose")
    if not analysis.is_solvable(grounds):
        return Judged(number, "unproven")
    names = history.puzzle.pool.names
    free = any(analysis.is_solvable((*grounds, fact.opposite(names))) for fact in claims)
    return Judged(number, "free choice" if free else "lucky guess")


def rule_behind(state: State, claims: Facts | None, analysis: Analysis) -> str | None:
    """The rule that shows the claims, or with None a dead end. It is empty if that takes two rounds of steps."""
    facts, known = state.facts, state.known
    for first_round in (True, False):
        direct = analysis.direct(facts, pairs=claims is None)
        if rule := _rule_for(direct, known, claims):
            return rule * first_round
        if any(step.is_dead_end for step in direct):
            break
        for step in direct:
            if not any(holds(known, fact.opposite(())) for fact in step.facts if fact.kind in ("merge", "split")):
                facts, known = facts + step.facts, known.after(*step.facts)
        if claims and all(holds(known, fact) for fact in claims):
            return ""
    return None


def _rule_for(direct: list[Direct], known: Knowledge, claims: tuple[Fact, ...] | None) -> str:
    """The rule that shows the claims, or with None a dead end."""
    for step in [*openings(direct), *direct]:
        if step.is_dead_end and claims is None:
            return step.found[0][0]
        after = known
        for rule, fact in step.found if claims and not step.is_dead_end else []:
            after = after.after(fact)
            if all(holds(after, claim) for claim in claims or ()):
                return rule
    return ""
