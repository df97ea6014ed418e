"""Lessons in another language: their words laid over, and their still pictures drawn again.

The pictures are drawn by another Python, in an empty folder, so that nobody's saved work is read or changed.
"""

import ast
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import overlay
from dcode.classroom.notebooks import Cell, Notebook
from dcode.files.bundled import PACKAGE
from dcode.ui import LIVE_VIEW

SECONDS = 120


def undrawn(notebook: Notebook, language: str) -> Notebook:
    """A copy with the pupils' words in `language`, and without the pictures that have English in them."""
    with words.speaking(language):
        told = overlay.told_notebook(notebook)
    for cell in _pupils_code(told):
        cell.update(outputs=[], execution_count=None)
    return told


def draw(lessons: Mapping[str, Notebook], language: str) -> None:
    """Give `undrawn` lessons their pictures. If that fails they have none until they are run."""
    cells = [_pupils_code(lesson) for lesson in lessons.values()]
    if not cells:
        return
    with tempfile.TemporaryDirectory(prefix="dcode-stills-", ignore_cleanup_errors=True) as scratch:
        env = {name: value for name, value in os.environ.items() if not name.startswith("DCODE_")}
        env |= {"DCODE_HOME": str(Path(scratch, "progress")), "DCODE_LANGUAGE": language}
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(PACKAGE.parent), env.get("PYTHONPATH")]))
        code = json.dumps([list(map(notebooks.source, lesson)) for lesson in cells]).encode()
        try:
            command = [sys.executable, "-m", __name__]
            done = subprocess.run(
                command, input=code, cwd=scratch, env=env, capture_output=True, timeout=SECONDS, check=True
            )
            drawn = json.loads(done.stdout.splitlines()[-1])
        except (OSError, subprocess.SubprocessError):
            print("The pictures could not be drawn. They appear once a lesson is run.", file=sys.stderr)
            return
    for lesson, outputs in zip(cells, drawn, strict=True):
        for cell, output in zip(lesson, outputs, strict=True):
            cell["outputs"] = output


def _pupils_code(notebook: Notebook) -> list[Cell]:
    code = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    return [cell for cell in code if "teacher" not in notebooks.tags(cell)]


def _outputs(lesson: list[str]) -> list[list[dict[str, Any]]]:
    """What each cell's last line shows. This needs no kernel, which is slow to start."""
    from IPython.core.formatters import DisplayFormatter

    names: dict[str, Any] = {}
    formatter, outputs = DisplayFormatter(), []
    for code in lesson:
        tree = ast.parse(code)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "<cell>", "exec"), names)
        shown = eval(ast.unparse(last), names) if last else None
        data, metadata = formatter.format(shown)
        data.pop(LIVE_VIEW, None)
        output = {"output_type": "display_data", "data": data, "metadata": metadata}
        outputs.append([] if shown is None else [output])
    return outputs


if __name__ == "__main__":
    print(json.dumps(list(map(_outputs, json.load(sys.stdin)))))
