import json
import subprocess
import sys

import pytest


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_explain_then_check(run, tmp_path):
    saved = tmp_path / "proofs.json"
    assert run("explain", "minotaur-p5", "2x5", "3x5", "-o", saved).status == 0
    assert [proof["outcome"] for proof in objects(saved.read_text())] == ["unique", "unsolvable", "solved"]
    checked = run("check", saved, "--json")
    assert checked.status == 0
    assert [(found["valid"], found["step"]) for found in objects(checked.out)] == [(True, None)] * 3


def test_a_failing_proof_exits_with_1(run):
    proof = json.loads(run("explain", "minotaur-p5", "--format", "json").out)
    proof["steps"][1]["concludes"] = [["merge", "a1", "f6"]]
    checked = run("check", "-", stdin=json.dumps(proof, indent=1))
    assert checked.status == 1
    assert checked.out.startswith("standard input: not valid at step 2: ")


def test_a_proof_holds_only_what_is_not_at_its_default(run):
    proof = json.loads(run("explain", "##.#./#####/#.#..", "--json").out)
    assert proof["puzzle"] == {"board": ["##.#.", "#####", "#.#.."], "pieces": "FILNPTUVWXYZ"}


def test_remarks_go_to_standard_error(run):
    result = run("explain", "3x5", "--json")
    assert "teaches more" in result.err
    assert len(objects(result.out)) == 1


def test_text_in_a_pipe_has_no_colour(run):
    result = run("explain", "-", stdin='title: "[red]<b> \\e[31m"\nboard: "##.#./#####/#.#.."')
    assert result.out.startswith("[red]<b> [31m\n")
    assert "\x1b" not in result.out


def test_solve(run):
    assert run("solve", "first-strings").out == "PP.F.\nPPFFF\nP.F..\n"
    assert objects(run("solve", "first-strings", "--json").out)[0]["tiling"] == ["PP.F.", "PPFFF", "P.F.."]
    assert run("solve", "2x5")[:2] == (0, "No solution.\n")
    flags = [[], ["--limit", 3], ["--all"], ["--all", "--distinct"]]
    assert [len(objects(run("solve", "3x5", "--json", *more).out)) for more in flags] == [1, 3, 28, 7]


def test_solve_an_exact_cover_problem(run):
    assert run("solve", "-", "--dlx", "--all", stdin="a b | c\na c\nb c\nb\n").out == "a c\nb\n"


def test_count(run):
    full, limited = objects(run("count", "3x20", "6x10", "--json", "--limit", 100).out)
    assert full["tilings"] == 8
    assert full["distinct"] == 2
    assert full["complete"]
    assert (limited["tilings"]) is None
    assert (limited["distinct"]) is None
    assert not (limited["complete"])


def test_a_picture_may_start_with_a_dash(run):
    assert run("count", "-##/##-/-#-").out == "1 tiling\n"


def test_grade(run):
    easy, several = objects(run("grade", "minotaur-p5", "3x5", "--json").out)
    assert easy["grade"] == "easy"
    assert "suppose" not in easy["rules"]
    assert (several["grade"]) is None
    assert "only-exit" in easy["rules"]
    assert easy["load"] <= 25 and "effort" not in easy


def test_lists(run):
    assert "scott" in [entry["name"] for entry in objects(run("list", "--json").out)]
    assert "pocket" in run("rules").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["explain", "..../...."], "no cell"),
        (["explain", "minotaur-p5", "nowhere.txt"], "is no file"),
        (["explain", "3x5", "-o", "proof.doc"], "names no format"),
        (["explain", "3x5", "-o", "missing/proof.txt"], "folder is missing"),
        (["explain", "3x5", "--heuristic", "defualt"], "did you mean 'default'"),
        (["explain", "20x26", "--repeat"], "520 cells"),
        (["explain", "3x5", "--max-steps", "0"], "max-steps"),
        (["explain", "3x5", "--think", "nan"], "think"),
        (["count", "3x5", "--pieces", "pentagons"], "is no piece set"),
        (["count", "###/##.", "--cell", "###"], "one visible character"),
        (["check", "nowhere.json"], "cannot read it"),
        (["play", "3x5"], "needs a terminal"),
    ],
)
def test_bad_input_exits_with_2(run, words, message):
    result = run(*words)
    assert result.status == 2
    assert result.out == ""
    assert message in result.err


def test_help_loads_nothing_heavy():
    script = "import sys, tutor.cli.main; print(sorted({'numba', 'numpy', 'textual'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("words", ["explain my.txt -o my.txt", "draw ./my.txt --output=my.txt"])
def test_an_input_is_never_overwritten(run, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my.txt").write_text("#####")
    assert run(*words.split()).status == 2
    assert (tmp_path / "my.txt").read_text() == "#####"


def test_a_format_at_odds_with_the_ending_is_refused(run, tmp_path):
    assert "says pdf" in run("explain", "3x5", "--format", "html", "-o", tmp_path / "proof.pdf").err


def test_a_worksheet_of_an_impossible_board_comes_with_a_warning(run, tmp_path):
    assert "no tiling. The board has 9 cells" in run("print", "#####/####", "-o", tmp_path / "sheet.pdf").err


def test_names_and_grades_as_people_type_them(run, tmp_path):
    assert run("solve", "Course 5").out == run("solve", "course-5").out != ""
    assert run("generate", "--grade", "Intro", "--piece-count", 3, "-o", tmp_path / "list.csv").status == 0
    assert run("count", tmp_path / "list.csv").out == "1 tiling\n"


def test_an_unsound_step_names_its_rule_and_board(run, monkeypatch):
    monkeypatch.setattr("tutor.proof.counting._lightest_dead_end", lambda *_: False)
    result = run("explain", "2x5")
    assert result.status == 1
    assert result.out == ""
    assert "unsound reasoning on #####/#####: the rule point-symmetry says" in result.err


def test_listing_one_grade(run):
    assert {found["grade"] for found in objects(run("list", "--grade", "easy", "--json").out)} == {"easy"}
