"""Holds what the tutor says and shows to the checker."""
