"""An unfinished string with one way out must take it."""

from tutor.reasoning.desk import STRING, Desk, doors, is_one_string, join, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    way_out = doors(desk)
    if is_one_string(desk.position, way_out) and join(desk, desk.focus, way_out):
        note(desk, way_out)


def words(found: Finding) -> str:
    if found.again:
        return f"From there it can only go on to {found.voice.string(found.notes[0])}."
    return f"{found.subject} can grow only into {found.voice.string(found.notes[0])}, so they join."


RULE = Rule("only-exit", __doc__, (STRING,), apply, words, one_size)
