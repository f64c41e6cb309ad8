"""Bundled puzzles."""
