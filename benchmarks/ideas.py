"""What each technique saves in ideas, on random boards that played no part in its design."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from msgspec.structs import replace

import tutor
from tutor.formats.pattern_files import bundled_patterns
from tutor.proof.model import Proof, told
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.story.explain import prove
from tutor.story.walkthrough import idea_count, walkthrough
from tutor.support.reporting import no_report
from tutor.workshop.samples import sample_board

SEED = 2027
# Of the tilings, those of seven and eight pieces.
BOARDS = {"pentominous": range(24), "": [number for number in range(320) if number % 8 in (1, 3, 4)]}
ADDITIONS: dict[str, Callable[[Profile], Profile]] = {
    "the beam": lambda profile: replace(profile, beam=0),
    "either-way": lambda profile: replace(profile, either_way=False),
}


def ideas_in(proof: Proof) -> int:
    return idea_count(walkthrough(proof))


def trial(job: tuple[str, int]) -> tuple[int, dict[str, int]]:
    """Its ideas, and how many more it has without each technique that it uses."""
    genre, number = job
    puzzle = tutor.generate(genre=genre, box="8x10", seed=SEED + number)[0] if genre else sample_board((SEED, number))
    board, whole = Board(puzzle), load_profile()
    whole = replace(whole, patterns=tuple(bundled_patterns().values()))
    proof = prove(board, whole, Budget(), no_report)
    used = {step.rule for step in told(proof.steps)} & {*bundled_patterns(), "between-twins", "letter-shape"}
    without = {name: whole.keeping(name.__ne__) for name in used} | {
        name: less(whole) for name, less in ADDITIONS.items()
    }
    ideas = ideas_in(proof)
    saved = {name: ideas_in(prove(board, profile, Budget(), no_report)) - ideas for name, profile in without.items()}
    return ideas, saved


def run() -> None:
    for genre, boards in BOARDS.items():
        ideas, used, saved = 0, Counter[str](), Counter[str]()
        with ProcessPoolExecutor() as pool:
            for own, without in pool.map(trial, ((genre, number) for number in boards)):
                ideas += own
                used.update(list(without))
                saved.update(without)
        print(f"{genre or 'tilings'}: {ideas} ideas on {len(boards)} boards")
        for name, more in saved.most_common():
            print(f"  without {name:16} {more:+4} on the {used[name]} boards that use it", flush=True)
