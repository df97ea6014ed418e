"""What a pupil is handed is in their language. What is for the teacher is in English."""

import re

import pytest

from dcode import words
from dcode.classroom.class_list import Pupil
from dcode.classroom.lessons import course, overlay
from dcode.classroom.printing.pack import Order, deal, pack_pdf
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import PRINTABLES, worksheets_pdf
from dcode.cli import main
from dcode.core.puzzle.card import Card
from dcode.files.challenges import challenge
from tests.support.english import english_in

NAMES = {"en": "Dice puzzles", "es": "Retos con dados", "fr": "Énigmes de dés"}


def english_on(printed):
    return english_in([page.replace("Codes: The Lost Island", "") for page in printed])


@pytest.mark.parametrize("what", ["cards", "booklet", "dice", "treasure"])
def test_the_games_have_no_english_and_take_no_more_pages(what, language, pages):
    printable = PRINTABLES[what]
    only = [[challenge(90), Card.parse("A1 ? B1 = 30; use 6")]] if printable.of == "cards" else []
    printed = pages(printable.make(Paper("letter"), *only))
    assert not english_on(printed) and not english_in([words.say(printable.title)] * (not printable.answers))
    assert len(printed) == {"dice": 2, "treasure": 10}.get(what, 1)


def test_each_translated_worksheet_has_no_english_and_fits_its_page(language, pages):
    lessons = list(filter(overlay.is_translated, course.lessons()))
    printed = pages(worksheets_pdf(Paper("letter"), lessons))
    assert len(printed) == len(lessons) and not english_on(printed)


@pytest.mark.parametrize(("what", "number"), [("worksheets", 18), ("keys", 1), ("guides", 7)])
def test_keys_guides_and_older_worksheets_are_just_as_in_english(what, number):
    def made():
        return PRINTABLES[what].make(Paper(), [course.lesson(number)])

    with words.speaking("es"):
        in_spanish = made()
    assert in_spanish == made()


def test_each_pupil_has_their_own_language_and_the_key_is_in_english(tmp_path, pages, capsys):
    def pack(rows, *flags):
        (tmp_path / "class.csv").write_text(rows, encoding="utf-8")
        options = ["--cards", "2", "--seed", "4", "--table", "5", "-o", str(tmp_path / "pack.pdf")]
        assert main(["pack", str(tmp_path / "class.csv"), *options, *flags]) == 0
        return pages((tmp_path / "pack.pdf").read_bytes())

    english = pack("name\nAa\nBb\nCc\n")
    mixed = pack("name,language\nAa,es\nBb,\nCc,English\n", "--language", "fr")
    assert NAMES["es"] in mixed[0] and NAMES["fr"] in mixed[1] and not english_on(mixed[:2])
    assert mixed[2:] == english[2:]
    assert [re.findall(r"= \d+", page) for page in mixed] == [re.findall(r"= \d+", page) for page in english]
    assert capsys.readouterr().out.endswith("3 sheets, then the key. Seed 4.\n")


def test_a_pack_that_the_desk_makes_in_english_follows_the_list_and_the_default(language, pages):
    with words.speaking("en"):
        order = Order(cards=1, seed=1, same=True)
        sheets = list(deal([Pupil("Aa"), Pupil("Bb", None, "en")], order))
        first, second, *_ = pages(pack_pdf(sheets, order, Paper()))
    assert NAMES[language] in first and NAMES["en"] in second


def test_the_commands_own_messages_are_in_english(tmp_path, pages, capsys):
    (tmp_path / "cards.txt").write_text("A1 ? B1 = 30; use 6\nA1 ? B1 = 30; red >\n", encoding="utf-8")

    def messages(*flags):
        output = ["-o", str(tmp_path / "out.pdf"), *flags]
        assert main(["print", "dice", "--sides", "40", *output]) == 2
        assert main(["pack", "--table", "40", *output]) == 2
        assert main(["print", "cards", "--file", str(tmp_path / "cards.txt"), *output]) == 2
        return capsys.readouterr()

    assert messages() == messages("--language", "es")
    assert "Tarjetas para recortar" in pages((tmp_path / "out.pdf").read_bytes())[0]
