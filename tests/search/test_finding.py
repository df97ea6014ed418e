"""The figures in which a pupil predicts, lists and asks."""

import re
from itertools import permutations, product

import pytest

from dcode import search
from tests.support.figures import buttons, press

ASK = "Is it one of these?"


def live(figure):
    return [one["label"] for one in buttons(figure) if not one["disabled"]]


def test_the_builder_waits_for_each_prediction_and_answers_it_only_once_built():
    builder = search.build(predict=True)
    press(builder, *["Turn the blue die"] * 5)
    for said, action, presses, total, verdict in (
        ("12", "Turn the red die", 5, "36", "You said 12. Six rows of 6 make 36."),
        ("144", "Change the sign", 3, "144", "Yes! Four tables of 36 make 144."),
        ("146", "Swap the colours", 1, "288", "You said 146. Two lots of 144 make 288."),
    ):
        assert total in live(builder) and action not in live(builder)
        assert total not in builder.state["news"]
        press(builder, said)
        assert builder.state["caption"] == f"You say {said}. Build them, and see."
        press(builder, *[action] * presses)
        assert builder.state["caption"].startswith(verdict) and f"= {total} ways" in builder.main
    press(builder, "Undo")
    assert builder.state["caption"].startswith("You say 146.")
    press(builder, "Start again", *["Turn the blue die"] * 5)
    assert live(builder)[:3] == ["12", "30", "36"]
    assert "36" not in builder.still()["text/plain"]


def test_the_orders_are_counted_only_once_all_are_found_and_claimed():
    figure, (*most, last) = search.orders(), permutations(["Red", "Blue", "Green"])
    assert live(figure) == ["Red", "Blue", "Green"]
    press(figure, "Red", "Red", "Blue", "Undo")
    assert live(figure) == ["Undo", "Start again", "Blue", "Green"]
    press(figure, "Undo", *(colour for order in reversed(most) for colour in order), *most[0])
    assert "already" in figure.state["caption"] and "found 5 orders" in figure.main
    press(figure, "I have them all")
    assert figure.state["caption"].endswith("starts with green?")
    press(figure, *last)
    assert figure.state["caption"] == "That is a new one. Is there another?"
    press(figure, "I have them all")
    assert "There are 6 orders. red, blue, green. red, green, blue. blue, red" in figure.main
    assert "found 6 orders" in search.orders().main
    press(figure, "Start again")
    assert "found 0 orders" in figure.main and "found 0 orders" in search.orders().main


@pytest.mark.slow
@pytest.mark.parametrize(("size", "asked"), [(lambda left: left // 2, 6), (lambda left: 1, 35)])
def test_the_alien_leaves_all_it_can_and_never_lies(size, asked):
    figure, possible, questions = search.questions(), set(product("123456", repeat=2)), 0
    while len(possible) > 1:
        picked = set(sorted(possible)[: size(len(possible))])
        press(figure, *(f"Red {red}, blue {blue}" for red, blue in picked), ASK)
        questions += 1
        if found := re.match(r"It is red (\d) and blue (\d)", figure.state["caption"]):
            assert len(possible) == 2 and found.groups() in possible
            break
        possible = picked if "says yes" in figure.state["caption"] else possible - picked
        assert {tuple(re.findall(r"\d", one)) for one in live(figure) if one.startswith("Red")} == possible
    assert questions == asked and f"You asked {asked} questions." in figure.state["caption"]
    assert live(figure) == ["Start again"]


def test_a_line_is_picked_at_a_tap_and_an_empty_question_cannot_be_asked():
    figure = search.questions()
    assert ASK not in live(figure)
    press(figure, "Every pair with red 4", "Every pair with blue 4")
    assert figure.state["caption"].startswith("You have picked 11 of the 36.")
    press(figure, "All")
    assert ASK not in live(figure) and "Leave some out" in figure.state["caption"]
    press(figure, "Every pair with red 1", ASK)
    assert figure.state["news"] == "The alien says yes. Pick some more. 30 left after 1 question."
    assert "Every pair with red 1" not in live(figure)
