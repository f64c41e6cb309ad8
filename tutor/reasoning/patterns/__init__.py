"""Patterns in the search: one matcher for them all, and the tables that it reads."""
