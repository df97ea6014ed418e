"""The figures of lessons 06 and 07 speak the pupil's language. All the others keep to English."""

import re
from itertools import permutations

import pytest

from dcode import BadInput, search, words
from dcode.core.puzzle.card import Card
from dcode.dice.map.map_picture import survivors_map
from dcode.files import progress
from dcode.language.explanation import explain
from tests.support.english import english_in
from tests.support.figures import act, buttons, press

TWO = "A1 ? B1 = 12; red > blue; use 4"
THREE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
BUILT = ["_press(1,)"] * 5 + ["_say(1, 12)"] + ["_press(1,)"] * 5 + ["_say(2, 144)"] + ["_press(1,)"] * 3
ORDERED = [f"_place({colour!r},)" for order in permutations(["red", "blue", "green"]) for colour in order]
# Each figure, and the keys of some buttons to tap.
USES = {
    "build": (lambda: search.build(predict=True), [*BUILT, "_say(3, 288)", "_press(1,)"]),
    "orders": (search.orders, ["_again()", *ORDERED[:3] * 2, "_claim()", *ORDERED[3:], "_claim()"]),
    "ways": (search.ways, ["_set_dice(4,)", "_set_racer(1,)", "_set_racer(2,)", "_set_white(4,)"]),
    "boards": (lambda: search.space(TWO, on=[]), ["_switch_all()", "_switch(1,)", "_switch(1,)"]),
    "lights": (lambda: search.space(f"{TWO}; sides 8", on=[1]), ["_switch(1,)", "_next_survivor()"]),
    "map": (lambda: search.space(THREE, on=[1]), ["_switch(2,)", "_switch_all()"]),
    "funnel": (lambda: search.funnel(f"{THREE}; sides 8"), ["_outline()", "_arrange('worst',)"]),
}
OLDER = {
    "results": search.results,
    "questions": search.questions,
    "worth": lambda: search.worth(f"{TWO}; sides 8"),
    "tree": lambda: search.tree(TWO),
    "race": lambda: search.race(TWO),
    "census": lambda: search.census(calculations=["A1 ? B1 = 12"], most=1),
    "atlas": lambda: search.atlas(search.census(calculations=["A1 ? B1 = 12"], most=2)),
    "plot": lambda: search.plot(lambda card: card.placements, lambda card: card.circles, cards=[1, 50]),
}


def shown(figure):
    return [figure.state, figure.top, figure.main, figure.side, figure.detail, figure._label]


def english_left(figure):
    return english_in(shown(figure), but=("key", "look", "layout"))


@pytest.mark.parametrize("name", USES)
def test_no_english_is_left_at_any_step(name, language):
    make, keys = USES[name]
    figure = make()
    assert not english_in(figure.still()["text/plain"]) + english_left(figure)
    for key in keys:
        assert key in [one["key"] for one in buttons(figure)]
        act(figure, "tap", key=key)
        assert not english_left(figure)
    act(figure, "fit", width=340)
    assert not english_left(figure)


@pytest.mark.parametrize("name", USES)
def test_a_change_of_language_loses_nothing(name):
    make, keys = USES[name]

    def used():
        figure = make()
        for key in keys[:-1]:
            act(figure, "tap", key=key)
        return figure

    figure = used()
    in_english = shown(figure)
    progress.prefer(language="fr")
    assert in_english != shown(figure) == shown(used())
    progress.prefer(language="en")
    assert shown(figure) == in_english


def test_numbers_and_times_are_written_as_the_language_writes_them(language):
    news = search.ways(dice=4, white=4).state["news"].replace("\xa0", " ")
    assert "1 296 × 256 × 24 = 7 962 624" in news
    assert {"es": "unos 92 días", "fr": "environ 92 jours"}[language] in news
    for figure in (search.funnel(90, extremes=True), search.space(90, on=[])):
        assert "7 962 624" in figure.main and not re.search(r"\d,\d{3}", figure.main)


def test_the_map_says_what_its_letters_stand_for_where_they_begin_no_colour(language):
    card = Card.parse(THREE)
    sheet = survivors_map(card, explain(card).start)
    assert {"es": "G = verde", "fr": "G = vert"}[language] in sheet.svg and not english_in(sheet.svg)
    with words.speaking("en"):
        assert "G = " not in survivors_map(card, explain(card).start).svg


@pytest.mark.parametrize("name", OLDER)
def test_the_older_figures_keep_to_english(name):
    def used():
        figure = OLDER[name]()
        press(figure, *[one["label"] for one in buttons(figure) if not one["disabled"]][:1])
        return figure

    def everything(figure):
        return [shown(figure), figure.still(), figure.to_save(), repr(getattr(figure, "columns", list)())]

    first = used()
    in_english = everything(first)
    progress.prefer(language="es")
    assert everything(first) == everything(used()) == in_english


def test_results_that_are_not_widgets_keep_to_english():
    def results():
        with pytest.raises(BadInput) as complaint:
            search.tries("A1 ? B1 = 12; red >")
        tables = [search.funnel(TWO).columns(), search.space(TWO).columns()]
        return [search.clues(), search.as_puzzle(TWO).choices("A1", {}), tables, str(complaint.value)]

    in_english = results()
    progress.prefer(language="es")
    assert results() == in_english


def test_the_tallest_map_is_no_taller_than_in_english(language):
    def height():
        figure = search.space(90, on=[1, 2], only=[1, 2, 3])
        act(figure, "fit", width=930)  # on a tablet, where its screen is full
        assert figure.state["layout"] == "rail"
        return int(re.findall(r'viewBox="0 0 \S+ (\d+)"', figure.main)[0])

    translated = height()
    with words.speaking("en"):
        assert translated <= height()
