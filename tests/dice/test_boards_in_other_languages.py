"""The card, the dice board, the walkthrough and the proof board in Spanish and French, and read aloud."""

import re
from xml.etree import ElementTree

import pytest

import dcode
from dcode import words
from dcode.core.puzzle.proof.claims import read_claim
from dcode.core.puzzle.reasoning.techniques import RANK
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_picture import card_svg
from dcode.dice.walkthrough.badges import badge
from dcode.files import progress
from dcode.language.proof_words import clause
from tests.support.english import english_in

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
EVERY_CLUE = "A1 ? B1 = 7; A1 is red; A1 is blue; use 3; no 5; red is odd; signs + -; all operations; sides 8"
# These hold a script's keys, which are the same in every language.
KEYS = (
    "board",
    "start",
    "mood",
    "cheer",
    "colours",
    "paint",
    "place",
    "value",
    "on",
    "left",
    "tone",
    "squares",
)


def dice(first, sign, second):
    return {"squares": {"A1": ["red", first], "B1": ["blue", second]}, "circles": [sign]}


def with_hints():
    board = dcode.play(EXAMPLE)
    for _ in range(4):
        board.hint()
    board.move(dice(2, "+", 4))
    board.check()
    board.hint()
    board.hint()
    return board


def with_ways(*, hint=False):
    board = dcode.play("A1 ? B1 = 11")
    board.move(dice(5, "+", 6))
    board.got_all(True)
    board.got_all(True)
    if hint:
        board.hint()
    return board


def solved():
    board = dcode.play(3, marking="check")
    board.move(dcode.solve(board.card).solutions()[0].to_json())
    board.check()
    return board


def walked():
    walk = dcode.walk(1)
    walk.detail(True)
    return walk


def objected_to():
    board = dcode.prove(EXAMPLE)
    board.ask([{"place": "every", "values": [1], "out": True}, {"place": "A1", "values": [5, 6]}], [0])
    board.ask([{"place": "A1", "values": [5, 6]}, {"place": "sign 1", "values": ["*"]}], [0])
    board.ask([{"place": "A1", "values": [6]}], [0])
    return board


USES = {
    "hints": with_hints,
    "ways": with_ways,
    "a hint for ways": lambda: with_ways(hint=True),
    "solved": solved,
    "walkthrough": walked,
    "several solutions": lambda: dcode.walk("A1 ? B1 = 30"),
    "proof": objected_to,
    "no proof": lambda: dcode.prove("A1 ? B1 = 30"),
}


def shown(widget):
    traits = {name: getattr(widget, name, None) for name in ("state", "scene", "found", "_words")}
    state = {key: value for key, value in widget.state.items() if key != "at"}  # which names the pupil
    return traits | {"state": state, "still": widget.still(), "pictures": getattr(widget, "pictures", {})}


@pytest.mark.parametrize("code", ["es", "fr"])
@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_change_of_language_loses_nothing_and_leaves_no_english(use, code):
    progress.choose("Sample 1")
    widget = use()
    english, work = shown(widget), progress.current().cards
    progress.prefer(language=code)
    retold = shown(widget)
    assert progress.current().cards == work
    seen = retold | {"still": retold["still"]["image/svg+xml"]}
    assert not english_in(seen, but=(*KEYS, "circles", "rules"))
    progress.prefer(language="en")
    assert shown(widget) == english

    widget.close()
    progress.choose("Sample 2")
    progress.prefer(language=code)
    assert shown(use()) == retold


def test_a_slip_and_a_hint_are_not_had_again_in_another_language():
    board = with_hints()
    slips, parts = progress.current().cards[str(board.card)].slips, len(board.state["hint"]["parts"])
    progress.prefer(language="fr")
    board.check()
    board.hint()
    assert slips and progress.current().cards[str(board.card)].slips == slips
    assert len(board.state["hint"]["parts"]) == parts + 1


def test_the_keys_stay_and_each_is_shown_with_its_colour(language):
    scene = dcode.play(96).scene
    assert scene["letters"] == {"red": "R", "blue": "B", "green": "G", "yellow": "Y"}
    for keys in (scene["keys"], dcode.prove(1).scene["keys"]):
        assert all(f"{key} ({words.colour_name(colour)})" in keys for colour, key in scene["letters"].items())


def test_every_kind_of_clue_is_drawn_and_read_in_the_language(language):
    card = dcode.Card.parse(EVERY_CLUE)
    with words.speaking("en"):
        assert english_in(card_svg(card))
    assert not english_in([card_svg(card), card_svg(card, mono=True), card_aloud(card)])


def test_every_technique_has_a_badge_of_its_own(language):
    assert len({*map(badge, RANK)} - {*RANK}) == len(RANK)


def test_a_card_is_read_clue_by_clue():
    assert [line["text"] for line in card_aloud(dcode.Card.parse(f"{EXAMPLE}; B2 is red"))] == [
        "The top row: the left-hand die, then a sign, then the corner die, makes 30.",
        "The right-hand column: the corner die take away the bottom die, makes 2.",
        "The red die goes underneath.",
        "Blue > green > red.",
        "At least one die shows 3.",
    ]


def test_every_clue_of_every_challenge_has_a_line_with_no_label_and_a_ring_of_its_own():
    for card in map(dcode.challenge, range(1, 97)):
        lines = card_aloud(card)
        assert len({line["ring"] for line in lines}) == len(card.statements)
        assert all(ElementTree.fromstring(line["ring"]) is not None for line in lines)
        assert not any(re.search(r"[A-D]\d", line["text"]) for line in lines)


@pytest.mark.parametrize(
    ("who", "values", "negated", "spanish", "french"),
    [
        (["A1"], [7, 8], False, "A1 marca 7 u 8", "A1 montre 7 ou 8"),
        (["A1"], [3], True, "A1 no marca 3", "A1 ne montre pas 3"),
        (["A1", "B1"], [3, 4], True, "A1 y B1 no marcan 3 ni 4", "A1 et B1 ne montrent ni 3 ni 4"),
        (["A1"], ["green"], True, "A1 no es verde", "A1 n’est pas vert"),
        (["A1", "B1"], ["red", "blue"], False, "A1 y B1 son rojos o azules", "A1 et B1 sont rouges ou bleus"),
        (["A1"], [("blue", 6)], False, "A1 es el 6 azul", "A1 est le 6 bleu"),
    ],
)
def test_a_claim_agrees_with_its_dice(who, values, negated, spanish, french):
    for code, expected in (("es", spanish), ("fr", french)):
        with words.speaking(code):
            assert clause(who, values, negated=negated, everyone=False) == expected


def test_a_claim_may_name_colours_in_the_language_and_is_kept_in_english(language):
    card, red, blue = dcode.Card.parse(EXAMPLE), words.colour_name("red"), words.colour_name("blue")
    assert str(read_claim(card, f"A1 is not {red.upper()} or {blue}")) == "A1 is not red or blue"
    assert str(read_claim(card, f"{blue} is 6")) == str(read_claim(card, "blue is 6")) == "blue is 6"
    for wrong in ("A1 is yellow", "yellow is 3", f"A1 is 3 or {red}"):
        with pytest.raises(dcode.BadInput) as refusal:
            read_claim(card, wrong)
        assert not english_in(str(refusal.value).replace(wrong, "").replace("sign 1", ""))  # as it is typed
