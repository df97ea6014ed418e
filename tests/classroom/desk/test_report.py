import csv
import io
import shutil
from pathlib import Path

from dcode import lesson, teacher
from dcode.classroom.desk.exports import as_csv, as_text
from dcode.classroom.desk.report import gather
from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import written
from dcode.cli import main
from dcode.files import progress
from dcode.files.records import Work

CARD, OTHER = "A1 ? B1 = 30; A1 is red; red > blue", "A1 ? B1 = 20; A1 is red; red > blue"
SAMPLES = Path(__file__).parents[2] / "samples"
LESSON = course.lesson(12)
MARKED = [one for one in LESSON.exercises if not one.is_open]
EXERCISE = MARKED[0]


def test_what_pupils_do_reaches_the_teacher(home):
    slip = EXERCISE.slips[0]
    for name, answers in (("Team Comet", [slip.answer]), ("Team Moon", [slip.answer, EXERCISE.answer])):
        progress.choose(name)
        lesson.guess(LESSON.guesses[0].id).commit((*LESSON.guesses[0].choices, "7")[0])
        for answer in answers:
            lesson.exercise(EXERCISE.id).answer(written(answer))
    progress.save_exercise("chart-123-tally", answer="4")
    report = gather(home)
    assert [column.key for column in report.columns] == [one.id for one in MARKED]
    assert [row.statuses[EXERCISE.id] for row in report.rows] == ["started", "solved"]
    assert [(found.detail, found.pupils) for found in report.slips] == [
        (slip.feedback, ("Team Comet", "Team Moon"))
    ]
    assert [(found.what, found.pupils) for found in report.teach] == [(EXERCISE.skill, ("Team Comet",))]
    assert report.guesses[0].detail.startswith("2 said")


def test_who_is_stuck(hand_in):
    stuck = Work(number=7, tries=9, slips={"backwards": 3}, updated=10)
    hand_in("Sample 1", {CARD: stuck})
    hand_in("Sample 2", {CARD: stuck, OTHER: Work(solved=True, hints=1, updated=20)})
    hand_in("Sample 3", {CARD: Work(number=7, tries=9, slips={"sign": 2})})
    report = gather(hand_in("Sample 10", exercises={EXERCISE.id: Work(tries=3)}))
    assert {found.pupils for found in report.stuck} == {("Sample 1", "Sample 2"), ("Sample 10",)}
    assert [(row.name, *row.statuses.values()) for row in report.rows] == [
        ("Sample 1", "stuck"),
        ("Sample 2", "stuck", "solved with help"),
        ("Sample 3", "started"),
        ("Sample 10", "stuck"),
    ]
    assert (report.teach[0].what, report.teach[0].pupils) == (
        "The order of − and ÷",
        ("Sample 1", "Sample 2"),
    )
    assert "backwards" in report.slips[0].what


def test_old_slips_on_cards_are_forgiven(hand_in):
    cards = {CARD: Work(solved=True, slips={"backwards": 3})} | {f"A1 ? B1 = {n}": Work() for n in range(9)}
    assert gather(hand_in("Team Comet", cards)).teach
    assert not gather(hand_in("Team Comet", cards | {OTHER: Work()})).teach


def test_an_old_copy_is_dropped_but_a_namesake_is_kept(hand_in):
    hand_in("Team Comet", {CARD: Work(tries=2, updated=1)}, below="monday")
    hand_in("Team Comet", {CARD: Work(solved=True, tries=5, updated=2)}, below="tuesday")
    report = gather(hand_in("Team Comet", {OTHER: Work(tries=1, updated=1)}, below="window seat"))
    assert report.rows == [("Team Comet", {CARD: "solved"}), ("Team Comet (2)", {OTHER: "started"})]


def test_hidden_names_show_nowhere(hand_in):
    hand_in("Team Comet", {CARD: Work(tries=99, slips={"sign": 5})})
    folder = hand_in("Team Nebula")
    next(folder.glob("*nebula*")).write_text("{")
    report = gather(folder, hide_names=True)
    shown = repr(report) + as_text(report) + as_csv(report).decode()
    assert "Pupil 1" in shown and report.problems and "team " not in shown.lower().replace("teams", "")
    assert "nebula" not in shown.lower() and "nebula" in gather(folder).problems[0]


def test_the_table_opens_in_excel_and_names_stay_text(hand_in):
    for name in ("=1+1", "+x", "-x", "@x", "007", "1/4", "True", 'Équipe "A", B; C'):
        folder = hand_in(name, {CARD: Work(solved=True, number=7)})
    for separator in ",;":
        data = as_csv(gather(folder), semicolons=separator == ";")
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert data.startswith(b"\xef\xbb\xbf") and header[-1] == "dcode's own card 7"
        assert {row[0] for row in rows} == {
            *("'=1+1", "'+x", "'-x", "'@x", "\t007", "\t1/4", "\tTrue"),
            'Équipe "A", B; C',
        }
        assert {tuple(row[1:]) for row in rows} == {("1", "0", "", "", "solved")}


def table(report):
    return list(csv.DictReader(io.StringIO(as_csv(report).decode("utf-8-sig"), newline="")))


def test_open_answers_are_there_to_be_read_and_count_towards_nothing(hand_in, sample_lesson):
    text = "=1+1, <b>so</b>\n\x1b[2J it is"
    hand_in("Sample 1", exercises={"12-why": Work(answer=text, tries=40)})
    folder = hand_in("Sample 2", exercises={"12-why": Work(answer=" ", tries=40)})
    report = gather(folder)
    assert not (report.stuck or report.teach or report.slips or any(row.statuses for row in report.rows))
    assert [column.key for column in report.columns] == ["11-moved"]  # writing begins the lesson
    assert [row["Lesson 12: How do you know?"] for row in table(report)] == [f"'{text}", ""]
    assert as_text(report).endswith("How do you know?\n  Sample 1: =1+1, <b>so</b>  [2J it is")
    assert teacher.class_view(folder).state["writing"]["answers"] == [("Sample 1", text)]


def test_hidden_names_are_taken_out_of_open_answers(hand_in, sample_lesson):
    hand_in("Sample Comet")
    folder = hand_in("Team Red", exercises={"12-why": Work(answer="Comet told team red: red is 2.")})
    [question] = gather(folder, hide_names=True).open_answers
    assert list(question.answers.values()) == ["[name] told [name]: red is 2."]
    assert gather(folder).open_answers[0].answers == {"Team Red": "Comet told team red: red is 2."}


def test_work_on_moved_retired_and_reworded_questions_still_shows(hand_in, sample_lesson):
    works = {
        "11-moved": Work(tries=2, slips={"More likely": 1, "Yes": 1}),
        "12-one-stone": Work(solved=True),
        "12-first-chest": Work(answer="About 6"),
    }
    report = gather(hand_in("Sample 1", exercises=works))
    [row] = table(report)
    assert row["Lesson 12, exercise 1: Chance has no memory"] == "started"
    assert row["Lesson 12, earlier exercise 1: Finding a chance by counting"] == "solved"
    assert report.slips == [
        ("Lesson 12, exercise 1: answering Yes", "The chests do not remember.", ("Sample 1",))
    ]
    assert (row["Exercises solved"], report.guesses[0].detail) == ("1", "1 said Most")


def test_the_teacher_sees_how_many_ways_each_pupil_found(hand_in):
    seven = "A1 + B1 = 7"
    ways = [{"squares": {"A1": ["red", n], "B1": ["blue", 7 - n]}, "circles": []} for n in range(1, 7)]
    hand_in("Sample 1", {seven: Work(solved=True, how="trial", found=ways[:1])})
    hand_in("Sample 2", {"no card": Work(found=ways), CARD: Work(solved=True, how="first-check", hints=1)})
    folder = hand_in("Sample 3", {seven: Work(solved=True, how="trial", hints=3, found=ways)})
    report = gather(folder)
    called = "Lesson 01, screen 2: Make 7"
    columns = (called, f"How solved: {called}", f"Ways found: {called}", f"Card {CARD}")
    assert [[row[name] for name in columns] for row in table(report)] == [
        ["solved", "by trial", "1", ""],
        ["", "", "", "solved"],
        ["solved with help", "with hints", "6", ""],
    ]
    for shown in (as_text(report), str(teacher.class_view(folder).state)):
        assert f"{called}: 1 of 6 ways" in shown and f"{called}: 6 of 6 ways" in shown


def test_each_solved_card_says_how(hand_in):
    for n, how in enumerate(("first-check", "trial", "hints", "proof", "")):
        folder = hand_in(
            f"Sample {n}", {CARD: Work(solved=True, number=7, how=how, hints=int(how == "hints"))}
        )
    report, state = gather(folder), teacher.class_view(folder).state
    assert [list(row.values())[-2:] for row in table(report)] == [
        ["solved", "at the first Check"],
        ["solved", "by trial"],
        ["solved with help", "with hints"],
        ["solved", "by proof"],
        ["solved", ""],
    ]
    assert [signs for _, signs in state["rows"]] == list(state["signs"]) == list("1th★✓")
    assert "★   Sample 3" in as_text(report) and "★ solved by proof" in as_text(report)


def test_the_command(hand_in, tmp_path, capsys):
    assert main(["report"]) == 0 and "No pupil's work" in capsys.readouterr().out
    assert main(["report", str(tmp_path / "nowhere")]) == 2
    folder = hand_in("Team Comet", {CARD: Work(solved=True, number=7), "\x1b[2J": Work(tries=1)})
    (damaged := folder / "guest.json").write_text("{")
    assert main(["report", str(folder), "--csv", str(tmp_path / "class.csv")]) == 2
    out, err = capsys.readouterr()
    assert "✓   ·   Team Comet" in out and "\x1b" not in out and "guest.json is damaged" in err
    assert "Team Comet" in (tmp_path / "class.csv").read_text(encoding="utf-8") and damaged.read_text() == "{"


def test_a_report_replaces_an_earlier_one_but_never_the_class_list(tmp_path, capsys):
    table, names = tmp_path / "report.csv", tmp_path / "class.csv"
    assert main(["report", "--csv", str(table)]) == 0
    assert main(["report", "--csv", str(table), "--semicolons"]) == 0 and b";" in table.read_bytes()
    names.write_text("Name,Level\nTeam Comet,2\n")
    assert main(["report", "--csv", str(names)]) == 2 and "left alone" in capsys.readouterr().err
    assert names.read_text() == "Name,Level\nTeam Comet,2\n"


def test_two_spellings_of_a_name_are_one_row(tmp_path):
    folder = shutil.copytree(SAMPLES / "two-spellings-1", tmp_path / "handed in")
    [row] = gather(folder).rows
    assert set(row.statuses) == {"curly", "straight", "both"} and row.statuses["both"] == "solved"


def test_no_hand_in_is_passed_over_in_silence(tmp_path):
    good = (SAMPLES / "progress-1.json").read_bytes()
    for n, name in enumerate(["WORK.JSON", "work.json.txt", "my work", "maths.txt"]):
        (tmp_path / name).write_bytes(good.replace(b"Sample Pupil 1", b"Sample %d" % n))
    damaged = {"cut short.json": good[:90], "empty.json": b"", "odd.Json": good.replace(b"true", b"7")}
    for name, data in (damaged | {"settings.json": b"{}", "notes.txt": b"Hello"}).items():
        (tmp_path / name).write_bytes(data)
    report = gather(tmp_path)
    assert [row.name for row in report.rows] == [f"Sample {n}" for n in range(4)]
    assert report.problems == [f"{name} is damaged." for name in damaged]


def test_a_guest_who_has_only_looked_is_not_in_the_class(home):
    progress.save_screen("room", {"version": 1})
    assert gather(home).rows == []


def test_the_class_view_keeps_its_folder_and_its_hidden_names(hand_in):
    folder = hand_in("Team Comet", {CARD: Work(solved=True)})
    view = teacher.class_view()
    view.look_in(str(folder))
    view.hide(True)
    again = teacher.class_view()
    assert again.state == view.state and again.state["rows"] == [("Pupil 1", "✓")]
    assert not teacher.class_view(folder).state["hide"]
    shutil.rmtree(folder)
    gone = teacher.class_view()
    assert "There is no folder" in gone.problem and gone.state["hide"]
