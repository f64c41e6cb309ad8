"""Facts as they stand in puzzles, games and proofs."""

import json

from tutor.puzzle.facts import Fact
from tutor.support.errors import InputError

FactRecord = list[str | list[str]]


def read_fact(record: FactRecord, place: str) -> Fact:
    match record:
        case ["merge" | "split" as kind, str(one), str(other)]:
            return Fact("merge" if kind == "merge" else "split", (one, other))
        case ["is", str(cell), list(pieces)]:
            return Fact("is", (cell,), tuple(pieces))
        case ["claim", list(pieces), list(cells)]:
            return Fact("claim", tuple(cells), tuple(pieces))
        case ["place" | "exclude" as kind, str(piece), list(cells)]:
            return Fact("place" if kind == "place" else "exclude", tuple(cells), (piece,))
        case ["contradiction"]:
            return Fact("contradiction")
    raise InputError(f"{place}: {json.dumps(record)[:80]} is no fact")


def fact_data(fact: Fact) -> list[object]:
    match fact.kind:
        case "is":
            return [fact.kind, fact.cells[0], list(fact.pieces)]
        case "claim":
            return [fact.kind, list(fact.pieces), list(fact.cells)]
        case "place" | "exclude":
            return [fact.kind, fact.pieces[0], list(fact.cells)]
    return [fact.kind, *fact.cells]
