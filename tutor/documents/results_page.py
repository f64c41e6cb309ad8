"""A class's results as a page."""

from tutor.documents.pages import BOARD_PIXELS, PANEL_PIXELS, Pictures, page_file
from tutor.drawing.figures import figure
from tutor.support.reporting import Report
from tutor.teaching.results import Results

COLUMNS_ON_A4 = 5  # puzzles, beside the names


def results_page(results: Results, report: Report) -> bytes:
    pictures = Pictures(report)
    drawn = [
        pictures.inline(figure(it.scene), BOARD_PIXELS, "Where the first mistakes were") if it.scene else ""
        for it in results.work
    ]
    own = [
        [
            (it.name, pictures.inline(figure(scene), PANEL_PIXELS, f"The marks of {it.name}"), words)
            for it in work.attempts
            for scene, words in it.pictures
        ]
        for work in results.work
    ]
    terms = {"results": results, "drawn": drawn, "own": own, "columns": COLUMNS_ON_A4}
    return page_file("results", "results.html", "Results", pictures, None, **terms)
