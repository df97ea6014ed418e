"""The decks, and the file that they are kept in."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from dcode import island
from dcode.core.treasure.decks import ASSUMED, USELESS, Decks
from dcode.errors import BadInput
from dcode.files import deck_file, saving
from dcode.files.deck_file import read_decks
from dcode.files.text import Upload

SAMPLE = Path(__file__).parents[2] / "samples" / "decks-1.csv"
TEXT = SAMPLE.read_text(encoding="utf-8")


def read(text, encoding="utf-8"):
    return read_decks(Upload("box.csv", text.encode(encoding)))


def test_our_mix():
    assert (len(ASSUMED.cards), ASSUMED.keys, set(Counter(ASSUMED.digits).values())) == (33, 3, {3})
    assert (len(ASSUMED.codes), len(set(ASSUMED.codes))) == (50, 42)
    assert [code for code, n in Counter(ASSUMED.codes).items() if n == 2] == [6, 8, 12, 18, 20, 24, 30, 40]
    twos = dict.fromkeys([*USELESS, "rum", "pearl", "shell"], 2)
    assert Counter(ASSUMED.contents) == {"stone": 30, "ghost": 3, "pirate": 3, **twos}


def test_the_bundled_file_and_the_first_format_hold_our_mix():
    assert read_decks() == read_decks(SAMPLE) == ASSUMED


def test_every_mix_says_what_it_rests_on():
    assert "our assumed mix" in read_decks().note
    assert "changed copy of our assumed mix" in ASSUMED.swap("ghost", "stone").change(keys=1).note
    assert "your own" in read(TEXT.replace("key,3", "key,2")).change(keys=1).note


def test_a_teachers_own_file_replaces_ours(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data").mkdir()
    for keys in (1, 2):
        Path("data/decks.csv").write_text(TEXT.replace("key,3", f"key,{keys}"), encoding="utf-8")
        assert island.decks().keys == keys
    assert "your own" in island.simulate(games=1).note


def test_the_site_looks_for_the_decks_once_a_second_however_many_games_ask(monkeypatch):
    looks, clock = [], [-10.0]
    monkeypatch.setattr(saving, "IN_BROWSER", True)
    monkeypatch.setattr(deck_file, "monotonic", lambda: clock[0])
    monkeypatch.setattr(deck_file, "data_file", lambda name: looks.append(name) or SAMPLE)
    island.repeat(lambda rng: island.play(seed=rng), games=5)
    assert len(looks) == 1
    clock[0] += 1
    assert island.decks() == read_decks(SAMPLE) and len(looks) == 2


def test_changes_make_a_copy():
    changed = ASSUMED.change(digits={7: 5, 12: 1}, keys=0).swap("ghost", "stone", count=2)
    assert (changed.digits.count(7), changed.digits.count(6), changed.digits[-1], changed.keys) == (
        5,
        3,
        12,
        0,
    )
    assert (changed.contents.count("stone"), changed.contents.count("ghost")) == (32, 1)
    assert ASSUMED.swap("stone", "stone") == ASSUMED


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"contents": {"stone": 31}}, "50 codes but 51 contents"),
        ({"contents": {"stoen": 1}}, "Did you mean stone"),
        ({"contents": ["eggs"] * 50}, "nobody could win"),
        ({"contents": "stone"}, "must be a list"),
        ({"codes": [], "contents": []}, "no chests"),
        ({"codes": {1: 0, 11: 1}}, "multiply to make 11"),
        ({"digits": {7: 1}}, "multiply to make 49"),
        ({"digits": {13: 1}}, "from 1 to 12, not 13"),
        ({"digits": {7: -1}}, "count of 7"),
        ({"digits": [1, 2, 3]}, "too small"),
        ({"digits": range(10**12)}, "too many digits"),
        ({"keys": 1.5}, "keys must be a whole number"),
    ],
)
def test_decks_that_cannot_be_played_are_refused_with_the_reason(change, message):
    with pytest.raises(BadInput, match=message):
        ASSUMED.change(**change)


def test_one_cannot_swap_more_chests_than_there_are():
    with pytest.raises(BadInput, match="from 0 to 3, not 4"):
        ASSUMED.swap("ghost", "stone", count=4)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.replace(",", ";").replace("\n", "\r\n"), "utf-8-sig"),
        (TEXT.replace(",", "\t"), "utf-16"),
        ("Año 4: our box\n\n" + TEXT.upper().replace("\n", "\n,,\n"), "cp1252"),
        (TEXT.replace("format,version,1\n", "").replace(",3\n", ",3.0\n"), "utf-8"),
        (TEXT.replace("stone", "Magic Stones").replace("pirate", "pirates").replace("key", "Keys"), "utf-8"),
        (TEXT.replace("codes,24,2", "code,24,1\ncode,24,1"), "utf-8"),
        (TEXT.replace("key,3", "key,3\ndigits,total,33\nTotal digits,,33") + "TOTAL:,,133\n", "utf-8"),
    ],
    ids=["semicolons", "utf-16", "title", "decimals", "card names", "rows add up", "totals"],
)
def test_files_as_people_save_them(text, encoding):
    assert read(text, encoding) == ASSUMED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("digits,2,3", "digits,2,three", "box.csv, row 4: The count must be a whole number"),
        ("digits,2,3", "digits,2,", "row 4: The count"),
        ("digits,2,3", "digits,2,1.000", "row 4: The count"),
        ("digits,2,3", "digits,0,3", "row 4: A digit"),
        ("digits,2,3", "dice,2,3", "row 4: The deck must be digits, codes or contents"),
        ("digits,2,3", "digits,2,3,4", "row 4: there are more cells"),
        ("ghost", "goast", "Did you mean ghost"),
        ("stone,30", "stone,29", "box.csv: There are 50 codes but 49 contents"),
        ("version,1", "version,2", "newer dcode"),
        ("count", "colour", "no `count`"),
        pytest.param(TEXT, "deck,card,count", "box.csv has headings, but no cards", id="only headings"),
    ],
)
def test_a_fault_in_the_file_is_placed_and_explained(old, new, message):
    with pytest.raises(BadInput, match=message):
        read(TEXT.replace(old, new))


@pytest.mark.slow
def test_a_damaged_file_gives_decks_or_a_message():
    rng, outcomes = Random(1), Counter()
    for _ in range(300):
        letters = list(TEXT)
        for _ in range(rng.randint(1, 3)):
            letters[rng.randrange(len(letters))] = rng.choice('0123456789,;"\n -.²٣é')
        try:
            outcomes[type(read("".join(letters)))] += 1
        except BadInput:
            outcomes[BadInput] += 1
    assert set(outcomes) == {Decks, BadInput}
