"""Small helpers that know nothing of puzzles."""
