"""Finds a cheap line of steps: deduction, suppositions, trimming and playouts."""
