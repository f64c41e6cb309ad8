"""The rules. Each is a file with a kernel that applies it; `story/captions` has its words. The plainest come first."""

from importlib import import_module

from tutor.native.jit import Kernel
from tutor.reasoning.rules.rule import Rule

NAMES = [
    "odd-area",
    "piece-supply",
    "colours",
    "point-symmetry",
    "no-room",
    "number",
    "two-numbers",
    "letters",
    "between-twins",
    "letter-shape",
    "only-exit",
    "just-enough-room",
    "pocket",
    "bottleneck",
    "stranding-cut",
    "remainders",
    "stranding-join",
    "piece-taken",
    "nothing-fits",
    "only-way",
    "no-home",
    "one-home",
    "common-cell",
    "out-of-reach",
    "one-shape",
    "two-strings",
]

RULES: dict[str, Rule] = {name: import_module(f"{__name__}.{name.replace('-', '_')}").RULE for name in NAMES}
APPLY = {name: Kernel(rule.apply, __name__) for name, rule in RULES.items()}


def is_plain(rule: str) -> bool:
    return rule in RULES and RULES[rule].obvious
