"""Explains tiling puzzles. The names in `__all__` are the whole public interface; see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.errors import InputError
    from tutor.formats.loading import load
    from tutor.formats.proof_files import load_proofs, proof_json
    from tutor.oracle.counting import count
    from tutor.oracle.search import tilings
    from tutor.proof.checker import check
    from tutor.reasoning.explain import explain

__all__ = ["InputError", "check", "count", "explain", "load", "load_proofs", "proof_json", "tilings"]

# Imported on first use, so that `tutor --help` does not wait for numba.
_HOMES = {
    "InputError": "errors",
    "check": "proof.checker",
    "count": "oracle.counting",
    "explain": "reasoning.explain",
    "load": "formats.loading",
    "load_proofs": "formats.proof_files",
    "proof_json": "formats.proof_files",
    "tilings": "oracle.search",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor' has no attribute '{name}'")
    return getattr(import_module(f"tutor.{_HOMES[name]}"), name)
