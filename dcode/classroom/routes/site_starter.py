"""The starter: one file with all that the site's Python needs before a lesson is live, and nothing else.

A browser would otherwise fetch whole packages, and compile them again at every visit. The starter takes the
place of the standard library's zip, and site_imports.py reads it.
"""

import hashlib
import io
import json
import lzma
import marshal
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from dcode.classroom.routes import pyodide
from dcode.classroom.routes.pages import TEMPLATES
from dcode.classroom.routes.site_imports import STARTER, STDLIB
from dcode.files import saving

LOADER = "site_python.mjs"
# Python reads these before it reaches sitecustomize, and sitecustomize before it has read the starter.
AT_BOOT = ["encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py", "importlib/__init__.py"]
AT_BOOT += ["types.py"]
SELDOM_NEEDED = {"jedi", "parso", "prompt-toolkit", "wcwidth", "numpy", pyodide.WORKBOOKS}
SQUEEZE = [{"id": lzma.FILTER_LZMA2, "lc": 4, "pb": 0}]  # bytecode is not laid out in words of four bytes
REHEARSE = """
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [packages, script, result] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };  // the same bytes each time, and fewer
const pyodide = await loadPyodide({ packages: packages.split(" "), env });
pyodide.runPython(readFileSync(script, "utf8"), { globals: pyodide.toPy({ __name__: "__main__" }) });
writeFileSync(result, pyodide.FS.readFile("/rehearsed"));
"""

Rehearsed = tuple[dict[str, tuple[str, bytes]], dict[str, bytes]]


def add_starter(folder: Path) -> bool:
    """Add it to the folder that `pyodide.gather` filled. False if it has no bytecode, for want of Node.js."""
    lock = json.loads((folder / pyodide.LOCK).read_bytes())
    packages = {
        name: lock["packages"][name]
        for name in pyodide.with_needs(lock["packages"], [pyodide.OURS, *pyodide.BASICS, *pyodide.KERNEL])
    }
    rehearsed = rehearse(folder, list(packages))
    homes = homes_of(folder, [STDLIB, *(entry["file_name"] for entry in packages.values())])
    starter = pack(folder, homes, rehearsed)
    name = f"starter-{hashlib.sha256(starter).hexdigest()[:8]}.zip"
    first = [] if rehearsed else sorted(set(packages) - SELDOM_NEEDED)
    for entry in packages.values():
        entry["depends"] = []  # an import finds the rest
    later = [entry["name"] for entry in packages.values()]
    lock["dcode"] = {"starter": name, "first": first, "later": sorted({*later, *packages})}
    saving.write(folder / name, starter)
    saving.write(folder / LOADER, (TEMPLATES / LOADER).read_bytes())
    saving.write(folder / pyodide.LOCK, json.dumps(lock).encode())
    return bool(rehearsed)


def rehearse(folder: Path, packages: list[str]) -> Rehearsed | None:
    """The bytecode and the files that a kernel used, or None if no Node.js here can run Pyodide."""
    if not (node := shutil.which("node")):
        return None
    with tempfile.TemporaryDirectory() as scratch:
        program, result = Path(scratch, "rehearse.mjs"), Path(scratch, "rehearsed")
        saving.write(program, REHEARSE.encode())
        script = Path(__file__).with_name("site_rehearsal.py")
        command = [node, str(program), " ".join(packages), str(script), str(result)]
        done = subprocess.run(command, cwd=folder, capture_output=True)
        return None if done.returncode else marshal.loads(result.read_bytes())


def homes_of(folder: Path, archives: list[str]) -> dict[str, str]:
    """Which of these files holds each package, or lone module."""
    homes: dict[str, str] = {}
    for file in archives:
        with zipfile.ZipFile(folder / file) as archive:
            tops = {name.partition("/")[0].removesuffix(".py") for name in archive.namelist()}
        homes |= dict.fromkeys(sorted(filter(str.isidentifier, tops)), file)
    return homes


def pack(folder: Path, homes: dict[str, str], rehearsed: Rehearsed | None) -> bytes:
    """With no bytecode, it has the whole of the standard library's source."""
    if not rehearsed:
        homes = {name: file for name, file in homes.items() if file != STDLIB}
    # Every Python reads version 2 of marshal. The code inside stays as the bytes that Pyodide made.
    contents: Any = (homes, *(rehearsed or ({}, {})))
    with zipfile.ZipFile(folder / STDLIB) as stdlib, zipfile.ZipFile(packed := io.BytesIO(), "w") as starter:
        files = {name: stdlib.read(name) for name in (AT_BOOT if rehearsed else stdlib.namelist())}
        files["sitecustomize.py"] = Path(__file__).with_name("site_imports.py").read_bytes()
        for name, content in files.items():
            starter.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        starter.writestr(zipfile.ZipInfo(STARTER), lzma.compress(marshal.dumps(contents, 2), filters=SQUEEZE))
    return packed.getvalue()
