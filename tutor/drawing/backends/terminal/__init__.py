"""Draws scenes with characters, for the app, plain text and Markdown alike."""
