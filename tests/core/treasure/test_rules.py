"""A test for each rule about cards and hands, and for each of our rulings on them."""

from random import Random

import pytest

from dcode.core.treasure.decks import ASSUMED, KEY, USELESS
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.moves import Move
from dcode.errors import BadInput


@pytest.mark.parametrize("players", range(1, 6))
def test_the_deal(players):
    game = Game(ASSUMED, players, Rules(), Random(1))
    assert [len(pile) for pile in game.piles] == [5] * 10
    assert [len(hand) for hand in game.hands] == [3] * players
    assert len(game.draw_pile) == 33 - 3 * players
    assert (game.dealer, game.turned) == (0, None)


def test_chests_are_dealt_as_evenly_as_they_can_be():
    decks = ASSUMED.change(codes=[6] * 23, contents=["stone"] * 23)
    assert [len(pile) for pile in Game(decks, 2, Rules(), Random(1)).piles] == [3] * 3 + [2] * 7


def test_contents_are_shuffled_among_the_codes_for_each_game():
    games = (Game(ASSUMED, 2, Rules(), Random(seed)) for seed in range(200))
    chests = [chest for game in games for pile in game.piles for chest in pile]
    assert {thing for code, thing in chests if code == 49} == set(ASSUMED.contents)


@pytest.mark.parametrize("players", [0, 6, 2.5, "4"])
def test_too_few_or_too_many_players_are_refused(players):
    with pytest.raises(BadInput, match="from 1 to 5"):
        Game(ASSUMED, players, Rules(), Random(1))


def test_a_digit_deck_needs_three_each_and_the_keys_and_one_more():
    def decks(digits):
        return ASSUMED.change(digits=[2] * digits, codes=[4] * 50)

    assert len(Game(decks(13), 4, Rules(), Random(1)).draw_pile) == 4
    with pytest.raises(BadInput, match="15 cards, keys included, and 4 players need 16"):
        Game(decks(12), 4, Rules(), Random(1))


def test_hands_are_secret_in_beginner_and_open_in_master(rigged):
    assert rigged([1, 2, 3], [4, 5, 6]).view(1).hands == (None, (4, 5, 6))
    assert rigged([1, 2, 3], [4, 5, 6], master=True).view(1).hands == ((1, 2, 3), (4, 5, 6))


def test_a_pair_from_the_hand_opens_a_chest_before_any_card_is_turned(rigged):
    game = rigged([1, 1, 1], [3, 8, 5], draw=[9, 7])
    game.play(1, Move(24, (3, 8)))
    assert (game.hands[1], game.discards, game.dealer, game.flips) == ((5, 9, 7), [3, 8], 1, 0)
    assert game.loot.stones == [0, 1]
    assert game.codes[0] == 100


def test_seizing_the_turned_card_draws_back_up_to_three_and_no_further(rigged):
    game = rigged([1, 1, 1], [3, 2, 5], draw=[8, 9, 7])
    game.turn()
    assert (game.turned, game.discards) == (8, [8])
    game.play(1, Move(24, (3,), take=True))
    assert (game.hands[1], game.discards, game.turned) == ((2, 5, 9), [8, 3], None)


def test_only_the_latest_turned_card_can_be_taken(rigged):
    game = rigged([3, 2, 5], draw=[8, 9])
    game.turn()
    game.turn()
    assert game.view(0).moves == []


def test_a_pair_from_the_hand_covers_the_turned_card(rigged):
    game = rigged([3, 8, 5], draw=[9])
    game.turn()
    game.play(0, Move(24, (3, 8)))
    assert (game.turned, game.discards) == (None, [9, 3, 8])


def test_only_the_top_chest_can_be_opened(rigged):
    game = rigged([10, 10, 1], chests=[(24, "stone")] * 10)
    with pytest.raises(BadInput, match="No chest there shows 100"):
        game.play(0, Move(100, (10, 10)))


def test_an_empty_pile_stays_empty(rigged):
    game = rigged([10, 10, 1])
    game.play(0, Move(100, (10, 10), pile=4))
    game.turn()
    assert (game.codes[4], game.piles[4]) == (None, [])


def test_a_wrong_answer_with_the_turned_card_leaves_two_until_the_next_code(rigged):
    game = rigged([1, 1, 1], [7, 3, 8], draw=[4, 1, 2, 5, 6])
    game.turn()
    game.play(1, Move(24, (7,), take=True))
    assert (game.hands[1], game.dealer, game.codes[0], game.found) == ((3, 8), 0, 24, ())
    game.turn()
    assert game.hands[1] == (3, 8)
    game.play(1, Move(24, (3, 8)))
    assert game.hands[1] == (2, 5, 6)


def test_a_wrong_pair_from_the_hand_leaves_one(rigged):
    game = rigged([7, 3, 8])
    game.play(0, Move(24, (7, 3)))
    assert (game.hands[0], game.discards) == ((8,), [7, 3])


def test_taking_a_card_and_opening_nothing_costs_a_chosen_card(rigged):
    game = rigged([7, 2, 9], draw=[4], master=True)
    game.turn()
    game.play(0, game.view(0).block(2))
    assert (game.hands[0], game.discards, game.turned) == ((7, 9), [4, 2], None)


@pytest.mark.parametrize(("thing", "pair"), [("stone", (3, 7)), ("ghost", (3, 8))])
def test_an_empty_hand_draws_one_card(rigged, thing, pair):
    game = rigged(pair, chests=[(24, thing)], draw=[5, 6])
    game.play(0, Move(24, pair))
    assert game.hands[0] == (5,)


@pytest.mark.parametrize("thing", USELESS)
def test_a_useless_thing_still_breaks_the_code(rigged, thing):
    game = rigged([1, 1, 1], [3, 8, 1], chests=[(24, thing)])
    game.play(1, Move(24, (3, 8)))
    assert (game.loot.stones, game.dealer, len(game.hands[1])) == ([0, 0], 1, 3)


def test_a_ghost_stops_the_drawing_until_the_next_code(rigged):
    game = rigged([3, 8, 2], chests=[(24, "ghost"), (10, "eggs")], draw=[5, 6, 7, 9])
    game.play(0, Move(24, (3, 8)))
    game.turn()
    assert game.hands[0] == (2,)
    game.play(0, Move(10, (2,), take=True))
    assert game.hands[0] == (6, 7, 9)


@pytest.mark.parametrize(
    ("hand", "after"),
    [([KEY, 1, 2], (1, 2, 5)), ([KEY, 1], (1, 5)), ([KEY], (5,)), ([KEY, 1, 2, 3], (1, 2, 3))],
)
def test_a_key_opens_any_chest_and_draws_one_card_but_never_beyond_three(rigged, hand, after):
    game = rigged([1, 1, 1], hand, draw=[5, 6])
    game.play(1, Move(24, (KEY,)))
    assert (game.hands[1], game.discards, game.dealer, game.loot.stones) == (after, [KEY], 1, [0, 1])


def test_a_ghost_behind_a_key_cancels_the_draw(rigged):
    game = rigged([KEY, 1, 2], chests=[(24, "ghost")])
    game.play(0, Move(24, (KEY,)))
    assert game.hands[0] == (1, 2)


def test_a_drawn_key_is_kept_and_a_turned_key_goes_to_the_dealer_past_three(rigged):
    game = rigged([1, 1, 1], [3, 8, 2], draw=[KEY, 5, KEY])
    game.play(1, Move(24, (3, 8)))
    game.turn()
    assert (game.hands, game.turned) == ([(1, 1, 1), (2, KEY, 5, KEY)], None)


def test_the_discards_become_the_new_draw_pile(rigged):
    game = rigged([3, 8, 2], [1, 1, 1])
    game.draw_pile, game.discards = [9], [4, 5]
    game.play(0, Move(24, (3, 8)))
    assert game.hands[0][:2] == (2, 9)
    assert (sorted([game.hands[0][2], *game.draw_pile]), game.discards) == ([3, 4, 5, 8], [])
    assert game.hands[1] == (1, 1, 1)


def test_a_whole_pile_without_a_chest_swaps_every_hand_for_as_many_fresh_cards(rigged):
    game = rigged([1, 1, 1], [2])
    game.draw_pile, game.discards = [], [7] * 6
    game.turn()
    assert game.hands == [(7, 7, 7), (7,)]
    assert sorted(game.draw_pile + game.discards) == [1, 1, 1, 2, 7, 7]


def test_the_third_such_pile_running_ends_the_game():
    game = Game(ASSUMED.change(keys=0), 3, Rules(), Random(1))
    game.loot.stones[:] = [2, 1, 2]
    while not game.winners:
        game.turn()
    assert [event[0] for event in game.log].count("swapped") == 2
    assert (game.flips, game.winners) == (3 * 21, (0, 2))


def test_opening_a_chest_starts_that_count_again():
    game = Game(ASSUMED.change(keys=0), 3, Rules(), Random(1))
    for _ in range(2 * 21 + 1):
        game.turn()
    game.hands[0] = (KEY, 1, 1)
    game.play(0, game.view(0).moves[-1])
    since = len(game.log)
    while not game.winners:
        game.turn()
    shuffles = [event[0] for event in game.log[since:] if event[0] != "turned"]
    assert shuffles == ["shuffled", "swapped", "swapped", "won"]


def test_the_eighth_stone_wins_and_ends_the_game(rigged):
    game = rigged([3, 8, 4], chests=[(24, "stone"), (24, "stone")], draw=[6, 1], head_start=6)
    game.play(0, Move(24, (3, 8)))
    assert game.winners == ()
    game.play(0, Move(24, (4, 6)))
    assert game.winners == (0,)
    with pytest.raises(BadInput, match="over"):
        game.turn()


@pytest.mark.parametrize(("stones", "winners"), [([2, 3, 1], (0, 1)), ([1, 3, 1], (1,))])
def test_when_the_chests_run_out_most_stones_wins_and_a_tie_is_shared(stones, winners):
    game = Game(ASSUMED.change(codes=[24], contents=["stone"]), 3, Rules(), Random(1))
    game.hands[0], game.loot.stones[:] = (3, 8, 1), stones
    game.play(0, Move(24, (3, 8)))
    assert game.winners == winners


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (24, "24 is not a move"),
        ([Move(24, (3, 8))], "Return one item of view.moves"),
        (Move(24, (4, 6)), "cannot play 4 and 6: your hand is 3, 8 and a key"),
        (Move(24, (3, 3)), "cannot play 3 and 3"),
        (Move(24, (3,), take=True), "no turned card"),
        (Move(24, (3,)), "two digits"),
        (Move(24, (3, KEY)), "by itself"),
        (Move(None, (3,)), "take the turned card"),
        (Move(25, (3, 8)), "codes on show are 24, 100"),
        (Move(24, (3, 8), pile=1), "No chest there"),
        (Move(24, (3, 8), pile=10), "No chest there"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(rigged, move, message):
    game = rigged([3, 8, KEY])
    before = game.view(0)
    with pytest.raises(BadInput, match=message):
        game.play(0, move)
    assert (game.view(0), game.discards, game.log) == (before, [], [])
