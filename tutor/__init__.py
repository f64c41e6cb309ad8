"""Explains tiling puzzles. The names in `__all__` are the whole public interface; see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.api.answers import count, count_by_pieces, tilings
    from tutor.api.coaching import hint, open_steps, why
    from tutor.api.making import generate
    from tutor.api.pictures import draw
    from tutor.api.proofs import check, explain, grade, load_proofs, proof_json
    from tutor.api.puzzles import load
    from tutor.api.studies import census, classes
    from tutor.errors import InputError, Unmet

__all__ = [
    "InputError",
    "Unmet",
    "census",
    "check",
    "classes",
    "count",
    "count_by_pieces",
    "draw",
    "explain",
    "generate",
    "grade",
    "hint",
    "load",
    "load_proofs",
    "open_steps",
    "proof_json",
    "tilings",
    "why",
]

# Imported on first use, so that `import tutor` and `tutor --help` do not wait for numba.
_HOMES = {
    "api.answers": "count count_by_pieces tilings",
    "api.coaching": "hint open_steps why",
    "api.making": "generate",
    "api.pictures": "draw",
    "api.proofs": "check explain grade load_proofs proof_json",
    "api.puzzles": "load",
    "api.studies": "census classes",
    "errors": "InputError Unmet",
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"tutor.{home}"), name)
    raise AttributeError(f"module 'tutor' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
