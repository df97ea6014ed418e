"""The smallest workbooks that a spreadsheet would open."""

import io
import zipfile
from xml.sax.saxutils import escape

import pytest

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RELATIONS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
)
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def xlsx_row(number, row, hidden=False):
    cells = (xlsx_cell(f"{column}{number}", value) for column, value in zip("ABCDEF", row, strict=False))
    return f'<row r="{number}" hidden="{int(hidden)}">{"".join(cells)}</row>'


def xlsx(*sheets, more="", padding=0, shared="", titles=(), hidden=()):
    numbers = range(1, len(sheets) + 1)
    titles = titles or [f"Sheet{n}" for n in numbers]
    listed = "".join(f'<sheet name="{titles[n - 1]}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    link = '<Relationship Id="r{}" Type="' + OFFICE + '/{}" Target="{}"/>'
    parts = {
        "_rels/.rels": RELATIONS.format(link.format(0, "officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": RELATIONS.format(
            "".join(link.format(n, "worksheet", f"worksheets/sheet{n}.xml") for n in numbers)
        ),
        "xl/sharedStrings.xml": f"<sst {MAIN}><si><t>{shared}</t></si></sst>",
        "padding": " " * padding,
    }
    for n, rows in enumerate(sheets, 1):
        body = "".join(xlsx_row(number, row, number in hidden) for number, row in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{body}{more}</sheetData></worksheet>"
        )
    return zipped(parts)


def ods_cell(value):
    if isinstance(value, str):
        lines = "".join(f"<text:p>{line}</text:p>" for line in escape(value).split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def ods_row(row, hidden):
    about = ' table:visibility="filter"' * hidden
    return f"<table:table-row{about}>{''.join(map(ods_cell, row))}</table:table-row>"


def ods(*sheets, more="", titles=(), hidden=()):
    titles = titles or [f"Sheet{n + 1}" for n in range(len(sheets))]
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    tables = "".join(
        f'<table:table table:name="{titles[n - 1]}">'
        + "".join(ods_row(row, number in hidden) for number, row in enumerate(rows, 1))
        + f"{more}</table:table>"
        for n, rows in enumerate(sheets, 1)
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


@pytest.fixture
def workbook():
    """workbook("xlsx" or "ods", rows, ...) gives the bytes of a file with those sheets."""
    return lambda kind, *sheets, **options: {"xlsx": xlsx, "ods": ods}[kind](*sheets, **options)
