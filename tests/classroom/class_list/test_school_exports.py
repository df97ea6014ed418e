"""Class lists as schools' programs give them. A case has its `pupils`, or what the refusal `says`."""

import gc
import json
from pathlib import Path
from random import Random

import pytest

from dcode.classroom.class_list import Choices, read_list
from dcode.cli import main
from dcode.files import encodings
from dcode.files.text import Upload

LINES = Path(__file__).with_name("class_lists.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.fixture
def check(tmp_path, capsys):
    """Runs `dcode pack --check --json`, and gives the pupils, or None if it was refused, and the notes."""

    def check(data, *flags, name="a.csv"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        code = main(["pack", str(tmp_path / name), "--check", "--json", *flags])
        out, notes = capsys.readouterr()
        assert (code, bool(out)) in ((0, True), (2, False))
        pupils = [[pupil["name"], pupil["level"]] for pupil in map(json.loads, out.splitlines())]
        return pupils or None, notes

    return check


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_the_right_pupils_or_the_cause(check, workbook, case):
    if sheets := case.get("sheets"):
        about = {"titles": list(sheets), "hidden": case.get("hidden_rows", ())}
        files = [workbook(kind, *sheets.values(), **about) for kind in ("xlsx", "ods")]
    else:
        files = [case["text"].encode(case.get("encoding", "utf-8"))]
    for data in files:
        pupils, notes = check(data, name=case["file"])
        assert pupils == case.get("pupils") and case.get("says", "") in notes


@pytest.mark.slow
def test_no_row_goes_untold():
    """However the rows are mixed up, each is the headings, a pupil, or left out for a reason."""
    chance = Random(1)
    rows = [row for case in CASES for row in case.get("text", "").splitlines() if row[:1].isalnum()]
    for _ in range(300):
        text = "\n".join(["Name,Level", *(some := chance.choices(rows, k=4))])
        told = {entry.row for entry in read_list(Upload("a.csv", text.encode())).entries}
        headings = [row for n, row in enumerate(some, 2) if n not in told]
        assert not any(name in row for row in headings for name in ("Ann", "Ben", "Sample")), text


def test_the_command_says_what_it_read_and_check_makes_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text("Surname,Forename,Maths level\nAverage,,2\nSample,Ann,1\n#1,,\n")
    read = "a.csv: 1 pupil. Names from `Forename` and `Surname`; levels from `Maths level`."
    left_out = ["row 2 `Average` (not a pupil)", "row 4 `#1` (begins with #)"]
    assert main(["pack", "a.csv", "--check"]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines == [read, "1. Ann Sample  (level 1)", "Left out:", *left_out]
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]
    assert main(["pack", "a.csv", "--cards", "1"]) == 0
    assert capsys.readouterr().out.startswith(f"{read} Left out: {'; '.join(left_out)}.\nWrote pack.pdf")


def test_check_shows_each_language(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text("Name,Level,Language\nAnn,1,Spanish\nBen,,fr\nCy,,\n")
    assert main(["pack", str(path), "--check"]) == main(["pack", str(path), "--check", "--json"]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[1:4] == ["1. Ann  (level 1, Español)", "2. Ben  (Français)", "3. Cy"]
    assert [json.loads(line).get("language") for line in lines[4:]] == ["es", "fr", None]


@pytest.mark.parametrize(
    ("text", "flags", "pupils"),
    [
        ("Imię;Nazwisko\nAnna;Wzór", "--name-column imie --surname-column B", [["Anna Wzór", None]]),
        ("Ann\t2\nBen\t1", "--level-column 2", [["Ann", 2], ["Ben", 1]]),
        ("Ann\t2\nBen\t1", "--name-column a", [["Ann", None], ["Ben", None]]),
        ("Forename,Surname,Team\nAnn,Sample,Red", "--name-column Team", [["Red", None]]),
        (
            "Forename,Surname,Level\nAnn,Sample,9",
            "--surname-column none --level-column none",
            [["Ann", None]],
        ),
        ("Name\nTotal\nAnn\nBen", "--keep 2 --leave-out 4", [["Total", None], ["Ann", None]]),
        ("Name,ID\nAnn,1\n,2", "--leave-out 3", [["Ann", None]]),
    ],
)
def test_flags_overrule_the_guess(check, text, flags, pupils):
    assert check(text, *flags.split())[0] == pupils


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--name-column Who", "no column `Who`. It has `Name`, `Level`"),
        ("--name-column none", "needs a column of names"),
        ("--level-column C", "no column `C`"),
        ("--sheet Autumn", "not a workbook"),
        ("--encoding rot13", "no encoding called"),
        ("--encoding ascii", "not in the encoding ascii"),
        ("--keep 9", "no row `9`"),
    ],
)
def test_a_flag_that_cannot_be_followed(check, flags, says):
    pupils, notes = check("Name,Level\nZoë,1", *flags.split())
    assert pupils is None and says in notes


@pytest.mark.parametrize("flags", ["--check", "--json", "--sheet A"])
def test_flags_that_need_a_list(flags):
    assert main(["pack", *flags.split()]) == 2
    assert gc.isenabled()  # a pack turns it off for speed, and a script may go on after the refusal


def test_choosing_a_sheet(check, workbook):
    data = workbook("xlsx", *([["Name", "Level"], ["Ann", n]] for n in (1, 2)), titles=["Autumn", "Spring"])
    assert "--sheet" in check(data)[1]
    pupils, notes = check(data, "--sheet", "spring")
    assert pupils == [["Ann", 2]] and "Not read: `Autumn`" in notes
    assert "`Autumn` and `Spring`" in check(data, "--sheet", "Summer")[1]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1250", "Łukasz Przykład"),
        ("cp1250", "Jiří Vzor"),
        ("cp1250", "Gergő Minta"),
        ("cp1251", "Анна Пример"),
        ("cp1253", "Άννα Δείγμα"),
        ("cp1254", "Ayşe Örnek"),
        ("cp1255", "דנה דוגמה"),
        ("cp1256", "علي مثال"),
        ("cp1257", "Jānis Bērziņš"),
        ("cp932", "見本 太郎"),
        ("gb18030", "王样本"),
        ("cp949", "김예시"),
        ("mac-roman", "José Muñoz"),
        ("cp850", "Jürgen Muster"),
    ],
)
def test_an_encoding_in_doubt_is_asked_about_with_the_right_spelling_on_offer(check, encoding, name):
    data = f"Name;Level\r\n{name};1\r\n".encode(encoding)
    pupils, notes = check(data)
    assert pupils is None and f"--encoding {encoding:10} {encodings.OLD[encoding]}: {name}" in notes
    assert check(data, "--encoding", encoding)[0] == [[name, 1]]


def test_letters_that_were_lost_in_saving_are_pointed_out():
    reading = read_list(Upload("a.csv", "?ukasz\nZoÃ«\nAnn".encode()), Choices())
    assert [row.split()[1] for row in reading.notes()["Check"]] == ["1", "2"]
