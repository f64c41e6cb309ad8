"""Change a profile's rules and weights, see the load change, tune it and save it."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from msgspec.structs import replace
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tutor import api
from tutor.api import solves
from tutor.app.screens.exporting import offer
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.app.widgets.dialogs import Choice, Offer
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.scene import Scene
from tutor.formats.pattern_files import bundled_patterns
from tutor.puzzle.game_type import TILING
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.cues import CUES
from tutor.reasoning.profiles.features import FEATURES
from tutor.reasoning.profiles.profile import (
    SETTINGS,
    Profile,
    bundled_profiles,
    load_profile,
    profile_text,
    read_profile,
)
from tutor.reasoning.rules import RULES
from tutor.support.english import counted, listed
from tutor.support.errors import InputError
from tutor.support.reporting import Report
from tutor.teaching.course import lesson_named, technique_of
from tutor.teaching.lesson_rounds import lessons_on
from tutor.workshop.attention_fitting import Fitted
from tutor.workshop.comparison import Score
from tutor.workshop.samples import sample_board
from tutor.workshop.tuning import Tuned

SAMPLES, TRAINING, GENERATIONS = 7, 21, 6
STRIDES = {"nesting": 0.2, "shortlist": 4, "backtracking": 500, "playouts": 16}
WEIGHT_STRIDE = 0.25


class HeuristicsScreen(MenuScreen):
    HEADING = "Heuristics"
    HELP = (
        "A profile says which rules and patterns the tutor uses, and how it chooses what to suppose. After each"
        " change, the top line gives the load on some sample boards."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,plus", "adjust(1)", "More", key_display="→", tooltip="Raise a number, or try a rule later"),
        Binding("left,minus", "adjust(-1)", "Less", key_display="←", tooltip="Lower a number, or try a rule sooner"),
        Binding("space", "switch", "On/off", tooltip="Switch a rule, a pattern or a setting on or off"),
        Binding("o", "load", "Open", tooltip="Start from a bundled profile"),
        Binding("t", "tune", "Tune", tooltip="Run the tuner for a few generations"),
        Binding("g", "fit", "My games", tooltip="Fit the attention to your own games, and see what you overlook"),
        Binding("s", "save", "Save", tooltip="Save the profile as a file"),
        Binding("u", "use", "Use", show=False, tooltip="Use this profile for hints and proofs until you quit"),
    ]

    def __init__(self, heuristic: str | Profile) -> None:
        super().__init__()
        self.profile = load_profile(heuristic)
        self.first_load = self.load_now = 0.0
        self._patterns = dict(bundled_patterns())
        self._boards: dict[int, Puzzle] = {}

    def on_mount(self) -> None:
        self._measure()

    def entries(self) -> list[Entry]:
        profile, summaries = self.profile, {name: TILING.phrase(rule.summary) for name, rule in RULES.items()}
        rules = {name: f"[{'x' if name in profile.rules else ' '}] {name}" for name in (*profile.rules, *summaries)}
        groups = {
            ("Rules, in order", "rule"): [(name, line, summaries[name]) for name, line in rules.items()],
            ("Settings", "setting"): [(n, f"{n:18}{getattr(profile, n)!s:>7}", about) for n, about in SETTINGS.items()],
            ("Weights", "weight"): [(n, f"{n:18}{profile.weights.get(n, 0):7.2f}", _about(n)) for n in FEATURES],
            ("Attention", "cue"): [
                (n, f"{n:18}{profile.attention.get(n, 0):7.2f}", f"{cue.meaning}\n\nAbove 0, hints favour {cue.steps}.")
                for n, cue in CUES.items()
            ],
        }
        self._patterns |= {pattern.name: pattern for pattern in profile.patterns}
        entries = []
        for (heading, kind), rows in groups.items():
            entries += [
                Entry(heading),
                *(Entry(line, about, self.action_switch, _example(n), (kind, n)) for n, line, about in rows),
            ]
            entries += [Entry("Patterns"), *map(self._pattern_entry, self._patterns.values())] if kind == "rule" else []
        return entries

    def _pattern_entry(self, pattern: Pattern) -> Entry:
        line = f"[{'x' if pattern in self.profile.patterns else ' '}] {pattern.name}"
        return Entry(
            line, f"{pattern.says}\n", self.action_switch, partial(pattern_scene, pattern), ("pattern", pattern.name)
        )

    def show_status(self, text: str) -> None:
        self.query_one(".title", Static).update(f"Heuristics. {text}")

    def action_switch(self) -> None:
        kind, name = self._chosen()
        if kind == "rule":
            others = tuple(rule for rule in self.profile.rules if rule != name)
            self._change(rules=others if name in self.profile.rules else (*others, name))
        elif kind == "pattern":
            kept = set(self.profile.patterns) ^ {self._patterns[name]}
            self._change(patterns=tuple(pattern for pattern in self._patterns.values() if pattern in kept))
        elif kind == "setting" and isinstance(getattr(self.profile, name), bool):
            self._change(**{name: not getattr(self.profile, name)})

    def action_adjust(self, direction: int) -> None:
        (kind, name), profile = self._chosen(), self.profile
        if kind == "rule" and name in profile.rules:
            rules = [rule for rule in profile.rules if rule != name]
            rules.insert(max(0, profile.rules.index(name) + direction), name)
            self._change(rules=tuple(rules))
        elif key := {"weight": "weights", "cue": "attention"}.get(kind):
            weights = getattr(profile, key)
            self._change(**{key: weights | {name: round(weights.get(name, 0) + direction * WEIGHT_STRIDE, 3)}})
        elif kind == "setting" and isinstance(value := getattr(profile, name), bool):
            self.action_switch()
        elif kind == "setting":
            self._change(**{name: round(value + direction * STRIDES.get(name, 1), 3)})

    def action_load(self) -> None:
        names = bundled_profiles()
        self.app.push_screen(Choice("Start from", names, lambda at: self._adopt(load_profile(names[at]))))

    def action_tune(self) -> None:
        base = self.profile

        def run(report: Report) -> Tuned:
            boards = self._sampled(range(SAMPLES, SAMPLES + TRAINING), report)
            return cast(Tuned, api.tune(boards, heuristic=base, generations=GENERATIONS, progress=report))

        def judge(tuned: Tuned) -> None:
            if not tuned.profile:
                self.notify("The tuned profile did worse on the boards that were held back, so yours is kept.")
            self._adopt(tuned.profile or base)

        self.ask(run, judge)

    def action_fit(self) -> None:
        base, games = self.profile, self.tutor.progress.games()

        def fit(report: Report) -> Fitted | None:
            played = []
            for game in games:
                report("Reading your games")
                played.append(game)
            return solves.fit(base, played, 0, 1, report) if played[1:] else None

        def show(fitted: Fitted | None) -> None:
            if not fitted:
                return self.notify("Play two puzzles or more first, with few hints. Your games are kept as you go.")
            self._adopt(fitted.profile or base)
            actions: dict[str, Callable[[], object]] = {}
            if lessons_on(fitted.overlooked):
                actions["Drill what I overlook"] = partial(self.tutor.drill_rules, fitted.overlooked)
            if fitted.profile:
                actions |= {"Use it for hints": self.action_use, "Save the profile": self.action_save}
            actions["Close"] = lambda: None
            self.app.push_screen(Offer("Your games", _fit_words(fitted), list(actions), lambda it: actions[it]()))

        self.ask(fit, show)

    def action_save(self) -> None:
        text = profile_text(replace(self.profile, description="Edited in the app."))
        offer(self, "my", {("Profile", ".yaml"): lambda _: text.encode()})

    def action_use(self) -> None:
        self.tutor.heuristic = self.profile
        self.notify("Hints and proofs use this profile until you quit.")

    def _chosen(self) -> tuple[str, str]:
        assert isinstance(self.entry.subject, tuple)
        return self.entry.subject

    def _change(self, **changes: Any) -> None:
        """The reader of profiles judges the change, so whatever is saved can be opened."""
        try:
            self._adopt(read_profile(profile_text(replace(self.profile, **changes))))
        except InputError as error:
            self.notify(error.cause, severity="warning", markup=False)

    def _adopt(self, profile: Profile) -> None:
        self.profile, chosen = profile, self.entry.subject
        entries = self.entries()
        self.fill(entries, [entry.subject for entry in entries].index(chosen))
        self._measure()

    def _measure(self) -> None:
        profile = self.profile

        def measure(report: Report) -> float:
            found = api.compare(self._sampled(range(SAMPLES), report), heuristic=[profile], progress=report)
            return cast(Score, found[0]).load

        def show(load_now: float) -> None:
            self.first_load, self.load_now = self.first_load or load_now, load_now
            self.show_status(
                f"Load {load_now:.1f} on {SAMPLES} sample boards ({load_now / self.first_load - 1:+.1%} so far)."
            )

        self.ask(measure, show)

    def _sampled(self, numbers: range, report: Report) -> list[Puzzle]:
        """Three sample boards in eight are large, and too slow for this."""
        for number in numbers:
            report("Making sample boards")
            if number not in self._boards:
                self._boards[number] = sample_board((0, number + 3 * (number // 5)))
        return [self._boards[number] for number in numbers]


def _fit_words(fitted: Fitted) -> str:
    after = fitted.scores[1]
    lines = [
        f"In {counted(after.solves, 'game')}, a hint would have been one of your next three moves "
        f"{fitted.agreement_before:.0%} of the time. Fitted to your other games, it is {fitted.agreement_after:.0%}."
    ]
    if not fitted.profile:
        lines.append("That is no better, so the profile stays as it was.")
    elif first := api.advice(fitted.profile).seen_first:
        lines.append(f"You see first: {listed(first[:3])}.")
    if missed := [lesson.about.title for lesson in lessons_on(fitted.overlooked)]:
        lines.append(f"You often pass over: {'; '.join(missed)}.")
    return "\n\n".join(lines) + "\n"


def _about(name: str) -> str:
    feature = FEATURES[name]
    return f"{feature.meaning}\n\nBelow 0: {feature.if_negative}\nAbove 0: {feature.if_positive}"


def _example(rule: str) -> Callable[[], Scene] | None:
    """From the lesson that teaches it."""
    return (lambda: lesson_named(rule).exercises[0].worked()[-1].scene) if technique_of(rule) else None
