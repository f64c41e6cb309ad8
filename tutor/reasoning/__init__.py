"""Finds short proofs by rules that a person can apply."""
