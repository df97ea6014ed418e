"""The recipe for a kind of clue is whole, and every kind has followed it."""

import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import dcode
from dcode import Board, Card
from dcode.core.puzzle.card import Die, unknowns
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.clues import EXTRA_KINDS, KINDS, PLAIN_CLUES, every_clue
from dcode.core.puzzle.reasoning.techniques import RANK
from dcode.core.puzzle.statements import Calculation, Comparison, Sides, Signs, Statement
from dcode.dice.draw.card_layout import lay_out
from dcode.language import slips
from dcode.language.sentences import spoken

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
RECIPE = PAGE.split("\n## ")[1]
NEEDED = set(re.findall(r"^\| `(dcode/.*?)`", RECIPE, re.MULTILINE))
PLAIN = [kind for kind in get_args(Statement) if kind not in (Calculation, Comparison, Sides)]


def files_with(pattern):
    sources = (path for path in (ROOT / "dcode").rglob("*") if path.suffix in (".py", ".js", ".css", ".typ"))
    return {
        p.relative_to(ROOT).as_posix() for p in sources if re.search(pattern, p.read_text(encoding="utf-8"))
    }


@pytest.mark.parametrize("name", EXTRA_KINDS)
def test_only_the_recipes_files_know_of_an_added_kind(name):
    [kind] = [kind for kind in PLAIN if PLAIN_CLUES[kind][0] == name]
    naming_it = files_with(rf"\b{kind.__name__}\b") & files_with(r"puzzle\.statements|\nStatement = ")
    assert len(NEEDED) == 6 and naming_it == NEEDED
    assert files_with(f'"{name}"') <= set(re.findall("`(dcode/.*?)`", RECIPE))


def test_the_files_and_names_on_the_page_exist():
    paths = [path for path in re.findall(r"\b(?:dcode|tests|tools|data)/[\w/.]+", PAGE) if "NN" not in path]
    assert len(paths) > 15 and [path for path in paths if not (ROOT / path).exists()] == []
    for path, row in re.findall(r"^\| `(dcode/.*?)` \|(.*)", RECIPE, re.MULTILINE):
        source = (ROOT / path).read_text(encoding="utf-8")
        assert all(name in source for name in re.findall(r"(\w+)`", row)), path


@pytest.fixture(scope="module")
def many(random_cards):
    return random_cards(400, seed=13)


@pytest.fixture(params=PLAIN, ids=lambda kind: kind.__name__)
def examples(request, many):
    """Cards whose last statement is their only clue, and is of this kind."""
    cards = [
        Card((*card.calculations, clue))
        for card in many
        for clue in card.statements
        if isinstance(clue, request.param)
    ]
    assert cards, "Add it to CLUES in tests/support/cards.py."
    return cards[:6]


def full_boards(card):
    random = Random(str(card))
    for _ in range(40):
        colours = zip(card.squares, random.sample(card.colours, len(card.colours)), strict=True)
        dice = {square: Die(colour, random.randint(1, 6)) for square, colour in colours}
        yield Board(dice, tuple(random.choices("+-*/", k=card.circles)))


def test_it_has_a_text_a_picture_and_words(examples):
    for card in examples:
        clue, index, layout = card.statements[-1], len(card.calculations), lay_out(card)
        assert Card.parse(str(card)) == card
        assert index in layout.painted.values() or layout.clues[0].pieces
        assert re.fullmatch(r"[\w ,]+", spoken(card, clue)), "A screen reader needs words, not marks."


def test_it_has_a_name_and_a_technique(examples):
    for card in examples:
        clue = card.statements[-1]
        name, technique, _ = PLAIN_CLUES[type(clue)]
        assert technique in RANK
        if not isinstance(clue, Signs):  # the generator is given its signs
            assert name in KINDS and clue in every_clue(name, card.squares, card.colours)


def test_breaking_it_is_a_slip_that_the_class_view_can_name(examples):
    made = [
        slip
        for card in examples
        for board in full_boards(card)
        for slip in dcode.check(card, board).slips
        if slip.statement == len(card.calculations)
    ]
    assert made and all(slip.kind in slips.KINDS and slip.text.endswith(".") for slip in made)


def test_its_truth_depends_only_on_what_it_speaks_of(examples):
    def value(board, kind, name):
        if kind == "sign":
            return board.circles[name]
        return board.squares[name].colour if kind == "colour" else board.numbers[name]

    for card in examples:
        clue, verdicts = card.statements[-1], {}
        for board in full_boards(card):
            seen = tuple(value(board, *unknown) for unknown in unknowns(card, clue))
            verdict = holds(card, clue, board)
            assert verdict is not None and verdicts.setdefault(seen, verdict) == verdict
