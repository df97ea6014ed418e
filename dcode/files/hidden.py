"""The rows that a filter, or a teacher, has hidden in a workbook. calamine does not tell."""

import io
import zipfile
from xml.parsers import expat

from dcode.files.text import MAX_ROWS, Upload
from dcode.files.workbooks import damaged

Attributes = dict[str, str]


def hidden_rows(file: Upload) -> dict[str, set[int]]:
    """Their numbers, by the sheet's name, in an .xlsx or .ods that `read_sheets` has opened."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            return _in_ods(archive) if "content.xml" in archive.namelist() else _in_xlsx(archive)
    except (KeyError, ValueError, expat.ExpatError, zipfile.BadZipFile) as error:
        raise damaged(file.name) from error


def _in_xlsx(archive: zipfile.ZipFile) -> dict[str, set[int]]:
    parts = {part.lower().replace("\\", "/"): part for part in archive.namelist()}
    if "xl/workbook.xml" not in parts:  # an .xlsb, which is not XML
        return {}
    links = _elements(archive, parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link["Id"]: link["Target"].lower().removeprefix("/").removeprefix("xl/") for _, link in links}
    hidden: dict[str, set[int]] = {}
    for _, sheet in _elements(archive, parts["xl/workbook.xml"], "sheet"):
        part, number = parts.get(f"xl/{targets.get(sheet.get('id', ''))}"), 0
        for _, row in _elements(archive, part, "row") if part else ():
            number = int(row.get("r", number + 1))
            if row.get("hidden") in ("1", "true"):
                hidden.setdefault(sheet["name"], set()).add(number)
    return hidden


def _in_ods(archive: zipfile.ZipFile) -> dict[str, set[int]]:
    hidden: dict[str, set[int]] = {}
    title, first = "", 1
    for tag, about in _elements(archive, "content.xml", "table", "table-row"):
        if tag == "table":
            title, first = about.get("name", ""), 1
            continue
        after = first + int(about.get("number-rows-repeated", 1))
        if about.get("visibility") in ("collapse", "filter"):
            hidden.setdefault(title, set()).update(range(first, min(after, 2 * MAX_ROWS + 1)))
        first = after
    return hidden


def _elements(archive: zipfile.ZipFile, part: str, *tags: str) -> list[tuple[str, Attributes]]:
    """Each element with one of these names, in order, with its attributes. Prefixes are dropped."""
    found = []

    def see(tag: str, attributes: Attributes) -> None:
        if (name := tag.rpartition(":")[2]) in tags:
            found.append((name, {key.rpartition(":")[2]: value for key, value in attributes.items()}))

    parser = expat.ParserCreate()
    parser.StartElementHandler = see
    with archive.open(part) as xml:
        parser.ParseFile(xml)
    return found
