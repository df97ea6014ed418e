import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest

from dcode.errors import BadInput
from dcode.files.cards import as_cards, as_csv, card_rows, read_cards, save_card
from dcode.files.challenges import challenge
from dcode.files.text import Upload
from dcode.puzzle.card import Card

SAMPLE = Path(__file__).parents[1] / "samples" / "cards-1.csv"
EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
TWENTY = "A1 ? B1 = 20; red > blue; A1 is red"


def listing(cards):
    return [(card.name, str(card)) for card in cards]


def named(name, text=TWENTY):
    return replace(Card.parse(text), name=name)


def test_the_first_format_still_opens_and_is_written_the_same():
    cards = read_cards(SAMPLE)
    assert listing(cards) == [("The rulebook's example", EXAMPLE), ("=Twenty", TWENTY)]
    assert as_csv(cards).decode("utf-8-sig").splitlines() == SAMPLE.read_text().splitlines()


def test_a_text_file_with_comments_and_challenge_numbers():
    text = f"# Monday, card, name\n\n{EXAMPLE}  # from the rulebook\n31\n{TWENTY};\n"
    cards = read_cards(Upload("monday.txt", text.encode("utf-16")))
    assert listing(cards) == [("", EXAMPLE), *listing([challenge(31)]), ("", TWENTY)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("columns", [["card"], ["Card", "Name"], ["NAME", "notes", "card"]])
def test_tables_of_cards(workbook, separator, columns):
    cards = [{"card": EXAMPLE.replace("; ", "\n"), "name": "007"}, {"card": TWENTY, "name": "No"}]
    rows = [["Our cards"], [], columns, *([card.get(c.lower(), "x") for c in columns] for card in cards)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    names = ("007", "No") if len(columns) > 1 else ("", "")
    for data in (text.getvalue().encode("utf-8-sig"), workbook("xlsx", rows), workbook("ods", rows)):
        assert listing(read_cards(Upload("a.csv", data))) == [*zip(names, (EXAMPLE, TWENTY), strict=True)]


def test_our_cards_cannot_be_renamed_to_pass_for_the_boxs():
    assert read_cards(Upload("a.csv", b"name,card\nBox card 61,61"))[0].name == challenge(61).name


def test_bad_rows_are_reported_and_the_rest_are_read():
    file = Upload("a.csv", f'name;card\nA;"{TWENTY}"\n\nB;A1 ? B1 = gren\nC;\nD;{TWENTY}\nE;1'.encode())
    assert [isinstance(row, Card) for row in card_rows(file)] == [True, False, False, False, True]
    cards = read_cards(file)
    assert [problem.partition(":")[0] for problem in cards.problems] == [f"a.csv, row {n}" for n in (4, 5, 6)]
    assert "did you mean green?" in repr(cards) and len(cards) == 2


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "no cards"), (b"card\n", "no cards"), (b"hello", "row 1")]
)
def test_a_file_with_no_good_card(data, message):
    with pytest.raises(BadInput, match=message):
        read_cards(Upload("a.txt", data))


def test_the_ways_to_name_a_set():
    assert as_cards(str(SAMPLE)) == as_cards([EXAMPLE, Card.parse(TWENTY)])
    assert as_cards(range(3, 4)) == as_cards(3) == as_cards("3") == [challenge(3)]
    assert listing(as_cards(TWENTY)) == [("", TWENTY)]
    for bad in ([], 2.5, "gone.csv", [97]):
        with pytest.raises(BadInput):
            as_cards(bad)


def test_saved_cards_come_back_and_no_cell_is_a_formula(tmp_path):
    path = tmp_path / "my cards.csv"
    names = ["=1+1", "'=x", "@a", 'Zoë\'s "best", yet', "# 1", "#2", "name", "小明", ""]
    cards = [*map(named, names), named("", "-3 < red; A1 ? B1 = 2")]
    assert all(save_card(card, path) for card in cards)
    assert not save_card(cards[0], path)
    assert listing(read_cards(path)) == listing(cards)
    assert not any(
        cell.startswith(tuple("=+-@"))
        for row in csv.reader(path.read_text("utf-8").splitlines())
        for cell in row
    )


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_saving_adds_to_a_file_in_its_own_style(tmp_path, encoding):
    path = tmp_path / "cards.csv"
    before = f'Année 4\r\ncard;notes;name\r\nnonsense;;\r\n"{EXAMPLE}";keep me;Old'.encode(encoding)
    path.write_bytes(before)
    save_card(named("Zoë"), path)
    assert path.read_bytes().startswith(before)
    assert listing(read_cards(path)) == [("Old", EXAMPLE), ("Zoë", TWENTY)]


def test_a_file_that_cannot_take_the_card_is_left_alone(tmp_path, workbook):
    path = tmp_path / "cards.csv"
    for before in (
        b"pupil,mark\nA,1\nB,2\n",
        "name,card\né,1\n".encode("cp1252"),
        workbook("xlsx", [["card"]]),
    ):
        path.write_bytes(before)
        with pytest.raises(BadInput, match="cards.csv"):
            save_card(named("小明"), path)
        assert path.read_bytes() == before
    with pytest.raises(BadInput, match="Cannot save"):
        save_card(named(""), tmp_path / "gone" / "cards.csv")
