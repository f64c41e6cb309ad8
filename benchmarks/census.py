"""Rows of the census that Sebastian Heuchler published with Minotaur, as copied into census.csv."""

import csv
import json
import os
import sys
from pathlib import Path

from benchmarks.measure import Process, command, in_x, report

LONGEST_SECONDS = 120
COLUMNS = ("boards", "unsolvable", "solvable", "unique", "tilings", "most_tilings")
# Rows with more boards than this take far longer than the limit, so not even their forecast is made.
MOST_BOARDS = 5 * 10**9


def run() -> None:
    with Path(__file__).with_name("census.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    command("census", "3x4", "--piece-count", 2)
    process = _checked(next(row for row in rows if row["box"] == "5x13"), "--verdicts-only")
    report("5x13 with 12, verdicts only: CPU", f"{in_x(process.cpu_seconds)}, {process.megabytes:.0f} MB", "75 X, 1 GB")
    forecast = 3600 * _forecast("5x13", "12", 2000, "--verdicts-only")["value"]
    report("the same, as a sample forecasts it", in_x(forecast))
    hours = _forecast("8x9", "12", 10_000, "--verdicts-only")
    report(
        "8x9 with 12, verdicts only: forecast", "{value:,.0f} core-hours ({low:,.0f} to {high:,.0f})".format(**hours)
    )
    reproduce(rows)


def reproduce(rows: list[dict[str, str]]) -> None:
    skipped, allowed = 0, LONGEST_SECONDS * (os.cpu_count() or 1)
    for row in rows:
        small = int(row["boards"]) <= MOST_BOARDS
        if small and 3600 * _forecast(row["box"], row["piece_count"], 100)["value"] < allowed:
            report(f"{row['box']} with {row['piece_count']}: every column agrees", in_x(_checked(row).seconds))
        else:
            skipped += 1
    report("rows forecast to take over two minutes", f"{skipped} of {len(rows)}")


def _checked(row: dict[str, str], *options: str) -> Process:
    process = command("census", row["box"], "--piece-count", row["piece_count"], "--json", *options)
    found = json.loads(process.output)
    if any(found[name] != int(row[name]) for name in COLUMNS[: 4 if options else 6]):
        sys.exit(f"Expected {row}, but got {found}.")
    return process


def _forecast(box: str, piece_count: str, sample: int, *options: str) -> dict[str, float]:
    process = command("census", box, "--piece-count", piece_count, "--sample", sample, "--json", *options)
    return dict(json.loads(process.output)["estimates"]["core_hours"])
