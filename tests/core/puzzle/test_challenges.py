import hashlib
from collections import Counter
from statistics import mean, median

import pytest

import dcode
from dcode.core.puzzle.clues import USUAL_KINDS, kind_of
from dcode.core.puzzle.generator import likeness

CARDS = {number: dcode.challenge(number) for number in range(1, 97)}
LEVELS = {level: range(24 * level - 23, 24 * level + 1) for level in (1, 2, 3, 4)}
QUOTED = {
    18: "blue > 4",
    21: "red < blue < 6",
    30: "blue > red = green",
    31: "blue > red > green",
    73: "green / blue = red - yellow",
}


@pytest.fixture(scope="module")
def grades():
    return {number: dcode.grade(card) for number, card in CARDS.items()}


def kinds(number):
    return set(map(kind_of, CARDS[number].statements))


def test_a_number_keeps_its_card():
    text = "\n".join(map(str, CARDS.values()))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "349b2646d3f78fb1"


@pytest.mark.parametrize(
    ("first", "last", "coloured", "white"),
    [(1, 24, 2, 1), (25, 43, 3, 2), (44, 48, 3, 3), (49, 53, 4, 3), (54, 96, 4, 4)],
)
def test_the_dice_follow_the_rulebook(first, last, coloured, white):
    for card in (CARDS[number] for number in range(first, last + 1)):
        assert (card.colours, card.circles) == (("red", "blue", "green", "yellow")[:coloured], white)
        assert all(len(calculation.operands) == 2 for calculation in card.calculations)
        assert any(calculation.direction == "diagonal" for calculation in card.calculations) == (first == 44)


def test_each_is_unique_with_no_spare_clue_and_unlike_the_rest():
    assert all((dcode.solve(card).count, dcode.solve(card).spare) == (1, ()) for card in CARDS.values())
    assert len({likeness(card) for card in CARDS.values()}) == 96


def test_the_quoted_clues():
    assert all(clue in str(CARDS[number]).split("; ") for number, clue in QUOTED.items())


@pytest.mark.slow
@pytest.mark.parametrize(("level", "most"), [(1, 4), (2, 8), (3, 11), (4, 14)])
def test_each_level_climbs_and_is_short_to_explain(level, most, grades):
    graded = [grades[number] for number in LEVELS[level]]
    scores = [grades[number].score for number in LEVELS[level] if number not in QUOTED]
    assert {grade.level for grade in graded} == {level}
    thirds = [mean(scores[third * len(scores) // 3 : (third + 1) * len(scores) // 3]) for third in range(3)]
    assert thirds[0] < thirds[2] and len(set(scores)) >= 6
    assert median(grade.steps for grade in graded) <= most and max(grade.steps for grade in graded) <= 16
    assert [grade.steps for grade in graded] == [len(dcode.explain(number)) for number in LEVELS[level]]
    assert "suppose" not in {grade.hardest for grade in graded}
    assert level == 1 or sum("colour" not in kinds(number) for number in LEVELS[level]) >= 12
    signs = Counter(sign for n in LEVELS[level] for sign in dcode.solve(n).solutions()[0].circles)
    assert min(signs[sign] for sign in "+-*/") >= 2


def test_the_first_eleven_have_only_plus_and_minus():
    assert all(CARDS[number].faces == ("+", "-") for number in range(1, 12))


@pytest.mark.parametrize("kind", USUAL_KINDS)
def test_each_kind_of_clue_is_first_met_on_an_easy_card(kind):
    numbers = [number for number in CARDS if kind in kinds(number)]
    # `all operations` needs four white dice, so the easiest card that can have it is 54.
    assert len(numbers) >= 3 and numbers[0] <= (54 if kind == "all-operations" else 24)


def test_they_are_marked_as_ours():
    assert "dcode's own card 61 (not card 61 of the box)" in repr(dcode.explain(61))


@pytest.mark.parametrize("number", [0, 97, -1, True, 1.5, None])
def test_there_is_no_other_number(number):
    with pytest.raises(dcode.BadInput):
        dcode.solve(number)
