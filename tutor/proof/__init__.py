"""Proofs as values, and their checker."""
