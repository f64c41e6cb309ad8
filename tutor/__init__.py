"""Explains tiling puzzles. The public names are in `__init__.pyi`, and docs/python.md describes them."""

import lazy_loader

# Each is imported on first use, so that `import tutor` and `tutor --help` are instant.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
