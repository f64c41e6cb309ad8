"""YAML read into a typed record, with errors that name the line."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import Any, TypeVar

import msgspec
import yaml

from tutor.formats.files import check_version
from tutor.support.errors import InputError

MOST_NODES = 20_000  # with aliases expanded
MOST_DEPTH = 20
TEXT = "tag:yaml.org,2002:str"
LIST, TUPLE = "tag:yaml.org,2002:seq", "tag:yaml.org,2002:python/tuple"
KEPT_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "merge")}

Record = TypeVar("Record", bound=msgspec.Struct)


class Document:
    """All stays text until a field asks for a number or a truth, so `0101` and `title: No` survive."""

    def __init__(self, text: str) -> None:
        self._nodes: dict[str, yaml.Node] = {}
        if text.lstrip().startswith("{"):
            text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not.
        self._visited, self._lines = 0, text.splitlines()
        self._scalars: dict[int, list[tuple[int, float]]] = defaultdict(list)  # the columns that they take on each line
        try:
            loader = yaml.SafeLoader(text)
            root = loader.get_single_node()
            if not isinstance(root, yaml.MappingNode):
                raise InputError("expected YAML lines of the form 'key: value'", line=1)
            self._visit(root, "$", 0)
            self.data: dict[str, Any] = loader.construct_document(root)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            odd = [number for number, row in enumerate(self._lines, 1) if ":\u00a0" in row]
            if odd:
                raise InputError("a no-break space follows the ':'; YAML needs a plain one", odd[0]) from None
            raise InputError(f"this is not valid YAML: {error.problem}", line) from None
        except InputError:
            raise
        except (ValueError, OverflowError):
            raise InputError("this escape names no character", loader.line + 1) from None
        except (yaml.YAMLError, KeyError) as error:
            raise InputError(f"this is not valid YAML: {str(error).splitlines()[0]}") from None
        except RecursionError:
            raise InputError(f"the YAML is nested deeper than the limit of {MOST_DEPTH}") from None

    def line(self, path: str) -> int | None:
        """Where the value at a path such as 'shapes.A' begins."""
        node = self._nodes.get(f"$.{path}")
        return None if node is None else node.start_mark.line + 1 + (getattr(node, "style", None) in ("|", ">"))

    def is_folded(self, path: str) -> bool:
        """Does the text there span lines that YAML has joined into one?"""
        node = self._nodes.get(f"$.{path}")
        if not isinstance(node, yaml.ScalarNode) or node.style == "|":
            return False
        return node.end_mark.line > node.start_mark.line and "\n" not in node.value.strip()

    def comments_within(self, path: str) -> Iterator[tuple[int, str]]:
        """The comments among and under the lines of a value, each with its line."""
        node = self._nodes.get(f"$.{path}")
        if node is None:
            return
        first, last = node.start_mark.line, min(node.end_mark.line, len(self._lines) - 1)
        if getattr(node, "style", None) in ("|", ">"):
            # A row that is indented less than the others ends the block.
            is_next = node.end_mark.line < len(self._lines) and self._lines[last - 1].strip()
            first, last = (last, last) if is_next else (0, -1)
        else:
            while first and re.match(r"\s+#", self._lines[first - 1]):
                first -= 1
            while last + 1 < len(self._lines) and re.match(r"\s*#", self._lines[last + 1]):
                last += 1
        for number in range(first, last + 1):
            if comment := self._comment(number):
                yield number + 1, comment

    def keep_whole(self, *keys: str) -> None:
        """In a text such as `Puzzle #3`, YAML takes the end for a comment, and its author does not."""
        for key in keys:
            node = self._nodes.get(f"$.{key}")
            comment = self._comment(node.end_mark.line) if isinstance(node, yaml.ScalarNode) and not node.style else ""
            if re.match(r"#\S|# \d+$", comment):
                self.data[key] = f"{self.data[key] or ''} {comment}".strip()

    def _comment(self, number: int) -> str:
        line = self._lines[number] if number < len(self._lines) else ""
        for mark in re.finditer(r"(?<!\S)#", line):
            if not any(first <= mark.start() < end for first, end in self._scalars[number]):
                return line[mark.start() :].rstrip()
        return ""

    def version(self, format_name: str, latest: int) -> int:
        """A file that names no format is of the latest."""
        return check_version(str(self.data["format"]), format_name, latest) if "format" in self.data else latest

    def record(self, kind: type[Record], format_name: str, version: int) -> Record:
        self.version(format_name, version)
        for key in self.data:
            if key not in kind.__struct_fields__:
                raise InputError(f"unknown key '{key}'{suggestion(str(key), kind.__struct_fields__)}", self.line(key))
        data = {key: value for key, value in self.data.items() if value is not None}
        for key, value in data.items():
            if kind.__annotations__[key] in (bool, bool | None):
                data[key] = yaml.SafeLoader.bool_values.get(str(value).lower(), value)
        try:
            return msgspec.convert(data, kind, strict=False)
        except msgspec.ValidationError as error:
            problem, _, path = str(error).partition(" - at ")
            key = re.sub(r"^`\$\.?|\[\.\.\.\].*|`$", "", path.removeprefix("`key` in "))
            raise InputError(f"{key}: {problem}" if key else problem, self.line(key)) from None

    def _visit(self, node: yaml.Node, path: str, depth: int) -> None:
        self._visited += 1
        if self._visited > MOST_NODES or depth > MOST_DEPTH:
            raise InputError(f"with aliases expanded, the YAML passes {MOST_NODES:,} values or {MOST_DEPTH} levels")
        self._nodes[path] = node
        if isinstance(node, yaml.ScalarNode):
            node.tag = node.tag if node.tag in KEPT_TAGS else TEXT
            # JSON writes an emoji as two escapes, which YAML leaves apart.
            node.value = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            start, end = node.start_mark, node.end_mark
            for line in range(start.line, end.line + 1):
                self._scalars[line].append(
                    (start.column * (line == start.line), end.column if line == end.line else inf)
                )
        elif isinstance(node, yaml.SequenceNode):
            node.tag = LIST if node.tag == TUPLE else node.tag
            for number, item in enumerate(node.value):
                self._visit(item, f"{path}[{number}]", depth + 1)
        else:
            seen = set()
            for key, value in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise InputError("a key must be a plain word", key.start_mark.line + 1)
                if key.value in seen:
                    raise InputError(f"the key '{key.value}' appears twice", key.start_mark.line + 1)
                seen.add(key.value)
                key.tag = key.tag if key.value == "<<" else TEXT
                self._visit(value, f"{path}.{key.value}", depth + 1)


def documents(text: str) -> list[tuple[int, str]]:
    """Splits at lines of '---', or takes one JSON object a line. Each comes with the number of lines above it."""
    lines = text.splitlines(keepends=True)
    if all(re.fullmatch(r"\s*|\{.*\}\s*", line) for line in lines):
        starts = list(range(len(lines)))
    else:
        starts = [0, *(number for number, line in enumerate(lines) if re.fullmatch(r"---\s*(\s#.*\s*)?", line))]
    parts = [(start, "".join(lines[start:end])) for start, end in pairwise([*starts, len(lines)])]
    return [part for part in parts if re.search(r"^[ \t]*(?!---|\.\.\.)[^\s#%]", part[1], re.MULTILINE)] or [(0, text)]


def suggestion(word: str, choices: tuple[str, ...] | list[str]) -> str:
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"; did you mean '{close[0]}'?" if close else f"; the choices are {', '.join(choices)}"
