"""Graded puzzles, made by `make collection`."""
