"""Bundled heuristic profiles."""
