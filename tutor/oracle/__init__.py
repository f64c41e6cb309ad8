"""Exhaustive search: counts and lists tilings, and explains nothing."""
