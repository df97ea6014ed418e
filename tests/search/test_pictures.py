"""Every picture draws every kind of card, at any width, and shows what was computed."""

import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from dcode import BadInput, Card, search
from dcode.dice.map.grid import Grid
from dcode.dice.map.map_picture import ALL, SOME, Map
from dcode.search.draw import boards_picture
from dcode.search.model import captions, recording
from dcode.search.model.funnel import Funnel
from tests.support.figures import act, buttons, press

SMALL = "A1 ? B1 = 2; A1 is red; red = 5"
EIGHT = (
    "A1 ? B1 = 6; A2 ? B2 = 10; A1 ? A2 = 6; B1 ? B2 = 11; "
    "B2 is blue; yellow / green > red - blue; A2 is green"
)
CARDS = {
    "one die": "5 ? A1 = 3",
    "no circle": "A1 + B1 = 7",
    "two dice": SMALL,
    "no solution": "A1 ? B1 = 35; red > blue",
    "nothing to try": "A1 ? B1 = 30; B1 ? B2 = 2; 1 > 2",
    "eight dice": EIGHT,
    "a million": "A1 * 0 ? 0 = 0; B1 * 0 ? 1 = 0; A2 * 0 ? 1 = 0; B2 * 0 ? 0 = 0",
    "long": "A1 ? B1 = 2; " + "; ".join(f"{'red + ' * 5}blue > {n}" for n in range(39)),
}


def switch(space, index):
    act(space, "tap", key=buttons(space)[index]["key"])


def choose(space, address):
    left, top, wide, tall = space._painted.box(address)
    act(space, "click", pane="main", x=left + wide / 2, y=top + tall / 2)


def check_drawn(widget):
    still = widget.still()
    for width in (1000, 600, 300):
        act(widget, "fit", width=width)
        json.dumps(widget.get_state(), allow_nan=False)
        for picture in (still["image/svg+xml"], *filter(None, (widget.top, widget.main))):
            assert ElementTree.fromstring(picture).get("aria-label")
            assert not re.search(r"\b(nan|inf)\b", picture)
        assert float(ElementTree.fromstring(widget.main).get("width")) <= width
    assert widget.still() == still


@pytest.mark.slow
@pytest.mark.parametrize("kind", CARDS)
@pytest.mark.parametrize("show", [search.space, search.funnel, search.worth, search.tree, search.race])
def test_any_card_draws(show, kind, monkeypatch):
    monkeypatch.setattr(recording, "MOST_RECORDED", 4000)
    check_drawn(show(CARDS[kind]))


def test_the_card_with_a_million_solutions_has_them():
    assert Funnel(Card.parse(CARDS["a million"])).counts()[-1] >= 1_000_000


@pytest.mark.slow
def test_the_other_pictures_draw():
    census = search.census(most=1)
    for widget in (
        *(search.build(), search.ways(dice=1, white=0), search.ways(dice=4, white=4), search.results()),
        *(search.build(predict=True), search.orders(), search.questions()),
        *(census, search.atlas(census), search.census(clues=[]), search.race([SMALL, EIGHT])),
        search.plot(lambda card: 0, lambda card: -card.circles / 3, cards=[SMALL, EIGHT, 1]),
        search.funnel(CARDS["long"], extremes=True),
        search.worth(CARDS["no solution"], bits=True),
        search.tree(CARDS["nothing to try"], method="propagate"),
    ):
        check_drawn(widget)


def test_the_map_paints_exactly_the_patches_that_hold_survivors():
    card = Card.parse(EIGHT)
    grid = Grid(card)
    drawn = Map(grid, grid.masks(Funnel(card).survivors([0, 5])))
    painted = np.zeros_like(drawn.counts, bool)
    for path in re.findall(rf'<path d="([^"]+)" stroke="(?:{ALL}|{SOME})"', drawn.sheet.svg):
        pen = line = 0
        for move, x, y, length in re.findall(r"([Mm])(\d+) (\d+)(?:\.5)?h(\d+)", path):
            start, line = (int(x), int(y)) if move == "M" else (pen + int(x), line)
            pen = start + int(length)
            painted[line, start:pen] = True
    assert (painted == (drawn.counts > 0)).all()


@pytest.mark.parametrize("width", [300, 1000])
def test_pointing_finds_each_tiny_board_and_arrows_reach_them_all(width):
    grid = Grid(Card.parse(SMALL))
    drawn = boards_picture.Boards(grid, grid.masks(grid.space.everything), width=width)
    for address in boards_picture.ADDRESSES:
        left, top, wide, tall = drawn.box(address)
        assert drawn.address(left + wide / 2, top + tall / 2) == address
    reached = [(0, 0)]
    for here in reached:
        reached += {drawn.step(here, *way, False) for way in ((1, 0), (0, 1))} - set(reached)
    assert len(reached) == 288


def test_a_phone_shows_the_chosen_table_large_enough_to_read():
    space = search.space(SMALL)
    act(space, "fit", width=300)
    for line, name in ((0, "Red + blue"), (7, "Blue ÷ red")):
        choose(space, (8, line))
        assert space.main.count(name) == 2
        assert space.state["panes"]["main"]["ring"][2] > 44


def test_asking_twice_to_play_on_from_one_try_plays_on_once():
    tree = search.tree(SMALL)
    act(tree, "slide", value=5)
    for _ in range(2):
        act(tree, "slide", value=5, playing=True)
    assert tree.state["slider"]["value"] == 6


def test_a_placement_is_ruled_out_by_the_first_statement_switched_on():
    space = search.space(SMALL, on=[3, 1])
    choose(space, (0, 2))
    assert space.state["caption"].startswith("Red 1 × blue 1 is ruled out by statement 3")
    switch(space, 2)
    assert "ruled out by statement 1" in space.state["caption"]
    switch(space, 0)
    assert "still in" in space.state["caption"]


def test_a_statement_with_no_switch_stays_off_and_nothing_is_called_a_solution():
    space = search.space(SMALL, on=[], only=[3, 2])
    assert [one["label"] for one in buttons(space)] == ["A1 is red", "red = 5", "All on", "Next survivor"]
    assert "= 2" not in space.still()["text/plain"]
    press(space, "All on", "Next survivor")
    assert "24 of 288" in space.main and space.state["caption"].endswith("is still in.")
    press(space, "All off")
    assert "All 288" in space.main


def test_the_map_of_eight_dice_has_its_switches_beside_it_where_there_is_room():
    space = search.space(EIGHT)
    for width, layout in ((924, "rail"), (860, "beside"), (340, "column")):
        act(space, "fit", width=width)
        assert space.state["layout"] == layout


def test_a_switch_on_eight_dice_sends_little():
    space = search.space(EIGHT, on=[])
    for index in (5, 0, 1, 2, 3, 4, 6):
        switch(space, index)
        assert len(json.dumps([space.main, space.side, space.detail, space.state])) < 200_000
    assert space.state["caption"] == "This placement is a solution."
    press(space, "Next survivor")
    assert space.state["news"].startswith("A1 ")  # a screen reader cannot see the card beside it


def test_pointing_at_the_map_does_not_paint_it_again():
    space = search.space(EIGHT, on=[1])
    painted, chosen = space._painted, space.side
    act(space, "hover", pane="main", x=500, y=300)
    assert space.side != chosen
    act(space, "hover", pane="main")
    assert space.side == chosen and space._painted is painted


def test_a_name_stays_text():
    race = search.race(SMALL, mine={"<script>&": lambda puzzle: []})
    assert "<script>" not in race.main
    assert "<script>&" in "".join(ElementTree.fromstring(race.main).itertext())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: search.space(SMALL, on=[0]), "from 1 to 3"),
        (lambda: search.space(SMALL, on=1), "counting from 1"),
        (lambda: search.space(SMALL, only=2), r"only=\[1, 2\]"),
        (lambda: search.space(SMALL, only=[4]), "from 1 to 3"),
        (lambda: search.space(SMALL, on=[1], only=[2]), "needs a switch"),
        (lambda: search.ways(dice=5), "from 1 to 4"),
        (lambda: search.tree(SMALL, method="brute"), "'backtrack' or 'propagate'"),
        (lambda: search.tries(SMALL, method="guess"), "The methods are"),
        (lambda: search.race([]), "from 1 to 300"),
        (lambda: search.race(SMALL, mine=[list] * 4), "room for 3"),
        (lambda: search.race(SMALL, mine={"Backtrack": list}), "another name"),
        (lambda: search.atlas(3), "drawn from a census"),
        (lambda: search.plot(3, len), "is a function"),
        (lambda: search.plot(str, str, cards=[1]), "ordinary number"),
        (lambda: search.plot(hash, lambda card: float("nan"), cards=[1]), "ordinary number"),
    ],
)
def test_bad_arguments_get_a_plain_message(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_the_atlas_puts_no_number_straight_after_a_full_stop():
    assert captions.fewest({3: 7, None: 5}, 3).endswith(
        "for 7 of these. The other 5 cannot do it with 3 clues."
    )
