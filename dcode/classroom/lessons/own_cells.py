"""Reading a teacher's notebook: the cells that pupils get, and nothing else of it."""

import ast
import base64
import hashlib
import json
import mimetypes
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

from dcode.classroom import notebooks
from dcode.classroom.notebooks import Cell
from dcode.errors import BadInput
from dcode.files.text import decode, fetch, whole_characters

TEACHERS_TAGS = {"teacher", "teachers"}
PUPILS_TAGS = ("type-here", "show-code", "raises-exception")
KINDS = ("markdown", "code", "raw")
SLIDES = ("slide", "subslide", "skip")
PICTURE = re.compile(r"""(!\[[^\]\n]*\]\(|<img\b[^<>]*?\bsrc=["'])([^()"'\n]+?)(?=\)|["']| ["'])""")


def read_cells(path: Path) -> list[tuple[str, Cell]]:
    """Each cell for pupils, after the words by which its teacher can find it."""
    found: list[tuple[str, Cell]] = []
    seen: Counter[str] = Counter()
    begins = ""  # a screen that begins with a cell that is left out begins with the next
    for number, given in enumerate(_saved_cells(path), 1):
        text, tags, slide = _text(given), _tags(given), _slide(given)
        begins = slide if slide in SLIDES[:2] else begins
        if given["cell_type"] == "markdown":  # Jupyter hides a comment, so a teacher may keep a note in one
            text = re.sub("<!--.*?-->", "", text, flags=re.DOTALL)
        teachers = tags & TEACHERS_TAGS or slide == "notes" or given.get("id") == notebooks.TEACHERS_LINKS
        if (
            teachers
            or given["cell_type"] not in ("markdown", "code")
            or not (text.strip() or "type-here" in tags)
        ):
            continue
        slide, begins = ("skip", begins) if slide == "skip" else (begins, "")
        metadata: dict[str, Any] = {"slideshow": {"slide_type": slide}} if slide else {}
        if kept := [tag for tag in PUPILS_TAGS if tag in tags]:
            metadata["tags"] = kept
        seen[text] += 1
        id = hashlib.sha256(f"{seen[text]} {text}".encode()).hexdigest()[:8]  # as ours are made
        cell = {"cell_type": given["cell_type"], "id": id, "metadata": metadata, "source": text}
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
        elif attached := given.get("attachments"):
            cell["attachments"] = attached
        found.append((f"Cell {number} of {path.name} ({_first_line(text)})", cell))
    return found


def embed_pictures(cell: Cell, folder: Path) -> None:
    """Put the pictures that its words name into a cell, since the link sends no files."""
    attached = cell.pop("attachments", {})

    def embedded(found: re.Match[str]) -> str:
        name = unquote(found[2].strip("<> "))
        kind, data = mimetypes.guess_type(name)[0] or "", ""
        try:
            kind, data = next(iter(attached[name.removeprefix("attachment:")].items()))
        except (LookupError, TypeError, AttributeError, StopIteration):
            if kind.startswith("image/") and (file := _inside(folder, name)):
                data = base64.b64encode(fetch(file).data).decode()
        return f"{found[1]}data:{kind};base64,{''.join(''.join(data).split())}" if data else found[0]

    if cell["cell_type"] == "markdown":
        cell["source"] = PICTURE.sub(embedded, cell["source"])


def named_files(cells: list[Cell], folder: Path) -> dict[str, bytes]:
    """The files in or below `folder` that the code names. Never a notebook, which has its teacher's cells."""
    names = (name for cell in cells if cell["cell_type"] == "code" for name in _strings(cell["source"]))
    files = (file for name in names if (file := _inside(folder, name)) and file.suffix.lower() != ".ipynb")
    return {file.relative_to(folder).as_posix(): fetch(file).data for file in files}


def _saved_cells(path: Path) -> list[Cell]:
    file = fetch(path)
    try:
        notebook = json.loads(decode(file))
        if "worksheets" in notebook:  # from before 2015
            notebook = nbformat.convert(nbformat.reader.reads(json.dumps(notebook)), 4)
        cells = notebook["cells"]
        if isinstance(cells, list) and all(
            cell["cell_type"] in KINDS and _text(cell) is not None for cell in cells
        ):
            return cells
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, nbformat.ValidationError):
        pass
    raise BadInput(f"{path.name} is not a Jupyter notebook, or it is damaged.")


def _text(cell: Cell) -> str:
    text = "".join(cell.get("source") or "").replace("\r\n", "\n").replace("\r", "\n")
    return whole_characters(text)


def _mark(cell: Cell, *names: str) -> object:
    value: object = cell
    for name in ("metadata", *names):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _tags(cell: Cell) -> set[str]:
    """A `teacher` tag must count however it was typed."""
    return set(re.findall(r"[\w-]+", str(_mark(cell, "tags") or "").lower()))


def _slide(cell: Cell) -> str:
    return str(_mark(cell, "slideshow", "slide_type")).strip().lower()


def _first_line(text: str) -> str:
    line = "".join(filter(str.isprintable, text.strip().partition("\n")[0]))
    return line if len(line) <= 70 else f"{line[:69]}…"


def _strings(code: str) -> Iterator[str]:
    try:
        tree = ast.parse(TransformerManager().transform_cell(code))
    except (SyntaxError, ValueError, RecursionError):
        return
    # A choice that happens to be a file's name must not send that file.
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    asks = (call for call in calls if ast.unparse(call.func).rpartition(".")[2] == "ask")
    given = (part for call in asks for part in (*call.args, *(word.value for word in call.keywords)))
    words = {
        one for part in given for one in (part, *getattr(part, "elts", ()), *getattr(part, "values", ()))
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in words:
            yield node.value


def _inside(folder: Path, name: str) -> Path | None:
    try:
        below = not Path(name).anchor and ".." not in Path(name).parts
        return folder / name if below and (folder / name).is_file() else None
    except OSError:  # words that are too long to be a file's name
        return None
