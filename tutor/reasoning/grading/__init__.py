"""Grades and ratings, and the player who sets them."""
