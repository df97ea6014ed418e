"""A screen as a pupil sees it, live. Only code that dcode has just written is run, never a file's."""

import ast
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from tempfile import TemporaryDirectory
from typing import Any

from dcode.classroom import notebooks
from dcode.classroom.building.borrowing import WHO, borrowed_cells
from dcode.classroom.building.form_screens import OPENING, FormScreen
from dcode.classroom.building.quoting import cleaned
from dcode.classroom.building.work_cells import BLANK, work_cell
from dcode.classroom.notebooks import Cell
from dcode.errors import BadInput
from dcode.ui.base import Widget

Block = dict[str, Any]
"""One of `heading`, `text`, `runs`, `rows`, `code`, `picture`, `slot` or `aside`, for the script to draw."""

BY_HAND = "This part was written by hand. Open the lesson to see it."
STYLES = {"**": "strong", "*": "em", "`": "code"}


class ScreenPreview:
    """Its widgets save into a folder of their own, which goes when it is closed."""

    def __init__(self, screen: FormScreen) -> None:
        self.widgets: dict[str, Widget] = {}
        self._home = TemporaryDirectory(prefix="dcode-preview-", ignore_cleanup_errors=True)
        self._names: dict[str, Any] = {}
        with self._saving_aside():
            self._run(OPENING.removesuffix(WHO))
            self.blocks = list(self._blocks(screen))

    def close(self) -> None:
        for widget in self.widgets.values():
            widget.close()
        self._home.cleanup()

    def _blocks(self, screen: FormScreen) -> Iterator[Block]:
        fields, ours = screen.fields, _ours(screen)
        parts = {cell["id"]: part for part, cell in screen.parts.items() if part not in screen.edited}
        if to_do := screen.findings()[0]:
            yield {"aside": f"Pupils do not get this screen until it is finished. {to_do}"}
            return
        for cell in screen.cells:
            part, text = parts.get(cell["id"]), notebooks.source(cell)
            if "teacher" in notebooks.tags(cell) or not text.strip():
                continue
            if part in ("title", "words"):
                yield from ({"heading": screen.heading}, {"text": fields["text"].strip()})
            elif part in BLANK:
                yield self._held(self._run(work_cell(part, fields).code))
            elif text == OPENING:
                yield {"aside": "Here pupils say who is playing."}
            elif text not in ours:
                yield {"aside": BY_HAND}
            elif ours[text]["cell_type"] == "code":
                yield from self._our_code(ours[text])
            else:
                yield from map(_our_words, text.split("\n\n"))

    def _our_code(self, cell: Cell) -> Iterator[Block]:
        if not notebooks.is_folded(cell):
            yield {"code": notebooks.source(cell)}
        with redirect_stdout(io.StringIO()) as printed:
            result = self._run(notebooks.source(cell))
        if printed.getvalue():
            yield {"code": printed.getvalue()}
        if isinstance(result, Widget):
            yield self._held(result)
        elif result is not None:
            data = cell["outputs"][-1]["data"]
            words, picture = ("".join(data.get(kind, "")) for kind in ("text/plain", "image/svg+xml"))
            yield {"picture": picture} if picture else {"code": words}

    def _run(self, code: str) -> Any:
        """The value of the last line, as in a notebook."""
        tree = ast.parse(code)
        last = tree.body[-1].value if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(ast.Module(tree.body[:-1] if last else tree.body, []), "<preview>", "exec"), self._names)
        return last and eval(compile(ast.Expression(last), "<preview>", "eval"), self._names)

    def _held(self, widget: Widget) -> Block:
        self.widgets[slot := f"preview-{len(self.widgets)}"] = widget
        self._adopt(widget)
        return {"slot": slot}

    def _adopt(self, widget: Widget) -> None:
        """Send the widget's gestures through `_receive`, and those of any widget that it holds."""
        widget.keep_as = ""  # or the browser could hand a move to the real lesson
        widget.on_msg(Widget._receive, remove=True)
        widget.on_msg(self._receive)
        for child in widget._children.values():
            self._adopt(child)

    def _receive(self, widget: Widget, message: Any, _buffers: object = None) -> None:
        with self._saving_aside():
            widget._receive(message)
            self._adopt(widget)

    @contextmanager
    def _saving_aside(self) -> Iterator[None]:
        settings = {"DCODE_HOME": self._home.name, "DCODE_PUPIL": "Preview"}
        before = {name: os.environ[name] for name in settings if name in os.environ}
        os.environ.update(settings)
        try:
            yield
        finally:
            for name in settings:
                del os.environ[name]
            os.environ.update(before)


def _ours(screen: FormScreen) -> dict[str, Cell]:
    """The cells that were borrowed for this screen, as we ship them, by their text."""
    with suppress(BadInput, ValueError, KeyError):
        cells = borrowed_cells(screen.fields["lesson"], int(screen.fields["screen"]))
        return {notebooks.source(cell): cell for cell in cells}
    return {}


def _our_words(paragraph: str) -> Block:
    """Our lessons use little of Markdown: headings, tables, bold, italics and code."""
    if paragraph.startswith("#"):
        return {"heading": paragraph.lstrip("# ")}
    if paragraph.startswith("|"):
        header, _, *rows = ([text.strip() for text in row.split("|")[1:-1]] for row in paragraph.splitlines())
        return {"rows": [header, *rows]}
    found = re.findall(r"(\*\*|\*|`)(.+?)\1|([^*`]+)", cleaned(paragraph))
    return {"runs": [[STYLES.get(mark, "span"), styled or plain] for mark, styled, plain in found]}
