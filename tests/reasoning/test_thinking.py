import pytest

import tutor
from tests.boards import explained
from tutor.reasoning.search import thinking
from tutor.story.explain import Interrupted

BOARD = "minotaur-area"


@pytest.fixture(scope="module")
def default():
    return explained(BOARD)


@pytest.mark.slow
def test_playouts_shorten_the_proof_and_repeat_on_any_number_of_threads(default):
    alone, together = (explained(BOARD, playouts=160, seed=5, threads=threads) for threads in (1, 3))
    assert tutor.proof_json(alone) == tutor.proof_json(together)
    assert alone.figures.load < default.figures.load


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_little_thinking_is_never_worse(seed):
    assert explained("minotaur-intro", playouts=16, seed=seed).figures.load <= explained("minotaur-intro").figures.load


@pytest.mark.slow
def test_thinking_by_the_clock_ends(default):
    assert explained(BOARD, think=0.2).figures.load <= default.figures.load


def test_ctrl_c_gives_the_best_so_far(default, monkeypatch):
    """It comes at the first report once the profile's own playouts are over, and the extra ones have begun."""
    heard, widen = [], thinking.Thinker.widen

    def progress(text):
        if heard == ["widened"]:
            heard.append(text)
            raise KeyboardInterrupt

    monkeypatch.setattr(thinking.Thinker, "widen", lambda *terms: (widen(*terms), heard.append("widened")))
    with pytest.raises(Interrupted) as stopped:
        explained(BOARD, think=5, progress=progress)
    assert "best load" in heard[1]
    assert tutor.check(stopped.value.proof).figures.load <= default.figures.load


@pytest.mark.slow
def test_the_tree_is_rebuilt_when_it_outgrows_its_memory(monkeypatch):
    sizes, original = [], thinking.Thinker.think

    def think(self, *terms):
        original(self, *terms)
        sizes.append(len(self._nodes))

    monkeypatch.setattr(thinking.Thinker, "think", think)
    explained(BOARD, playouts=160)
    unbounded = max(sizes)
    sizes.clear()
    monkeypatch.setattr(thinking, "MOST_BYTES", 50_000)
    assert explained(BOARD, playouts=160).outcome == "unique"
    assert max(sizes) < unbounded


@pytest.mark.slow
def test_thinking_keeps_choices_and_oracle_steps_honest():
    assert explained("scott", playouts=64).outcome == "solved"
    limited = explained(BOARD, playouts=64, max_steps=60)
    assert limited.figures.steps <= 60
    assert limited.figures.oracle_steps
