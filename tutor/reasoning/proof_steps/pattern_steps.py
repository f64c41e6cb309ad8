"""A pattern where it has matched, as a step. The pattern's own proof is written out in it, for the checker."""

from dataclasses import replace

from tutor.proof.model import CONTRADICTION, Observation, Step
from tutor.proof.pattern_proofs import Inference
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.pattern import Pattern, moved_fact
from tutor.reasoning.patterns.tables import proof
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.pattern_rows import MARGIN, Orientation, Spot


def last_match(reasoner: Reasoner, anchor: int) -> tuple[Pattern, dict[Cell, Cell]]:
    """The pattern of the last step, and where each of its cells lies on the board."""
    tables, board = reasoner.view.patterns, reasoner.board
    spot = Spot.viewing(tables.array("spots")[reasoner.view.matched])
    pattern, owners = reasoner.patterns[spot.pattern], tables.array("orientations")[:, Orientation.slot("pattern")]
    image = pattern.images[spot.orientation - owners.tolist().index(spot.pattern)]
    shift = board.array("spots")[anchor, :2] + MARGIN - image[pattern.anchors[0]]
    return pattern, {cell: board.places[tables.array("grid")[tuple(shift + image[cell])]] for cell in pattern.cells}


def pattern_step(
    pattern: Pattern, there: dict[Cell, Cell], number: int, facts: tuple[Fact, ...], uses: tuple[int, ...]
) -> Step:
    supposed, inferences = proof(pattern)
    if supposed:
        numbered = enumerate(inferences, number + 1)
        block = tuple(_inferred(inference, there, at, (*uses, *range(number, at))) for at, inference in numbered)
        step = Step(number, "supposing", "", "", uses, facts, (), facts[0].opposite(()), block)
    else:
        step = replace(_inferred(inferences[0], there, number, uses), concludes=facts)
    saw = Observation(pattern.name, len(facts), tuple(map(cell_name, there.values())))
    return replace(step, rule=pattern.name, pattern=pattern.family, drawn=pattern.general or pattern, saw=(saw,))


def _inferred(inference: Inference, there: dict[Cell, Cell], number: int, uses: tuple[int, ...]) -> Step:
    facts = tuple(moved_fact(fact, there.__getitem__) for fact in inference.facts)
    focus = tuple(cell_name(there[inference.before.cells_in(1 << cell)[0]]) for cell in inference.focus)
    is_dead_end = facts == (CONTRADICTION,)
    if inference.reads_clues and inference.before.genre:
        return Step(number, "clue", inference.before.genre.reasoning_rules[0], "", uses, facts, focus)
    if inference.ways is None:
        rule = "odd-area" if is_dead_end else "pocket" if inference.is_pocket else "remainders"
        return Step(number, "counting", rule, "", uses, facts, focus)
    return Step(number, "ways", "nothing-fits" if is_dead_end else "common-cell", "", uses, facts, focus)


def length_of(pattern: Pattern) -> int:
    """In steps, as it is written out."""
    supposed, inferences = proof(pattern)
    return 1 + len(inferences) if supposed else 1
