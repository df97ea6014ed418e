"""Cards whose dice have other sides, on paper and at the teacher's desk."""

import pytest

import dcode
from dcode import BadInput, teacher
from dcode.classroom.building.offers import new_cards
from dcode.classroom.desk.report import gather
from dcode.classroom.leading.tiles import RIGHT, _card
from dcode.classroom.lessons import own_lessons
from dcode.classroom.printing.pack import Order, deal
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import dice_pdf, keys_pdf, worksheets_pdf
from dcode.cli import main
from dcode.files.records import Work
from tests.support.own_notebooks import code, save, words

TWELVE = "A1 ? B1 = 132; sides 12; red > blue; A1 is red"


@pytest.mark.parametrize("table", range(2, 13))
def test_a_pack_practises_any_table_on_the_dice(table):
    [sheet] = deal([], Order(cards=3, sides=12, table=table, seed=1))
    for card in sheet.cards:
        [answer] = dcode.solve(card).solutions()
        assert card.sides == 12 and table in answer.numbers.values() and answer.circles[0] in "*/"


def test_the_sheet_says_what_to_write_and_how_to_make_it_again(tmp_path, pages):
    pdf = tmp_path / "pack.pdf"
    assert main(["pack", "--sides", "10", "--table", "7", "--cards", "1", "--seed", "3", "-o", str(pdf)]) == 0
    sheet = pages(pdf.read_bytes())[0]
    assert "a number from 1 to 10" in sheet and "7 times table · 10 sides · seed 3" in sheet


def test_the_desk_makes_packs_and_tiles_for_small_dice(pages):
    files = {}
    maker, shelf = teacher.packs(), teacher.printables()
    maker.send = shelf.send = lambda message, buffers: files.update({message["file"]: buffers[0]})
    maker.start(cards=1, sides=3, table=None)
    while maker.state["done"] is not None:
        maker.more()
    shelf.download("dice", sides=3)
    sheet = pages(files["pack.pdf"])[0]
    assert "a number from 1 to 3" in sheet and "red two" in sheet and "1 TO 3" in pages(files["dice.pdf"])[0]


@pytest.mark.parametrize(
    ("wishes", "why"),
    [
        ({"sides": 13}, "2 to 12"),
        ({"table": 13}, "1 to 12"),
        ({"table": 7, "skill": "add-subtract"}, "× or ÷"),
    ],
)
def test_an_impossible_order_is_refused_at_once(wishes, why):
    with pytest.raises(BadInput, match=why):
        Order(**wishes)


@pytest.mark.parametrize(("sides", "sets"), [(2, 3), (8, 3), (9, 2), (12, 2)])
def test_tiles_have_every_number_and_fit_one_page(sides, sets, pages):
    [page] = pages(dice_pdf(Paper("letter"), sides))
    for colour in ("red", "blue", "green", "yellow"):
        assert [f" {page}".count(f" {n} {colour}") for n in range(1, sides + 2)] == [sets] * sides + [0]


def test_printing_such_cards_points_to_their_tiles(tmp_path, capsys):
    (cards := tmp_path / "cards.txt").write_text(TWELVE)
    output = ["-o", str(tmp_path / "out.pdf")]
    assert main(["print", "cards", "--file", str(cards), *output]) == 0
    assert "dcode print dice --sides 12" in capsys.readouterr().out
    assert main(["print", "dice", "--sides", "12", *output]) == 0
    assert main(["print", "dice", "--sides", "13", *output]) == 2
    assert main(["print", "cards", "--sides", "12", *output]) == 2


@pytest.mark.slow
def test_a_worksheet_says_to_write_the_numbers_in(tmp_path, pages):
    path = save(tmp_path / "big.ipynb", words("# Big dice"), code(f"import dcode\ndcode.play({TWELVE!r})"))
    own = [own_lessons.chosen(str(path))]
    assert "Write in numbers from 1 to 12." in pages(worksheets_pdf(Paper(), own))[0]
    assert "12 red" in pages(keys_pdf(Paper(), own))[0]


def test_the_builder_offers_new_cards_with_other_sides():
    assert {dcode.Card.parse(offer["card"]).sides for offer in new_cards(1, "mixed", 10)} == {10}


def test_the_wall_shows_a_pupils_big_dice():
    dice = {"squares": {"A1": ["red", 12], "B1": ["blue", 11]}, "circles": ["*"]}
    tile = _card(TWELVE, Work(solved=True, board=dice))
    assert tile.tone == RIGHT and "On A1: red 12." in tile.picture


def test_slips_with_big_dice_are_not_put_down_to_facts_up_to_6(hand_in):
    hand_in("Team Comet", {TWELVE: Work(slips={"arithmetic": 3})})
    folder = hand_in("Team Orbit", {"A1 ? B1 = 30": Work(slips={"arithmetic": 3}), TWELVE: Work(tries=1)})
    assert {found.what: found.pupils for found in gather(folder).teach} == {
        "Number facts beyond 6": ("Team Comet",),
        "Number facts with 1 to 6": ("Team Orbit",),
    }
