"""Names an idea by what it is, in a clause that can stand as a title or inside a sentence."""

from collections.abc import Sequence

from tutor.proof.cases import is_either_or, supposed_in
from tutor.proof.clues import NeededClues, needed_clues
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import SHADED, WAYS_OF, Step, concluded
from tutor.proof.reach import reach_of
from tutor.proof.ways import ways_of
from tutor.story.captions.reach import at_least
from tutor.story.frames import Frame
from tutor.story.ideas import Beat
from tutor.story.names import Names
from tutor.support.bits import has, lowest, members, single, size
from tutor.support.english import counted, listed, spelt

MOST_NAMED = 2
# For rules whose every use is the same idea.
IDEAS = {
    "colours": "the colours of a checkerboard do not balance",
    "point-symmetry": "a symmetric area would need one {piece} twice",
    "piece-supply": "the {pieces} do not add up",
    "weights": "a colouring rules it out",
    "uniqueness": "there would be a second {tiling}",
    "symmetry": "a choice by symmetry",
    "choice": "a free choice",
    "oracle": "a search by computer",
}
FAILURES = {
    "colours": "upset the colours of a checkerboard",
    "point-symmetry": "leave a symmetric area",
    "piece-supply": "leave no room for the {pieces}",
    "weights": "fail by a colouring",
    "uniqueness": "allow a second {tiling}",
    "no-room": "leave too little room",
    "oracle": "fail, as a search by computer shows",
}


def idea_of(frame: Frame) -> str:
    step, known = frame.step, frame.before
    assert step
    say, fact = Names(known.index.puzzle), step.concludes[0]
    cells = known.meeting(*fact.cells) if fact.kind in ("merge", "split") else fact.cells
    if step.cases:
        return _by_cases(known, step, cells, say)
    if step.suppose and step.supposes:
        *lead, last = step.steps
        return (
            f"{_supposed(known, step, cells, say)} would {failure(known.after(step.suppose, *concluded(lead)), last)}"
        )
    if step.drawn and step.drawn.taken:
        return f"{_gone(step.drawn.taken)} for the {step.technique}"
    if step.pattern:
        return f"the pattern “{step.technique}”"
    if step.rule == "choice" and fact.kind == "place":
        return f"a free choice: {say.the(*fact.pieces)} at {cells[0]}"
    if step.rule in IDEAS:
        return say.puzzle.game.phrase(IDEAS[step.rule])
    if frame.is_dead_end:
        return f"any {say.puzzle.game.nouns.tiling} would {failure(known, step)}"
    if step.by == "ways":
        return _by_ways(known, step, say)
    sizes = [len(mark.cells) for mark in step.marks if mark.name == SHADED]
    if step.rule == "stranding-cut" and sizes:
        return f"a wall between {listed(cells)} would cut off {counted(sizes[0], 'cell')}"
    if step.rule == "stranding-join":
        return f"joining {listed(cells)} would strand cells"
    return f"counting cells through the neck at {step.focus[0]}" if step.rule == "remainders" else step.technique


def failure(known: Knowledge, step: Step) -> str:
    """What a dead end shows that the position would do, as in 'need a second P'."""
    say = Names(known.index.puzzle)
    if step.pattern:
        return f"make the pattern “{step.technique}”"
    if step.rule in FAILURES:
        return say.puzzle.game.phrase(FAILURES[step.rule])
    if step.rule == "odd-area":
        return f"cut off {counted(len(step.focus), 'cell')}"
    if step.by == "clue":
        letters, is_twins = known.letters_on(say.bits(step.focus[:1])), step.rule == "letters"
        clue = min(letters) if letters else say.clue(say.bits(step.focus[:1]))
        return f"make two {clue}s touch" if is_twins else f"break the {clue} at {step.focus[0]}"
    if step.by != "ways":
        return "leave the wrong number of cells"
    if step.focus[0] in known.index.homes:
        return f"leave no home for {say.the(step.focus[0])}"
    ways, needed, cell = ways_of(known, step), needed_clues(known, step), say.number[step.focus[0]]
    if step.focus[1:]:
        return f"leave no room for both {listed(step.focus)}"
    if not ways and needed.clues:
        return _against_clues(needed, known.string[cell], say)
    if not ways and size(known.reach(cell)) < say.unit:
        return FAILURES["no-room"]
    if not ways or any(way.fate != "taken" for way in ways):
        return f"leave no {say.piece} for {step.focus[0]}"
    taken = list(dict.fromkeys(way.out for way in ways))
    if say.puzzle.table.twins_clash:
        return f"make two {taken[0]}s touch" if len(taken) == 1 else "make twins touch"
    if len(taken) <= MOST_NAMED and all(known.index.supply[piece] == 1 for piece in taken):
        return f"need a second {listed(taken, 'or')}"
    return f"need {say.pieces} that are used up"


def routine_title(beats: Sequence[Beat], number: int, last_number: int) -> str:
    first, last = beats[0].frame, beats[-1].frame
    if beats[0].part == "clue":
        return "reading the clues"
    if ends := [beat for beat in beats if beat.part == "dead end"]:
        subject = "that" if first.supposing else f"any {first.before.index.puzzle.game.nouns.tiling}"
        return f"{subject} would {failure(ends[0].frame.before, ends[0].step)}"
    if first.supposing:
        return "following the supposition on"
    if number == last_number:
        return "the rest falls into place" if number > 1 else "routine from start to finish"
    pieces, count = finished_pieces(first.before, last.after), size(last.after.finished & ~first.before.finished)
    if pieces:
        return f"{pieces} {'falls' if count == 1 else 'fall'} into place"
    named = [piece for _, piece in last.after.named[len(first.before.named) :]]
    return f"{last.after.index.puzzle.game.the(*named)} must go here" if named else "plain joins and walls"


def finished_pieces(before: Knowledge, after: Knowledge) -> str:
    """'the L and P', or 'four pieces'."""
    game = after.index.puzzle.game
    names = [after.index.piece[number] for number in members(after.finished & ~before.finished)]
    if game.has_named_pieces and 0 < len(names) == len(set(names)) <= MOST_NAMED + 1:
        return game.the(*names)
    return f"{spelt(len(names))} {game.nouns.pieces if names[1:] else game.nouns.piece}" if names else ""


def _by_cases(known: Knowledge, step: Step, cells: Sequence[str], say: Names) -> str:
    """It names the cause, if the cases that fail have one."""
    (kind, _, pieces), place = step.concludes[0], step.focus[0]
    if kind == "place":
        failed = ((case, fact) for case, fact in zip(step.cases, supposed_in(step), strict=True) if case.fails)
        causes = {failure(known.after(fact, *concluded(case.steps[:-1])), case.steps[-1]) for case, fact in failed}
        others = "the other way" if len(step.cases) == 2 else "every other way"
        return (
            f"{others} at {place} would {causes.pop()}"
            if len(causes) == 1
            else f"only {say.the(*pieces)} survives at {place}"
        )
    shown = f"{cells[0]} joins {cells[1]}" if kind == "merge" else f"a wall parts {listed(cells)}"
    return f"either way, {shown}" if is_either_or(step) else f"however {place} is covered, {shown}"


def _supposed(known: Knowledge, step: Step, cells: Sequence[str], say: Names) -> str:
    assert step.suppose
    kind, _, pieces = step.suppose
    if kind in ("merge", "split"):
        return f"{'joining' if kind == 'merge' else 'a wall between'} {listed(cells)}"
    name = listed(pieces, "or") if say.puzzle.game.has_named_pieces else say.piece
    place = dict(step.marks).get(WAYS_OF, cells)[0]
    # If it is known to be that piece, only this way of laying it fails.
    is_known = kind == "place" and pieces[0] in known.letters_on(known.string[say.number[place]])
    return f"one way for the {name} at {place}" if is_known else f"{say.a(name)} at {place}"


def _gone(pieces: Sequence[str]) -> str:
    return f"no second {listed(pieces, 'or')}"


def _against_clues(needed: NeededClues, string: int, say: Names) -> str:
    game = say.puzzle.game
    foreign = [(cells, clue) for cells, clue in needed.ways if not has(string, clue)]
    letters = {say.clue(single(clue)) if not has(cells, clue) else "" for cells, clue in foreign}
    if len(letters) == 1 and all(letters) and say.puzzle.table.twins_clash:
        return f"make two {letters.pop()}s touch"
    if own := [clue for clue in members(string & needed.clues) if game.piece_named_by(say.clue(single(clue)))]:
        return f"leave no room for the {say.clue(single(own[0]))} at {say.cell(own[0])}"
    if size(needed.clues) == 1:
        return f"clash with the {say.clue(needed.clues)} at {say.cells(needed.clues)}"
    return f"leave {say.cell(lowest(string))} no {say.piece} that suits the clues"


def _by_ways(known: Knowledge, step: Step, say: Names) -> str:
    place, ways = step.focus[0], ways_of(known, step)
    standing = list(dict.fromkeys(known.index.piece[way.placements[0]] for way in ways if way.fate == "stands"))
    if reach := reach_of(known, step):
        return f"the {reach.piece} at {say.cell(reach.clue)} has {at_least(reach.stretches[0])}"
    if place in known.index.homes:
        return f"{say.the(place)} has one home left"
    if step.focus[1:]:
        return f"{listed(step.focus)} must both be covered"
    if step.rule in ("only-way", "one-shape") and len(standing) == 1:
        taken = list(dict.fromkeys(way.out for way in ways if way.fate == "taken"))
        is_plain = 0 < len(taken) <= MOST_NAMED and all(known.index.supply[piece] == 1 for piece in taken)
        if known.index.pieces_named_on(known.string[say.number[place]]):
            return f"the {standing[0]} at {place} has one way left"
        piece = say.the(*standing) if say.puzzle.game.has_named_pieces else f"one {say.piece}"
        return f"{_gone(taken)}, so {place} takes {piece}" if is_plain else f"only {piece} fits at {place}"
    shared = {"merge": "a join", "split": "a wall"}.get(step.concludes[0].kind, f"its {say.piece}")
    return f"all the ways at {place} agree on {shared}"
