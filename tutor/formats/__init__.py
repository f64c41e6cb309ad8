"""Readers and writers: pictures, YAML puzzles, exact cover problems and proofs."""
