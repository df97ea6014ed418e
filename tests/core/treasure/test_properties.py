"""What must hold in every game, with odd decks and with players who make any legal move at all."""

import copy
import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random
from zlib import crc32

import pytest

from dcode import island
from dcode.core.treasure.decks import ASSUMED, KEY, THINGS, Decks
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.moves import Move, first_move
from dcode.core.treasure.players import Player
from dcode.core.treasure.simulation import Setting, step
from dcode.language.events import tell


def odd_decks(rng, players):
    digits = [rng.randint(1, 12) for _ in range(3 * players + rng.choice([1, 1, 2, 5, 20]))]
    codes = [a * b for a, b in (rng.sample(digits, 2) for _ in range(rng.randint(1, 30)))]
    contents = ["stone", *rng.choices(THINGS, k=len(codes) - 1)]
    return Decks(digits=digits, keys=rng.choice([0, 0, 1, 6]), codes=codes, contents=contents)


def legal_moves(view):
    """Right or wrong, listed the slow way."""
    digits, codes = [card for card in view.hand if card != KEY], [code for code in view.codes if code]
    moves = [Move(code, pair) for pair in combinations(digits, 2) for code in codes]
    moves += [Move(code, (KEY,)) for code in codes if KEY in view.hand]
    if view.turned:
        moves += [Move(code, (card,), True) for card in digits for code in codes]
        moves += [view.block(card) for card in view.hand]
    return moves


def wild_game(seed):
    """Yields the decks and the game after every step."""
    rng = Random(seed)
    players = rng.randint(1, 5)
    decks = ASSUMED if seed % 4 == 0 else odd_decks(rng, players)
    game = Game(decks, players, Rules(master=seed % 3 == 0, target=rng.randint(1, 9)), rng)
    idle, careful = rng.choice([0, 0.3, 0.9, 1]), rng.choice([0, 0.5, 1])
    while not game.winners:
        view = game.view(rng.randrange(players))
        moves = view.moves if rng.random() < careful else legal_moves(view)
        if game.pirate is not None:
            game.give(rng.choice(game.view(game.pirate).rivals))
        elif moves and rng.random() >= idle:
            game.play(view.seat, rng.choice(moves))
        else:
            game.turn()
        yield decks, game


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(start, start + 100) for start in (0, 100, 200)])
def test_no_card_is_made_or_lost_and_every_game_ends(seeds):
    for seed in seeds:
        for steps, (decks, game) in enumerate(wild_game(seed)):
            assert steps < 4 * len(decks.cards) * (len(decks.codes) + 1)
            held = [card for hand in game.hands for card in hand]
            assert sorted(held + game.draw_pile + game.discards) == sorted(decks.cards)
            closed = [chest for pile in game.piles for chest in pile]
            assert Counter([*game.found, *(thing for _, thing in closed)]) == Counter(decks.contents)
            assert game.winners or all(game.hands)
        events, found, loot = Counter(event[0] for event in game.log), Counter(game.found), game.loot
        opened = [event[3] for event in game.log if event[0] == "opened"]
        assert sorted(opened + [code for code, _ in closed]) == list(decks.codes)
        lost = events["gave"] + events["paid"] if len(game.hands) == 1 else 0
        assert sum(loot.stones) + lost == found["stone"] + events["paired"]
        assert sum(loot.pearls) + events["paired"] == found["pearl"]
        assert sum(loot.shells) + events["paired"] == found["shell"]
        assert sum(loot.rum) + events["warded"] == found["rum"]
        assert (
            events["warded"] + events["gave"] + events["paid"] + sum(map(len, loot.debts)) == found["pirate"]
        )
        assert all(tell(event, "ABCDE")[-1] in ".!" for event in game.log)


@pytest.mark.slow
def test_the_moves_on_offer_are_exactly_the_legal_ones_that_are_right():
    def right(move, turned):
        return move.key or move.code == move.cards[0] * (turned if move.take else move.cards[-1])

    for seed in range(40):
        for _, game in wild_game(seed):
            view = game.view(0)
            assert set(view.moves) == {move for move in legal_moves(view) if right(move, view.turned)}
            assert first_move(view.hand, view.turned, view.codes, game.shown) == island.eager(view)


def test_a_view_does_not_change_when_the_hidden_cards_do():
    for seed in range(30):
        for _, game in wild_game(seed):
            other = copy.copy(game)
            other.draw_pile = [KEY] * len(game.draw_pile)
            other.lay_out([[(code, "ghost") for code, _ in pile] for pile in game.piles])
            if not game.rules.master:
                other.hands = [game.hands[0], *((11,) * len(hand) for hand in game.hands[1:])]
            assert other.view(0) == game.view(0)
            hash(game.view(0))  # only what cannot be changed is hashable


def test_a_seed_replays_a_game():
    logs = [list(wild_game(seed))[-1][1].log for seed in (4, 4, 8)]
    assert logs[0] == logs[1] != logs[2]


def test_a_seed_gives_the_same_games_in_another_process_and_in_later_releases():
    code = "from dcode import island; r = island.simulate(games=50, seed=7); print(r.wins, r.chests.value)"
    for hash_seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
        assert printed.strip() == "[11.0, 14.0, 14.0, 11.0] 29.84"


def events(*players, master=False):
    """All that happens in 20 games from one seed."""
    setting, rng, log = Setting(players, ASSUMED, Rules(master=master)), Random(7), []
    for _ in range(20):
        game = Game(ASSUMED, len(players), setting.rules, rng)
        while not game.winners:
            step(game, setting)
        log += game.log
    return log


def test_a_seed_gives_every_event_that_it_gave_in_the_first_release():
    mixed = Player(strategy=island.blocker), Player(seconds=3, accuracy=0.8), Player(attention=0.5)
    logs = events(*[Player()] * 4), events(*mixed, master=True)
    assert [crc32(repr(log).encode()) for log in logs] == [2107663378, 2654358996]


def test_eager_plays_the_same_with_a_view_as_without():
    assert events(*[Player(strategy=lambda view: island.eager(view))] * 3) == events(*[Player()] * 3)


def test_a_card_worked_out_by_dividing_is_the_same_card():
    def divider(view):
        move = island.eager(view)
        return move and move._replace(cards=tuple(card / 1 for card in move.cards))

    assert events(Player(strategy=divider), Player()) == events(Player(), Player())
