"""Small charts."""

from statistics import fmean

from tutor.drawing.primitives import INK, Drawing, Labels, Part, Path, paragraph, rectangle, stacked

HEIGHT, WIDTH = 10, 64
LONGEST_BAR, BAR_PITCH, BAR_HEIGHT = 44, 44, 150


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


def doubling_bins(spread: list[int]) -> dict[str, int]:
    """Sums over 0, 1, 2-3, 4-7 and so on."""
    spans = [
        (0, 0),
        *((1 << power, min(2 << power, len(spread)) - 1) for power in range((len(spread) - 1).bit_length())),
    ]
    return {str(low) if low == high else f"{low}-{high}": sum(spread[low : high + 1]) for low, high in spans}


def bar_lines(bins: dict[str, int]) -> list[str]:
    width, most = max(map(len, bins)), max(bins.values())
    return [f"{name:>{width}} │{'█' * round(LONGEST_BAR * value / most)} {value:,}" for name, value in bins.items()]


def bar_drawing(heading: str, bins: dict[str, int]) -> Drawing:
    parts: list[Part] = [Path((((0, BAR_HEIGHT + 12), (BAR_PITCH * len(bins), BAR_HEIGHT + 12)),), None, INK, 0.7)]
    for number, (name, value) in enumerate(bins.items()):
        x, top = BAR_PITCH * (number + 0.5), 12 + BAR_HEIGHT * (1 - value / max(bins.values()))
        parts.append(Path((rectangle(x - 16, top, x + 16, BAR_HEIGHT + 12),), "#4477aa"))
        parts.append(Labels((((x, top - 7), f"{value:,}"), ((x, BAR_HEIGHT + 21), name)), 9.5))
    bars = Drawing(BAR_PITCH * len(bins), BAR_HEIGHT + 28, tuple(parts))
    return stacked(paragraph(heading, 13, 400, bold=True), bars, gap=8, margin=8)
