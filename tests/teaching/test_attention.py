"""The model of attention, on solves that a simulated player with known weights made."""

import json

import numpy as np
import pytest

import tutor
from tests.solvers import KNOWN, boards, games, simulated
from tutor.api import advice
from tutor.formats.fact_records import fact_data
from tutor.formats.game_files import game_json
from tutor.formats.links import link_of
from tutor.formats.puzzle_files import puzzle_data
from tutor.reasoning.attention import Distances
from tutor.reasoning.profiles.profile import load_profile
from tutor.support.errors import InputError
from tutor.teaching.coach import Coach
from tutor.teaching.progress import Progress, Slot
from tutor.workshop import attention_fitting

BLANK = {"base": "plain", "attention": {"load": 0, "from-last": 0}}


def table_of(played, between="\t"):
    def moves(game):
        for kind, cells, _ in (fact for move in game.moves for fact in move.facts):
            if kind in ("merge", "split"):
                yield ("+" if kind == "merge" else "|").join(cells)

    rows = [("link", "solved_by", "moves"), *((link_of(it.puzzle), "Zoë", " ".join(moves(it))) for it in played)]
    return "".join(between.join(row) + "\n" for row in rows)


def test_a_fit_recovers_the_weights_that_made_the_solves():
    fitted = tutor.tune(solves=games(40), heuristic=BLANK)
    found = fitted.profile.attention
    assert {name: found[name] for name in KNOWN} == pytest.approx(KNOWN, abs=0.7)
    assert all(abs(weight) < 0.7 for name, weight in found.items() if name not in KNOWN)
    assert fitted.agreement_after > fitted.agreement_before
    assert fitted.scores[1].gain_interval[0] > 0
    words = advice(fitted.profile)
    assert words.seen_first[0] == "steps that lay a whole piece"
    assert "what a clue says" in words.overlooked


def test_the_command_fits_saved_games_and_writes_only_what_differs(run, tmp_path):
    (folder := tmp_path / "games").mkdir()
    for number, game in enumerate([*games(6), simulated(0)]):
        (folder / f"{number}.json").write_text(game_json(game))
    (folder / "notes.txt").write_text("Tuesday's class")
    (blank := tmp_path / "blank.yaml").write_text("base: plain\nattention: {load: 0, from-last: 2}")
    terms = ["--solves", folder, "--threads", 1, "--json"]
    done = run("tune", *terms, "--heuristic", blank, "-o", tmp_path / "mine.yaml")
    found = json.loads(done.out)
    assert (done.status, found["solves"]) == (0, 6)
    assert "notes.txt" in done.err
    assert found["interval_after"][0] <= found["agreement_after"] <= found["interval_after"][1]
    assert found["agreement_before"] < found["agreement_after"]
    first, mine = map(
        json.loads, run("compare", *terms, "--heuristic", blank, "--heuristic", tmp_path / "mine.yaml").out.splitlines()
    )
    assert first["agreement"] == found["agreement_before"] < mine["agreement"]


def test_a_fit_that_does_worse_is_not_written(run, tmp_path, monkeypatch):
    monkeypatch.setattr(attention_fitting, "fitted_attention", lambda *_: {"from-last": 5})
    (table := tmp_path / "solves.tsv").write_text(table_of(games(12)))
    done = run("tune", "--solves", table, "--threads", 1, "-o", tmp_path / "mine.yaml")
    assert done.status == 1
    assert "did worse" in done.err
    assert not (tmp_path / "mine.yaml").exists()


def test_a_table_reads_the_same_as_people_save_it(tmp_path):
    def read(text, encoding):
        (path := tmp_path / "solves.csv").write_bytes(text.encode(encoding))
        return tutor.compare(solves=path, heuristic="plain")

    clean = read(table_of(games(2)), "utf-8")
    assert read(table_of(games(2), ",").replace("\n", "\r\n") + "\r\n", "utf-8-sig") == clean
    assert read("Class 5b;;\n" + table_of(games(2), ";").replace("link;", "Link ;"), "utf-16") == clean


@pytest.mark.parametrize(
    ("moves", "cause"), [("a1+a2 a1-b1", "'a1-b1' is no join"), ("a1+a2 a1|a2", "move 2"), ("a1+z9", "z9")]
)
def test_a_bad_move_in_a_table_is_named_with_its_line(tmp_path, moves, cause):
    (path := tmp_path / "solves.tsv").write_text(f"link\tmoves\n\n{link_of(boards()[0])}\t{moves}\n")
    with pytest.raises(InputError, match=f"line 3.*{cause}"):
        tutor.tune(solves=path)


def test_hand_ins_and_the_store_give_what_the_games_do_less_what_hints_gave_away(tmp_path, data_folder):
    def handed_in(hinted):
        parts = []
        for game in games(2):
            marks = [{"does": "marks", "adds": list(map(fact_data, move.facts))} for move in game.moves]
            parts.append({"puzzle": puzzle_data(game.puzzle), "log": [*marks[:2], *hinted, *marks[2:]]})
        (path := tmp_path / "ada.json").write_text(
            json.dumps({"format": "tutor-hand-in/1", "name": "Ada", "parts": parts})
        )
        return tutor.compare(solves=path, heuristic="plain")[0]

    progress = Progress(print)
    for game in games(2):
        progress.save(game, Slot())
    progress.close()
    (played,), (stored,) = (tutor.compare(solves=it, heuristic="plain") for it in (games(2), data_folder))
    assert handed_in([]) == played
    assert (stored.positions, stored.agreement) == (played.positions, played.agreement)
    assert handed_in([{"does": "hint"}]).positions < played.positions


def test_too_few_moves_and_other_boards_are_refused():
    with pytest.raises(InputError, match="two solves or more"):
        tutor.tune(solves=games(1))
    with pytest.raises(InputError, match="no other boards"):
        tutor.tune(["coral"], solves=games(2))


def test_a_hint_follows_the_attention_of_its_profile():
    def distances(weight):
        profile = load_profile({"base": "plain", "attention": {"load": 0, "from-last": weight}})
        for game in games(4):
            index, coach = game.state.known.index, Coach(game.puzzle, profile)
            for at in range(1, len(game.moves)):
                last, hinted = (
                    index.cells(cell for fact in move.facts for cell in fact.cells)
                    for move in (game.moves[at - 1], coach.hint(game.so_far().until(at)).move)
                )
                yield Distances(index.adjacent, last).to(hinted)

    assert 1.5 * sum(distances(-5)) < sum(distances(5))


def test_a_rule_is_overlooked_if_it_stays_open_while_others_are_taken():
    def choice(*soon):
        return attention_fitting.Choice(None, ("pocket", "only-way", "number", ""), None, None, soon)

    choices = [choice(at == 0, True, at % 2, False) for at in range(20)]
    assert attention_fitting.overlooked(choices) == ["pocket"]
    assert attention_fitting.overlooked(choices[:5]) == []


def test_a_hint_names_the_edge_at_which_two_strings_meet():
    for game in games(2):
        coach = Coach(game.puzzle)
        for at in range(0, len(game.moves), 3):
            for hint in coach.open_steps(game.so_far().until(at)):
                kind, cells, _ = hint.move.facts[0]
                if kind in ("merge", "split"):
                    assert game.states[at].known.meeting(*cells) == cells


def test_distances_stop_at_the_end_of_a_part():
    far = Distances([0b0010, 0b0101, 0b0010, 0], 0b0001)
    assert [far.to(cells) for cells in (0b0001, 0b1000, 0b0110, 0b0100)] == [0, 3, 1, 2]


def test_a_fit_starts_from_the_hints_that_people_get():
    solves = games(6)
    (usual,) = tutor.compare(solves=solves, heuristic="default")
    assert tutor.tune(solves=solves).agreement_before == usual.agreement


def test_two_solves_that_agree_by_chance_give_a_wide_interval_and_an_empty_one_does_not_count():
    solves = [[attention_fitting.Choice(*[np.zeros(1)] * 5)] * 20] * 2 + [[]]
    found = attention_fitting.agreement("any", solves, [np.arange(20) % 2, np.arange(20) % 2, np.arange(0)])
    low, high = found.interval
    assert (found.solves, found.agreement, 0.3 < low < 0.4, 0.6 < high < 0.7) == (2, 0.5, True, True)
