"""An unfinished string with one way out must take it."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import RUNS_ON, Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, is_one_string, join, note
from tutor.support.bits import Cells


class Exit(NamedTuple):
    string: Cells


def apply(view: View) -> None:
    way_out = doors(view)
    if is_one_string(view.position, way_out) and join(view, view.focus, way_out):
        note(view, Exit(way_out))


RULE = Rule("only-exit", __doc__, (STRING,), apply, Exit, one_size, routine=True, obvious=True, glance=RUNS_ON)
