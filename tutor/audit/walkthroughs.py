"""Holds a walk-through's pictures, their titles and its plan to the checker's positions."""

import re
from collections.abc import Iterable, Iterator

from tutor.audit.captions import faults_in_caption
from tutor.audit.cases import faults_in_cases
from tutor.audit.places import Place
from tutor.audit.scenes import faults_in_moves, faults_in_scene
from tutor.audit.ways import faults_in_ways
from tutor.drawing.scene import CROSSED
from tutor.proof.model import Step, concluded
from tutor.puzzle.lattice import cell_name
from tutor.story.narrative import Story
from tutor.story.picture_boards import Board, picture_boards
from tutor.story.walkthrough import Picture
from tutor.support.bits import members, size
from tutor.support.english import sentence, spelt

MOST_MOVES, MOST_WORDS, MOST_ROUTINE_WAYS = 10, 60, 2
SHORT_COUNTS = {"only-exit", "just-enough-room", "pocket", "bottleneck", "no-room", "odd-area"}


def faults_in_walkthrough(story: Story, places: dict[int, Place]) -> Iterator[str]:
    pictures, patterns = story.pictures, {"block"}
    if [step.id for picture in pictures for step in picture.steps] != [step.id for step in _shown(story.proof.steps)]:
        yield "the pictures do not tell each step once, and in order"
    yield from (f"the plan: {fault}" for fault in _faults_in_plan(story, places))
    for picture in pictures:
        boards = picture_boards(picture)
        found = [*_faults_in_size(picture, boards, places, patterns), *_faults_in_title(picture, places)]
        found += (fault for board in boards for fault in _faults_in_board(picture, board, places))
        if (first := picture.beats[0]).frame.lists_cases:
            last = picture.picture_of[max(it.id for it in _shown([first.step]))]
            later = [board for it in pictures[picture.number : last] for board in picture_boards(it)]
            found += faults_in_cases(first.step, [*boards, *later], places[first.step.id].known)
        yield from (f"picture {picture.heading}: {fault}" for fault in found)


def _shown(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _shown(step.inner) if (step.supposes or step.cases) and step.same_as is None else ()


def _faults_in_size(
    picture: Picture, boards: list[Board], places: dict[int, Place], patterns: set[str]
) -> Iterator[str]:
    """`patterns` has those that have been shown, and gets this picture's."""
    for beat in (beat for beat in picture.beats if beat.steps):
        step, known = beat.step, places[beat.step.id].known
        if beat.part in ("move", "clue") and not (step.by == "clue" or step.same_as or step.pattern in patterns):
            usable = known.fitting & ~known.taken if known.index.puzzle.table.twins_clash else known.fitting
            is_few = step.by == "ways" and all(
                size(usable & known.index.over[known.index.cell(it)]) <= MOST_ROUTINE_WAYS for it in step.focus
            )
            if step.pattern or not (is_few or (step.by == "counting" and step.rule in SHORT_COUNTS)):
                yield f"step {step.id} is only numbered, and is no routine"
        patterns.update([step.pattern] if step.pattern else [])
    if len(picture.move_numbers) > MOST_MOVES or any(beat.part == "idea" for beat in picture.beats[1:]):
        yield "it has too many moves, or an idea that is not its first step"
    words = sum(len(str(line).split()) for board in boards for line, _ in board.lines)
    if words > MOST_WORDS and all(step.caption for step in picture.steps):
        yield f"it has {words} words"


def _faults_in_board(picture: Picture, board: Board, places: dict[int, Place]) -> Iterator[str]:
    scene, moves, last = board.scene, [], board.leg[-1]
    for beat in (beat for beat in board.leg if not (beat.frame.opens or beat.frame.lists_cases)):
        moves += places[beat.step.id].moves(concluded(beat.steps or [beat.step]))
    end = places[last.step.id]
    end = end.supposing_too(last.step.suppose) if last.frame.opens and last.step.suppose else end
    after = (
        end.known
        if last.frame.opens or last.frame.lists_cases
        else end.known.after(*concluded(last.steps or [last.step]))
    )
    yield from faults_in_scene(scene, after, places[board.leg[0].step.id].known)
    yield from faults_in_moves(scene, [*end.supposing, *moves])
    listed = [badge for line, _ in board.lines for badge in line.badge.split(",")]
    for beat in (beat for beat in board.leg if beat.part in ("move", "dead end")):
        badge, known = (
            CROSSED if beat.part == "dead end" else str(picture.move_numbers[beat.step.id]),
            places[beat.step.id].known,
        )
        cells = [cell_name(cell) for cell, look in scene.looks.items() if badge in look.badge.split(",")]
        focus = [name for name in beat.step.focus if name in known.index.puzzle.names and not beat.step.pattern]
        near = {
            known.index.puzzle.names[cell] for name in focus for cell in members(known.string[known.index.cell(name)])
        }
        near |= set(beat.step.concludes[0].cells) if beat.step.rule == "between-twins" else set()
        if not cells or listed.count(badge) != 1 or (focus and not near.issuperset(cells)):
            yield f"its {badge} is not in the words once, or not where that step looks"
    for line, ways in board.lines:
        is_caption = not line.badge[:1].isdigit()
        if (
            is_caption
            and line.reason
            and (step := line.reason.step)
            and step.caption
            and not (step.supposes or step.pattern or step.cases)
        ):
            yield from faults_in_caption(line.text, [scene], ways, board.free, places[step.id].known)
            yield from faults_in_ways(step, places[step.id].known, scene, ways)


def _faults_in_title(picture: Picture, places: dict[int, Place]) -> Iterator[str]:
    first, last = picture.steps[0], picture.beats[-1]
    before, title = places[first.id].known, sentence(picture.title.removeprefix("If so, "))
    if said := re.fullmatch(r"(?:The (.*)|(\w+) \w+) falls? into place", title):
        after = places[last.step.id].known.after(*concluded(last.steps or [last.step]))
        laid = sorted(before.index.piece[number] for number in members(after.finished & ~before.finished))
        if said[1] != "rest" and (
            sorted(re.split(", | and ", said[1])) != laid if said[1] else said[2].lower() != spelt(len(laid))
        ):
            yield f"it finishes {', '.join(laid) or 'nothing'}"
    if said := re.search(r"(?:need a|No) second (.*?)(?:, so| for|$)", title):
        ends = [beat.step for beat in picture.beats if beat.part == "dead end"]
        ending = ends[0] if first.cases or not picture.idea else first.steps[-1] if first.supposes else first
        known = places[ending.id].known
        for piece in re.split(", | or ", said[1]):
            if known.index.homes.get(piece) and not known.index.homes[piece] & known.taken:
                yield f"the {piece} is still free"
    if said := re.match(r"(Joining|A wall between) (\w+) and (\w+) would", title):
        fact, index = first.concludes[0], before.index
        if (said[1] == "Joining") != (fact.kind == "split"):
            yield f"it concludes a {fact.kind}"
        if {before.string[index.cell(it)] for it in said.groups()[1:]} != {
            before.string[index.cell(it)] for it in fact.cells
        }:
            yield f"its idea is not about {said[2]} and {said[3]}"


def _faults_in_plan(story: Story, places: dict[int, Place]) -> Iterator[str]:
    text, ideas = story.start.text, [picture for picture in story.pictures if picture.idea]
    if bool(re.search(r"[Tt]here is no \w+\.", text)) != (story.proof.outcome == "unsolvable") and story.pictures:
        yield "it is wrong about whether there is a tiling"
    if ("all routine" in text) != (not ideas) and story.pictures:
        yield f"it is wrong about routine, as there are {len(ideas)} ideas"
    reasoned = [picture.number for picture in ideas if picture.steps[0].by != "choice"]
    for role, number in re.findall(
        r"The (break-in|crux|one idea that it needs)(?:, and also the crux,)? is in picture (\d+)", text
    ):
        if int(number) not in (reasoned[1:] if role == "crux" else reasoned[:1]):
            yield f"picture {number} is not the {role}"
    if said := re.search(r"The (\S+) is used up (?:at once|in picture (\d+))", text):
        steps = story.pictures[int(said[2] or 1) - 1].steps
        before, after = places[steps[0].id].known, story.pictures[int(said[2] or 1) - 1].beats[-1].frame.after
        if before.taken & before.index.homes[said[1]] and not places[steps[0].id].supposing:
            yield f"the {said[1]} was used up before"
        if not after.taken & after.index.homes[said[1]]:
            yield f"the {said[1]} is not used up then"
