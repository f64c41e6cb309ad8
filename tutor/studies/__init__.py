"""Investigations on the same core: related solutions, twins, rectangles and the gerrymander game."""
