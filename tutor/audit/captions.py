"""Holds a caption to the pictures beside it. It goes by the words, as a reader would."""

import re
from collections.abc import Iterator

from tutor.drawing.scene import Scene
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.knowledge import Knowledge
from tutor.puzzle.pool import PENTOMINOES
from tutor.support.english import spelt

MOST_WORDS = 30
NAMES = r"((?:\w+, )*\w+(?: and \w+)?)"
NUMBERS = {spelt(number): number for number in range(100)} | {"just one": 1}


def faults_in_caption(
    text: str, scenes: list[Scene], ways: list[WayPicture], free: list[str], known: Knowledge
) -> Iterator[str]:
    looks, pieces = [look for scene in scenes for look in scene.looks.values()], known.index.pool.names
    said = re.sub(r"^Pattern “.*?”\. ", "", text)
    if len(said.split()) > MOST_WORDS:
        yield f"it has {len(said.split())} words"
    # An A that opens a sentence is a mark only before a verb.
    letters = re.findall(
        r"(?<![\w-])(?!A (?:join|wall|string|turn|flip|half|search|colour)\b)([A-ZΓ-Ω★▲●■◆▼])(?![\w-])", said
    )
    # A pattern may speak of a pentomino that the set never had.
    absent = PENTOMINOES if " gone" in said else ""
    for letter in set(letters) - {look.mark for look in looks} - {*pieces, *absent}:
        yield f"it names {letter}, which is not marked"
    for sizes in re.findall(r"the ([\d+]+) shaded cells", said):
        if not set(map(int, sizes.split("+"))) <= {look.area for look in looks if look.shaded}:
            yield f"it counts {sizes} shaded cells, and the picture does not"
    if "failed earlier" in said and not any(way.fate == "failed earlier" for way in ways):
        yield "no way has failed earlier"
    if "ringed" in said and not any(look.lit and (look.label or look.lacks) for look in looks):
        yield "no clue is ringed"
    if "shaded cell" in said and not any(look.shaded for look in looks):
        yield "nothing is shaded"
    gone = re.findall(rf"[Tt]he {NAMES} (?:is|are) (?:taken|gone)|With the {NAMES} gone", said)
    taken = {name for found in gone for name in re.split(", | and ", "".join(found))}
    for name in (taken | {way.pieces for way in ways if way.fate == "taken"}) & set(free):
        yield f"it calls the {name} taken, and lists it as free"
    stated = re.search(r"(?:has|covered(?: together)? in) (just one|[\w-]+) (?:way|home)s?\b(?: left|[.:,])", said)
    # A try's own cases may stand beside the dead end that it meets.
    is_of_cases = stated and stated[1] == "no" and any(way.fate == "tried now" for way in ways)
    if stated and not is_of_cases and NUMBERS.get(stated[1], stated[1]) != sum(not way.is_out for way in ways):
        yield f"it speaks of {stated[1]}, and {sum(not way.is_out for way in ways)} are shown"
    marked = {scene.edge(*edge) for scene in scenes[:1] for edge, tone in scene.moves.items() if tone != "supposed"}
    if said.endswith("So, a wall.") and "wall" not in marked:
        yield "it concludes a wall, and none is marked"
    if said.endswith("So they join.") and "joined" not in marked:
        yield "it concludes a join, and none is marked"
