"""Proofs as values, and a checker that knows no rule."""
