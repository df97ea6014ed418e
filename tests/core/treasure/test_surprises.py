"""Pirates, rum, pearls and shells: each rule, and each of our rulings."""

import pytest

from dcode.core.treasure.moves import Move
from dcode.errors import BadInput
from dcode.language.events import tell


@pytest.fixture
def game(rigged):
    return rigged(players=4)


def finds(game, seat, thing, *, to=None):
    game.lay_out([[*game.piles[0], (24, thing)], *game.piles[1:]])
    game.hands[seat] = (3, 8, 1)
    game.play(seat, Move(24, (3, 8)))
    if to is not None:
        game.give(to)
    return game.loot.stones


def test_a_pirate_gives_a_stone_to_the_player_chosen(game):
    finds(game, 0, "stone")
    assert finds(game, 0, "pirate", to=2) == [0, 0, 1, 0]


def test_play_waits_until_another_player_is_named(game):
    finds(game, 0, "pirate")
    with pytest.raises(BadInput, match="pirate is waiting"):
        game.turn()
    for receiver in (0, 4, -1, None, "Seat 2"):
        with pytest.raises(BadInput, match=r"view.rivals: \[1, 2, 3\]"):
            game.give(receiver)
    game.give(1)
    with pytest.raises(BadInput, match="No pirate"):
        game.give(1)


def test_with_one_rival_there_is_no_choice_and_a_lone_players_stone_is_lost(rigged):
    assert finds(rigged(players=2, head_start=1), 0, "pirate") == [0, 1]
    lone = rigged(players=1, head_start=1)
    assert [finds(lone, 0, thing)[0] for thing in ("pirate", "pirate", "stone", "stone")] == [0, 0, 0, 1]


def test_debts_are_paid_oldest_first(game):
    finds(game, 0, "pirate", to=3)
    finds(game, 0, "pirate", to=1)
    assert finds(game, 0, "stone") == [0, 0, 0, 1]
    assert finds(game, 0, "stone") == [0, 1, 0, 1]
    assert finds(game, 0, "stone") == [1, 1, 0, 1]


def test_a_made_stone_pays_a_debt(game):
    finds(game, 0, "pirate", to=3)
    finds(game, 0, "pearl")
    assert finds(game, 1, "shell") == [0, 0, 0, 1]


def test_a_made_stone_can_be_given(game):
    finds(game, 0, "pearl")
    finds(game, 0, "shell")
    assert finds(game, 0, "pirate", to=1) == [0, 1, 0, 0]


def test_a_gift_pays_no_debt(game):
    finds(game, 0, "pirate", to=3)
    finds(game, 1, "stone")
    assert finds(game, 1, "pirate", to=0) == [1, 0, 0, 0]
    assert game.loot.debts[0] == [3]


def test_a_debt_is_paid_before_checking_for_a_win(game):
    finds(game, 0, "pirate", to=3)
    game.loot.stones[0] = 7
    assert (finds(game, 0, "stone"), game.winners) == ([7, 0, 0, 1], ())


@pytest.mark.parametrize("order", [("stone", "pirate"), ("pirate", "stone")])
def test_a_gift_can_win_the_game(game, order):
    game.loot.stones[2] = 7
    for thing in order:
        finds(game, 0, thing, to=2 if thing == "pirate" else None)
    assert game.winners == (2,)


def test_a_pirate_in_the_last_chest_is_paid_before_the_count(game):
    game.loot.stones[:] = [2, 2, 0, 0]
    game.lay_out([[] for _ in game.piles])
    finds(game, 0, "pirate", to=1)
    assert game.winners == (1,)


def test_rum_wards_off_one_pirate_once(game):
    finds(game, 0, "stone")
    finds(game, 0, "rum")
    assert (finds(game, 0, "pirate"), game.pirate) == ([1, 0, 0, 0], None)
    assert finds(game, 0, "pirate", to=1) == [0, 1, 0, 0]


def test_rum_is_spent_even_with_no_stone_to_lose(game):
    finds(game, 0, "rum")
    finds(game, 0, "pirate")
    assert (game.loot.rum[0], game.loot.debts[0]) == (0, [])


def test_rum_cancels_no_earlier_debt(game):
    finds(game, 0, "pirate", to=1)
    finds(game, 0, "rum")
    assert (finds(game, 0, "stone"), game.loot.rum[0]) == ([0, 1, 0, 0], 1)


def test_a_shell_goes_to_whoever_has_a_pearl(game):
    finds(game, 2, "pearl")
    assert finds(game, 0, "shell") == [0, 0, 1, 0]
    assert not any(game.loot.pearls + game.loot.shells)


def test_a_shell_is_held_until_a_pearl_claims_it(game):
    assert (finds(game, 0, "shell"), game.loot.shells) == ([0, 0, 0, 0], [1, 0, 0, 0])
    assert finds(game, 3, "pearl") == [0, 0, 0, 1]
    assert tell(game.log[-1], "ABCD") == "D has a pearl, so takes the shell from A. They make a stone!"


def test_a_pearl_claims_only_one_shell(game):
    for thing in ("pearl", "shell", "shell"):
        finds(game, 0, thing)
    assert (game.loot.stones[0], game.loot.shells[0]) == (1, 1)


@pytest.mark.parametrize(("holders", "chosen"), [((1, 2), 2), ((1, 3), 3), ((1, 0), 0)])
@pytest.mark.parametrize(("held", "found"), [("pearl", "shell"), ("shell", "pearl")])
def test_among_several_the_finders_own_comes_first_then_clockwise(game, holders, chosen, held, found):
    for seat in holders:
        finds(game, seat, held)
    stones = finds(game, 2, found)
    assert getattr(game.loot, f"{held}s") == [0, 1, 0, 0]
    assert stones.index(1) == (chosen if held == "pearl" else 2)
