"""Puts scenes and drawings into each medium: the terminal, SVG, TikZ, Typst and Graphviz."""
