"""Heuristic profiles, and the features that they weigh."""
