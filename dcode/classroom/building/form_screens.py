"""One screen of a lesson, as the form sees it: some cells that it wrote, and any that it must leave alone.

Each of the form's cells keeps, in its metadata, the boxes that it was written from and a digest of what was
written. It keeps no other cell's boxes, so a teacher's note leaves with the cell that pupils do not get.
"""

import copy
import hashlib
import html
import re
import secrets
from typing import Any

from dcode.classroom import notebooks
from dcode.classroom.building.borrowing import borrowed_cells
from dcode.classroom.building.quoting import as_markdown, cleaned, one_line
from dcode.classroom.building.work_cells import BLANK, Fields, work_cell
from dcode.classroom.notebooks import Cell, folded
from dcode.errors import BadInput

KEY = "dcode_form"
PARTS: dict[str, Fields] = BLANK | {
    "title": {"heading": "", "text": ""},
    "words": {"heading": "", "text": ""},
    "borrowed": {"lesson": "", "screen": ""},
    "note": {"note": ""},
}
HEADINGS = {
    "title": "My lesson",
    "words": "Read this",
    "question": "Your turn",
    "card": "Decode the card",
    "game": "The treasure game",
}
OPENING = "# Who is playing?\nimport dcode\nfrom dcode import island, lesson\n\nlesson.who()"


class FormScreen:
    """Its `cells` are changed in place."""

    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells

    @classmethod
    def new(cls, kind: str, **fields: str) -> "FormScreen":
        """A screen of `title`, `words`, `question`, `card` or `game`."""
        parts = ["words", kind] if kind in BLANK else [kind]
        screen = cls([_blank(part) for part in parts])
        if kind == "title":
            screen.cells.append(folded(OPENING) | {"id": _new_id()})
        if kind == "question":
            fields["id"] = f"own-{_new_id()}"
        screen.change(fields)
        return screen

    @classmethod
    def borrowed(cls, lesson: str, number: int) -> "FormScreen":
        # With their old ids, JupyterLab would take the cells for ours, and lock them.
        cells = [cell | {"id": _new_id()} for cell in borrowed_cells(lesson, number)]
        _sign(cells[0], "borrowed", {"lesson": lesson, "screen": str(number)})
        return cls(cells)

    @property
    def id(self) -> str:
        return str(self.cells[0]["id"])

    @property
    def parts(self) -> dict[str, Cell]:
        """The form's cells. A second of a kind was pasted by hand, so it is not one of them."""
        parts: dict[str, Cell] = {}
        for cell in self.cells:
            part = _mark(cell).get("part")
            if isinstance(part, str) and part in PARTS and not parts.keys() & _rivals(part):
                parts[part] = cell
        return parts

    @property
    def kind(self) -> str:
        kinds = ("title", "borrowed", *BLANK, "words")
        return next((kind for kind in kinds if kind in self.parts), "by hand")

    @property
    def fields(self) -> Fields:
        found = [_fields(part, cell) for part, cell in self.parts.items()]
        return {"note": ""} | {name: text for fields in found for name, text in fields.items()}

    @property
    def edited(self) -> list[str]:
        """The parts that have been changed by hand since the form wrote them."""
        parts = self.parts.items()
        return [part for part, cell in parts if part != "borrowed" and _mark(cell).get("wrote") != _sum(cell)]

    @property
    def heading(self) -> str:
        for cell in self.cells:
            if cell["cell_type"] == "markdown" and (found := re.match("#+ +(.*)", notebooks.source(cell))):
                return cleaned(html.unescape(re.sub("</?span>", "", found[1])))
        return "No heading"

    @property
    def _usual_heading(self) -> str:
        card = self.fields["card"].strip() if self.kind == "card" else ""
        return f"Card {card}" if card.isdecimal() else HEADINGS.get(self.kind, "")

    def copy(self) -> "FormScreen":
        return FormScreen(copy.deepcopy(self.cells))

    def change(self, typed: Fields) -> None:
        """Put text in some boxes, and write the cells again."""
        if typed.get("note") and "note" not in self.parts:
            self.cells.append(_blank("note"))
        for part, cell in self.parts.items():
            if part != "borrowed":
                fields = _fields(part, cell)
                _mark(cell)["fields"] = fields | {
                    name: cleaned(typed[name]) for name in typed.keys() & fields
                }
        self._write()

    def take_back(self) -> None:
        """Write over what was changed by hand."""
        for part in self.edited:
            _mark(self.parts[part])["wrote"] = _sum(self.parts[part])
        self._write()

    def findings(self) -> tuple[str, str]:
        """What is still to do before pupils can be given this screen, and any warning."""
        kind, fields = self.kind, self.fields
        if kind in self.edited:
            return "", ""
        if kind == "words" and len(self.cells) == len(self.parts):
            return "" if (fields["heading"] + fields["text"]).strip() else "Type a heading or some words.", ""
        try:
            return "", work_cell(kind, fields).warning if kind in BLANK else ""
        except BadInput as error:
            return cleaned(error), ""

    def _write(self) -> None:
        to_do, edited = self.findings()[0], self.edited
        for part, cell in self.parts.items():
            fields = _fields(part, cell)
            if part in ("title", "words"):
                _for_teacher(cell, bool(to_do))
            if part in edited or part == "borrowed":
                continue
            if part in BLANK:
                _write_work(cell, part, fields, to_do)
            elif part != "note":
                _become(cell, _words(fields, self._usual_heading, is_title=part == "title"))
            elif fields["note"]:
                _become(cell, f"**For the teacher.** {as_markdown(fields['note'])}".strip())
            else:
                self.cells[:] = [other for other in self.cells if other is not cell] or self.cells
            _sign(cell, part, fields)


def _words(fields: Fields, usual: str, *, is_title: bool) -> str:
    heading, text = as_markdown(one_line(fields["heading"]) or usual), as_markdown(fields["text"])
    blocks = [f"# {heading}", text, notebooks.START_LINE] if is_title else [f"## {heading}", text]
    return "\n\n".join(filter(None, blocks))


def _write_work(cell: Cell, kind: str, fields: Fields, to_do: str) -> None:
    """Unfinished work is kept as a teacher's cell, so that the lesson always runs."""
    if to_do:
        _become(cell, f"**Not finished, so pupils do not get this screen.** {as_markdown(to_do)}")
        cell["metadata"].pop("jupyter", None)
    elif (work := work_cell(kind, fields)).code != notebooks.source(cell):
        still = {"output_type": "display_data", "data": work.picture, "metadata": {}}
        made = folded(work.code)
        cell.update(made, metadata=cell["metadata"] | made["metadata"], outputs=[still])
        cell.pop("attachments", None)
    _for_teacher(cell, bool(to_do))


def _become(cell: Cell, markdown: str) -> None:
    cell.update(cell_type="markdown", source=markdown)
    for key in ("outputs", "execution_count"):
        cell.pop(key, None)


def _for_teacher(cell: Cell, hidden: bool) -> None:
    """Only a change is written, so that a tag which was added by hand stays."""
    if hidden != _mark(cell).get("unfinished", False):
        others = [tag for tag in notebooks.tags(cell) if tag != "teacher"]
        cell["metadata"]["tags"] = [*others, "teacher"] if hidden else others
        _mark(cell)["unfinished"] = hidden


def _blank(part: str) -> Cell:
    cell = notebooks.markdown(_new_id(), "")
    if part == "note":
        cell["metadata"] = {"slideshow": {"slide_type": "notes"}, "tags": ["teacher"]}
    elif part not in BLANK:
        cell["metadata"] = {"slideshow": {"slide_type": "slide"}}
    _sign(cell, part, {})
    return cell


def _sign(cell: Cell, part: str, fields: Fields) -> None:
    filled = {name: text for name, text in fields.items() if text or PARTS[part][name]}
    cell["metadata"][KEY] = _mark(cell) | {"part": part, "fields": filled, "wrote": _sum(cell)}


def _rivals(part: str) -> set[str]:
    return next((group for group in ({*BLANK}, {"title", "words", "borrowed"}) if part in group), {part})


def _mark(cell: Cell) -> dict[str, Any]:
    mark = cell["metadata"].get(KEY)
    return mark if isinstance(mark, dict) else {}


def _fields(part: str, cell: Cell) -> Fields:
    kept = _mark(cell).get("fields")
    kept = kept if isinstance(kept, dict) else {}
    return {name: cleaned(kept.get(name, usual)) for name, usual in PARTS[part].items()}


def _sum(cell: Cell) -> str:
    return hashlib.sha256(ascii((cell["cell_type"], notebooks.source(cell))).encode()).hexdigest()[:12]


def _new_id() -> str:
    return secrets.token_hex(4)
