"""Teaches a player: hints, mistakes, the course and progress."""
