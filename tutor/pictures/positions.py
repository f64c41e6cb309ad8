"""What is known about a board, as a scene, a tray and notes."""

from typing import NamedTuple

from tutor.bits import has, lowest, members, size
from tutor.english import listed
from tutor.geometry.puzzle import Puzzle
from tutor.pictures.scene import PALETTE, Scene, look_of, piece_colour, placed_scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, concluded

# Each string's number, which gives it its colour and its label for as long as it lasts.
Groups = dict[int, int]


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


def notes_on(known: Knowledge) -> list[str]:
    """What is known that the picture cannot show."""
    index, notes, shown = known.index, [], {piece for _, piece in known.named}
    for name, homes in index.homes.items():
        left = homes & known.usable
        if homes & known.taken and left and not homes & known.finished and name not in shown:
            shared = [index.footprint[number] for number in members(left)]
            cells = [cell for cell in members(shared[0]) if all(has(other, cell) for other in shared)]
            where = listed(index.puzzle.names[cell] for cell in cells)
            notes.append(f"The {name} is needed" + (f" at {where}." if cells else "."))
    return notes


def final_position(proof: Proof) -> Knowledge:
    return Knowledge.at_start(proof.puzzle).after(*concluded(proof.steps))


def position_scene(
    known: Knowledge, groups: Groups | None = None, lit: int = 0, earlier: Knowledge | None = None
) -> Scene:
    groups = groups or regrouped({}, known)
    index, puzzle = known.index, known.index.puzzle
    pieces = {index.footprint[number]: puzzle.placement(number) for number in members(known.finished)}
    named = {known.string[cell]: piece for cell, piece in known.named if puzzle.game.has_named_pieces}
    looks, walls, fresh = {}, set(), set()
    for number, cell in enumerate(puzzle.cells):
        string = known.string[number]
        look = look_of(puzzle, cell, groups.get(string), pieces.get(string))
        if string in named and string not in pieces:
            look = look._replace(label=named[string], paint=piece_colour(puzzle.pool, named[string]))
        looks[cell] = look._replace(lit=has(lit, number))
        shut = index.adjacent[number] & ~known.links[number]
        walls |= {frozenset((cell, puzzle.cells[other])) for other in members(shut)}
        if earlier:
            decided = index.adjacent[number] & (string & ~earlier.string[number] | shut & earlier.links[number])
            fresh |= {frozenset((cell, puzzle.cells[other])) for other in members(decided)}
    return Scene(puzzle.lattice, puzzle.box, looks, frozenset(walls), frozenset(fresh), printed=puzzle.labels)


def start_scene(puzzle: Puzzle) -> Scene:
    return position_scene(Knowledge.at_start(puzzle)) if puzzle.given else placed_scene(puzzle)


def regrouped(groups: Groups, known: Knowledge) -> Groups:
    """A string keeps the number of its largest part. A new one takes a colour unlike its neighbours'."""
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
            beside = {group % len(PALETTE) for other, group in found.items() if other & index.border(string)}
            free = [group for group in range(len(strings) + len(PALETTE)) if group not in found.values()]
            found[string] = min(free, key=lambda group: group % len(PALETTE) in beside)
    return found
