import re
import subprocess
from collections import Counter

import pytest

from dcode.classroom.lessons import course
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import (
    PRINTABLES,
    booklet_pdf,
    cards_pdf,
    dice_pdf,
    keys_pdf,
    treasure_pdf,
    worksheets_pdf,
)
from dcode.cli import classroom, main
from dcode.core.puzzle.card import Card
from dcode.files.challenges import challenge

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


@pytest.mark.slow
@pytest.mark.parametrize(("make", "length"), [(cards_pdf, 24), (booklet_pdf, 8)])
def test_all_96_cards_are_there_and_marked_as_ours(make, length, pages):
    printed = pages(make(Paper("letter")))
    assert len(printed) == length
    assert sorted(map(int, re.findall(r"own card (\d+)", " ".join(printed)))) == list(range(1, 97))


def test_the_booklet_shows_a_solution_only_if_it_is_the_only_one(pages):
    (solved,) = pages(booklet_pdf(Paper(), [Card.parse(EXAMPLE)]))
    assert re.findall(r"(\d) (red|blue|green)", solved)[:3] == [("6", "blue"), ("5", "green"), ("3", "red")]
    (several,) = pages(booklet_pdf(Paper(), [Card.parse("A1 ? B1 = 30")]))
    assert "4 solutions" in several and "blue" not in several


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_paper_dice_say_how_to_play_and_which_dice_the_96_need(size, pages):
    tiles, cubes = pages(dice_pdf(Paper(size)))
    assert "For two squares use red and blue, for three add green" in tiles and "Cubes" in cubes
    for card in map(challenge, range(1, 97)):
        assert set(card.colours) == set(["red", "blue", "green", "yellow"][: len(card.squares)])


def test_the_treasure_game_has_every_card(pages):
    rules, *cards = pages(treasure_pdf(Paper("letter")))
    words = Counter(" ".join(cards).split())
    assert (words["CODE"], words["Magic"], words["Key"], words["Ghost"]) == (50, 30, 3, 3)
    assert "10 × 10" in rules and "assumed" in rules and len(cards) == 9


@pytest.mark.slow
def test_answers_are_in_the_key_and_not_on_the_worksheet(pages):
    sheets, keys = ("".join(pages(make(Paper()))).replace(" ", "") for make in (worksheets_pdf, keys_pdf))
    answers = [task.answer.replace(" ", "") for lesson in course.lessons() for task in lesson.worksheet]
    assert [answer for answer in answers if answer not in keys] == []
    assert [answer for answer in answers if len(answer) > 20 and answer in sheets] == []


@pytest.mark.parametrize("number, labelled", [(1, False), (2, True)])
def test_the_youngest_pupils_worksheets_have_no_labels(pages, number, labelled):
    [sheet] = pages(worksheets_pdf(Paper(), [course.lessons()[number]]))
    assert ("A1" in sheet) == labelled


@pytest.mark.slow
@pytest.mark.parametrize("name", PRINTABLES)
def test_the_photocopier_gets_no_colour_and_little_ink(name, pages):
    some = {"cards": [[challenge(n) for n in (1, 30, 73, 96)]]}.get(PRINTABLES[name].of, [])
    pdf = PRINTABLES[name].make(Paper("letter", photocopy=True), *some)
    picture = subprocess.run(["pdftoppm", "-r", "20", "-"], input=pdf, capture_output=True, check=True).stdout
    before, *leaves = picture.split(b"P6\n170 220\n255\n")  # 8.5 by 11 inches
    assert before == b"" and len(leaves) == len(pages(pdf))
    for pixels in leaves:
        assert pixels[0::3] == pixels[1::3] == pixels[2::3]
        assert 200 < sum(pixels) / len(pixels) < 255


@pytest.mark.slow
def test_the_command(tmp_path, pages, capsys):
    assert tuple(PRINTABLES) == classroom.PRINTABLES
    pdf, cards = tmp_path / "out.pdf", tmp_path / "cards.txt"
    assert main(["print", "guides", "-o", str(pdf)]) == 0
    assert len(pages(pdf.read_bytes())) == 1 + len(course.lessons())
    cards.write_text(f"{EXAMPLE}\nnonsense\n")
    assert main(["print", "cards", "--file", str(cards), "-o", str(pdf)]) == 2
    assert "row 2" in capsys.readouterr().err and len(pages(pdf.read_bytes())) == 1
    assert main(["print", "dice", "--lesson", "1", "-o", str(pdf)]) == 2
    assert main(["print", "worksheets", "--lesson", "14", "-o", str(pdf)]) == 2
    assert "no worksheet" in capsys.readouterr().err
