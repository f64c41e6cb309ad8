"""Runs the named suites, or all of them."""

import sys
from importlib import import_module

from benchmarks.measure import yardstick

SUITES = ("oracle", "proofs", "ideas", "large", "thinking", "generate", "strategy", "census", "app", "pages", "studies")

names = sys.argv[1:] or SUITES
if unknown := [name for name in names if name not in SUITES]:
    sys.exit(f"There is no suite '{unknown[0]}'; the choices are {', '.join(SUITES)}.")
print(f"X, the time that xcover takes to count 6x10: {yardstick():.2f} s", flush=True)
for name in names:
    print(f"\n{name}")
    import_module(f"benchmarks.{name}").run()
