import json
from fractions import Fraction

from dcode.cli import main
from dcode.odds.model import chests

OWN = "deck,card,count\ndigits,2,2\ndigits,3,2\ncodes,6,9\ncontents,stone,8\ncontents,pirate,1\n"


def test_json_has_every_code(capsys):
    assert main(["odds", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert len(found["codes"]) == 42
    assert found["codes"]["24"] == {"pairs": [[3, 8], [4, 6]], "hand": "261/2728", "with_flip": "2413/13640"}
    assert found["stones_only"]["mean"] == "408/31"
    assert sum(map(Fraction, found["with_surprises"]["chests"].values())) == 1
    assert found["assumed"] is True


def test_people_are_told_of_the_assumed_mix(capsys):
    assert main(["odds"]) == 0
    printed = capsys.readouterr().out
    assert "our assumed mix" in printed
    assert "24 3 × 8, 4 × 6 9.6% 261/2728 17.7% 2413/13640" in " ".join(printed.split())


def test_a_teachers_own_deck(tmp_path, capsys):
    (deck := tmp_path / "my box é.csv").write_text(OWN, encoding="utf-8")
    assert main(["odds", "--json", "--deck", str(deck)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["codes"] == {"6": {"pairs": [[2, 3]], "hand": "1/1", "with_flip": "1/1"}}
    assert found["with_surprises"]["runs_out"] == "8/9"
    assert main(["odds", "--deck", str(deck)]) == 0
    printed = capsys.readouterr().out
    assert "assumed" not in printed
    assert "run out first with chance 8/9" in printed


def test_a_missing_deck_is_an_error_in_words(tmp_path, capsys):
    assert main(["odds", "--deck", str(tmp_path / "none.csv")]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "none.csv" in printed.err) == ("", True)


def test_too_many_surprises_still_leave_the_other_odds(monkeypatch, capsys):
    monkeypatch.setattr(chests, "MOST_POSITIONS", 100)
    assert main(["odds"]) == 0
    printed = capsys.readouterr().out
    assert "too many surprises" in printed
    assert "408/31" in printed
