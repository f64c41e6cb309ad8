"""One function for each operation, which the commands, the app and Python programs all call. See `__init__.pyi`."""

from importlib import import_module

import lazy_loader

from tutor.support.displays import DISPLAYS

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

DISPLAYS["puzzle"] = lambda puzzle: import_module("tutor.documents.notebook").board_svg(puzzle)
DISPLAYS["proof"] = lambda proof: import_module("tutor.documents.notebook").proof_html(proof)
