"""Turns kernels into machine code. It runs as a process of its own, and only it imports numba."""
