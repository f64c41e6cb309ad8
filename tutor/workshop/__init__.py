"""Tools for authors: random boards, comparisons and tuning."""
