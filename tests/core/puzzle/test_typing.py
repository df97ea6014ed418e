"""What people really type is read as they meant it, or refused with advice that is true."""

import json
import re
from itertools import combinations, product
from pathlib import Path

import pytest

import dcode
from dcode import BadInput, Card
from dcode.cli import main
from dcode.language.naming import pretty

CASES = [json.loads(line) for line in (Path(__file__).parent / "typed_cards.jsonl").read_text().splitlines()]


def card(statement):
    """A statement on a card. One that starts with @ is the whole card."""
    return Card.parse(statement[1:] if statement[0] == "@" else f"A1 ? B1 ? C1 = 3\n{statement}")


def refusal(statement):
    with pytest.raises(BadInput) as caught:
        card(statement)
    return caught.value.problem


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_reference_cases(case):
    if case["card"]:
        assert str(Card.parse(case["typed"])) == case["card"]
    else:
        offered = re.findall("`([^`]{3,})`", refusal(f"@{case['typed']}"))
        assert len(set(offered)) == 2


@pytest.mark.parametrize(
    ("meant", "typings"),
    [
        ("signs + -", "signs: + -|Signs : + -|signs:+-|signs: +, -|signs = + -|signs + and -|signs + & -."),
        ("signs + -", "signs - +|signs - + -|signs: - +|signs\u200b: + -|signs\u2009+\u2009−"),
        ("signs * /", "signs */|signs x/÷|signs: x :|signs /*|signs: x, /|signs × and ÷"),
        ("signs + - /", "signs + - /|signs +-/|signs +, /, -|signs + - :|signs / + -|signs +/-/÷"),
        ("signs + - * /", "signs +-*/|signs +-/*|signs + - / x|signs +/-/x/÷|signs +/- */"),
        ("signs - * /", "signs - * /|signs-*/|signs − × ÷|signs: - x and ÷|signs -, x, ÷"),
        ("use 3", "use: 3|use a 3|USE A 3|use the 3|use: a 3|(use 3)"),
        ("no 3", "no: 3|no : 3"),
        ("red >= blue", "red => blue|red = > blue|red ⩾ blue|(red >= blue)|red >\u2009= blue"),
        ("red <= blue", "red =< blue"),
        ("red != blue", "red =/= blue|red <> blue|red!=blue|red ! = blue"),
        ("@A1 + -2 = 3", "@A1 + (-2) = 3|@(A1) + ((-2)) = (3)|@(A1 + -2 = 3)|@(A1 + -2) = 3"),
        ("@6 / A1 = 3", "@6: A1 = 3|@6:A1=3"),
    ],
)
def test_read_as_meant(meant, typings):
    for typed in typings.split("|"):
        assert str(card(typed).statements[-1]) == meant.removeprefix("@"), typed


@pytest.mark.parametrize(
    ("typings", "readings"),
    [
        ("signs +/-|signs + / -|signs: -/+|signs +/-/", ["`signs + -`", "`signs + - /`"]),
        ("signs +/-/x|signs +/- x|signs +/-, x|signs + / - / *", ["`signs + - *`", "`signs + - * /`"]),
        ("signs - + x|signs – +, x", ["`signs + *`", "`signs + - *`"]),
        ("signs- x ÷|signs:- x ÷|signs — x ÷|signs - x and ÷", ["`signs * /`", "`signs - * /`"]),
        ("signs : x", ["`signs *`", "`signs * /`"]),
        ("red > 2·5", ["2.5", "`2 * 5`"]),
        ("red +- 1 = blue|@A1 +- 1 = 3", ["plus or minus", "`+ -1`"]),
        ("red -- 1 = blue", ["`- 1`", "`- -1`"]),
        ("red! = 6", ["factorial", "`!=`"]),
        ("red > 2: blue > 3", ["`;`", "`/`"]),
        ("@1: A1 ? B1 = 3|@1- A1 ? B1 = 3|1/ red > 2", ["line's number", "arithmetic"]),
        ("@- 5 ? A1 = 3|@ - 5 ? A1 = 3|   – 5 < red", ["bullet", "`-5`"]),
        ("@(A1 + B1 * C1) - 1 = 13", ["`((A1 + B1) * C1) - 1 = 13`", "`(A1 + (B1 * C1)) - 1 = 13`"]),
        ("@(A1 * B1) + C1 * D1 = 9", ["`((A1 * B1) + C1) * D1 = 9`", "`(A1 * B1) + (C1 * D1) = 9`"]),
        ("@(A1 ? B1 / C1) = 3", ["`(A1 ? B1) / C1 = 3`", "`A1 ? (B1 / C1) = 3`"]),
    ],
)
def test_both_readings_are_named(typings, readings):
    for typed in typings.split("|"):
        assert all(reading in refusal(typed) for reading in readings), typed


def test_no_typed_bracket_is_dropped():
    """Python reads each bracketing in the usual order. Whatever we accept must have the same value."""
    dice = {"A1": 6, "B1": 5, "C1": 3, "D1": 2}
    board = {
        square: (colour, dice[square])
        for square, colour in zip(dice, card("@A1+B1+C1=D1").colours, strict=True)
    }
    colours = dict(board.values())
    spans, outcomes = list(combinations(range(4), 2)), set()
    for signs, pairs in product(product("+-*", repeat=3), [*combinations(spans, 1), *combinations(spans, 2)]):
        terms = [
            "(" * sum(a == i for a, _ in pairs) + square + ")" * sum(b == i for _, b in pairs)
            for i, square in enumerate(dice)
        ]
        typed = "{} {} {} {} {} {} {}".format(
            *(x for pair in zip(terms, [*signs, ""], strict=True) for x in pair)
        )
        value = eval(typed, dict(dice))
        clue = re.sub("[A-D]1", lambda square: board[square[0]][0], typed)
        kept = card(f"@A1 + B1 + C1 + D1 = 16; {value} = {clue}")
        assert dcode.check(kept, board).solved and eval(str(kept.statements[1].sides[1]), colours) == value
        try:
            assert dcode.check(f"{typed} = {value}", board).solved, typed
            outcomes.add("read")
        except BadInput as error:
            assert "left to right" in error.problem
            # Brackets that all open at the start, one for each step, are our own order.
            assert pairs != ((0, 1), (0, 2))
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("typings", "advice"),
    [
        ("red !< blue|red is at least 3", "`>=`"),
        ("red /= blue|red =! 2|red is not 5", "`!=`"),
        ("red >> blue|red -> blue|red === 2", "one of = != < >"),
        ("red +/- 1 = 2|red ± 1 = 2", "plus or minus"),
        ("@A1 +- B1 = 3|@A1 +/- B1 = 3", "`signs + -`"),
        ("signs + or -|signs (+ -)|signs are + -|signs ±|use +", "`signs + -`"),
        ("signs + -, use 5|signs + - use 2|A1 is red: blue > 2|@A1 ? B1 = 3: red > 2", "`;` between"),
        ("use 2, 3|use 2 and 3|use 2 3|use 2,3", "`use 2; use 3`"),
        ("use 2 or 3|red = 2 or 3", "choice"),
        ("don't use 4|no 4s", "`no 4`"),
        ("use five", "`5`"),
        ("red > 2,5|red > 2.5|red > ½", "whole numbers"),
        ("red < 1,000", "no comma"),
        ("red is 5|red: 5|red 5", "`red = 5`"),
        ("red is A1|red on a1|A1 red|A1: red|A1 = red", "`A1 is red`"),
        ("A1 is not red", "only say which colour"),
        ("A1 is purple", "No die is purple"),
        ("red is bigger than blue", "`>`"),
        ("red > 2 and < 5", "`red > 2; red < 5`"),
        ("2red = blue|2(red + 1) = 4", "`*`"),
        ("-red < 2", "(0 - red)"),
        ("(red > 2) > 1", "Brackets go round arithmetic"),
        ("(red + blue)", "A clue needs"),
        ("@1. A1 ? B1 = 3|@1) A1 ? B1 = 3|@Card 1: A1 ? B1 = 3|- red > 2|• use 2", "bullet or heading"),
        ("@A1 + ? = 3|@A1 + _ = 3|@A1 + B1 = ?", "stands for a sign"),
        ("@A1 _ B1 = 3|@A1 o B1 = 3|@A1 () B1 = 3", "`?` for a white die"),
        ("@A1 + x = 3", "`x` means times"),
        ("@A1 + B1 = 3 # easy", "no comments"),
        ("@A1 + B1 = 1O", "letter O"),
        ("@A1 + B1 is 3", "ends with `=`"),
        ("@B1 - A1 = 2", "order matters"),
        ("@A1 + B1\u200e = 3", "hidden character"),
    ],
)
def test_advice_is_about_the_real_slip(typings, advice):
    for typed in typings.split("|"):
        assert advice in refusal(typed), typed


def test_whatever_we_print_reads_back(random_cards):
    lists = [f"A1 ? B1 = 3; signs {' '.join(s)}" for n in range(1, 5) for s in combinations("+-*/", n)]
    for one in [*map(Card.parse, lists), *random_cards(300, seed=3)]:
        school = "\n".join(map(pretty, one.statements))
        assert Card.parse(str(one)) == Card.parse(str(one).replace(" ", "")) == Card.parse(school) == one


@pytest.mark.parametrize("option", ["signs", "must_use"])
def test_make_reads_signs_as_a_card_does(option, capsys):
    for typed in ("+/-", "+ / -", ["+/-"]):
        with pytest.raises(BadInput, match=r"`\+-` to leave ÷ out, or `\+-/`"):
            dcode.make(2, **{option: typed})
    assert main(["make", f"--{option.replace('_', '-')}=+/-"]) == 2
    assert "`+-/`" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("*/", "*/"),
        ("+ and -", "+-"),
        ("+ - /", "+-/"),
        (["+", "/", "-"], "+-/"),
        ("x:", "*/"),
        ("- + x", "+-*"),
    ],
)
def test_make_takes_the_signs_meant(typed, faces):
    assert dcode.make(1, seed=1, signs=typed)[0].faces == tuple(faces)
