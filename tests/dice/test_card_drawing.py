import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

import dcode
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.checker import judge
from dcode.dice.draw.card_layout import HEADER, lay_out
from dcode.dice.draw.card_picture import OURS, card_svg
from dcode.ui.kit import svg

AWKWARD = [
    "5 ? A1 = 3",
    "A1 ? B1 ? C1 ? D1 = -2; all operations",
    "A1 ? A2 ? A3 ? A4 = 20",
    "A1 ? B2 ? C3 ? D4 = 7",
    "5 ? A1 = B1; A1 ? A2 ? A3 = 12",
    "A1 ? B1 = 5; B1 ? C1 = 3; A1 * 2 = 4; A1 is red; A1 is blue",
    "A1 ? B1 = 5; C1 ? D1 = 3",
    "A1 + 1 = 2; D4 + 1 = 3; A4 - 1 = 1; D1 * 2 = 4",
    "A1 ? B1 = 7; " + "; ".join(f"red + {n} > blue" for n in range(39)),
    "; ".join(f"A1 + {n} = {n + 2}" for n in range(40)),
    "A1" + " + 1" * 60 + " = 61",
    "A1 ? B1 = 100000; " + " + ".join(["(red * blue - 1)"] * 30) + " >= 12",
]


def random_card(rng):
    def calculation():
        column, row = rng.randrange(3), rng.randrange(3)
        dx, dy = rng.choice([(1, 0), (0, 1), (1, 1)])
        terms = [f"{'ABCDE'[column + dx * n]}{row + dy * n + 1}" for n in range(rng.randint(1, 3))]
        for _ in range(rng.choice([0, 0, 1, 2])):
            terms.insert(rng.randint(0, len(terms)), str(rng.randint(1, 200)))
        result = terms.pop() if rng.random() < 0.2 else rng.randint(-20, 200)
        return "".join(f"{term} {rng.choice('??+*')} " for term in terms)[:-2] + f"= {result}"

    while True:
        try:
            return Card.parse(
                "; ".join(calculation() for _ in range(rng.randint(2, 3))) + "; use 3; A1 is red"
            )
        except dcode.BadInput:
            pass


def assert_tidy(card):
    layout = lay_out(card)
    above = {layout.on_card(piece) for line in layout.calculations for piece in line.pieces}
    below = {piece for line in layout.clues for piece in line.pieces}
    assert not [(a, b) for a, b in combinations(above | below, 2) if a.touches(b)], str(card)
    for piece in above | below:
        top, bottom = (HEADER, layout.clues_top) if piece in above else (layout.clues_top, layout.height)
        assert piece.width / 2 <= piece.x <= layout.width - piece.width / 2, str(card)
        assert top + piece.height / 2 <= piece.y <= bottom - piece.height / 2, str(card)
    assert {spot.value for spot in layout.spots} == {*card.squares, *map(str, range(card.circles))}
    assert {index for index, _ in layout.marks} == set(range(len(card.statements)))
    ElementTree.fromstring(card_svg(card, marks=[False] * len(card.statements), lit=range(40)))


@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: text[:30])
def test_an_awkward_card_is_drawn_whole_with_nothing_overlapping(text):
    assert_tidy(Card.parse(text))


@pytest.mark.slow
def test_random_cards_are_drawn_whole_with_nothing_overlapping():
    rng = random.Random(1)
    for _ in range(150):
        assert_tidy(random_card(rng))


def test_every_challenge_is_a_crossword_and_is_marked_as_ours():
    for card in map(dcode.challenge, range(1, 97)):
        assert_tidy(card)
        assert len(lay_out(card).spots) == len(card.squares) + card.circles, card
        for style in ({}, {"mono": True}, {"light": True}, {"title": "Homework"}):
            assert OURS in "".join(ElementTree.fromstring(card_svg(card, alone=True, **style)).itertext())
        assert OURS in card._repr_mimebundle_()["image/svg+xml"]
        assert OURS not in card_svg(card) and f"own card {card.number}" in card_svg(card)


def test_a_long_run_is_drawn_with_the_brackets_that_make_it_left_to_right():
    [line] = lay_out(Card.parse("A1 + B1 * C1 - 2 = 8")).calculations
    assert " ".join(piece.value for piece in line.pieces) == "( ( A1 + B1 ) * C1 ) - 2 = 8"


def test_a_clue_keeps_the_brackets_that_it_needs():
    [line] = lay_out(Card.parse("A1 ? B1 = 4; (red + 1) * blue > (red * 2) + 1")).clues
    assert " ".join(piece.value for piece in line.pieces) == "( red + 1 ) * blue > red * 2 + 1"


def test_the_photocopier_card_has_only_greys_and_names_every_colour():
    card = Card.parse("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3; no 1; B2 is red")
    [board] = dcode.solve(card).solutions()
    root = ElementTree.fromstring(card_svg(card, board, marks=judge(card, board), mono=True))
    paints = {element.get(key) for element in root.iter() for key in ("fill", "stroke")} - {None, "none"}
    assert all(paint[1:3] == paint[3:5] == paint[5:] for paint in paints)
    assert {"red", "green", "blue"} <= set(root.itertext())


def test_a_name_stays_text():
    card = Card(Card.parse("A1 + B1 = 3").statements, '<b id="x">&\x00')
    root = ElementTree.fromstring(card_svg(card))
    assert '<b id="x">& ' in root.itertext()
    assert "<b" not in card._repr_mimebundle_()["text/html"]
    assert "<i>" not in svg.notice("<i>", "<i>")["image/svg+xml"]
