"""Whole files: transcripts, trees, worksheets, and pages with their script."""
