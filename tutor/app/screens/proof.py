"""Steps through a proof's walk-through, or through its frames."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widget import Widget

from tutor import api
from tutor.app.screens.exporting import export_proof
from tutor.app.screens.pane import PaneScreen
from tutor.app.stop_words import stop_heading, stop_pictures, stop_words, supposed_at
from tutor.app.widgets.dialogs import Choice
from tutor.app.widgets.outline import Outline
from tutor.drawing.positions import start_scene
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.story.narrative import Story
from tutor.story.tallies import tally_lines
from tutor.support.reporting import Lines
from tutor.teaching.watching import Watch, watch_story

FIRST_THINKING_SECONDS = 4
MOVE_SECONDS = 0.45


class ProofScreen(PaneScreen):
    HELP = """\
A string is a set of cells known to lie in one piece. Each picture has one idea, and then the routine moves that \
follow from it. When nothing follows directly, we suppose something and follow it to a dead end. Then the opposite is \
true."""
    HAS_KEY = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter", "step(1)", "Next", key_display="→", tooltip="Go on, into suppositions too"),
        Binding("left,backspace", "step(-1)", "Back", key_display="←", tooltip="Go back one"),
        Binding("down", "over(1)", "Over", key_display="↓", tooltip="Step over a supposition; ↑ goes back over it"),
        Binding("up", "over(-1)", show=False),
        Binding("u", "unfold", "Unfold", tooltip="Unfold the picture into a frame for each step, or fold it again"),
        Binding("o", "out", "Out", show=False, tooltip="Step out of the innermost supposition"),
        Binding("g,home", "jump(0)", "Start", show=False, tooltip="Go to the puzzle; G goes to the result"),
        Binding("G,end", "jump(-1)", show=False),
        Binding("w", "why", "Why?", tooltip="Why? Go to a step that this one uses"),
        Binding("r", "retrace", "Return", show=False, tooltip="Return to the step where you asked why"),
        Binding("t", "tree", "Tree", tooltip="Show the solution tree"),
        Binding("l", "think", "Think", show=False, tooltip="Think longer, for a lighter proof"),
        Binding("e", "export", "Export", tooltip="Export a transcript, a tree, a worksheet or a picture"),
        Binding(
            "L,shift+right",
            "scroll_board(8, 0)",
            "Scroll board",
            show=False,
            tooltip="H, J, K and L, or Shift and the arrows, scroll a large board",
        ),
        Binding("H,shift+left", "scroll_board(-8, 0)", show=False),
        Binding("J,shift+down", "scroll_board(0, 4)", show=False),
        Binding("K,shift+up", "scroll_board(0, -4)", show=False),
        Binding("escape", "back", "Leave", tooltip="Go back"),
    ]
    TRAY_SHARE = 5

    def __init__(self, subject: Puzzle | Proof, watch: Watch | None = None) -> None:
        self.subject, self.puzzle = subject, subject.puzzle if isinstance(subject, Proof) else subject
        super().__init__(self.puzzle.heading)
        self._reading, self.outline, self._seconds = watch, Outline(), FIRST_THINKING_SECONDS
        self.to_come: list[int] = []  # the stages of the board that have yet to appear
        self._timer: Timer | None = None

    @property
    def reading(self) -> Watch:
        assert self._reading
        return self._reading

    @property
    def story(self) -> Story:
        assert self.reading.story
        return self.reading.story

    def more_panes(self) -> Iterable[Widget]:
        yield self.outline

    def list_size(self) -> tuple[int, int]:
        listed = len(self._reading.pictures or self._reading.stops) + 2 if self._reading else 0
        return self.share_with_list(self.outline, min(max(listed, 4), self.side[1] // 4))

    def on_mount(self) -> None:
        self.outline.border_title = "Outline"
        self._timer = self.set_interval(MOVE_SECONDS, self._show_next_move, pause=True)
        self.draw()
        if not self._reading:
            self.show_status("The tutor is looking for a proof.")
            self.ask(self._explained, self._load, kernels=not isinstance(self.subject, Proof))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("tree", "think", "export", "unfold"):
            return bool(self._reading and self._reading.story)
        return bool(self._reading) or action not in ("step", "over", "out", "jump", "why", "retrace")

    def on_option_list_option_selected(self, event: Outline.OptionSelected) -> None:
        self.action_jump(self.outline.places[event.option_index])

    def action_jump(self, at: int) -> None:
        self.reading.at = at % len(self.reading.stops)
        self._arrive()

    def action_step(self, direction: int) -> None:
        """While moves are still appearing, going on shows them all."""
        left = self.reading.at
        if direction < 0 or not self.to_come[1:]:
            self.reading.step(direction)
        self._arrive(is_played=self.reading.at > left)

    def action_over(self, direction: int) -> None:
        self.reading.over(direction)
        self._arrive()

    def action_out(self) -> None:
        self.reading.out()
        self._arrive()

    def action_unfold(self) -> None:
        self.reading.fold_or_unfold()
        self._arrive()

    def action_why(self) -> None:
        def go(chosen: int) -> None:
            self.reading.follow(places[chosen])
            self._arrive()
            self.notify("r returns to where you asked.")

        if places := self.reading.grounds():
            lines = [stop_heading(self.reading.stops[at], with_words=True) for at in places]
            self.app.push_screen(Choice(f"{stop_heading(self.reading.stop)} rests on", lines, go))
        else:
            self.notify("This rests on no earlier step.")

    def action_retrace(self) -> None:
        self.reading.retrace()
        self._arrive()

    def action_tree(self) -> None:
        def go(frame: Frame) -> None:
            self.reading.go_to_frame(frame)
            self._arrive()

        self.tutor.open_tree(self.story, self.reading.stop, go)

    def action_think(self) -> None:
        old, seconds, self._seconds = self.story.proof.figures, self._seconds, 2 * self._seconds

        def compare(found: Watch) -> None:
            new = found.story and found.story.proof.figures
            assert old
            assert new
            if (new.oracle_steps, new.load) < (old.oracle_steps, old.load):
                self._load(found)
                self.notify(f"A lighter proof: load {new.load:,}, down from {old.load:,}.")
            else:
                self.notify(f"Nothing lighter in {seconds} seconds. l thinks for twice as long.")

        self.ask(lambda report: self._explained(report, seconds), compare)

    def action_export(self) -> None:
        export_proof(self, self.story.proof, self.reading.stop.scene())

    def action_scroll_board(self, right: int, down: int) -> None:
        self.board.scroll_relative(right, down, animate=False)

    def _arrive(self, is_played: bool = False) -> None:
        assert self._timer
        self.to_come = list(self.reading.stop.stages) if is_played and self.app.animation_level != "none" else []
        self._timer.reset() if self.to_come[1:] else self._timer.pause()
        self.draw()

    def _show_next_move(self) -> None:
        assert self._timer
        if self.to_come[1:]:
            del self.to_come[0]
            self.draw()
        else:
            self._timer.pause()

    def draw(self) -> None:
        if not self._reading:
            self.show_board(start_scene(self.puzzle))
            self.show_suppositions([])
            return
        watch, stop, beats = self.reading, self.reading.stop, self.to_come[0] if self.to_come else None
        frame = stop.words.leg[:beats][-1].frame if stop.words else stop.frames[0]
        self.show_board(stop.scene(beats))
        self.show_suppositions(supposed_at(stop, frame))
        if score := tally_lines(frame.after, frame.groups):
            self.show_below([Text(score[0])])
        else:
            self.show_tray(self.puzzle.pool, frame.tray)
        words = stop_words(stop, beats, self.tutor.full_text, self.room)
        self.say(stop_heading(stop), *words, pictures=partial(stop_pictures, watch.stops[: watch.at], stop))
        self.outline.follow(watch)
        place = f"picture {stop.picture.number} of {len(watch.pictures)}" if stop.picture else ""
        self.words_pane.border_subtitle = place + (", unfolded" if place and watch.is_unfolded else "")

    def _explained(self, report: Lines, seconds: int = 0) -> Watch:
        terms = {"heuristic": self.tutor.heuristic, "think": seconds, "seed": seconds}
        proof = next(api.proofs_of([self.puzzle if seconds else self.subject], report, **terms))
        return watch_story(Story(proof, report=report))

    def _load(self, watch: Watch) -> None:
        self._reading = watch
        self.refresh_bindings()
        self._arrive()
