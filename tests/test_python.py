"""The public functions, as a notebook's user meets them."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import tutor
from tests.boards import AWKWARD_TITLE

BOARD = "##.#./#####/#.#.."


def test_importing_loads_nothing_heavy():
    code = "import sys, tutor; print([name for name in sys.modules if name.startswith(('tutor.', 'numpy', 'numba'))])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ("grade minotaur-split", lambda: tutor.grade("minotaur-split")),
        ("hint minotaur-split", lambda: tutor.hint("minotaur-split")),
        ("why 3x5 --pieces LTY", lambda: tutor.why("3x5", pieces="LTY")),
        ("classes scott", lambda: tutor.classes("scott")),
        ("census 3x4 --piece-count 2", lambda: tutor.census("3x4", 2)),
        ("generate --piece-count 3 --seed 4", lambda: tutor.generate(piece_count=3, seed=4)[0]),
        ("count 3x5 --by-pieces --pieces LTY", lambda: tutor.count_by_pieces("3x5", pieces="LTY")[0]),
    ],
)
@pytest.mark.slow_after_first
def test_results_have_the_keys_of_their_commands(run, words, call):
    printed, result = json.loads(run(*words.split(), "--json").out), call()
    for key, value in printed.items():
        if key not in ("puzzle", "seal") or words.startswith("grade"):
            own = getattr(result, key)
            assert json.loads(json.dumps(own._asdict() if key == "player" else own)) == value, key
    assert len(repr(result)) < 160


def test_a_puzzle_in_every_form(tmp_path):
    puzzle = tutor.load(BOARD)
    (path := tmp_path / "board.txt").write_text(BOARD)
    cells = list(puzzle.cells)
    forms = [
        puzzle,
        path,
        cells,
        set(cells),
        iter(cells),
        np.array(cells),
        puzzle.board,
        {"board": puzzle.board},
        tutor.explain(BOARD),
    ]
    assert [tutor.load(form).cells for form in forms] == [puzzle.cells] * len(forms)
    assert tutor.count(puzzle, pieces="LT").tilings == 0
    assert tutor.count([(0, 0), (0, 1)], np.int64(1), pieces="dominoes").tilings == 1


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda: tutor.load(None), TypeError, "puzzle"),
        (lambda: tutor.count(60), TypeError, "puzzle"),
        (lambda: tutor.load([(0, 0), (0, 1.5)]), TypeError, "puzzle"),
        (lambda: tutor.load([(0, -1)]), tutor.InputError, "puzzle"),
        (lambda: tutor.load([(0, 10**9)]), tutor.InputError, "puzzle"),
        (lambda: tutor.load([(0, 0), (0, 0)]), tutor.InputError, "twice"),
        (lambda: tutor.load([]), tutor.InputError, "puzzle"),
        (lambda: tutor.load(BOARD, pieces=5), TypeError, "pieces"),
        (lambda: tutor.load(BOARD, repeat="no"), TypeError, "repeat"),
        (lambda: tutor.load(BOARD, peices="L"), TypeError, "peices"),
        (lambda: tutor.count(BOARD, limit=-1), tutor.InputError, "limit"),
        (lambda: tutor.count(BOARD, threads="two"), TypeError, "threads"),
        (lambda: tutor.tilings(BOARD, progress=3), TypeError, "progress"),
        (lambda: tutor.explain(BOARD, method="magic"), tutor.InputError, "method"),
        (lambda: tutor.explain(BOARD, think=float("nan")), tutor.InputError, "think"),
        (lambda: tutor.explain(BOARD, heuristic=3), TypeError, "heuristic"),
        (lambda: tutor.check(BOARD), TypeError, "proof"),
        (lambda: tutor.proof_json(None), TypeError, "proof"),
        (lambda: tutor.load_proofs(3), TypeError, "path"),
        (lambda: tutor.hint(BOARD, level=4), tutor.InputError, "level"),
        (lambda: tutor.why(BOARD, [("merge", "a1")]), TypeError, "move"),
        (lambda: tutor.generate(grade="trivial"), tutor.InputError, "grade"),
        (lambda: tutor.generate(box=9), TypeError, "box"),
        (lambda: tutor.census("3x4", 0), tutor.InputError, "piece_count"),
        (lambda: tutor.draw(BOARD, step=99), tutor.InputError, "step"),
    ],
)
def test_a_wrong_argument_is_named(call, error, named):
    with pytest.raises(error, match=named):
        call()


def test_things_draw_themselves(tmp_path):
    puzzle = tutor.load({"board": BOARD, "title": AWKWARD_TITLE})
    proof, things = tutor.explain(puzzle), [puzzle, next(tutor.tilings(puzzle)), tutor.draw("3x5", solutions=True)]
    ids = [{node.get("id") for node in ElementTree.fromstring(thing._repr_svg_()).iter()} - {None} for thing in things]
    assert all(ids)
    assert not ids[0] & ids[1]
    assert proof._repr_html_().count("<img") > 2
    assert "&lt;b&gt;&amp;" in proof._repr_html_()
    assert "<img" in tutor.hint(puzzle)._repr_html_()
    assert max(len(repr(thing)) for thing in [*things, proof, proof.steps[0]]) < 130
    tutor.draw(puzzle, tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")


def test_an_error_is_in_the_callers_own_terms(run):
    with pytest.raises(tutor.InputError, match="no box or piece_count"):
        tutor.generate("3x5", box="4x4")
    assert "no --box or --piece-count" in run("generate", "3x5", "--box", "4x4").err
    assert run("count", "3x5", "--threads", 0).err == "tutor: --threads must be at least 1, not 0\n"


def test_importing_and_help_load_no_engine():
    script = "import sys, tutor.cli.main as cli; cli.execute(['--help']); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
