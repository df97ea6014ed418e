import json
import os
import subprocess
import sys

from dcode.cli import main

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


def run(capsys, *arguments):
    code = main(arguments)
    return code, *capsys.readouterr()


def test_solve_as_json(capsys):
    code, out, _ = run(
        capsys, "solve", "--json", EXAMPLE.lower() + "; no 1.", "A1 ? B1 = 35", "A1?B1?C1=15", "61"
    )
    unique, none, many, ours = map(json.loads, out.splitlines())
    assert code == 0
    assert unique["card"] == EXAMPLE + "; no 1" and unique["placements"] == 5184
    squares = {"A1": ["blue", 6], "B1": ["green", 5], "B2": ["red", 3]}
    assert unique["solutions"] == [{"squares": squares, "circles": ["*"]}]
    assert (unique["count"], unique["spare"], unique["level"]) == (1, ["no 1"], 2)
    assert (none["count"], none["solutions"], none["spare"], none["level"]) == (0, [], [], None)
    assert (many["count"], len(many["solutions"]), many["level"]) == (276, 20, None)
    assert "not card 61 of the box" in ours["name"]


def test_explain_as_json(capsys):
    steps = json.loads(run(capsys, "explain", "--json", EXAMPLE)[1])["steps"]
    assert [step["remaining"] for step in steps] == [144, 24, 12, 6, 1]
    assert (steps[1]["technique"], steps[1]["uses"]) == ("must be used somewhere", [3])
    assert (steps[-1]["squares"]["A1"], steps[-1]["circles"]) == ([["blue", 6]], [["*"]])


def test_for_people(capsys):
    assert "A1 blue 6, B1 green 5, B2 red 3; top sign ×" in run(capsys, "solve", EXAMPLE)[1]
    assert "✓ 6 × 5 = 30" in run(capsys, "explain", EXAMPLE)[1]


def test_bad_targets_are_reported_and_the_rest_answered(capsys, tmp_path):
    file = tmp_path / "my cärds.txt"
    file.write_text(f"# sample\n{EXAMPLE}\nA1 ? B1 = gren\n5 ? A1 = 3\n", encoding="utf-8")
    code, out, err = run(capsys, "solve", "--json", str(file), "97", "missing.csv", "x" * 5000, "1")
    assert code == 2 and len(out.splitlines()) == 3
    for message in ("did you mean green?", "no challenge 97", "missing.csv", "2,000 characters"):
        assert message in err


def test_made_cards_form_a_file_of_cards(capsys, tmp_path):
    request = "make", "--level", "2", "--count", "3", "--seed", "1", "--signs", "+-"
    file = tmp_path / "cards.txt"
    file.write_text(run(capsys, *request)[1], encoding="utf-8")
    assert run(capsys, "solve", "--json", str(file)) == run(capsys, *request, "--json")


def test_an_old_encoding_does_not_crash_it():
    command = [sys.executable, "-m", "dcode", "explain", EXAMPLE]
    assert (
        "5 × 6" in subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"}).decode()
    )
