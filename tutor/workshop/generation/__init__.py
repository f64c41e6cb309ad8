"""Makes puzzles with one tiling, to order."""

DEFAULT_BUDGET = 30_000  # tries at one board
