"""Makes puzzles with one tiling, to order."""
