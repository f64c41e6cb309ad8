"""A class's results as a page."""

from tutor.documents.pages import BOARD_PIXELS, Pictures, page_file
from tutor.drawing.figures import figure
from tutor.support.reporting import Report
from tutor.teaching.results import Results


def results_page(results: Results, report: Report) -> bytes:
    pictures = Pictures(report)
    drawn = [
        pictures.inline(figure(it.scene), BOARD_PIXELS, "Where the first mistakes were") if it.scene else ""
        for it in results.work
    ]
    return page_file("results", "results.html", "Results", pictures, results=results, drawn=drawn)
