from random import Random

import pytest

import dcode
from dcode import BadInput, Card

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a1?b1=30\r\n\r\nb1−b2==2;BLUE>Green>red;use3.", EXAMPLE),
        ("\ufeffA1\xa0?\xa0B 1 = 30 ;; B1 – B2 = 2 \n blue > green > red; USE 3;", EXAMPLE),
        ("a1xb1=6;redXblue<>red·2", "A1 * B1 = 6; red * blue != red * 2"),
        (
            "A1 ÷ A2 = 2; red : blue ≠ 1; red ≥ 2; blue < = 3",
            "A1 / A2 = 2; red / blue != 1; red >= 2; blue <= 3",
        ),
        ("((A1 ? B1) ? C1) × D1 = −2", "A1 ? B1 ? C1 * D1 = -2"),
        ("5?a1=b1;a1isred;alloperations;signs-+", "5 ? A1 = B1; A1 is red; all operations; signs + -"),
        ("A1?B2=1;((red))-(blue-1)*2>(red*2)+-1", "A1 ? B2 = 1; red - (blue - 1) * 2 > red * 2 + -1"),
    ],
)
def test_loose_typing_makes_no_difference(typed, clean):
    assert str(Card.parse(typed)) == clean
    assert Card.parse(typed) == Card.parse(clean)


@pytest.mark.parametrize(
    ("typed", "place", "advice"),
    [
        ("A1 ? B1 = 3; gren > 2", "gren", "did you mean green?"),
        ("A1 ? B1 = 3; reddish > 2", "reddish", "not a colour"),
        ("A1 ? B1 = 3; not 4", "not", "did you mean no?"),
        ("A1 ? E1 = 3", "E1", "A1 to D4"),
        ("A1 ? A5 = 3", "A5", "A1 to D4"),
        ("A1 ? red = 3", "red", "not colours"),
        ("A1 ? B1 = 3; red ? blue = 3", "?", "A clue needs"),
        ("A1 ? B1 = 3; red > A1", "A1", "not squares"),
        ("A1 ? B1 = 3; A1 > B1", ">", "name their colours"),
        ("A1 ? B1 = 3; A1 = 2", "A1", "needs a sign"),
        ("A1 ? B1 = 3; A1 = red", "red", "is red"),
        ("A1 ? B1 = 3; C1 is red", "C1", "in no calculation"),
        ("A1 ? B1 = 3; A1 + B1 = 3", "B1", "already joins"),
        ("A1 ? B1 = 3; red > blue > green", "red", "3 colours"),
        ("A1 ? B1 = 3; use 7", "7", "1 to 6"),
        ("A1 ? B1 = 3; no 0", "0", "1 to 6"),
        ("B1 ? A1 = 3", "A1", "put A1 before B1"),
        ("A1 ? C1 = 3", "C1", "neighbours"),
        ("B1 ? A2 = 3", "A2", "neighbours"),
        ("A1 ? B1 ? B2 = 3", "B2", "straight"),
        ("A1 ? (B1 ? C1) = 3", "(", "left to right"),
        ("A1 ? B1 = 2.5", ".", "whole numbers"),
        ("A1 ? B1 = 3, use 2", ",", "put `;`"),
        ("A1 ? B1 = 3 use 2", "use", "`;`"),
        ("30 = A1 ? B1", "?", "working first"),
        ("A1 B1 = 3", "B1", "sign is missing"),
        ("A1 ? B1", "", "needs `=`"),
        ("A1 ? B1 = 3; (red > 2", ">", "add a `)`"),
        ("A1 ? B1 ? C1 ? D1 = 3; A1 + A2 = 3", "A2", "fifth square"),
        ("A1 ? 1 ? 1 ? 1 ? 1 ? 1 = 3", "?", "only 4 white dice"),
        ("red > 2", "red", "needs a calculation"),
        ("", "", "needs a calculation"),
    ],
)
def test_a_mistake_is_shown_with_a_likely_fix(typed, place, advice):
    with pytest.raises(BadInput) as caught:
        Card.parse(typed)
    assert advice in caught.value.problem
    assert typed[caught.value.start : caught.value.end] == place


def test_the_message_points_at_the_place():
    with pytest.raises(BadInput) as caught:
        Card.parse("A1 ? B1 = 3\nred > gren")
    assert str(caught.value).splitlines()[1:] == ["  red > gren", "        ^^^^"]


@pytest.mark.parametrize(
    ("card_of", "limit", "message"),
    [
        (lambda n: "A1 ? B1 = 3".ljust(n), 2000, "2,000 characters"),
        (lambda n: "A1 ? B1 = 3" + "; use 1" * (n - 1), 40, "40 statements"),
        (lambda n: f"A1 ? B1 = 3; {'(' * n}red{')' * n} > 1", 10, "10 brackets"),
    ],
)
def test_each_limit_from_both_sides(card_of, limit, message):
    assert dcode.solve(card_of(limit)).count > 0
    with pytest.raises(BadInput, match=message):
        Card.parse(card_of(limit + 1))


def test_the_longest_sum_is_solved_and_parses_back():
    card = Card.parse("A1?B1=3;red" + "+1" * 990 + "=992")
    assert Card.parse(str(card)) == card
    assert {board.numbers["red"] for board in dcode.solve(card).solutions()} == {2}


def test_the_dice_in_play_are_those_named_and_then_the_usual_ones():
    assert Card.parse("A1 ? B1 ? C1 = 3; yellow > 2").colours == ("red", "blue", "yellow")


def test_random_cards_parse_back(random_cards):
    for card in random_cards(300, seed=1):
        assert Card.parse(str(card)) == card


@pytest.mark.slow
def test_mangled_text_gives_a_card_or_a_clear_message(random_cards):
    random = Random(2)
    pieces = [*"?=<>!()+-*/;.,: \n\t\0x09²İſ٣\ud800", "is", "A1", "D4", "red", "use", "signs", "all", "no"]
    outcomes = set()
    for card in random_cards(4000, seed=2):
        text = str(card)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(["", *pieces]) + text[at + random.choice([0, 0, 1, 3]) :]
        try:
            mangled = Card.parse(text)
        except BadInput as error:
            assert str(error).encode() and error.problem.endswith((".", "?"))
            outcomes.add("message")
        else:
            assert Card.parse(str(mangled)) == mangled
            assert 0 <= dcode.solve(mangled).count <= mangled.placements
            outcomes.add("card")
    assert outcomes == {"card", "message"}
