"""Real files, damaged at random. Each must be used or refused, and never raise anything else."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.documents.exports import transcript_file
from tutor.formats.dlx import read_dlx
from tutor.formats.game_files import read_game
from tutor.formats.proof_files import read_proofs
from tutor.oracle.counting import count_cover
from tutor.oracle.problem import ExactCover
from tutor.reasoning.profiles.profile import read_profile
from tutor.story.explain import checked
from tutor.story.narrative import Story
from tutor.story.tree import proof_tree
from tutor.support.errors import Unmet

FIXTURES = Path(__file__).parent.parent / "fixtures"
SCRAPS = [*"\n #.|:,-[]{}\"'&*!09aLé\t\x00", "", "---\n", "1e999", "-1", "null", "\ud800", "9" * 5000]
VALUES = [None, True, -1, 0, 2, 10**30, "", "a1", "z9", "L", "\x1b[0m", [], ["a1"], [["merge", "a1", "a1"]], {}, "ways"]


def damaged(text):
    edits = st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 6), st.sampled_from(SCRAPS)), max_size=3)

    def apply(chosen):
        result = text
        for at, cut, scrap in chosen:
            result = result[:at] + scrap + result[at + cut :]
        return result.encode(errors="ignore").decode()

    return edits.map(apply)


@st.composite
def doctored(draw, text):
    """Sound JSON, with one value replaced."""
    data = json.loads(text)

    def slots(node):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            yield from slots(value) if isinstance(value, dict | list) else ()

    node, key = draw(st.sampled_from(list(slots(data))))
    node[key] = draw(st.sampled_from([*VALUES, "\ud800"]))
    return json.dumps(data)


def use_puzzle(text):
    return tutor.count(tutor.load(text + "\n"), limit=1).found >= 0


def use_annotated(text):
    puzzle = tutor.load(text + "\n")
    return puzzle._repr_svg_() and tutor.check(tutor.explain(puzzle)).valid


def use_dlx(text):
    named = read_dlx(text)
    return count_cover(ExactCover.of(named.options, named.primary, len(named.names))).complete


def use_profile(text):
    return tutor.explain(tutor.load("minotaur-p5"), heuristic=read_profile(text)).outcome == "unique"


def use_proof(text):
    story = Story(checked(read_proofs(text)[0]), "outline")
    return transcript_file([story], "html") and proof_tree(Story(story.proof), 5)


def use_game(text):
    history = read_game(text).so_far()
    return len(list(map(history.described, range(len(history.moves))))) == len(history.states) - 1


PROOF = (FIXTURES / "proofs-1.json").read_text().splitlines()[0]
GAME = (FIXTURES / "game-1.json").read_text()
OWNED = {
    "board": "###./####/####",
    "pieces": "tetrominoes:TS",
    "gaps": True,
    "labels": {"a1": "Jan", "d1": "7"},
    "placed": ["gap a3"],
    "given": [["merge", "a1", "b1"], ["is", "c2", ["T"]], ["exclude", "S", ["a1", "b1", "b2", "c2"]]],
}
CASES = {
    "gaps, labels and facts": (use_annotated, damaged(json.dumps(OWNED)) | doctored(json.dumps(OWNED))),
    "date": (tutor.load, damaged("calendar-05-01")),
    "kanoodle": (
        lambda text: tutor.load(text + "\n", pieces="kanoodle"),
        damaged("AAA.......J/A.........J/..........J/..........J/..........."),
    ),
    "move": (
        lambda text: tutor.why("3x5", ["merge a1 a2", text]),
        damaged("place U a1 b1 a2 a3 b3") | damaged("suppose is c2 P U"),
    ),
    "puzzle": (use_puzzle, damaged((FIXTURES / "puzzle-1.yaml").read_text())),
    "voters": (use_puzzle, damaged("pieces: districts of 3\nvoters: |\n  G.G\n  .G.\n  G..\n")),
    "dlx": (use_dlx, damaged("| note\na b c | d e\na d\nb e\nc\na b\nc d e\n")),
    "profile": (
        use_profile,
        damaged("rules: [piece-supply, nothing-fits, only-way, no-home]\nmost_ways: 9\nweights: {ways: 1.5}\n"),
    ),
    "proof": (use_proof, damaged(PROOF) | doctored(PROOF)),
    "game": (use_game, damaged(GAME) | doctored(GAME)),
}


@pytest.mark.parametrize("kind", CASES)
@settings(max_examples=150)
@given(st.data())
@pytest.mark.slow_after_first
def test_damaged_files(kind, data):
    use, texts = CASES[kind]
    text = data.draw(texts)
    with suppress(tutor.InputError, Unmet):
        assert use(text)
