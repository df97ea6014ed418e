"""Reasons, hints, slips and names in Spanish and French."""

import json
import re
from random import Random
from string import Formatter

import pytest

import dcode
from dcode import Board, Card, words
from dcode.cli import main
from dcode.core.puzzle.card import Die
from dcode.core.puzzle.reasoning.grounds import Supposed
from dcode.core.puzzle.reasoning.telling import whole_telling
from dcode.core.puzzle.statements import COLOURS
from dcode.language import naming, phrasebook, sentences
from dcode.language.hints import hints
from dcode.language.reasons.dice_words import being, coloured
from dcode.language.reasons.step_words import wordings
from tests.support.cards import random_card
from tests.support.english import english_in

OTHERS = words.codes()[1:]
EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
MISTAKES = {
    "es": r"\b(de el|a el|el el|un un|un el|la el|y (y|o)|o (8|11)|casilla (rojo|amarillo))\b| [,.:;]",
    "fr": r"\b(de les?|à les?|que (il|un|on)|si il|(?<!-)(ne|le|la|de) [aeéiou]\w+)\b"
    r"|\b((le|un) (le|un)|case (bleu|vert))\b|'| [,.:;!?»]|« |[^\xa0][:;!?»]",
}


def book_of(code):
    with words.speaking(code):
        return phrasebook.phrasebook()


def gaps(wording):
    return [(name, form) for _, name, form, _ in Formatter().parse(wording) if name]


def test_each_phrasebook_has_every_key_with_the_same_gaps(language):
    english, own = book_of("en"), book_of(language)
    assert own.wordings.keys() == english.wordings.keys()
    same = {"die": "where", "in_words": "as_read"}
    for key, wording in own.wordings.items():
        ours, theirs = (
            {same.get(name, name) for name, _ in gaps(w)} for w in (wording, english.wordings[key])
        )
        assert ours == theirs - ({"name"} if key == "title" else set()), key
        assert all(not form or form.count("/") == 1 or form in own.forms for _, form in gaps(wording)), key
        text = re.sub(r"\{.*?\}", "X", wording)
        assert not english_in(text) and not re.search(MISTAKES[language], text), key


def wrong_boards(card):
    """Two full boards, and one with a single die."""
    random = Random(str(card))
    for full in (True, True, False):
        dice = [Die(colour, random.choice(card.numbers)) for colour in card.colours]
        random.shuffle(dice)
        squares = card.squares if full else random.sample(card.squares, 1)
        signs = tuple(random.choice("+-*/") if full else None for _ in range(card.circles))
        yield Board(dict(zip(squares, dice, strict=False)), signs)


def everything_said(card):
    """Every way to word each step, the fixed sentences, and those whose wording is chosen by its length."""
    explanation, boards = dcode.explain(card), [*wrong_boards(card)]
    fixed = [explanation.ending, *explanation.checks]
    fixed += [naming.board_text(card, board) for board in boards]
    fixed += [sentences.spoken(card, statement) for statement in card.calculations]
    fixed += [slip.text for board in boards for slip in dcode.check(card, board).slips]
    for reason in whole_telling(card) if explanation.solutions else ():
        if not isinstance(reason.ground, Supposed):  # its links are chosen by their length
            fixed += map(" ".join, wordings(card, reason))
    chosen = [sentences.spoken(card, statement) for statement in card.statements]
    for hint in (hint for board in boards[1:] for hint in hints(card, board)):
        chosen += [hint.where, hint.why, hint.what]
    steps = [step.text for step in explanation]
    return {"card": card, "outcome": explanation.outcome, "fixed": fixed, "chosen": chosen, "steps": steps}


@pytest.fixture(scope="module")
def said():
    random = Random(7)
    cards = [dcode.challenge(number) for number in range(1, 97)]
    cards += [random_card(random, 3, sides) for sides in (2, 6, 6, 6, 8, 12) for _ in range(10)]
    found = {code: [] for code in words.codes()}
    for card in cards:
        for code, texts in found.items():
            with words.speaking(code):
                texts.append(everything_said(card))
    assert {each["outcome"] for each in found["en"]} == {"none", "one", "several"}
    return found


def test_no_english_and_no_slip_of_grammar(said, language):
    texts = {text for each in said[language] for text in each["fixed"] + each["chosen"] + each["steps"]}
    assert len(texts) > 2000
    assert [text for text in texts if english_in(text)] == []
    assert [text for text in texts if re.search(MISTAKES[language] + r"|  |[{}]|None", text)] == []


def facts(text, code):
    with words.speaking(code):
        forms = words.typed_colours()
    colours = {forms.get(word) for word in re.findall(r"\w+", words.folded(text))} & {*COLOURS}
    return colours, set(re.findall(r"[A-D]?\d+|[+−×÷=≠<>≤≥◯]", re.sub(r"(?<=\d)[,\xa0](?=\d{3})", "", text)))


def test_each_sentence_has_the_numbers_signs_and_colours_of_the_english(said, language):
    for english, own in zip(said["en"], said[language], strict=True):
        for first, second in zip(english["fixed"], own["fixed"], strict=True):
            assert facts(first, "en") == facts(second, language), (first, second)


@pytest.mark.parametrize("dice", [2, 3, 4])
def test_the_steps_of_our_96_are_at_most_half_as_long_again_as_in_english(said, language, dice):
    english, own = (
        [len(text) for each in said[code][:96] if len(each["card"].squares) == dice for text in each["steps"]]
        for code in ("en", language)
    )
    assert max(own) <= 1.5 * max(english) and sum(own) <= 1.5 * sum(english)


def slip(card, square, colour, number):
    return dcode.check(card, {"squares": {square: [colour, number]}}).slips[0].text


@pytest.mark.parametrize(
    ("say", "spanish", "french"),
    [
        (
            lambda: dcode.explain(EXAMPLE)[0].why,
            "Solo 5 × 6 da 30, en cualquier orden.",
            "Seul 5 × 6 fait 30, dans un sens ou dans l’autre.",
        ),
        (
            lambda: slip("A1 ? B1 = 9; A1 is green; red < 7", "A1", "red", 1),
            "La casilla de la izquierda es verde, así que ahí va el dado verde.",
            "La case de gauche est verte, donc c’est la place du dé vert.",
        ),
        (
            lambda: slip("A1 ? A2 = 9; A1 is red", "A1", "blue", 1),
            "La casilla de arriba es roja, así que ahí va el dado rojo.",
            "La case du haut est rouge, donc c’est la place du dé rouge.",
        ),
        (
            lambda: sentences.spoken(Card.parse(EXAMPLE), Card.parse(EXAMPLE).statements[2]),
            "el azul es mayor que el verde, y el verde es mayor que el rojo",
            "le bleu est plus grand que le vert, et le vert est plus grand que le rouge",
        ),
        (lambda: being(coloured("red"), [7, 8]), "el rojo marca 7 u 8", "le rouge montre 7 ou 8"),
        (lambda: being("C1", [3, 4], "is not"), "C1 no marca 3 ni 4", "C1 ne montre ni 3 ni 4"),
        (lambda: being("C1", [("red", 2)], "is not"), "C1 no es el 2 rojo", "C1 n’est pas le 2 rouge"),
        (
            lambda: sentences.say_ending(Card.parse(EXAMPLE), 12345, {}, cut_short=True).partition(". ")[2],
            "Al contar, salen 12\xa0345 soluciones. Aquí tienes dos.",
            "En comptant, on trouve 12\xa0345 solutions. En voici deux.",
        ),
    ],
)
def test_whole_sentences(say, spanish, french):
    assert [words.speaking(code)(say)() for code in ("es", "fr")] == [spanish, french]


def test_an_explanation_keeps_to_the_language_it_was_made_in(language):
    made = dcode.explain(40)
    text, lines = repr(made), [*made.lines()]
    with words.speaking("en"):
        assert (repr(made), [*made.lines()]) == (text, lines)
        english = dcode.explain(40)
        in_english = repr(english)
    assert repr(english) == in_english != text
    assert not english_in(re.sub(r"\[[a-z ]+", "", text))


def test_a_gap_in_a_phrasebook_falls_back_to_english(language, monkeypatch):
    monkeypatch.delitem(book_of(language).wordings, "not used")
    [slip] = dcode.check("A1 + 1 = 3; use 3", {"squares": {"A1": ["red", 2]}}).slips
    assert slip.text == "The card says to use a 3, but no die shows 3."


def explained(capsys, *flags):
    assert main(["explain", EXAMPLE, "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("code", OTHERS)
def test_the_command_translates_only_the_sentences(code, capsys, monkeypatch):
    english, own = explained(capsys), explained(capsys, "--language", code)
    assert own.keys() == english.keys() and (own["card"], own["outcome"]) == (EXAMPLE, "one")
    for first, second in zip(english["steps"], own["steps"], strict=True):
        assert first | {"text": "", "table": None} == second | {"text": "", "table": None}
        assert english_in(first["text"]) and not english_in([second["text"], second["table"]])
    assert not english_in([own["ending"], own["checks"]])
    monkeypatch.setenv("DCODE_LANGUAGE", code)
    assert explained(capsys) == own and explained(capsys, "--language", "en") == english


def test_the_command_names_the_languages_that_it_has(capsys):
    with pytest.raises(SystemExit):
        main(["explain", "1", "--language", "klingon"])
    assert "There is no language called 'klingon' here. Choose en, es or fr." in capsys.readouterr().err
