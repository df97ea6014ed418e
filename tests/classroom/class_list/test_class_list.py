from pathlib import Path

import pytest

from dcode.classroom.class_list import Choices, Pupil, read_class, read_list
from dcode.errors import BadInput
from dcode.files.text import Upload


def read(text, encoding="utf-8"):
    return read_class(Upload("class.csv", text.encode(encoding)))


def test_a_surname_is_not_taken_for_a_heading():
    names = ["Sample, One", "Child, Sample", "Sample, Three"]
    # A spreadsheet quotes a cell that holds a comma. With no quotes, these would be two unnamed columns.
    assert [pupil.name for pupil in read("".join(f'"{name}"\n' for name in names))] == names
    with pytest.raises(BadInput, match="needs a row of headings"):
        read("\n".join(names))


@pytest.mark.parametrize(
    "text",
    [
        "Full name,level\n,1\n,3\n",
        "first name;last name;level\n;;1\n;;2\n",
        "name,id\n,1001\n,1002\n",
        "Full name,Year,Notes\n,4,\n,4,\n",
    ],
)
def test_in_a_list_whose_names_were_taken_out_nothing_else_is_a_pupil(text):
    with pytest.raises(BadInput, match="no name"):
        read(text)


def test_the_first_format_still_opens():
    sample = Path(__file__).parents[2] / "samples" / "class-list-1.csv"
    assert read_class(sample) == [Pupil("Sample Pupil 1", 2), Pupil("Sample Pupil 2")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,level\nSample Élève,2\n", "utf-8-sig"),
        ("Class 4;\r\n\r\nNAME;Level\r\nSample Élève;2,0\r\n", "cp1252"),
        ("Surname\tFirst Name\tLevel\nÉlève\tSample\tLevel 2\n", "utf-16"),
        ("Name,Surname,Level\nSample,Élève,L2\n", "utf-8"),
        ("Name,Surname,Level\nSample Élève,Élève,2\n", "utf-8"),
    ],
)
def test_however_it_was_saved(text, encoding):
    assert read(text, encoding) == [Pupil("Sample Élève", 2)]


@pytest.mark.parametrize("header", ["", "name\n"])
def test_names_stay_as_typed_and_may_repeat(header):
    names = ["007", "No", "Nan", "=1+1", "Team Comet", "Team Comet"]
    assert [pupil.name for pupil in read(header + "\n".join(names))] == names


def test_a_list_copied_from_a_chat():
    assert read("```csv\nname,level\nTeam Comet,２\n```\n") == [Pupil("Team Comet", 2)]


@pytest.mark.parametrize(
    "text", ["Comet\t2\nNova\t1", "Comet, 2\nNova, 1", "1\tComet\n2\tNova", "name level\nComet 2", "A, B, C"]
)
def test_pasted_columns_with_no_headings_are_never_taken_for_names(text):
    with pytest.raises(BadInput, match="headings above|line of its own"):
        read_class(Upload("Your list", text.encode()))


@pytest.mark.parametrize("text", ["Sample Pupil 1\nSample Pupil 2", "Nova, Sample\nComet, Sample", "x" * 100])
def test_a_plain_name_may_have_a_number_or_a_comma(text):
    assert [pupil.name for pupil in read_class(Upload("Your list", text.encode()))] == text.split("\n")


@pytest.mark.parametrize("heading", ["language", "Idioma", "LENGUA", "Langue", "Preferred language"])
def test_a_language_that_we_lack_gets_a_note_and_the_default(heading):
    rows = ["Ann,es", "Ben,Français", "Cy,", "Di,Polish", "Eve,spanish", "Flo,en-GB"]
    reading = read_list(Upload("a.csv", "\n".join([f"name,{heading}", *rows]).encode()))
    assert [pupil.language for pupil in reading.pupils()] == ["es", "fr", "", "", "es", "en"]
    assert reading.summary().endswith(f"; languages from `{heading}`.")
    assert reading.notes() == {
        "Check": ["row 5 `Di` (there are no lessons in `Polish`, so the default language is used)"]
    }


@pytest.mark.parametrize(
    ("text", "columns", "language"),
    [
        ("Nombre;Lengua\nAnn;7,5", {}, ""),
        ("Name,Home language\nAnn,French", {}, ""),
        ("Name,Home language\nAnn,French", {"language": "B"}, "fr"),
        ("Name,Language\nAnn,French", {"language": "none"}, ""),
        ("Name,Team,Language\nAnn,Red,French", {"name": "Team"}, "fr"),
        ("Name,ID,Language\nAnn,1,\nAnn,1,French", {}, "fr"),
    ],
)
def test_which_column_holds_the_languages(text, columns, language):
    reading = read_list(Upload("a.csv", text.encode()), Choices(columns))
    assert [pupil.language for pupil in reading.pupils()] == [language] and "Check" not in reading.notes()


def test_every_bad_row_is_named():
    with pytest.raises(BadInput, match=r"(?s)row 2: the level is `5`.*row 4: there is a level but no name"):
        read("name,level\nSample 1,5\nSample 2,1\n,2\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no names"), ("name\n", "no names"), ("level\n1", "no column"), ("x" * 101, "at most")],
)
def test_refusals(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)
