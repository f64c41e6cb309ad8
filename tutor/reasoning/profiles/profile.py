"""Heuristic profiles: which rules to use, and how to choose a supposition."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from tutor.formats.files import read_text
from tutor.formats.loading import is_file
from tutor.formats.pattern_files import bundled_patterns, pattern_from, pattern_text, proved, read_patterns
from tutor.formats.yaml_document import Document, suggestion
from tutor.oracle.problem import ENDLESS
from tutor.puzzle.pattern import Pattern
from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.profiles.features import FEATURES
from tutor.reasoning.rules import NAMES, RULES
from tutor.support.english import listed
from tutor.support.errors import InputError
from tutor.support.reporting import mention

FORMAT, VERSION = "tutor-profile", 4
ESSENTIAL_RULES = tuple(name for name, rule in RULES.items() if rule.essential)
MOST_WAYS, MOST_PATTERNS, MOST_BASES = 5000, 100, 10
HERE = Path()
RETIRED_RULES = ("claim", "blocked")

SETTINGS = {
    "most_ways": "the most ways that one step may list",
    "heaviest": "the most load that one frame should have",
    "patience": "the heaviest list of ways worth making, when several of them stay open",
    "sole_patience": "the same, when just one stays open",
    "pair_patience": "the same, for two strings together when several stay open",
    "count_patience": "the heaviest count round a string that is worth making",
    "strand_ways": "dismiss a way that closes off an area which pieces cannot fill",
    "suppose_merges": "suppose joins and walls; if false, only placements",
    "case_ways": "go through cases, where a string or piece has no more ways than this",
    "weights_anywhere": "try colourings inside suppositions too, and not only on a board with no tiling",
    "nesting": "the price of nesting: extra weight on the side that goes inside the supposition",
    "shortlist": "look ahead on this many of the best suppositions; 0 for none",
    "backtracking": "thousands of operations that a look ahead may spend on backtracking",
    "retries": "other orders of steps to try, on the way to each dead end",
    "playouts": "tries at lightening the first proof",
    "idea_load": "how much load it is worth to save the reader one idea",
    "beam": "plans to keep in hand, when it aims for few ideas; 0 not to",
    "either_way": "follow two to four cases, and keep what they share",
}


class Profile(msgspec.Struct, frozen=True, omit_defaults=True):
    rules: tuple[str, ...] = ()
    format: str = ""
    description: str = ""
    most_ways: Annotated[int, Meta(ge=1, le=12)] = 12
    heaviest: Annotated[int, Meta(ge=6, le=1000)] = 12
    patience: Annotated[int, Meta(ge=0, le=12)] = 12
    sole_patience: Annotated[int, Meta(ge=1, le=12)] = 12
    pair_patience: Annotated[int, Meta(ge=0, le=12)] = 12
    count_patience: Annotated[int, Meta(ge=0, le=12)] = 12
    strand_ways: bool = True
    suppose_merges: bool = True
    case_ways: Annotated[int, Meta(ge=0, le=100)] = 0
    weights_anywhere: bool = False
    nesting: Annotated[float, Meta(ge=0, le=1000)] = 0.0
    shortlist: Annotated[int, Meta(ge=0, le=200)] = 0
    backtracking: Annotated[int, Meta(ge=0, le=100_000)] = 0
    retries: Annotated[int, Meta(ge=0, le=100)] = 0
    playouts: Annotated[int, Meta(ge=0, le=100_000)] = 0
    idea_load: Annotated[int, Meta(ge=0, le=1000)] = 0
    beam: Annotated[int, Meta(ge=0, le=200)] = 0
    either_way: bool = False
    weights: dict[str, Annotated[float, Meta(ge=-1000, le=1000)]] = {}
    patterns: tuple[Any, ...] = ()  # In a file these are names, paths or keys; once it is read, they are patterns.
    attention: dict[str, Annotated[float, Meta(ge=-1000, le=1000)]] = {}
    # These two are only in a file. Reading it applies them.
    base: str = ""
    without: tuple[str, ...] = ()

    @property
    def techniques(self) -> tuple[str, ...]:
        return *self.rules, *(pattern.name for pattern in self.patterns)

    def keeping(self, wanted: Callable[[str], bool]) -> "Profile":
        """With just some of its rules and patterns."""
        patterns = tuple(pattern for pattern in self.patterns if wanted(pattern.name))
        return replace(self, rules=tuple(filter(wanted, self.rules)), patterns=patterns)


def profile_text(profile: Profile, made_by: str = "") -> str:
    """Commented YAML, for a person to read and edit. Tuning journals of version 3 hold a hash of its comments too."""
    lines = _opening_lines(profile, made_by)
    lines += ["", "# The rules, in the order in which they are tried. `tutor rules` says what each does.", "rules:"]
    lines += [*(f"  - {rule}" for rule in profile.rules), ""]
    lines += [
        "# Shapes that are known by sight. `tutor patterns` draws each.",
        "patterns:" + (" []" if not profile.patterns else ""),
    ]
    for pattern in profile.patterns:
        own = pattern.name if bundled_patterns().get(pattern.name) == pattern else pattern_text(pattern).strip()
        lines += ["  - " + own.replace("\n", "\n    ")]
    lines += [""]
    lines += [_commented(f"{key}: {json.dumps(getattr(profile, key))}", comment) for key, comment in SETTINGS.items()]
    lines += ["", "# A supposition scores the sum of these weights times its features. The lowest score is tried."]
    lines += ["weights:" if profile.weights else "weights: {}"]
    lines += [_commented(f"  {name}: {weight:g}", FEATURES[name].meaning) for name, weight in profile.weights.items()]
    return "\n".join([*lines, *_attention_lines(profile)]) + "\n"


def attention_text(profile: Profile, base: str, made_by: str) -> str:
    """Of a profile that differs from a bundled one only in its attention."""
    return "\n".join([*_opening_lines(profile, made_by), f"base: {base}", *_attention_lines(profile)]) + "\n"


def _opening_lines(profile: Profile, made_by: str) -> list[str]:
    described = json.dumps(profile.description, ensure_ascii=False)
    return [*(f"# {text}" for text in made_by.splitlines()), f"format: {FORMAT}/{VERSION}", f"description: {described}"]


def _attention_lines(profile: Profile) -> list[str]:
    about = "# An open step's pull is the sum of these weights times its cues. A hint gives the step with most."
    weights = [_commented(f"  {name}: {weight:g}", CUES[name].meaning) for name, weight in profile.attention.items()]
    return ["", about, "attention:", *weights] if weights else []


def _commented(text: str, comment: str) -> str:
    return f"{text:28}# {comment}"


def whole_pieces() -> Profile:
    """The classical method: try each placement on the cell or piece that has fewest, with no cap on ways."""
    return Profile(
        rules=("piece-supply", "nothing-fits", "only-way", "no-home", "one-home"),
        most_ways=MOST_WAYS,
        heaviest=ENDLESS,
        sole_patience=ENDLESS,
        strand_ways=False,
        suppose_merges=False,
        weights={"ways": 1.0},
    )


def bundled_profiles() -> list[str]:
    entries = files("tutor.heuristics").iterdir()
    return sorted(entry.name.removesuffix(".yaml") for entry in entries if entry.name.endswith(".yaml"))


def load_profile(named: str | PathLike[str] | Mapping[str, Any] | Profile = "default") -> Profile:
    if isinstance(named, Profile):
        return named
    if isinstance(named, Mapping):
        return read_profile(json.dumps(dict(named), default=str))
    return _named(named if isinstance(named, str) else Path(named), HERE, 0)


def _named(name: str | Path, folder: Path, depth: int) -> Profile:
    if name in bundled_profiles():
        return _bundled(str(name))
    if not is_file(path := name if folder == HERE else folder / name):
        raise InputError(f"'{name}' is no file and no bundled profile{suggestion(str(name), bundled_profiles())}")
    try:
        return read_profile(read_text(path), Path(path).parent, depth)
    except InputError as error:
        raise error.within(str(path)) from None


@cache
def _bundled(name: str) -> Profile:
    return read_profile((files("tutor.heuristics") / f"{name}.yaml").read_text("utf-8"))


def read_profile(text: str, folder: Path = HERE, depth: int = 0) -> Profile:
    """Files of patterns, and a base, are looked for in the folder. `depth` counts the profiles that build on it."""
    document = Document(text)
    profile, version = document.record(Profile, FORMAT, VERSION), document.version(FORMAT, VERSION)
    profile = _checked(_from_version_1(profile) if version == 1 else profile, document, folder)
    if profile.base:
        profile = _built_on(_base_of(profile, document, folder, depth), profile, document)
    elif not profile.rules:
        raise InputError("a profile needs `rules`, or a `base` such as default", document.line("rules"))
    elif not profile.attention:
        profile = replace(profile, attention=_bundled("default").attention)
    profile = _without(profile, document)
    for rule in ESSENTIAL_RULES:
        if rule not in profile.rules:
            raise InputError(f"every profile needs the rule {rule}", document.line("without") or document.line("rules"))
    return replace(profile, format=f"{FORMAT}/{VERSION}", base="", without=())


def _base_of(profile: Profile, document: Document, folder: Path, depth: int) -> Profile:
    if depth == MOST_BASES:
        raise InputError(f"its bases go round in a circle, or are more than {MOST_BASES}", document.line("base"))
    try:
        return _named(profile.base, folder, depth + 1)
    except InputError as error:
        raise error if error.source else InputError(f"base: {error.cause}", document.line("base")) from None


def _built_on(base: Profile, changes: Profile, document: Document) -> Profile:
    """A list takes the place of the base's. Weights are changed one by one."""
    own = {key: getattr(changes, key) for key, value in document.data.items() if value is not None}
    own |= {"weights": base.weights | changes.weights, "attention": base.attention | changes.attention}
    if changes.patterns and "patterns" not in own:  # They were listed among the rules.
        own["patterns"] = tuple(dict.fromkeys([*base.patterns, *changes.patterns]))
    return replace(base, **{"description": "", **own})


def _without(profile: Profile, document: Document) -> Profile:
    known = [*profile.techniques, *profile.weights]
    for number, name in enumerate(profile.without):
        if name not in known:
            cause = f"there is no rule, pattern or weight '{name[:60]}' to leave out{suggestion(name, known)}"
            cause = "to leave out either-way, write `either_way: false`" if name == "either-way" else cause
            raise InputError(cause, document.line(f"without[{number}]"))
    weights = {name: weight for name, weight in profile.weights.items() if name not in profile.without}
    return replace(profile.keeping(lambda name: name not in profile.without), weights=weights)


def _checked(profile: Profile, document: Document, folder: Path) -> Profile:
    """With today's names, and its patterns read."""
    weights = {
        "dead-end-load" if name == "dead-end-effort" else name: weight for name, weight in profile.weights.items()
    }
    for number, rule in enumerate(profile.rules):
        if rule not in (*NAMES, *RETIRED_RULES, *bundled_patterns()):
            raise InputError(f"unknown rule '{rule}'{suggestion(rule, NAMES)}", document.line(f"rules[{number}]"))
        if rule in profile.rules[:number]:
            raise InputError(f"the rule {rule} is listed twice", document.line(f"rules[{number}]"))
    for key, kind, names, known in (
        ("weights", "feature", weights, FEATURES),
        ("attention", "cue", profile.attention, CUES),
    ):
        for name in (name for name in names if name not in known):
            raise InputError(f"unknown {kind} '{name}'{suggestion(name, list(known))}", document.line(f"{key}.{name}"))
    if retired := [rule for rule in profile.rules if rule in RETIRED_RULES]:
        mention(f"The profile lists {listed(retired)}, which the tutor no longer has. Its other rules are used.")
    rules = tuple(rule for rule in profile.rules if rule in NAMES)
    patterns = [bundled_patterns()[rule] for rule in profile.rules if rule in bundled_patterns()]
    for number, entry in enumerate(profile.patterns):
        try:
            patterns += _patterns_in(entry, folder, [*NAMES, "suppose", *(pattern.name for pattern in patterns)])
        except InputError as error:
            raise error if error.source else InputError(error.cause, document.line(f"patterns[{number}]")) from None
        if len(patterns) > MOST_PATTERNS:
            raise InputError(f"a profile may have up to {MOST_PATTERNS} patterns", document.line("patterns"))
    return replace(profile, rules=rules, weights=weights, patterns=tuple(patterns))


def _patterns_in(entry: object, folder: Path, names_in_use: list[str]) -> list[Pattern]:
    if not isinstance(entry, str):
        found = [proved(pattern_from(entry))]
    elif entry in bundled_patterns():
        found = [bundled_patterns()[entry]]
    elif is_file(folder / entry):
        try:
            found = read_patterns(read_text(folder / entry))
        except InputError as error:
            raise error.within(str(folder / entry)) from None
    else:
        hint = suggestion(entry, list(bundled_patterns()))
        raise InputError(f"'{entry[:60]}' is no bundled pattern, and no file beside the profile{hint}")
    for at, pattern in enumerate(found):
        if pattern.name in (*names_in_use, *(other.name for other in found[:at])):
            raise InputError(f"a rule or an earlier pattern is named '{pattern.name}' already")
    return found


def _from_version_1(profile: Profile) -> Profile:
    """Its patiences count ways. Each becomes the load of a step that lists so many, if none cuts off an area."""

    def load(ways: int, strings: int) -> int:
        return min(12, strings * (1 + ways)) if ways else 0

    return replace(
        profile,
        patience=load(profile.patience, 1),
        sole_patience=load(profile.sole_patience, 1),
        pair_patience=load(profile.pair_patience, 2),
    )
