"""A screen draws some state, and asks the navigator for any other screen."""
