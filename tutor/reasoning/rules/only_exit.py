"""An unfinished string with one way out must take it."""

from typing import NamedTuple

from tutor.reasoning.rules.reason import Reason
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


def words(reason: Reason[Exit]) -> str:
    if reason.again:
        return f"From there it can only go on to {reason.say.string(reason.seen.string)}."
    return f"{reason.then}{reason.subject} can grow only into {reason.say.string(reason.seen.string)}, so they join."


def caption(reason: Reason[Exit]) -> str:
    if reason.earlier:
        return (
            "Then again only one, at each marked join." * (reason.earlier == 1)
            if reason.again
            else "Then it has only one way on."
        )
    return f"{reason.it} has only one way out, to {reason.pen.name(reason.seen.string)}."


RULE = Rule(
    "only-exit",
    __doc__,
    (STRING,),
    apply,
    words,
    caption,
    Exit,
    one_size,
    obvious=True,
    glance=RUNS_ON,
)
