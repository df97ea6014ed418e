"""The table without a browser: who gets to play, and what the screen is told."""

from random import Random
from xml.etree import ElementTree

import pytest

from dcode import island
from dcode.core.treasure.decks import KEY, THINGS
from dcode.errors import BadInput
from dcode.island.draw.table_picture import chest_card, digit_card, thing_card

PAIR, NONE = [3, 8, 1], [7, 7, 9]


@pytest.fixture
def table(stacked):
    made = []

    def table(*hands, people=None, chests=((24, "stone"),), draw=(), **options):
        people = len(hands) - len(options.get("computers", ())) if people is None else people
        made.append(widget := island.table(people, seed=1, **options))
        stacked(widget.match.game, hands, chests, draw)
        widget.match._race()
        widget.pause(False)
        return widget

    yield table
    for widget in made:
        widget.close()


def now(widget):
    return widget.state["moment"]


def play(widget, seat, places, pile):
    widget.call(seat, now(widget))
    for place in places:
        widget.pick(place)
    widget.try_chest(pile)


def hands(widget):
    return [seat["hand"] for seat in widget.state["seats"]]


def test_it_opens_untimed_with_open_hands():
    state = island.table().state
    assert (state["timed"], state["master"], state["due"], state["target"]) == (False, True, None, 8)
    assert all(None not in seat["hand"] for seat in state["seats"])


def test_the_still_picture_depends_only_on_the_arguments_and_keeps_secrets():
    first, second = island.table(), island.table()
    first.go_on(now(first))
    assert first.still() == second.still()
    secret = island.table(["<b>&", "B"], master=False).still()["image/svg+xml"]
    assert "Digit" not in secret and "&lt;b&gt;&amp;" in secret


def test_the_screen_is_the_same_whether_or_not_there_is_a_right_move(table):
    def screen(code):
        widget = table(PAIR, NONE, chests=[(code, "stone")])
        widget.call(0, now(widget))
        widget.pick(0)
        widget.pick(1)
        return widget.state | {"piles": None}

    assert screen(24) == screen(25)


def test_help_comes_in_two_depths(table):
    widget = table(NONE, PAIR)
    widget.help()
    assert widget.state["tip"] == "Team Dolphin can open 24. Which two numbers multiply to make it?"
    widget.help()
    assert widget.state["tip"] == "Team Dolphin can open 24, because 3 × 8 = 24."
    assert list(widget.match.practise) == [(3, 8)]


def test_a_stuck_child_is_told_what_to_do_next(table):
    widget = table([7], NONE, computers=["sharp"])
    assert "Turn a card" in widget.state["prompt"]
    widget.help()
    assert widget.state["tip"] == "Those cards open no chest. Turn a card."


def test_a_child_is_told_why_a_computer_went_first(table):
    widget = table(PAIR, NONE, PAIR, computers=["sharp"])
    widget.call(0, now(widget))
    assert widget.state["tip"].startswith("Sharp Shark called too, and goes first")


def test_a_wrong_answer_shows_the_true_product_and_the_end_lists_it(table):
    widget = table(PAIR, [9, 7, 1], target=1)
    play(widget, 1, [0, 1], 0)
    assert widget.state["news"] == "9 × 7 = 63, not 24. Team Dolphin loses both cards."
    play(widget, 0, [0, 1], 0)
    assert (widget.state["phase"], widget.state["practise"]) == ("over", ["7 × 9 = 63"])


def test_one_card_goes_with_the_turned_card_and_a_key_goes_alone(table):
    widget = table([3, KEY, 1], NONE, draw=[8, 9])
    widget.go_on(now(widget))
    play(widget, 0, [0], 0)
    assert widget.state["news"] == "3 × 8 = 24. Team Parrot finds a magic stone!"
    play(widget, 0, [1, 0], 5)
    assert widget.state["news"] == "A key opens 100. Team Parrot finds spoiled eggs!"


def test_taps_in_the_wrong_order_cost_nothing(table):
    widget = table(PAIR, NONE)
    with pytest.raises(BadInput, match="Codes! button first"):
        widget.try_chest(0)
    with pytest.raises(BadInput, match="two of your cards"):
        play(widget, 0, [0], 0)
    widget.give_up()
    assert (hands(widget)[0], widget.state["phase"]) == (PAIR, "open")


def test_calling_on_a_turned_card_and_opening_nothing_costs_a_card(table):
    widget = table(PAIR, NONE, draw=[2])
    widget.go_on(now(widget))
    widget.call(1, now(widget))
    widget.give_up()
    with pytest.raises(BadInput, match="card that you will lose"):
        widget.try_chest(0)
    widget.pick(2)
    assert (hands(widget)[1], widget.state["turned"]) == ([7, 7], None)


def test_untimed_the_first_from_the_dealers_left_goes_first_until_a_card_is_picked(table):
    widget = table(PAIR, PAIR, PAIR)
    callers = []
    for seat in (0, 2, 0):
        widget.call(seat, now(widget))
        callers.append(widget.state["caller"])
    widget.pick(0)
    widget.call(1, now(widget))
    assert [*callers, widget.state["caller"]] == [0, 2, 2, 2]


def test_untimed_a_computer_keeps_its_place_in_that_order(table):
    widget = table(PAIR, PAIR, computers=["sharp"])
    assert (widget.state["phase"], widget.state["seats"][0]["mayCall"]) == ("computer", False)
    widget = table(PAIR, NONE, PAIR, computers=["sharp"])
    assert widget.state["phase"] == "open"
    widget.call(0, now(widget))
    assert widget.state["caller"] == 2
    widget.go_on(now(widget))
    assert widget.state["seats"][2]["stones"] == 1


def test_timed_the_first_to_call_goes_first(table):
    widget = table(PAIR, PAIR, timed=True)
    moment = now(widget)
    widget.call(0, moment, 1.0)
    widget.call(1, moment, 1.1)
    assert widget.state["caller"] == 0


@pytest.mark.parametrize(("seconds", "caller", "stones"), [(1.9, 0, 0), (6.1, None, 1)])
def test_timed_a_call_is_held_against_the_computers_reaction(table, seconds, caller, stones):
    widget = table(PAIR, PAIR, computers=["sharp"], timed=True)
    widget.call(0, now(widget), seconds)
    assert (widget.state["caller"], widget.state["seats"][1]["stones"]) == (caller, stones)


def test_timed_the_dealer_turns_a_card_and_a_slow_caller_pays(table):
    widget = table(NONE, NONE, timed=True, draw=[2, 4])
    moment = now(widget)
    assert widget.state["due"] == 12
    widget.tick(moment)
    widget.tick(moment)  # from a second view of the same table
    assert widget.state["turned"] == 2
    widget.call(0, now(widget))
    assert widget.state["due"] == 15
    widget.tick(now(widget))
    assert (widget.state["phase"], widget.state["due"]) == ("paying", None)


def test_a_timed_game_waits_for_go():
    widget = island.table(0, computers=["sharp", "sharp"], timed=True)
    widget.tick(now(widget))
    widget.go_on(now(widget))
    assert (widget.state["phase"], widget.state["log"]) == ("paused", [])


def test_secret_hands_show_one_at_a_time_and_only_while_peeking(table):
    widget, hidden = table(PAIR, NONE, NONE, computers=["sharp"], master=False), [None] * 3
    widget.help()
    assert (hands(widget), widget.state["tip"][:4]) == ([hidden] * 3, "Peek")
    widget.peek(0)
    widget.peek(1)
    assert hands(widget) == [hidden, NONE, hidden]
    widget.peek(2)
    assert hands(widget) == [hidden] * 3
    widget.peek(0)
    play(widget, 0, [0, 1], 0)
    assert hands(widget) == [hidden] * 3


def test_a_person_alone_with_computers_always_sees_their_own_hand(table):
    assert hands(table(PAIR, NONE, computers=["sharp"], master=False)) == [PAIR, [None] * 3]


def test_a_person_chooses_who_gets_the_pirates_stone(table):
    widget = table(PAIR, NONE, NONE, chests=[(24, "pirate")], draw=[9, 9])
    play(widget, 0, [0, 1], 0)
    assert widget.state["phase"] == "pirate"
    widget.give(2)
    assert widget.state["news"].endswith("owes one to Team Octopus.")


def test_a_refused_deal_leaves_the_game_as_it_was(table):
    widget = table(PAIR, NONE)
    with pytest.raises(BadInput, match="from 2 to 5"):
        widget.deal([{"kind": "person", "name": "A"}], True, False, 8)
    assert hands(widget) == [PAIR, NONE]
    widget.deal(
        [{"kind": "person", "name": n} for n in ("007", "007", " ")] + [{"kind": "gentle"}], False, True, 5
    )
    assert [s["name"] for s in widget.state["seats"]] == ["007 1", "007 2", "Team Octopus", "Gentle Turtle"]


def test_a_pupils_player_that_breaks_a_rule_does_not_stop_the_game(table):
    widget = table(NONE, NONE, computers=[island.Player("Mine", strategy=lambda view: 24)])
    with pytest.raises(BadInput, match="Mine broke a rule"):
        widget.go_on(now(widget))
    widget.go_on(now(widget))
    assert widget.match.game.flips == 1


def test_the_computers_go_from_gentle_to_sharp():
    for timed in (False, True):
        stones = [0, 0, 0]
        for seed in range(15):
            widget = island.table(0, computers=["gentle", "steady", "sharp"], timed=timed, seed=seed)
            match = widget.match
            match.pause(False)
            while not match.game.winners:
                match.tick() if timed else match.go_on()
            stones = [a + b for a, b in zip(stones, match.game.loot.stones, strict=True)]
            widget.close()
        assert stones[0] < stones[1] < stones[2]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_tapping_everything_ends_the_game_and_breaks_nothing(seed):
    rng = Random(seed)
    widget = island.table(
        2, computers=["gentle"], master=seed % 2 == 0, timed=seed % 4 < 2, seed=seed, target=3
    )
    for _ in range(20_000):
        n, moment = rng.randrange(3), now(widget)
        gesture, arguments = rng.choice(
            [
                *[("call", {"seat": n, "moment": moment}), ("pick", {"place": n})] * 3,
                *[("try_chest", {"pile": rng.randrange(10)}), ("give_up", {}), ("help", {})],
                *[("go_on", {"moment": moment}), ("tick", {"moment": moment}), ("peek", {"seat": n})],
                *[("give", {"receiver": n}), ("pause", {"paused": n == 0})],
            ]
        )
        widget._receive({"gesture": gesture, "arguments": arguments})
        assert "Something went wrong" not in widget.problem
        if widget.state["phase"] == "over":
            break
    assert widget.state["phase"] == "over"


def test_photocopier_cards_are_only_black_and_white():
    cards = [chest_card(24, photocopy=True)]
    cards += [digit_card(d, photocopy=True) for d in range(13)] + [
        thing_card(t, photocopy=True) for t in THINGS
    ]
    parts = [part for card in cards for part in ElementTree.fromstring(card).iter()]
    colours = {part.get(paint, "none") for part in parts for paint in ("fill", "stroke")}
    assert colours <= {"none", "#000", "#fff", "#ffffff"}
