"""From checked steps to told ones: with their words, in their frames, and measured."""

from tutor.proof.checker import Checker, verify_own_steps
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Numbers
from tutor.reasoning.analysis import Analysis, Facts
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.search.driver import Budget
from tutor.story.captions.captioner import Captioner
from tutor.story.framing import Framed, framed
from tutor.story.names import Names
from tutor.support.reporting import Report, about, no_report


def tell(checker: Checker, steps: tuple[Step, ...], report: Report) -> Framed:
    """The checker has just passed them."""
    captioner = Captioner(Names(checker.start.index.puzzle), report)
    found = framed(checker, captioner.one_by_one(checker.start, steps), True)
    return found._replace(steps=captioner.as_framed(found.steps))


def captioned(known: Knowledge, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Each for a frame of its own."""
    return Captioner(Names(known.index.puzzle), no_report).one_by_one(known, steps)


class Explainer(Analysis):
    """An analysis whose steps are checked, and come with their words."""

    def __init__(self, puzzle: Puzzle, profile: Profile) -> None:
        super().__init__(puzzle, profile)
        self.start = Knowledge.at_start(puzzle)
        self._last_known: tuple[Facts, Knowledge] = (), self.start

    def known_after(self, facts: Facts) -> Knowledge:
        """It goes on from the last that was asked for, if it can."""
        learnt, known = (
            self._last_known if facts[: len(self._last_known[0])] == self._last_known[0] else ((), self.start)
        )
        self._last_known = facts, known.after(*facts[len(learnt) :])
        return self._last_known[1]

    def worded(self, facts: Facts, row: Numbers, most_facts: int | None = None) -> Step:
        """One step from here. A supposition comes without its block."""
        known, step = self.known_after(facts), self.step_at(facts, row, most_facts)
        if not step.supposes:
            verify_own_steps(known, (step,), no_report)
        return captioned(known, (step,))[0]

    def tried(self, facts: Facts, quick_try: Numbers) -> Step:
        steps = self.try_at(facts, quick_try)
        return tell(verify_own_steps(self.known_after(facts), steps, no_report), steps, no_report).steps[0]

    def refuted(self, facts: Facts, budget: Budget) -> Framed:
        """Of a position with no tiling."""
        steps, checking = self.proof_from(facts, budget), about(self.report, "Checking")
        return tell(verify_own_steps(self.known_after(facts), steps, checking, refuting=True), steps, checking)
