import csv
import io
import sys
from pathlib import Path

import pytest

from dcode.errors import BadInput
from dcode.files.bundled import bundled, data_file
from dcode.files.tables import Upload, read_table
from dcode.files.text import MAX_BYTES, MAX_ROWS, MAX_UNPACKED

PUPILS = [["Zoë Sample", "1"], ["007", "2"], ["No", "3"], ["Sample, Nan", "4"], ["No", ""], ["=1+1", "1"]]
CLEAN = [["name", "level"], *PUPILS]
MESSY = [
    ["Class 4, autumn; name list"],
    [],
    ["", " NAME ", "Level:"],
    *(["", *row] for row in PUPILS),
    ["", ""],
]


def table(data, name="class.csv"):
    data = data.encode() if isinstance(data, str) else data
    return read_table(Upload(name, data), {"name": ["pupil"], "level": []}, needs=["name"], plain="name")


def read(data, name="class.csv"):
    return [list(row.cells.values()) for row in table(data, name).rows]


def written(rows, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_text_reads_the_same_however_it_was_saved(encoding, separator):
    for rows in (CLEAN, MESSY):
        for ending in ("\n", "\r\n"):
            assert read(written(rows, separator, ending).encode(encoding)) == PUPILS


def test_an_old_mac_file_and_excels_separator_line():
    assert read(written(CLEAN, ending="\r").encode("mac-roman")) == PUPILS
    assert read("sep=;\n" + written(CLEAN, ";")) == PUPILS


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_workbooks_read_the_same_whatever_they_are_called(workbook, kind):
    numbers = [CLEAN[0], *([name, level and float(level)] for name, level in PUPILS)]
    assert read(workbook(kind, numbers), "wrong-ending.csv") == PUPILS
    assert read(workbook(kind, [["Notes"]], MESSY)) == PUPILS
    assert table(workbook(kind, MESSY)).rows[0].number == 4


def test_an_old_excel_workbook():
    assert read(Path(__file__).with_name("class.xls").read_bytes()) == PUPILS


def test_every_sheet_with_the_header_is_read(workbook):
    rows = table(workbook("xlsx", CLEAN[:2], CLEAN[:2]), "a.xlsx").rows
    assert [row.where for row in rows] == ["a.xlsx, sheet Sheet1, row 2", "a.xlsx, sheet Sheet2, row 2"]


def test_rows_are_numbered_as_in_a_spreadsheet():
    rows = table('Title\n\nname,level\n"two\nlines",1\n\n# a comment\n#1,2\nname,level\nlast,3').rows
    assert [(row.number, row.cells["name"]) for row in rows] == [(4, "two\nlines"), (7, "#1"), (9, "last")]


@pytest.mark.parametrize("header", ["", "Pupil\n"])
def test_a_lone_column_keeps_its_commas_and_semicolons(header):
    found = read(header + '# Class 4\nSample, One\n\n"Sample; ""Two"""\n"Three\nNan\n', "class.txt")
    assert [name for name, _ in found] == ["Sample, One", 'Sample; "Two"', '"Three', "Nan"]


def test_a_stray_quote_swallows_nothing():
    assert read('name,level\n"One,1\nTwo,2\n"Three",3') == [["One", "1"], ["Two", "2"], ["Three", "3"]]


def test_a_row_with_too_many_cells_is_flagged():
    bad, good = table("name,level\nSample, One,1\nTwo,2,,").rows
    assert "class.csv, row 2: there are more cells than headings" in bad.problem
    assert not good.problem


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("who,set\nOne,1\nTwo,2", "a column called `name`"),
        ("name,Name\nOne,Two", "row 1: two columns"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not plain text"),
        (b"%PDF-1.7\nname", "not plain text"),
        (b"PK\x03\x04 cut short", "cannot be opened as a workbook"),
        ("name,level\n" + "x" * 200_000 + ",1", "row 2: a cell is far too long"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_gets_a_message(data, message):
    with pytest.raises(BadInput, match=message):
        table(data)


def test_paths(tmp_path):
    folder = tmp_path / "Année 4 élèves"
    folder.mkdir()
    (folder / "class.csv").write_text(written(CLEAN), encoding="utf-8")
    assert len(read_table(str(folder / "class.csv"), {"name": []}, needs=["name"]).rows) == len(PUPILS)
    for path, message in (
        (folder, "a folder"),
        (folder / "gone.csv", "no file called"),
        ("a\0b", "Cannot read"),
    ):
        with pytest.raises(BadInput, match=message):
            read_table(path, {"name": []}, needs=["name"])


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["text", "xlsx", "ods"])
def test_the_row_limit_from_both_sides(workbook, kind):
    def file(count):
        rows = [["name"], *[["x"]] * count]
        return written(rows) if kind == "text" else workbook(kind, rows)

    assert len(read(file(MAX_ROWS))) == MAX_ROWS
    with pytest.raises(BadInput, match="20,000 rows"):
        read(file(MAX_ROWS + 1))


@pytest.mark.slow
def test_the_size_limits_from_both_sides(workbook):
    full = written(CLEAN).encode().ljust(MAX_BYTES)
    assert read(full) == PUPILS
    with pytest.raises(BadInput, match="10 MB"):
        read(full + b" ")
    assert read(workbook("xlsx", CLEAN, padding=MAX_UNPACKED - 5000)) == PUPILS
    with pytest.raises(BadInput, match="50 MB unpacked"):
        read(workbook("xlsx", CLEAN, padding=MAX_UNPACKED))


def test_a_value_in_a_far_corner_is_refused_but_empty_formatting_is_not(workbook):
    row = '<table:table-row table:number-rows-repeated="{}"><table:table-cell {}/></table:table-row>'
    wide = 'table:number-columns-repeated="16000"'
    assert read(workbook("ods", CLEAN, more=row.format(1_000_000, wide))) == PUPILS
    assert read(workbook("xlsx", CLEAN, more='<row r="1048576"><c r="XFD1048576" s="0"/></row>')) == PUPILS
    for data in (
        workbook("ods", CLEAN, more=row.format(9000, wide + ' office:value-type="float" office:value="1"')),
        workbook("xlsx", CLEAN, more='<row r="9000"><c r="XFD9000"><v>1</v></c></row>'),
    ):
        with pytest.raises(BadInput, match="spreads over"):
            read(data)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_is_read_without_a_warning(workbook, kind):
    assert read(workbook(kind, CLEAN)) == PUPILS


def test_without_calamine_text_is_still_read(workbook, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert read(written(CLEAN)) == PUPILS
    with pytest.raises(BadInput, match="as CSV"):
        read(workbook("xlsx", CLEAN))


def test_a_teachers_copy_of_a_data_file_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_file("deck.csv") == bundled("data") / "deck.csv"
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "deck.csv").touch()
    assert data_file("deck.csv") == (tmp_path / "data" / "deck.csv").resolve()
