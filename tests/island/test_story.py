"""The story of a finished game: its numbers, its turning point, its words, and saved games."""

from random import Random
from xml.etree import ElementTree

import pytest

from dcode import island, odds
from dcode.core.treasure.decks import ASSUMED, KEY
from dcode.core.treasure.game import Game, Rules
from dcode.core.treasure.moves import Move
from dcode.core.treasure.simulation import Setting, seat_players, step
from dcode.errors import BadInput
from dcode.island.draw.story_picture import PHONE, WIDE, story_chart
from dcode.island.model import snapshot, stones_alone
from dcode.island.model.game_story import story_of

WILD = ASSUMED.change(
    codes=[6, 8, 12] * 5, contents=["stone"] * 6 + ["pirate"] * 4 + ["rum"] + ["pearl", "shell"] * 2
)


def scripted(*finds, players=2, target=3, spare=("stone",) * 20):
    """The chart of a game in which each (seat, thing) is found in turn. A pirate's stone goes to the last."""
    game = Game(ASSUMED, players, Rules(target=target), Random(0))
    game.lay_out([[(6, thing) for thing in (*spare, *(thing for _, thing in finds[::-1]))]] + [[]] * 9)
    for seat, _ in finds:
        game.hands[seat] = (KEY,)
        game.play(seat, Move(6, (KEY,)))
        if game.pirate is not None:
            game.give(players - 1)
    assert game.winners
    return story_chart(story_of(game, "ABC"[:players]), "")


def finished(players=0, **options):
    table = island.table(players, **{"computers": ["steady", "gentle"], "seed": 4} | options)
    while not table.match.game.winners:
        table.go_on(table.match.moment)
    return table


@pytest.mark.parametrize("players", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(("decks", "target"), [(ASSUMED, 8), (WILD, 1), (WILD, 3), (WILD, 50)])
def test_the_story_is_what_happened(players, decks, target):
    setting = Setting(seat_players(players), decks, Rules(target=target))
    for seed in range(6):
        game = Game(decks, players, setting.rules, Random(seed))
        seen = {0: (0,) * players}
        while not game.winners:
            step(game, setting)
            seen[len(game.found)] = tuple(game.loot.stones)
        story = story_of(game, "ABCDE"[:players])
        assert {moment.chest: moment.score for moment in story.moments} == seen
        for (chest, score, left, _), chances in zip(story.moments, story.chances, strict=True):
            assert left == decks.contents.count("stone") - game.found[:chest].count("stone")
            if seed == 0 and left + sum(score):
                same = decks.change(
                    codes=[6] * (left + sum(score) + 1), contents=["stone"] * (left + sum(score)) + ["eggs"]
                )
                exact = odds.win_chances(score, target=target, surprises=False, decks=same)
                assert chances == list(map(float, exact))
        on_top = [[n for n in range(players) if s[n] == max(s)] == list(game.winners) for s in seen.values()]
        turn = story.turn.chest if story.turn else 0
        assert all(on_top[turn:]) and (turn == 0 or not on_top[turn - 1])
        for width in (WIDE, PHONE):
            words = " ".join(ElementTree.fromstring(story_chart(story, "", width).svg).itertext())
            assert all(part in words for part in ("stones alone", "Chance of winning", "Chests opened"))


def test_each_way_to_turn_has_its_words():
    a, b = (0, "stone"), (1, "stone")
    assert scripted(b, a, a, (1, "eggs"), a).alt.startswith(
        "The game turned at chest 3. A found a magic stone. After that, A was always ahead. Chances by"
    )
    assert "A pirate made B give a stone to A. After that" in scripted(b, (1, "pirate"), a, a).alt
    assert "chest 2. B owed a stone, and paid it to A." in scripted((1, "pirate"), b, a, a).alt
    assert (
        "chest 2. A made a stone from a pearl and a shell." in scripted((0, "pearl"), (1, "shell"), a, a).alt
    )
    late = scripted(b, b, a, a, a).alt
    assert (
        "very last chest" in late and "That won it for A! What a comeback, from a chance of only 12 " in late
    )
    third = scripted(a, a, b, b, (1, "pirate"), a, players=3)
    assert "chest 5. A pirate made B give a stone to C. After that, A was always ahead." in third.alt


def test_ties():
    a, b, eggs = (0, "stone"), (1, "stone"), (0, "eggs")
    tie = scripted(a, b, eggs, spare=())
    assert "chest 2. B found a magic stone. After that, A and B stayed level at the top." in tie.alt
    assert tie.columns() == {
        "chest": [0, 1, 2, 3] * 2,
        "player": list("AAAABBBB"),
        "stones": [0, 1, 1, 1, 0, 0, 1, 1],
        "chance": [0.5, 0.75, 0.5, 0.5, 0.5, 0.25, 0.5, 0.5],
    }
    assert "That made it a tie for A and B!" in scripted(a, b, players=3, spare=()).alt
    assert scripted(eggs, spare=()).alt.startswith("Nobody ever got ahead")


def test_a_game_that_stalls_before_any_chest():
    story = finished(2, computers=[]).story()
    assert "nobody could open a chest" in story.alt and story.columns()["chance"] == [0.5, 0.5]


def test_no_move_works_it_out_and_a_new_game_puts_it_away(tmp_path):
    table = finished(["<b>&"])
    assert table.state["story"] is None
    table.tell_story()
    assert table.state["story"]["words"] == table.story().alt
    assert "&lt;b&gt;&amp;" in table.story().save(tmp_path / "story.svg").read_text(encoding="utf-8")
    table.deal([{"kind": "sharp", "name": ""}] * 2, master=True, timed=False, target=3)
    table.tell_story()
    assert table.state["story"] is None
    with pytest.raises(BadInput, match="once it is over"):
        table.story()


def test_a_long_game_keeps_its_whole_story_when_it_is_saved(monkeypatch):
    monkeypatch.setattr(snapshot, "MOST_EVENTS", 10)
    table = finished()
    again = finished()
    assert len(again.match.game.log) < len(table.match.game.log)
    assert again.story() == table.story() and again.state["news"] == table.state["news"]


def test_a_game_saved_without_its_start_tells_the_rest(monkeypatch):
    monkeypatch.setattr(snapshot, "MOST_EVENTS", 10)
    monkeypatch.setattr(snapshot, "TOLD_FROM", ())
    whole, rest = (finished().story() for _ in range(2))
    rows = [list(zip(*story.columns().values(), strict=True)) for story in (whole, rest)]
    first = rows[1][0][0]
    assert first > 0 and rows[1] == [row for row in rows[0] if row[0] >= first]
    assert f"starts at chest {first}." in rest.alt


def test_a_game_too_big_to_count_starts_where_it_can(monkeypatch):
    monkeypatch.setattr(stones_alone, "MOST_STEPS", 300)
    story = finished().story()
    assert story.columns()["chest"][0] > 0 and "so long that the chart starts at" in story.alt
