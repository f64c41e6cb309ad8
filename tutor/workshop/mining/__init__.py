"""Finds patterns in the tutor's own proofs."""
