"""Pupils may differ in language. Their teacher sees all their work together, in English."""

import json
import re

import pytest

from dcode import lesson, teacher, words
from dcode.classroom.desk import exports
from dcode.classroom.desk.report import gather
from dcode.classroom.leading import pooling, tiles
from dcode.classroom.lessons.asking import GuessBox
from dcode.classroom.lessons.exercises import Guess
from dcode.classroom.lessons.outline import Item
from dcode.cli import main
from dcode.files import progress

TYPED = {"en": ("0.25", "24"), "es": ("0,25", "veinticuatro maneras"), "fr": ("0,25", "vingt-quatre")}
TYPED_GUESS = Guess("06-first", "How many?")


def work_in(code, name):
    progress.choose(name)
    progress.prefer(language=code)
    choice, guess = lesson.exercise("01-more-or-less"), lesson.guess("01-ways-to-seven")
    choice.answer(choice.state["choices"][0])
    guess.commit(guess.state["choices"][1])
    lesson.exercise("07-share").answer(TYPED[code][0])
    lesson.exercise("06-four-colours").answer(TYPED[code][1])
    GuessBox(TYPED_GUESS).commit(TYPED[code][1])
    return progress.current()


def test_the_same_work_in_three_languages_is_one_pile_one_bar_and_one_slip(capsys):
    pupils = [work_in(code, f"Sample Pupil {code}") for code in TYPED]
    piles = {
        "01-more-or-less": "Answered: red > blue",
        "07-share": "Answered: 0.25",
        "06-four-colours": "Right",
    }
    for key, heading in piles.items():
        assert {tiles.tile(Item("exercise", key, "", {}), one).group for one in pupils} == {heading}
    for code, label in (("en", "A few numbers"), ("fr", "Quelques nombres")):  # the desk's, and a pupil's
        with words.speaking(code):
            assert [label, 3] in pooling.pool(Item("guess", "01-ways-to-seven", "", {}), pupils)["bars"]
    assert {pooling.plainly(TYPED_GUESS, one.exercises["06-first"].answer)[0] for one in pupils} == {"24"}

    assert main(["report", str(progress.home())]) == 0
    report = capsys.readouterr().out
    assert "3 said A few numbers" in report and "answering red > blue" in report
    rows = exports.as_csv(gather(None)).decode("utf-8-sig").splitlines()[1:]
    assert len(rows) == 3 and len({row.partition(",")[2].rpartition(",")[0] for row in rows}) == 1


def everything_on_the_desk():
    desk = teacher.desk()
    for tab, *_ in desk.state["tabs"]:
        desk._receive({"gesture": "turn_to", "arguments": {"tab": tab}})
    desk._children["guides"]._receive({"gesture": "choose", "arguments": {"number": "01"}})
    desk._receive({"gesture": "no such thing"})
    parts = [desk, *desk._children.values(), teacher.class_view()]
    states = re.sub(r'"language": "\w*"', "", json.dumps([part.state for part in parts]))  # menus' defaults
    shown = states, [[part._words, part._label, part.problem] for part in parts]
    desk._receive({"gesture": "turn_to", "arguments": {"tab": "lead"}})
    desk.close()
    return shown


@pytest.mark.parametrize("by_default", [False, True])
def test_the_desk_is_the_same_whatever_language_is_in_use(monkeypatch, by_default):
    monkeypatch.setattr(progress.time, "time", lambda: 1_800_000_000)
    work_in("es", "Sample Pupil 1")
    if by_default:
        progress.choose("")
        monkeypatch.setenv("DCODE_LANGUAGE", "es")
    in_spanish = everything_on_the_desk()  # first, so that no cache has been filled in English
    monkeypatch.delenv("DCODE_LANGUAGE", raising=False)
    progress.choose("")
    assert in_spanish == everything_on_the_desk()


def test_handouts_are_in_the_language_that_is_chosen_on_the_shelf(pages, monkeypatch):
    shelf, packs, files = teacher.guides(), teacher.packs(), []
    for widget in (shelf, packs):
        monkeypatch.setattr(widget, "_offer", lambda _, data: files.append(" ".join(pages(data))))
        assert [code for code, _ in widget.state["languages"]] == ["en", "es", "fr"]
    shelf._receive(
        {"gesture": "download", "arguments": {"what": "worksheets", "number": "01", "language": "es"}}
    )
    packs._receive({"gesture": "start", "arguments": {"cards": 1, "seed": "1", "language": "fr"}})
    while packs.state["done"] is not None:
        packs._receive({"gesture": "more"})
    assert "Dos dados" in files[0] and "rouge" in files[1]
