import re
from random import Random
from xml.etree import ElementTree

import pytest

from dcode import odds
from dcode.core.treasure.decks import ASSUMED
from dcode.errors import BadInput
from dcode.files import progress
from dcode.island.draw.code_map import code_map_svg, times_table_svg
from tests.support.figures import act, buttons, press

SIX = ASSUMED.change(codes=[6] * 6, contents=["stone"] * 4 + ["ghost", "pirate"])
ONLY_STONES = ASSUMED.change(codes=[6, 6], contents=["stone"] * 2)
TOYS = {
    "coins": lambda: odds.coins([1, 24, 100, 144]),
    "twins": odds.times_table,
    "fold": lambda: odds.times_table(show="fold"),
    "grow": lambda: odds.times_table(show="grow"),
    "map": odds.code_map,
    "race": odds.code_race,
    "chests": lambda: odds.chests(chances=True, decks=SIX),
    "tree": lambda: odds.tree(decks=ONLY_STONES),
    "pairs": lambda: odds.pair_list(decks=SIX),
    "gaps": lambda: odds.gaps(target=2, decks=SIX),
}


def said(toy, *labels):
    press(toy, *labels)
    return f"{toy.state['title']} | {toy.state['caption']}".replace("\u00a0", " ")


def words_in(svg):
    return list(ElementTree.fromstring(svg).itertext())


@pytest.mark.slow
@pytest.mark.parametrize("name", TOYS)
def test_tapping_everything_always_draws_and_never_changes_the_still_picture(name):
    toy, rng = TOYS[name](), Random(0)
    for _ in range(25):
        act(toy, "tap", key=rng.choice(buttons(toy))["key"])
        assert ElementTree.fromstring(toy.main).tag.endswith("svg")
    before = toy.state, toy.main
    act(toy, "tap", key="no such thing")
    assert (toy.state, toy.main) == before
    assert toy.still() == TOYS[name]().still()
    assert words_in(toy.still()["image/svg+xml"])


def test_coins_name_each_slip_and_know_when_every_pair_is_found():
    coins = odds.coins([24, 13])
    assert said(coins, "Down to row 5").startswith("4 left over | 5 × 4 is only 20.")
    assert said(coins, "Down to row 2").startswith("2 rows of 12: too long")
    assert said(coins, "8") == "8 × 3 = 24. It opens! | Can you find a different pair?"
    assert "every pair" not in said(coins, "3")
    assert "every pair: 3 × 8 and 4 × 6" in said(coins, "4")
    assert "No two cards" not in said(coins, "13", *"123456789")
    assert "No two cards make 13" in said(coins, "10")


def test_the_table_shows_twins_and_folds_to_42():
    assert said(odds.times_table(), "6 times 6 is 36") == "36 is here 3 times | 4 × 9, 6 × 6 and 9 × 4."
    fold = odds.times_table(show="fold")
    assert said(fold, "2. Hide the turn-arounds").startswith("55 pairs of cards | 45 turn-arounds")
    assert said(fold, "3. Hide the repeats").startswith("42 codes | 13 repeats")
    assert len(words_in(fold.main)) == 1 + 20 + 42
    assert said(odds.times_table(show="grow"), "12").startswith("144 facts, 59 codes")
    assert said(odds.code_map(), "Primes").endswith("They are 2, 3, 5 and 7.")


def test_the_code_map_has_fewer_columns_on_a_phone_and_is_read_out_whole():
    code_map = odds.code_map()
    assert code_map.state["refits"] and 'width="502"' in code_map.main
    act(code_map, "fit", width=330)
    assert 'width="360"' in code_map.main and "24: 3 times 8 or 4 times 6." in code_map.main


def test_the_race_follows_the_exact_odds():
    race = odds.code_race(seed=1)
    assert said(race, *["Deal 1,000"] * 10).startswith("10,000 hands")
    for code, count in re.findall(r"(\d+): (\d+)", race.main):
        assert int(count) == pytest.approx(10_000 * float(odds.opens(int(code))), rel=0.15)
    press(race, "Start again")
    assert "7: 0, 24: 0, 49: 0" in race.main


def test_shut_chests_give_nothing_away_and_the_chance_follows_what_is_seen():
    chests = odds.chests(chances=True, seed=1)
    assert "stone" not in chests.main + str(buttons(chests))
    words = said(chests, "Chest 1", "Chest 2", "Chest 2", "Chest 3")
    stones = str(buttons(chests)).count(": a magic stone")
    assert f"in 3 chests. The chance of a stone next is {30 - stones}/47" in words
    assert said(chests, "Open all and sort").endswith("30 of the 50 chests hold a stone.")


def test_the_tree_multiplies_and_adds():
    tree = odds.tree()
    assert "30/50 × 29/49 = 870/2450, which is about 35.5%" in said(tree, "stone, then stone")
    assert "= 1470/2450, which is 60%" in said(tree, "no stone, then stone")
    assert "30/50 × 30/50 = 900/2500" in said(tree, "no stone, then stone", "Put the first chest back")


def test_the_pair_list_spots_a_repeat_and_the_end():
    pairs = odds.pair_list(decks=SIX)
    cards = [f"Card {letter}" for letter in "ABCDEF"]
    assert (
        said(pairs, *cards[:2], *cards[1::-1])
        == "1 pair so far | You have AB already. BA is the same two cards."
    )
    assert said(pairs, *(card for a in cards for b in cards for card in (a, b))).startswith("That is all 15")


def test_the_pair_list_comes_back_for_its_own_pupil():
    progress.choose("Sample Pupil 1")
    press(odds.pair_list(decks=SIX), "Card A", "Card B", "Card A", "Card C")
    again = odds.pair_list(decks=SIX)
    assert said(again).startswith("2 pairs so far")
    progress.choose("Sample Pupil 2")
    assert said(again) == said(odds.pair_list(decks=ONLY_STONES))


def test_the_gaps_settle_on_the_exact_mean():
    mean = re.search(r"takes ([\d.]+) chests", said(odds.gaps(seed=1), "Shuffle 10,000"))[1]
    assert float(mean) == pytest.approx(8 * 51 / 31, abs=0.1)


@pytest.mark.parametrize(
    "make",
    [
        lambda: odds.coins([]),
        lambda: odds.times_table(show="all"),
        lambda: odds.pair_list(decks=ASSUMED),
        lambda: odds.gaps(decks=SIX),
        lambda: odds.tree(decks=ASSUMED.change(codes=[6], contents=["stone"])),
    ],
)
def test_a_toy_that_cannot_work_is_refused(make):
    with pytest.raises(BadInput):
        make()


def test_the_code_map_holds_every_pair_and_photocopies():
    assert sum("×" in words for words in words_in(code_map_svg())) == 55
    assert words_in(code_map_svg(codes=[24, 7, 24])) == ["7", "1 × 7", "24", "3 × 8", "4 × 6"]
    assert len(words_in(times_table_svg())) - len(words_in(times_table_svg(blank=True))) == 100
    for drawn in (code_map_svg(marked=[24], photocopy=True), times_table_svg(photocopy=True)):
        assert set(re.findall(r"#\w+", drawn)) == {"#000", "#fff"}
