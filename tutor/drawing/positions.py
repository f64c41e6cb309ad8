"""What is known about a board, as a scene, a tray and notes."""

from itertools import count
from typing import NamedTuple

from tutor.drawing.scene import STRING_COLOURS, Scene, look_of, piece_colour, placed_scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, concluded
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import has, lowest, members, size
from tutor.support.english import listed

# Each string's number, which gives it its colour and its label for as long as it lasts.
Groups = dict[int, int]
MOST_FREE_SHOWN = 36
MOST_LACKED = 3  # letters in one cell


class TrayPiece(NamedTuple):
    name: str
    left: int | None  # None if there is no end to it
    colour: str


def tray_of(known: Knowledge) -> tuple[TrayPiece, ...]:
    tray = []
    for name, supply in known.index.supply.items():
        left = None if supply is None else max(0, supply - size(known.finished & known.index.homes[name]))
        tray.append(TrayPiece(name, left, piece_colour(known.index.pool, name)))
    return tuple(tray)


def tray_to_show(known: Knowledge) -> tuple[TrayPiece, ...]:
    """A piece is gone as soon as a string has claimed it."""
    gone = claimed_pieces(known)
    return tuple(piece._replace(left=0) if piece.name in gone else piece for piece in tray_of(known))


def free_pieces(known: Knowledge) -> list[str]:
    """Nothing where they have no names, or are too many to take in."""
    index = known.index
    if len(index.homes) > MOST_FREE_SHOWN or not index.puzzle.game.has_named_pieces:
        return []
    return [name for name, left, _ in tray_to_show(known) if left != 0]


def claimed_pieces(known: Knowledge) -> set[str]:
    """Those that no other string can have, finished or not. One that only may not touch its twin is not among them."""
    index = known.index
    taken = {name for name, homes in index.homes.items() if homes & known.taken and index.supply[name]}
    return taken | {piece for _, piece in known.named if index.supply[piece] == 1}


def notes_on(known: Knowledge) -> list[str]:
    """What is known that the picture cannot show."""
    index, notes, shown = known.index, [], {piece for _, piece in known.named}
    for name, homes in index.homes.items():
        left = homes & known.usable
        if (
            homes & known.taken
            and left
            and not homes & known.finished
            and name not in shown
            and not index.puzzle.game.genre
        ):
            shared = [index.footprint[number] for number in members(left)]
            cells = [cell for cell in members(shared[0]) if all(has(other, cell) for other in shared)]
            where = listed(index.puzzle.names[cell] for cell in cells)
            notes.append(f"The {name} is needed" + (f" at {where}." if cells else "."))
    return notes


def final_position(proof: Proof) -> Knowledge:
    return Knowledge.at_start(proof.puzzle).after(*concluded(proof.steps))


def position_scene(known: Knowledge, groups: Groups | None = None, lit: int = 0) -> Scene:
    groups = groups or regrouped({}, known)
    index, puzzle = known.index, known.index.puzzle
    pieces = {index.footprint[number]: puzzle.placement(number) for number in members(known.finished)}
    named = {known.string[cell]: piece for cell, piece in known.named if puzzle.game.has_named_pieces}
    looks, walls = {}, set()
    colours = _string_colours({string: group for string, group in groups.items() if string not in pieces}, known)
    for number, cell in enumerate(puzzle.cells):
        string = known.string[number]
        look = look_of(puzzle, cell, groups.get(string), pieces.get(string))
        if string in named and string not in pieces:
            look = look._replace(label=puzzle.game.mark(cell) or named[string], number=0)
        lacks = [] if look.label else [piece for at, piece in known.lacking if at == number]
        look = look._replace(lacks="".join(dict.fromkeys(lacks)) if len(lacks) <= MOST_LACKED else "")
        looks[cell] = look._replace(lit=has(lit, number), paint=look.paint or colours.get(string))
        walls |= {
            frozenset((cell, puzzle.cells[other])) for other in members(index.adjacent[number] & ~known.links[number])
        }
    return Scene(puzzle.lattice, puzzle.box, looks, frozenset(walls), printed=puzzle.labels)


def _string_colours(groups: Groups, known: Knowledge) -> dict[int, str]:
    """Each keeps its own, unless an older string that it has come to touch has that."""
    found: dict[int, str] = {}
    for string, group in sorted(groups.items(), key=lambda entry: entry[1]):
        beside = {colour for other, colour in found.items() if other & known.index.border(string)}
        turn = group % len(STRING_COLOURS)
        found[string] = min(STRING_COLOURS[turn:] + STRING_COLOURS[:turn], key=beside.__contains__)
    return found


def start_scene(puzzle: Puzzle) -> Scene:
    return position_scene(Knowledge.at_start(puzzle)) if puzzle.given else placed_scene(puzzle)


def regrouped(groups: Groups, known: Knowledge) -> Groups:
    """A string keeps the number of its largest part."""
    index = known.index
    finished = {index.footprint[number] for number in members(known.finished)}
    named = {known.string[cell] for cell, _ in known.named}
    strings = sorted({string for string in known.string if size(string) > 1} | finished | named, key=lowest)
    found: Groups = {}
    for string in strings:
        # After an undo, one string may have fallen into several, and only the first keeps its number.
        if parts := [part for part in groups if part & string and groups[part] not in found.values()]:
            found[string] = groups[max(parts, key=size)]
    for string in strings:
        if string not in found:
            found[string] = next(group for group in count() if group not in found.values())
    return found
