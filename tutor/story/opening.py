"""The paragraph that opens a proof and says where its difficulty lies, and the sentence that closes it."""

from collections import defaultdict

from tutor.proof.model import Proof, Step
from tutor.story.frames import Frame
from tutor.story.titles import MOST_NAMED
from tutor.story.walkthrough import Picture, idea_count
from tutor.support.bits import size
from tutor.support.english import counted, printable, sentence, spelt

SEVERAL_TILINGS = (
    "This board has several {tilings}, so some steps are free choices. A board with just one teaches more."
)
ASSUMED = "This proof assumes that there is just one {tiling}."
LEAST_FOR_A_THEME = 3  # pictures that turn on one piece being used up


def introduction(proof: Proof, pictures: list[Picture], full: bool) -> str:
    """The task and the plan. The full text also has the figures."""
    phrase = proof.puzzle.game.phrase
    sentences = [proof.puzzle.task, phrase(ASSUMED) if proof.assumes else "", plan(proof, pictures)]
    if proof.figures and full:
        sentences += [
            phrase("A string is a set of cells known to lie in one {piece}."),
            f"The proof has a load of {proof.figures.load:,}.",
            f"The puzzle's grade is {proof.grade}." if proof.is_only_tiling and proof.grade else "",
        ]
        if proof.figures.oracle_steps:
            settled = counted(proof.figures.oracle_steps, "supposition")
            sentences.append(f"A search by computer settles {settled} in it.")
    if proof.outcome == "solved" and not proof.is_only_tiling and full:
        sentences.append(phrase(SEVERAL_TILINGS))
    return " ".join(filter(None, sentences))


def plan(proof: Proof, pictures: list[Picture]) -> str:
    if not pictures:
        return ""
    tiling, sentences = proof.puzzle.game.nouns.tiling, []
    if proof.outcome == "unsolvable":
        sentences.append(
            f"{'From here there' if proof.puzzle.given or proof.puzzle.placed else 'There'} is no {tiling}."
        )
    elif proof.outcome == "solved" and not proof.is_only_tiling:
        sentences.append("Where there is a choice, we just choose.")
    marked = [(picture, picture.idea) for picture in pictures if picture.role and picture.idea]
    if len(pictures) == len(marked) == 1:
        return " ".join([*sentences, f"One picture shows why: {marked[0][0].about}."])
    for picture, idea in marked:
        is_alone = len(marked) == 1 and idea_count(pictures) == 1
        what = "one idea that it needs" if is_alone else picture.role if marked[1:] else "break-in, and also the crux,"
        pattern = idea.step.drawn if idea.step else None
        said = f", a pattern. {printable(pattern.says)}" if pattern else f": {picture.about}."
        sentences.append(f"The {what} is in picture {picture.number}{said}")
    if not any(picture.idea for picture in pictures):
        sentences.append("It is all routine, with no break-in and no crux.")
    if theme := _theme(pictures):
        sentences.insert(len(sentences) - len(marked), theme)
    return " ".join(sentences)


def _theme(pictures: list[Picture]) -> str:
    """The piece whose being used up matters in most pictures, if there is one."""
    needs = defaultdict(set)
    for picture in pictures:
        for beat in picture.beats:
            for piece in _needed_gone(beat.frame, beat.step) if beat.part != "closing" else ():
                needs[piece].add(picture.number)
    for piece in sorted(needs, key=lambda piece: -len(needs[piece]))[:1]:
        for picture in pictures:
            if any(_uses_up(beat.frame, piece) for beat in picture.beats):
                if (later := sum(number > picture.number for number in needs[piece])) < LEAST_FOR_A_THEME:
                    break
                when = "at once" if picture.number == 1 else f"in picture {picture.number}"
                return sentence(f"the {piece} is used up {when}, and {spelt(later)} later pictures turn on that.")
    return ""


def _needed_gone(frame: Frame, step: Step) -> list[str]:
    """Late in a solve most pieces are gone, so a step that names many turns on none of them."""
    known, index = frame.before, frame.before.index
    if step.drawn:
        pieces = list(step.drawn.taken)
    elif step.by == "ways" and step.focus[0] not in index.homes:
        taken = known.fitting & known.taken & index.over[index.cell(step.focus[0])]
        pieces = [piece for piece, homes in index.homes.items() if homes & taken]
    else:
        pieces = []
    return [piece for piece in pieces if index.supply.get(piece) == 1 and len(pieces) <= MOST_NAMED + 1]


def _uses_up(frame: Frame, piece: str) -> bool:
    homes = frame.after.index.homes[piece]
    return not frame.supposing and size(homes & frame.after.taken) > 0 and not homes & frame.before.taken


def ending(proof: Proof) -> str:
    words = {
        "unique": "Solved. No step was a free choice, so this is the only {tiling}.",
        "solved": "Solved. Other choices lead to other {tilings}.",
        "unsolvable": "That dead end rests on no supposition, so the board has no {tiling}.",
    }
    if proof.puzzle.placed or proof.puzzle.given:
        words["unsolvable"] = "That dead end rests on no supposition, so this position cannot be finished."
    if proof.assumes:
        words["unique"] = "Solved, on the promise that there is just one {tiling}."
    if proof.is_only_tiling:
        words["solved"] = "Solved. We chose only by symmetry, so every {tiling} is this one, turned or flipped."
    return proof.puzzle.game.phrase(words[proof.outcome])
