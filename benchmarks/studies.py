"""Classes and the gerrymander census."""

from functools import partial

import tutor
from benchmarks.measure import command, fastest, in_x, report
from tutor.studies.classes import classes_of
from tutor.studies.links import Solutions, links
from tutor.support.reporting import no_report


def run() -> None:
    for name, classes, target in (("scott", 32, "X/5"), ("6x10", 965, "2 X")):
        report(f"classes of {name}, with their forms", in_x(fastest(partial(_classes, name), classes, 3)), target)
        report("the same, as a whole process", in_x(min(command("classes", name) for _ in range(3)).seconds))
    report("gerrymander census, as a whole process", in_x(command("gerrymander", "census").seconds), "2 X")


def _classes(name: str) -> int:
    found = Solutions(tutor.load(name), no_report)
    return len([one.described() for one in classes_of(len(found.tilings), links(found, False, no_report))])
