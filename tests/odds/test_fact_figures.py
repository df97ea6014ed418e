"""The tasks on the times table."""

from itertools import combinations_with_replacement
from pathlib import Path
from xml.etree import ElementTree

from dcode import odds
from dcode.files import progress
from tests.support.figures import buttons, press


def said(figure, *labels):
    press(figure, *labels)
    return f"{figure.state['title']} | {figure.state['caption']}".replace("\u00a0", " ")


def square(a, b):
    return f"{a} times {b} is {a * b}"


def marked(figure):
    return [one["label"] for one in buttons(figure) if "box" in one and one["pressed"]]


def test_finding_hides_the_answers_and_asks_for_every_fact():
    table = odds.times_table(show="find")
    assert len(list(ElementTree.fromstring(table.main).itertext())) == 1 + 20
    assert not [one for one in buttons(table) if " is " in one["label"]]
    assert said(table, "5 times 5") == "Not 24 | 5 × 5 is 25. Try another square."
    assert said(table, "3 times 8", "I have them all").startswith("Not yet | You have 3 × 8.")
    assert said(table, "8 times 3", "I have them all").startswith("Not yet | Go down the rows")
    assert said(table, "4 times 6", "6 times 4", square(6, 4)).startswith("4 found")
    assert said(table, "I have them all").startswith("Yes! 4 facts make 24")
    assert said(table, "49", "I have them all").startswith("Not yet")
    assert said(table, "7 times 7", "I have them all").startswith("Yes! Only one fact makes 49")


def test_crossing_out_is_judged_only_at_check_and_either_copy_may_go():
    table = odds.times_table(show="cross-small")
    assert said(table, square(3, 3)).startswith("15 numbers left")
    assert said(table, "Check").startswith("Where is 9?")
    unturned = [square(a, b) for a in range(1, 5) for b in range(a + 1, 5)]
    assert said(table, square(3, 3), *unturned, "Check").startswith("Not yet | 4 is still here")
    assert said(table, square(2, 2)).startswith("9 numbers left")
    assert said(table, "Check") == "Yes! 9 different codes | You began with 16 facts, and crossed out 7."
    assert said(table, square(2, 2), square(4, 1), "Check").startswith("Yes!")
    assert said(table, "Start again").startswith("16 numbers left")


def test_the_folded_table_comes_down_to_42():
    table, seen = odds.times_table(show="cross-folded"), set()
    assert said(table).startswith("55 numbers left")
    for a, b in combinations_with_replacement(range(1, 11), 2):
        if a * b in seen:
            press(table, square(a, b))
        seen.add(a * b)
    assert said(table, "Check") == "Yes! 42 different codes | You began with 55 facts, and crossed out 13."


def test_marks_come_back_for_their_own_pupil_and_stay_out_of_the_still_picture():
    progress.choose("Sample Pupil 1")
    table = odds.times_table(show="cross-small")
    press(table, square(2, 1))
    again = odds.times_table(show="cross-small")
    assert marked(again) == [square(2, 1)] and again.still() == table.still()
    assert not marked(odds.times_table(show="cross-folded"))
    progress.choose("Sample Pupil 2")
    assert not marked(again)
    progress.choose("Sample Pupil 1")
    assert marked(again) == [square(2, 1)]


def test_the_sample_of_saved_marks_opens():
    sample = Path(__file__).parents[1] / "samples" / "progress-2-times-table.json"
    progress.home().mkdir(parents=True, exist_ok=True)
    (progress.home() / "sample-pupil-1-d03cb6c3b8.json").write_bytes(sample.read_bytes())
    progress.choose("Sample Pupil 1")
    small = odds.times_table(show="cross-small")
    assert marked(small) == [square(2, 1)] and said(small).startswith("Not yet")
    assert marked(odds.times_table(show="find")) == [square(3, 8)]
