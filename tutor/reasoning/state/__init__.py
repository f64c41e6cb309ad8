"""The structs that kernels share: the board, a position, facts, steps, and the view that rules read."""
