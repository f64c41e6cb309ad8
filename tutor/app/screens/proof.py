"""Steps through a proof."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from tutor import api
from tutor.app.screens.exporting import export_proof
from tutor.app.screens.pane import PaneScreen
from tutor.app.widgets.dialogs import Choice
from tutor.app.widgets.outline import Outline
from tutor.documents.transcript import beside_lines
from tutor.drawing.positions import regrouped, start_scene
from tutor.proof.model import Proof
from tutor.proof.statements import stated
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame, step_frames
from tutor.story.narrative import Story
from tutor.story.tallies import tally_lines
from tutor.story.walkthrough import Picture
from tutor.support.english import counted
from tutor.support.reporting import Lines

if TYPE_CHECKING:
    from tutor.teaching.refutation import Refutation

FIRST_THINKING_SECONDS = 4


class ProofScreen(PaneScreen):
    HELP = """\
A string is a set of cells known to lie in one piece. Each step joins strings, or puts a wall between them. \
When nothing follows directly, we suppose something and follow it to a dead end. Then the opposite is true.

  1 2 3  strings, which keep their colour     F L P  which piece it is
  [A] [B]  what the caption points to         │ ─    walls
  ░=4░   shaded cells, and how many           (·)    a pattern's cells
  A[3    a clue that is ringed, and is in A   3β     a clue, and its string
  + ┃ concluded     ? ┊ supposed     ~ ║ forced by that     × cut off, or out"""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter", "step(1)", "Next", key_display="→", tooltip="The next step, into suppositions"),
        Binding("left,backspace", "step(-1)", "Back", key_display="←", tooltip="The step before"),
        Binding("down", "over(1)", "Over", key_display="↓", tooltip="Step over a supposition; ↑ goes back over it"),
        Binding("up", "over(-1)", show=False),
        Binding("o", "out", "Out", show=False, tooltip="Step out of the innermost supposition"),
        Binding("g,home", "jump(0)", "Start", show=False, tooltip="Go to the puzzle; G goes to the result"),
        Binding("G,end", "jump(-1)", show=False),
        Binding("w", "why", "Why?", tooltip="Why? Go to a step that this one uses"),
        Binding("r", "retrace", "Return", show=False, tooltip="Return to the step where you asked why"),
        Binding("t", "tree", "Tree", tooltip="Show the solution tree"),
        Binding("l", "think", "Think", tooltip="Think longer, for a lighter proof"),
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

    def __init__(self, subject: Puzzle | Proof, frames: list[Frame] | None = None) -> None:
        """Given frames, it shows just those."""
        self.subject, self.puzzle = subject, subject.puzzle if isinstance(subject, Proof) else subject
        super().__init__(self.puzzle.heading)
        self.proof: Proof | None = None
        self.frames, self.pictures = frames or [], list[Picture]()
        self.at, self._seconds, self._trail = 0, FIRST_THINKING_SECONDS, list[int]()

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    def more_panes(self) -> Iterable[Widget]:
        yield Outline()

    def on_mount(self) -> None:
        self.query_one(Outline).border_title = "Outline"
        self.draw()
        if self.frames:
            self._load((None, self.frames))
        else:
            self.ask(self._explained, self._load, kernels=not isinstance(self.subject, Proof))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.proof is not None or action not in ("tree", "think", "export")

    def on_tree_node_selected(self, event: Outline.NodeSelected[int]) -> None:
        self.action_jump(event.node.data or 0)

    def action_jump(self, at: int) -> None:
        if self.frames:
            self.at = at % len(self.frames)
            self.draw()
            self.query_one(Outline).follow(self.at)

    def action_step(self, direction: int) -> None:
        self._first_of(self._ahead(direction))

    def action_over(self, direction: int) -> None:
        """A supposition counts as one step: from its opening to its closing, or back."""
        if self.frames and (self.frame.opens if direction > 0 else self.frame.kind == "closing"):
            self._first_of(at for at in self._ahead(direction) if self.frames[at].step is self.frame.step)
        else:
            self.action_step(direction)

    def action_out(self) -> None:
        if self.frames and self.frame.supposing:
            self._first_of(at for at in self._ahead(1) if self.frames[at].step is self.frame.supposing[-1])

    def action_why(self) -> None:
        """A supposition that is closed by now is shown at its closing, where its opposite was kept."""
        latest = {
            it: at
            for at, frame in enumerate(self.frames[: self.at])
            if frame.step
            for it in (frame.step.id, *frame.ids)
        }
        places = [latest[used] for used in self.frame.uses] if self.frames else []

        def go(chosen: int) -> None:
            self._trail.append(self.at)
            self.action_jump(places[chosen])
            self.notify("r returns to where you asked.")

        if places:
            lines = [f"{self.frames[at].heading}. {self.frames[at].text}" for at in places]
            self.app.push_screen(Choice(f"{self.frame.heading} rests on", lines, go))
        else:
            self.notify("This rests on no earlier step.")

    def action_retrace(self) -> None:
        self._first_of(self._trail[-1:])
        del self._trail[-1:]

    def action_tree(self) -> None:
        assert self.proof
        self.tutor.open_tree(self.proof, self.frames, self.at, self.action_jump)

    def action_think(self) -> None:
        assert self.proof
        old, seconds, self._seconds = self.proof.figures, self._seconds, 2 * self._seconds

        def compare(found: tuple[Story, list[Frame]]) -> None:
            new = found[0].proof.figures
            assert old
            assert new
            if (new.oracle_steps, new.load) < (old.oracle_steps, old.load):
                self._load(found)
                self.notify(f"A lighter proof: load {new.load:,}, down from {old.load:,}.")
            else:
                self.draw()
                self.notify(f"Nothing lighter in {seconds} seconds. l thinks for twice as long.")

        self.ask(lambda report: self._explained(report, seconds), compare)

    def action_export(self) -> None:
        assert self.proof
        export_proof(self, self.proof, self.frame.scene)

    def action_scroll_board(self, right: int, down: int) -> None:
        self.query_one("#board").scroll_relative(right, down, animate=False)

    def draw(self) -> None:
        self.show_board(self.frame.scene if self.frames else start_scene(self.puzzle))
        self.show_suppositions(self.frame.supposed if self.frames else [])
        if not self.frames:
            return
        frame = self.frame
        if score := tally_lines(frame.after, frame.groups):
            self.show_below(Text(score[0]))
        else:
            self.show_tray(self.puzzle.pool, frame.tray)
        asides = [*self.puzzle.remarks, "Press → to begin, or ? for help."] if frame.kind == "start" else frame.notes
        notes = (Text(f"\n{aside}", "italic") for aside in asides)
        text = frame.full_text if self.tutor.full_text else frame.text
        self.say(
            frame.heading,
            Text(self.pictures[frame.picture - 1].heading if frame.picture else "", "bold"),
            text,
            pictures=[*beside_lines(frame, self.words_width), *notes],
        )

    def _explained(self, report: Lines, seconds: int = 0) -> tuple[Story, list[Frame]]:
        terms = {"heuristic": self.tutor.heuristic, "think": seconds, "seed": seconds}
        proof = next(api.proofs_of([self.puzzle if seconds else self.subject], report, **terms))
        return (story := Story(proof, report=report)), list(story.frames())

    def _load(self, found: tuple[Story | None, list[Frame]]) -> None:
        (story, self.frames), self._trail = found, []
        self.proof = story.proof if story else None
        self.pictures = story.pictures if story else []
        self.query_one(Outline).load(self.frames, self.pictures)
        self.query_one("#words-pane").border_subtitle = counted(len(self.pictures), "picture") if story else ""
        self.refresh_bindings()
        self.action_jump(0)

    def _ahead(self, direction: int) -> range:
        return range(self.at + direction, len(self.frames) if direction > 0 else -1, direction)

    def _first_of(self, places: Iterable[int]) -> None:
        at = next(iter(places), None)
        if at is not None:
            self.action_jump(at)


def refutation_frames(refutation: "Refutation") -> list[Frame]:
    fact, start, steps = refutation
    puzzle, groups = start.index.puzzle, regrouped({}, start)
    opening = f"Suppose that {stated(fact, puzzle)}. {refutation.idea}"
    played = list(step_frames(steps, start, groups))
    ending = f"That is a dead end, so {stated(fact.opposite(puzzle.pool.names), puzzle)}. Esc goes back to your game."
    last = played[-1]
    return [
        Frame("start", None, opening, start, start, groups, ()),
        *played,
        Frame("end", None, ending, last.after, last.after, last.groups, ()),
    ]
