"""Making puzzles to order."""

import json
import sys

from benchmarks.measure import command, in_x, report


def run() -> None:
    command("generate")
    for grade, options, target in (
        ("medium", "--piece-count 12 --box 9x9", "12 X"),
        ("easy", "--piece-count 5", "1 X"),
    ):
        process = command("generate", "--grade", grade, *options.split(), "--boards", 10, "--json")
        if [json.loads(line)["grade"] for line in process.output.splitlines()] != [grade] * 10:
            sys.exit(f"These are not ten {grade} boards.")
        report(f"ten {grade} boards, {options}", in_x(process.seconds), target)
