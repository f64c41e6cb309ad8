"""A string that can reach exactly enough cells for a {piece} takes them all."""

from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import AT_A_GLANCE, Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, join, note
from tutor.support.bits import size


def apply(view: View) -> None:
    if size(view.room) == view.board.unit and join(view, view.focus, view.room):
        note(view, Area(view.room))


def words(reason: Reason[Area]) -> str:
    reach, say = reason.seen.cells & ~reason.string, reason.say
    return (
        f"{reason.then}{reason.subject} can reach only {say.cells(reach)}. That makes just {say.unit} cells, "
        f"so they are one {say.piece}."
    )


def caption(reason: Reason[Area]) -> str:
    if reason.earlier:
        return "Then it can reach just enough cells, and takes them."
    reach = reason.seen.cells & ~reason.string
    return f"{reason.it} can reach only {reason.pen.shade(reach)}: just enough for a {reason.say.piece}."


RULE = Rule(
    "just-enough-room",
    __doc__,
    (STRING,),
    apply,
    words,
    caption,
    Area,
    one_size,
    obvious=True,
    glance=AT_A_GLANCE,
)
