"""`red is even` and `red is odd`. The random cards hold them to all that is true of every clue."""

import re

import pytest

import dcode
from dcode import BadInput, Card
from dcode.classroom.desk.report import gather
from dcode.classroom.printing.pack import Order, deal
from dcode.cli import main
from dcode.core.puzzle.clues import USUAL_KINDS
from dcode.core.puzzle.generator import another_like
from dcode.dice.draw.card_picture import card_alt
from dcode.dice.workshop.advice import clues_to_finish
from dcode.files import progress

CARD = "A1 ? B1 = 20; A1 is red; red is even"


def has_one(text):
    return bool(re.search("is (even|odd)", str(text)))


@pytest.mark.parametrize("typed", ["Red is EVEN", "redis even.", "(red is even)"])
def test_loose_typing(typed):
    assert str(Card.parse(f"A1 ? B1 = 20; A1 is red; {typed}")) == CARD


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("red even", "Write `red is even`."),
        ("blue = odd", "Write `blue is odd`."),
        ("the red die is an odd number", "Write `red is odd`."),
        ("red is not even", "Write `red is odd`."),
        ("blue isn't odd", "Write `blue is even`."),
        ("red isnt even", "Write `red is odd`."),
        ("red is non-even", "Write `red is odd`."),
        ("red can't be odd", "Write `red is even`."),
        ("red are even", "Write `red is even`."),
        ("2*red is even", "Only one die can be even"),
        ("A1 is not even", "is said of one die"),
        ("not red is even", "is said of one die"),
        ("red or blue is even", "is said of one die"),
        ("red, blue and green are odd", "is said of one die"),
        ("rde is even", "did you mean red?"),
        ("B1 is even", "`B1 is red; red is even`"),
        ("red + blue is even", "Only one die can be even"),
        ("red and blue are odd", "`red is odd; blue is odd`"),
        ("no odd numbers", "said of one die"),
        ("4 is even", "said of one die"),
        ("red is prime", "cannot say prime"),
        ("red is evn", "did you mean even?"),
        ("gren is odd", "did you mean green?"),
        ("red is even, blue is odd", "put `;` between"),
        ("red is even or odd", "cannot offer a choice"),
        ("red is odd; green is odd; yellow is odd", "names 3 colours"),
    ],
)
def test_what_is_not_read_gets_advice(typed, advice):
    with pytest.raises(BadInput, match=re.escape(advice)):
        Card.parse(f"A1 ? B1 = 6; {typed}")


def test_naming_a_die_puts_it_in_play():
    assert Card.parse("A1 ? B1 = 6; yellow is odd").colours == ("red", "yellow")


def test_the_mark_waits_for_that_die_alone():
    boards = [{"B1": ("blue", 4)}, {"B1": ("red", 4)}, {"B1": ("red", 5)}]
    assert [dcode.check(CARD, board).marks[2] for board in boards] == [None, True, False]


def test_the_words():
    steps = dcode.explain(CARD)
    assert (steps[0].text, steps[0].technique) == (
        "Red goes on the left. Red is even. So blue goes on the right.",
        "read the clues",
    )
    assert [die.number for die in steps[0].after.squares["A1"]] == [2, 4, 6]
    assert steps.checks[-1] == "red is even: the red die shows 4"
    assert dcode.explain("A1 ? B1 = 15; red is even")[-1].text.endswith("“red is even” cannot both be true.")
    assert "The red die shows an even number." in card_alt(Card.parse(CARD))


def test_the_slip_reaches_the_teacher(home):
    progress.choose("Sample Pupil 1")
    board = dcode.play("A1 ? B1 = 20; red is even; red > 4")
    board.move({"squares": {"A1": ["red", 5], "B1": ["blue", 4]}, "circles": ["*"]})
    board.check()
    assert [found.what for found in gather(home).slips] == ["On cards: mixing up even and odd"]


@pytest.mark.parametrize("name", ["even-or-odd", "Even or odd", "parity", "even-odd", "even,odd"])
def test_the_generator_knows_it_by_each_name(name, capsys):
    assert main(["make", "--seed", "1", "--clues", name]) == 0
    [card] = dcode.make(1, seed=1, clues="even-or-odd")
    assert has_one(card) and capsys.readouterr().out == f"{card}\n"


def test_a_card_that_asks_for_it_may_get_several():
    cards = dcode.make(2, count=10, seed=1, clues="parity", without=set(USUAL_KINDS) - {"colour"})
    counts = [sum(map(has_one, card.statements)) for card in cards]
    assert min(counts) >= 1 and max(counts) > 1


def test_a_pack_can_practise_it():
    [sheet] = deal([], Order(cards=4, skill="even-or-odd", seed=1))
    assert len(sheet.cards) == 4 and all(map(has_one, sheet.cards))


def test_nothing_offers_it_unasked():
    assert not has_one(dcode.make(1, count=40, seed=1))
    assert not has_one(
        [str(clue) for idea in clues_to_finish(Card.parse("A1 ? B1 = 20; A1 is red")) for clue in idea]
    )


def test_a_card_that_has_one_may_be_offered_another():
    assert has_one(another_like(Card.parse(CARD), seed=1))
    [first], *_ = clues_to_finish(
        Card.parse("A1 * B1 = 20; A2 * 1 = 3; A1 is red; green is odd; A2 is green")
    )
    assert str(first) == "red is even"
