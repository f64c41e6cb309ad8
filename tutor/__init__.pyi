from .api.answers import count, count_by_pieces, tilings
from .api.classroom import results
from .api.coaching import hint, open_steps, why
from .api.heuristics import compare, mine, patterns, tune
from .api.making import generate
from .api.pictures import draw
from .api.proofs import check, explain, grade, load_proofs, proof_json
from .api.puzzles import load
from .api.studies import census, classes
from .support.errors import InputError, Unmet

__all__ = [
    "InputError",
    "Unmet",
    "census",
    "check",
    "classes",
    "compare",
    "count",
    "count_by_pieces",
    "draw",
    "explain",
    "generate",
    "grade",
    "hint",
    "load",
    "load_proofs",
    "mine",
    "open_steps",
    "patterns",
    "proof_json",
    "results",
    "tilings",
    "tune",
    "why",
]
