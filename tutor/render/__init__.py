"""Lays positions out as scenes, and draws them."""
