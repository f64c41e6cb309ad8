"""A small chart in text."""

from statistics import fmean

HEIGHT, WIDTH = 10, 64


def chart_lines(values: list[float], across: str) -> list[str]:
    """Shares, as percentages. With more values than columns, each column is a mean."""
    per_column = -(-len(values) // WIDTH)
    columns = [fmean(values[at : at + per_column]) for at in range(0, len(values), per_column)]
    low, high = min(columns), max(columns)
    step = (high - low) / (HEIGHT - 1) or 0.01
    rows = [round((value - low) / step) for value in columns]
    lines = [
        f"{low + level * step:5.0%} │" + "".join("●" if row == level else " " for row in rows).rstrip()
        for level in range(max(rows), -1, -1)
    ]
    return [*lines, f"      └{'─' * len(columns)}", f"       {across} 1 to {len(values)}"]
