"""Browses a puzzle's classes of related solutions, and walks their links."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from tutor import api
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import Report

if TYPE_CHECKING:
    from tutor.studies.classes import SolutionClass
    from tutor.studies.links import Solutions


class ClassesScreen(MenuScreen):
    HELP = (
        "Solutions are linked when a flip, a turn or a swap of parts makes one of the other. Enter opens a class, "
        "and then follows a link. The parts that it moves are lit."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "rearrange", "Re-lay", tooltip="Also link by laying two pieces differently, or stop doing so")
    ]

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self.HEADING, self.puzzle, self.rearrange = f"Related solutions: {puzzle.heading}", puzzle, False
        self.found: Solutions | None = None
        self.groups: list[SolutionClass] = []
        self.inside: tuple[SolutionClass, int] | None = None  # the class being walked, and the solution reached

    def on_mount(self) -> None:
        self._link(self.rearrange)

    def action_rearrange(self) -> None:
        self.rearrange = not self.rearrange
        self._link(self.rearrange)

    def _link(self, rearrange: bool) -> None:
        def work(report: Report) -> tuple["Solutions", list["SolutionClass"]]:
            study = api.classes(self.puzzle, rearrange=rearrange, progress=report)
            return study.found, [group for _, group in study.grouped]

        def show(result: tuple["Solutions", list["SolutionClass"]]) -> None:
            self.found, self.groups = result
            self._walk(None)
            if not self.groups:
                self.show_status("This board has no tiling.")

        self.ask(work, show)

    def action_back(self) -> None:
        self._walk(None) if self.inside else super().action_back()

    def entries(self) -> list[Entry]:
        if not (found := self.found):
            return []
        from tutor.documents.class_pictures import tiling_scene
        from tutor.studies.links import plainest

        if not self.inside:
            return [
                Entry(
                    f"{number}. {group.form} of {len(group.members)}",
                    f"Class {number}: {group.described() if number <= 200 else group.form}.\n",
                    partial(self._walk, (group, group.members[0])),
                    partial(tiling_scene, self.puzzle, found.tilings[group.members[0]]),
                )
                for number, group in enumerate(self.groups, 1)
            ]
        group, here = self.inside
        scene = partial(tiling_scene, self.puzzle, found.tilings[here])
        entries = [
            Entry(f"Solution {here + 1}", f"Solution {here + 1}. Choose a link below it.\n", lambda: None, scene)
        ]
        for other in sorted(group.graph[here]):
            move = plainest(group.links[here, other])
            about = f"From solution {here + 1}, {move.label} to reach solution {other + 1}.\n"
            entries.append(
                Entry(
                    f"→ {other + 1}: {move.label}",
                    about,
                    partial(self._walk, (group, other)),
                    partial(scene, move.moved),
                )
            )
        return entries

    def _walk(self, inside: "tuple[SolutionClass, int] | None") -> None:
        left, self.inside = self.inside, inside
        self.fill(self.entries(), self.groups.index(left[0]) if left and not inside and left[0] in self.groups else 0)
