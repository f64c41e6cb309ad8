"""Help pages. Typer's own show Python's types, and differ from one of its versions to the next."""

from collections import defaultdict
from enum import Enum
from typing import Any, get_args

from typer.core import TyperCommand, TyperGroup

Rows = list[tuple[str, str]]


class Command(TyperCommand):
    def collect_usage_pieces(self, context: Any) -> list[str]:
        arguments = (part for part in self.params if part.param_type_name == "argument")
        return ["[OPTIONS]", *(_value(self, part) for part in arguments)]

    def format_help(self, context: Any, formatter: Any) -> None:
        _write(self, context, formatter, {})


class Group(TyperGroup):
    def format_help(self, context: Any, formatter: Any) -> None:
        panels: dict[str, Rows] = defaultdict(list)
        for name, command in self.commands.items():
            panels[_panel(command, "Commands")].append((name, command.get_short_help_str(200)))
        _write(self, context, formatter, panels)


def _write(command: Any, context: Any, formatter: Any, commands: dict[str, Rows]) -> None:
    panels: dict[str, Rows] = {"Arguments": []} | commands | {"Options": []}
    for part in command.get_params(context):
        if part.param_type_name == "argument":
            panels["Arguments"] += [(_value(command, part), part.help)] if part.help else []
        else:
            names = ", ".join(sorted(part.opts, key=len) + part.secondary_opts)
            row = names if part.is_flag else f"{names} {_value(command, part)}", _about(part)
            panels.setdefault(_panel(part, "Options"), []).append(row)
    command.format_usage(context, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(command.help)
    for title, rows in panels.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
            if command.epilog and title == next(iter(commands)):
                with formatter.section("For example"):
                    formatter.write("".join(f"  {line}\n" for line in command.epilog.splitlines()))


def _panel(part: Any, usual: str) -> str:
    return panel if isinstance(panel := getattr(part, "rich_help_panel", None), str) else usual


def _value(command: Any, part: Any) -> str:
    kinds = [command.callback.__wrapped__.__annotations__[part.name]]
    for kind in kinds:
        if isinstance(kind, type) and issubclass(kind, Enum):
            return "|".join(member.value for member in kind)
        kinds += get_args(kind)
    return str(part.metavar or part.name.upper())


def _about(part: Any) -> str:
    default = getattr(part.default, "value", part.default)
    said = "required" if part.required else f"default: {default}" if default and not part.is_flag else ""
    return f"{part.help or ''}{f' ({said})' if said else ''}"
