"""Proofs as JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from tutor.formats.fact_records import FactRecord, fact_data, read_fact
from tutor.formats.files import check_version, read_text, source_name
from tutor.formats.pattern_files import bundled_patterns, pattern_data, pattern_from, proved
from tutor.formats.puzzle_files import build_puzzle, puzzle_data, seal_of
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.proof.grades import GRADES
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.puzzle.pattern import Pattern
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-proof", 4
MOST_MEGABYTES = 200
MOST_NESTING = 100


class _OwnForms(msgspec.Struct):
    concludes: list[FactRecord]
    suppose: FactRecord | None = None
    steps: list[dict[str, Any]] = []
    cases: list[dict[str, Any]] = []
    weights: dict[str, int] = {}
    moves: dict[str, str] = {}


class ProofRecord(msgspec.Struct):
    puzzle: PuzzleRecord
    outcome: Outcome
    steps: list[dict[str, Any]]
    grade: Any = None
    seal: Any = None
    assumes: Literal["unique"] | None = None
    patterns: list[dict[str, Any]] = []


def proof_line(proof: Proof, outline: dict[str, Any]) -> str:
    """One line of JSON. Its figures, its grade and the keys of its outline come along, for scripts."""
    data: dict[str, Any] = {
        "format": f"{FORMAT}/{VERSION}",
        "puzzle": puzzle_data(proof.puzzle),
        "outcome": proof.outcome,
    }
    data |= {"assumes": proof.assumes} if proof.assumes else {}
    if proof.figures:
        data |= {
            "grade": proof.grade,
            "seal": proof.grade and seal_of(proof.puzzle, proof.grade),
            "figures": asdict(proof.figures),
        }
        data |= outline
    if drawn := dict.fromkeys(step.drawn for step in proof.walk()).keys() - {None}:
        data["patterns"] = sorted((pattern_data(it) for it in drawn if it), key=lambda it: str(it["name"]))
    return json.dumps(data | {"steps": [step_data(step) for step in proof.steps]})


def is_proof(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{FORMAT}/' in text


def load_proofs(path: str | Path) -> list[Proof]:
    try:
        return read_proofs(read_text(path, MOST_MEGABYTES))
    except InputError as error:
        raise error.within(source_name(path)) from None


def read_proofs(text: str) -> list[Proof]:
    """One proof, or several in a row as `explain` writes them."""
    proofs, decoder, at = [], json.JSONDecoder(), 0
    try:
        while (at := len(text) - len(text[at:].lstrip())) < len(text):
            data, at = decoder.raw_decode(text, at)
            proofs.append(_proof(data))
    except json.JSONDecodeError as error:
        raise InputError(f"this is no proof in JSON: {error.msg}", error.lineno) from None
    except RecursionError:
        raise InputError(f"suppositions are nested deeper than the limit of {MOST_NESTING}") from None
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"this is no proof: {error}") from None
    if not proofs:
        raise InputError("it holds no proof")
    return proofs


def _proof(data: object) -> Proof:
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f'this is no proof: it lacks "format": "{FORMAT}/{VERSION}"')
    check_version(str(data["format"]), FORMAT, VERSION)
    record = msgspec.convert(data, ProofRecord)
    puzzle = build_puzzle(record.puzzle)
    grade = record.grade if record.grade in GRADES and record.seal == seal_of(puzzle, record.grade) else None
    steps = read_steps(
        record.steps,
        {it.name: it if it in bundled_patterns().values() else proved(it) for it in map(pattern_from, record.patterns)},
    )
    for step in (it for whole in walk(steps) for it in (whole, *whole.cases)):
        if not all(mark.cells and set(mark.cells) <= set(puzzle.names) for mark in step.marks):
            raise InputError(f"a mark of step {step.id} names no cell of the board")
    return Proof(
        puzzle,
        record.outcome,
        steps,
        assumes=record.assumes,
        grade=grade,
        is_grade_due=bool(record.grade and not grade),
    )


def read_steps(records: list[dict[str, Any]], patterns: dict[str, Pattern]) -> tuple[Step, ...]:
    def with_pattern(step: Step) -> Step:
        steps, cases = (tuple(map(with_pattern, some)) for some in (step.steps, step.cases))
        return replace(
            step,
            steps=steps,
            cases=cases,
            drawn=patterns.get(step.rule, patterns.get(step.pattern)) if step.pattern else None,
        )

    return tuple(map(with_pattern, msgspec.convert([_as_fields(record, 0) for record in records], tuple[Step, ...])))


def _as_fields(record: dict[str, Any], depth: int) -> dict[str, Any]:
    """A file writes facts as short lists, and pairs as objects. All else is as in a `Step`."""
    if depth > MOST_NESTING:
        raise RecursionError
    own, place = msgspec.convert(record, _OwnForms), f"step {record.get('id')}"
    shared = {key: record[key] for key in ("id", "by", "rule", "concludes", "focus") if key in record}
    cases: Iterator[dict[str, Any]] = (
        {"text": f"Case {at}."} | it | shared | {"uses": [], "cases": []} for at, it in enumerate(own.cases, 1)
    )
    return record | {
        "drawn": None,
        "case": 0,
        "cases": [_as_fields(case, depth) | {"case": at} for at, case in enumerate(cases, 1)],
        "concludes": [read_fact(fact, place) for fact in own.concludes],
        "suppose": None if own.suppose is None else read_fact(own.suppose, place),
        "steps": [_as_fields(inner, depth + 1) for inner in own.steps],
        **{key: list(getattr(own, key).items()) for key in ("weights", "moves")},
    }


def step_data(step: Step) -> dict[str, Any]:
    data: dict[str, Any] = {"id": step.id, "by": step.by, "rule": step.rule, "uses": step.uses, "text": step.text}
    optional = (
        "also",
        "caption",
        "marks",
        "closing_caption",
        "same_as",
        "at_once",
        "by_symmetry",
        "pattern",
        "told_with",
        "saw",
    )
    data |= {key: getattr(step, key) for key in optional if getattr(step, key)}
    data |= {key: dict(getattr(step, key)) for key in ("weights", "moves") if getattr(step, key)}
    if step.by in ("counting", "clue", "ways", "cases", "uniqueness"):
        data["focus"] = step.focus
    if step.cases:
        own = ("suppose", "steps", "text", "caption")
        data["cases"] = [{key: it[key] for key in own if key in it} for it in map(step_data, step.cases)]
        data["closing"] = step.closing
    if step.suppose:
        data |= {
            "suppose": fact_data(step.suppose),
            "steps": list(map(step_data, step.steps)),
            "closing": step.closing,
        }
    return data | {"concludes": list(map(fact_data, step.concludes))}
