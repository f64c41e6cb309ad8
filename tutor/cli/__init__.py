"""The tutor command."""
