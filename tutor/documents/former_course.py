"""Where the course page of version 2 kept each part's work in the browser: under the page's digest and its place."""

WHOLE_COURSE = "14e5946d4a5e9e73"
# Its lessons in order, each with the puzzle that followed it.
LESSONS = """
strings only-exit pocket just-enough-room+course-1 bottleneck stranding-cut stranding-join remainders odd-area
no-room+course-2 only-way common-cell out-of-reach one-shape+course-3 piece-taken nothing-fits one-home no-home
point-symmetry colours two-strings+course-4 suppose nested+course-5 block row-of-four nook+course-6 weights
"""


def former_places(names: list[str] | None) -> dict[str, int]:
    """On a page of those lessons, or of them all."""
    parts = {entry.split("+")[0]: entry.split("+") for entry in LESSONS.split()}
    return {name: at for at, name in enumerate(part for lesson in names or parts for part in parts.get(lesson, ()))}
