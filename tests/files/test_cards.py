import csv
import io
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.files.cards import (
    as_cards,
    as_csv,
    card_rows,
    delete_card,
    read_cards,
    rename_card,
    save_card,
    saved_cards,
)
from dcode.files.challenges import challenge
from dcode.files.text import Upload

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


@pytest.mark.parametrize("change", [save_card, lambda _, path: rename_card(named("Old"), "N" * 60, path)])
def test_a_full_disk_leaves_no_half_row(tmp_path, change):
    resource = pytest.importorskip("resource")
    path, card = tmp_path / "cards.csv", named("Thirty", "A1 ? B1 = 30")
    save_card(named("Old"), path)
    before, usual = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + len('"Thirty","A1 ? B1 = 3'), usual[1]))
    try:
        with pytest.raises(BadInput, match="Cannot save to cards.csv.*Nothing in it was changed"):
            change(card, path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert path.read_bytes() == before
    assert sorted(file.name for file in tmp_path.iterdir()) == [".saving", "cards.csv"]


@pytest.mark.slow
def test_notebooks_that_save_at_once_lose_no_card(tmp_path):
    code = (
        "import sys, dataclasses, pathlib, dcode; from dcode.files.cards import save_card\n"
        "print(flush=True); sys.stdin.read()\n"
        "for n in range(25):\n"
        "    card = dataclasses.replace(dcode.Card.parse('A1 ? B1 = 6'), name=f'{sys.argv[1]} {n}')\n"
        "    save_card(card, pathlib.Path(sys.argv[2]))"
    )
    path, pipes = tmp_path / "cards.csv", {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        commands = ([sys.executable, "-c", code, name, path] for name in "ABC")
        notebooks = [stack.enter_context(subprocess.Popen(command, **pipes)) for command in commands]
        for notebook in notebooks:
            notebook.stdout.readline()
        for notebook in notebooks:
            notebook.stdin.close()
    assert len({card.name for card in read_cards(path)}) == 75


@pytest.mark.parametrize("ending", ["\r\n", "\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_renaming_and_deleting_touch_one_row(tmp_path, encoding, ending):
    path, tall = tmp_path / "cards.csv", EXAMPLE.replace("; ", "\n")
    top = ["Année 4", "", "card;notes;name", "# mine", '"nonsense;;', f'"{tall}";two ;Tall']
    row, bottom = f'"{TWENTY}";"keep; me";Old', [f'"{TWENTY}";;Twin', "61"]

    def file(*rows):
        return ending.join(rows).encode(encoding)

    path.write_bytes(file(*top, row, *bottom))
    rename_card(named("Old"), "=Zoë", path)
    assert path.read_bytes() == file(*top, f'"{TWENTY}";"keep; me";"\'=Zoë"', *bottom)
    delete_card(named("=Zoë"), path)
    assert path.read_bytes() == file(*top, *bottom)
    delete_card(named("Tall", EXAMPLE), path)
    assert path.read_bytes() == file(*top[:-1], *bottom)
    with pytest.raises(BadInput, match="no longer in cards.csv"):
        delete_card(named("Old"), path)


def test_the_last_card_can_go_and_another_come(tmp_path):
    path = tmp_path / "cards.csv"
    save_card(named("Old"), path)
    delete_card(named("Old"), path)
    assert saved_cards(path) == []
    save_card(named("New"), path)
    assert listing(read_cards(path)) == [("New", TWENTY)]


@pytest.mark.parametrize("header", ["Card,Puzzle", "card,card text", "Cards,puzzle"])
def test_a_column_that_numbers_the_cards_is_not_our_cards(header):
    cards = read_cards(Upload("a.csv", f"{header}\n1,A1 ? B1 = 20\n2,A1 ? B1 = 30\n3,\n".encode()))
    assert [(str(card), card.number) for card in cards] == [("A1 ? B1 = 20", None), ("A1 ? B1 = 30", None)]
    assert cards.problems == ["a.csv, row 4: there is a name or a number, but no card."]


def test_a_number_with_another_card_beside_it_is_reported():
    ours = read_cards(Upload("a.txt", b"2"))[0]
    text = f'Card,Clues\n1,A1 ? B1 = 29\n2,"{ours}"\n3,easy = yes\n'
    cards = read_cards(Upload("a.csv", text.encode()))
    assert [card.number for card in cards] == [2, 3]
    assert "row 2: `1` means dcode's own card 1" in cards.problems[0] and "`Clues`" in cards.problems[0]


@pytest.mark.parametrize("text", ["Card,Question\n1,A1 ? B1", "Card,Clues\nA1 ? B1 = 20,red > blue"])
def test_no_part_of_a_teachers_card_is_dropped_in_silence(text):
    with pytest.raises(BadInput, match="row 2"):
        read_cards(Upload("a.csv", text.encode()))


def test_saving_beside_a_column_of_numbers_fills_only_the_cards_column(tmp_path):
    (path := tmp_path / "a.csv").write_text("Card,Name,Puzzle\n1,One,A1 ? B1 = 20\n")
    save_card(Card.parse("A1 ? B1 = 30"), path)
    assert path.read_text().splitlines()[-1] == '"","","A1 ? B1 = 30"'
