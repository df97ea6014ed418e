"""Run lessons and save them with still pictures, and with nothing that changes from run to run.

python tools/refresh_lessons.py                             every notebook
python tools/refresh_lessons.py notebooks/01-first-dice.ipynb
"""

import base64
import hashlib
import io
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from dcode.classroom.notebooks import METADATA, keep_still_pictures
from dcode.ui.runs.waiting import AT_ONCE

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
KEPT = ("jupyter", "slideshow", "tags")  # of a cell's metadata


def run(notebook):
    """Execute `notebook` in place, in an empty folder and with no saved progress."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        client = NotebookClient(
            notebook,
            kernel_name="python3",
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        )
        env = {**os.environ, "DCODE_HOME": str(Path(scratch, "progress")), AT_ONCE: "1"}
        client.execute(cwd=scratch, env=env)


def tidy(notebook):
    keep_still_pictures(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    seen = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {key: cell.metadata[key] for key in KEPT if cell.metadata.get(key)}
        for data in (output.get("data", {}) for output in cell.get("outputs", ())):
            if "image/png" in data:
                data["image/png"] = shrunk(data["image/png"])


def shrunk(png):
    """The same chart in a third of the space, and without the name of matplotlib's version."""
    chart = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    chart.quantize(128, Image.Quantize.MAXCOVERAGE).save(smaller := io.BytesIO(), "png", optimize=True)
    return base64.b64encode(smaller.getvalue()).decode()


def main():
    for path in [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb")):
        notebook = nbformat.read(path, 4)
        run(notebook)
        tidy(notebook)
        path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
        print(f"{path.name}: {len(notebook.cells)} cells, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
