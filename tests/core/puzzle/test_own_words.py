"""Cards typed in Spanish and French, and what is said of slips in them."""

import re
from pathlib import Path
from random import Random

import pytest

import dcode
from dcode import BadInput, Card, words
from dcode.core.puzzle.card import Board
from dcode.core.puzzle.notation.doubts import DOUBTS
from dcode.core.puzzle.notation.known_slips import SLIPS
from dcode.core.puzzle.notation.own_words import in_english, in_own_words
from tests.support.english import english_in

START = "A1 ? B1 = 6; A2 ? B2 = 6; "


def refusal(text):
    with pytest.raises(BadInput) as caught:
        Card.parse(text)
    return caught.value


def test_the_manuals_table_is_true_and_english_reads_no_other_language():
    manual = (Path(__file__).parents[3] / "docs/notation.md").read_text(encoding="utf-8")
    section = manual.split("## In Spanish and French")[1].split("\n## ")[0]
    rows = re.findall(r"\| `(.*)` \| `(.*)` \| `(.*)` \|", section)
    assert len(rows) == 6
    for english, *others in rows:
        for code, text in zip(["es", "fr"], others, strict=True):
            refusal(START + text)
            with words.speaking(code):
                for typed in (english, text, text.upper(), words.folded(text)):
                    assert str(Card.parse(START + typed)) == START + english


def test_our_cards_go_into_a_language_and_come_back(language):
    for card in map(dcode.challenge, range(1, 97)):
        own = in_own_words(str(card))
        assert not english_in(own) and in_english(own) == str(card) and Card.parse(own) == card


@pytest.mark.parametrize(
    ("code", "typed", "said", "pointed_at"),
    [
        ("es", "amarillo es impar; rojjo > 2", "¿querías decir «rojo»?", "rojjo"),
        ("es", "rojo es mayor que azul", "escribe `>`, como en `rojo > azul`", "mayor"),
        ("es", "rojo más azul = 3", "no se usa `más`: escribe `+`", "más"),
        ("es", "rojo no es 3", "`rojo != azul`", "rojo"),
        ("es", "rojo = tres", "escribe `3`", "tres"),
        ("es", "A1 es morado", "Ningún dado es morado", "morado"),
        ("es", "usa el 2 y 3", "escribe `usa 2; usa 3`", "y"),
        ("es", "rojo > 2,5", "números enteros", ","),
        ("es", "rojo > 0,125", "números enteros", ","),
        ("es", "rojo < 1.000", "sin puntos ni espacios", "."),
        ("es", "dados de 10 caras", "Escribe `caras 10`", "dados"),
        ("fr", "les quatre ope\u0301rations; sans 9", "ajoute `faces 9`", "9"),
        ("fr", "rouge n’est pas bleu", "`rouge != bleu`", "n"),
        ("fr", "rouge > 2 : bleu > 3", "ou `/` pour diviser", ":"),
        ("fr", "rouge est 5", "écris `rouge = 5`", "rouge"),
        ("fr", "« rouge > 2 »", "guillemets", "«"),
    ],
)
def test_a_slip_is_explained_and_pointed_at_in_the_pupils_own_text(code, typed, said, pointed_at):
    with words.speaking(code):
        error = refusal(START + typed)
    assert said in error.problem and error.text[error.start : error.end] == pointed_at


def test_a_colon_divides(language):
    assert str(Card.parse(in_own_words("A1 : B1 = 2; red : blue = 2"))) == "A1 / B1 = 2; red / blue = 2"


def test_jumbled_text_is_read_as_in_english_or_refused_with_no_english(language):
    pieces = "A1 B1 A2 C3 ? + - * : = = > 2 5 12 ( ) ; . , red blue is use no even signs sides".split()  # noqa: SIM905
    chance, advice = Random(1), set()
    for _ in range(500):
        text = "A1 ? B1 = 6; " + " ".join(chance.choices(pieces, k=chance.randint(1, 4)))
        try:
            with words.speaking("en"):
                card = Card.parse(text)
        except BadInput:
            advice.add(refusal(in_own_words(text)).problem)
        else:
            assert Card.parse(text) == Card.parse(in_own_words(text)) == card
    assert len(advice) > 30 and not english_in([*advice])


def test_advice_fits_the_groups_of_its_pattern(language):
    for pattern, advice in [*SLIPS, *DOUBTS]:
        assert sorted(re.findall(r"\\.", words.say(advice))) == sorted(re.findall(r"\\.", advice)), pattern


def test_a_board_takes_colours_in_the_pupils_language(language):
    card = Card.parse("A1 ? B1 = 6")
    assert Board.from_json(card, {"A1": [words.colour_name("red"), 2]}).squares["A1"] == ("red", 2)
    for wrong in ({"A1": ["green", 2]}, {"A1": ["red", 7]}, {"A1": 3}, {"sign 1": "%"}):
        with pytest.raises(BadInput) as caught:
            Board.from_json(card, wrong)
        assert not english_in(str(caught.value))
