"""Lattices, pieces and puzzles, reduced to a cell graph and a table of placements."""
