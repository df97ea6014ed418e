import csv
import io

import dcode
from dcode.classroom.desk.exports import as_csv, as_text
from dcode.classroom.desk.report import gather
from dcode.classroom.desk.set_work import given_lesson, who_has_begun
from dcode.classroom.lessons.outline import Item, LessonScreen, outline_of
from dcode.files.records import Progress, Work

SOLVED, TRIED = Work(solved=True, tries=1), Work(tries=1)
FIRST, SECOND, FIFTH = "01 First dice", "02 Step by step", "05 Is it really unique?"


def card_on(lesson, screen):
    return next(item.key for item in outline_of(lesson)[screen - 1].items if item.kind in ("card", "proof"))


def signs(report, lesson, row=0):
    among = (column for column in report.columns if column.group == lesson)
    return {c.short: sign for c in among if (sign := report.sign(report.rows[row], c).strip())}


def test_a_card_is_named_by_its_screen_beside_the_exercises(hand_in):
    hand_in("Sample 2")
    cards = {card_on("01", 10): SOLVED, card_on("01", 3): Work(tries=60)}
    report = gather(hand_in("Sample 1", cards, {"01-use-and-no": SOLVED, "01-last": Work(answer="So")}))
    assert report.groups == [FIRST]
    assert [column.short for column in report.columns] == [str(screen) for screen in range(2, 12)]
    assert signs(report, FIRST) == {"3": "!", "7": "✓", "10": "✓"}
    assert report.stuck[0].what == "Lesson 01, screen 3: Add or take away?"
    assert "Sample 1 (2 of 10)" in as_text(report) and "Not begun: Sample 2" in as_text(report)


def test_another_card_keeps_its_name_as_work_arrives(hand_in):
    [before] = gather(hand_in("Sample 1", {"A1 + B1 = 9": TRIED})).columns
    cards = {"A1 + B1 = 10": TRIED, str(dcode.challenge(7)): Work(number=7)}
    seven, other, after = gather(hand_in("Sample 2", cards)).columns
    assert (after, seven.short) == (before, "7") and other.short != after.short


def test_a_card_in_two_lessons_begins_neither(hand_in):
    shared = card_on("05", 2)
    assert shared == card_on("02", 6)
    assert gather(hand_in("Sample 1", {shared: SOLVED})).groups == ["Cards"]
    folder = hand_in("Sample 1", {shared: SOLVED}, {"02-chain": SOLVED})
    assert gather(folder).groups == [SECOND]
    assert gather(folder, lesson=(FIFTH, outline_of("05"))).not_begun(FIFTH) == ["Sample 1"]
    report = gather(hand_in("Sample 2", exercises={"05-sure": TRIED}))
    assert (report.not_begun(FIFTH), signs(report, FIFTH)) == (["Sample 1"], {})


def test_one_of_the_96_played_in_the_room_begins_no_lesson():
    texts = [str(dcode.challenge(7)), "A1 + B1 = 9"]
    lesson = given_lesson("Friday", [LessonScreen(1, "", [], [Item("card", text, "", {}) for text in texts])])
    pupils = [Progress(f"Sample {n}", {text: SOLVED}) for n, text in enumerate(texts)]
    assert who_has_begun([lesson], pupils, given=False) == {"Friday": {"Sample 1"}}


def test_solving_a_card_is_not_proving_it(hand_in):
    for n, more in enumerate(({"how": "trial"}, {"how": "trial", "proof": [1]}, {"how": "proof"})):
        folder = hand_in(f"Sample {n}", {card_on("05", 7): Work(solved=True, **more)}, {"05-last": TRIED})
    report = gather(folder)
    assert [signs(report, FIFTH, row).get("7") for row in range(3)] == [None, "·", "★"]
    assert [report.done(row, FIFTH) for row in report.rows] == ["1 of 8", "1 of 8", "2 of 8"]


def test_a_given_lesson_shows_only_its_own_work(hand_in):
    seven, typed = str(dcode.challenge(7)), "A1 + B1 = 9"
    screens = [
        LessonScreen(1, "Warm up", [], [Item("card", seven, "", {})]),
        LessonScreen(2, "", [], [Item("room", "room", "", {"cards": [typed, seven]})]),
        LessonScreen(3, "Think", [], [Item("exercise", "12-trouble", "", {})]),
    ]
    hand_in("Sample 1", {seven: Work(solved=True, number=7), card_on("01", 2): Work(tries=99)})
    report = gather(hand_in("Sample 2", exercises={"12-both": Work(tries=3)}), lesson=("=Friday", screens))
    assert [column.title.split(":")[0] for column in report.columns] == [
        *("=Friday, screen 1", "=Friday, screen 2", "=Friday, exercise 1")
    ]
    assert [report.done(row, "=Friday") for row in report.rows] == ["1 of 3", ""]
    assert not (report.stuck or report.teach) and '"=Friday' not in as_csv(report).decode()


def test_the_table_keeps_its_released_places(hand_in):
    cards = {"A1 + B1 = 9": TRIED, card_on("01", 3): SOLVED, str(dcode.challenge(7)): Work(number=7)}
    header, row = csv.reader(io.StringIO(as_csv(gather(hand_in("Sample 1", cards))).decode("utf-8-sig")))
    assert [title.split(":")[0] for title in header[5:]] == [
        *("dcode's own card 7", "Lesson 01, screen 3", "Card A1 + B1 = 9"),
        *(f"Lesson 01, exercise {n}" for n in (1, 2, 3)),
        "Done",
    ]
    assert row[1:3] + row[-1:] == ["1", "0", "1 of 10"]
