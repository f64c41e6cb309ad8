"""Gets the kernels ready ahead of their use."""

from tutor.native.jit import load_units
from tutor.oracle import dancing_links, outlines, sweep
from tutor.reasoning.search.reasoner import UNITS


def warm_up() -> None:
    """Compiles or loads every kernel but the census's, so that neither a worker nor the app has to wait later."""
    load_units(*UNITS, dancing_links.__name__, outlines.__name__, sweep.__name__)
