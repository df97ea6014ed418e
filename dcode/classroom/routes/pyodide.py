"""Python for the browser: Pyodide, the wheels that the lessons need, and our own, all in one folder."""

import hashlib
import io
import json
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Iterable, Mapping
from http.client import HTTPException
from importlib.metadata import version
from pathlib import Path
from typing import Any

import truststore
from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION
from packaging.utils import canonicalize_name, parse_wheel_filename

from dcode.classroom.lessons import saved_charts
from dcode.errors import BadInput
from dcode.files import causes, saving
from dcode.files.bundled import PACKAGE, bundled
from dcode.files.text import as_path
from dcode.words import ENGLISH

LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
# These come at the versions that Pyodide was tested with, and WIDGETS at those of our browser extensions.
BASICS = ("ipython", "jedi", "micropip", "packaging")
WIDGETS = ("anywidget", "comm", "ipywidgets", "psygnal", "typing-extensions")
# JupyterLite's kernel brings these. Left to itself, it installs them one after another at every visit.
KERNEL = ("ipykernel", "piplite", "pyodide-kernel")
# Pyodide's own release has browser builds of these. PyPI has none.
CHARTS, WORKBOOKS = "matplotlib", "python-calamine"
KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
OURS = "dcode-lessons"
NOT_FOR_BROWSERS = ("cli", "routes", "templates", "data", "notebooks", "__pycache__")
FOR_TRANSLATORS = ("*.po", "glossary.md")
NO_BROWSER_BUILD = "No build of that package for a browser was on offer. A school's web filter may hide it."

# This runs among the pupil's own names, so it leaves none.
STARTUP = """
__import__("os").environ.setdefault("DCODE_LANGUAGE", "{language}")
from dcode.classroom.lessons.saved_charts import start_site; start_site(); del start_site
"""

Packages = dict[str, dict[str, Any]]


def gather(
    folder: Path, source: str | None, edited: Mapping[str, bytes] | None = None, language: str = ENGLISH
) -> set[str]:
    """Fill `folder` with all that a browser loads, and return the names of the packages in it.

    Files that are `edited`, such as data/lessons/03.toml, take the place of ours. `language` is the default.
    """
    source = source or PYODIDE_CDN_URL
    folder.mkdir(parents=True)
    fetch_runtime(folder, source)
    lock = json.loads((folder / LOCK).read_bytes())
    listed: Packages = {canonicalize_name(name): entry for name, entry in lock["packages"].items()}
    wanted = {name: listed[name]["version"] for name in with_needs(listed, BASICS)}
    wanted |= {name: version(name) for name in WIDGETS}
    needs = [f"{name}=={number}" for name, number in wanted.items()]
    if not fetch_optional(folder, source, listed, {"numpy"}):
        needs.append("numpy")  # PyPI has browser builds of only its newest versions
    fetch_wheels(folder, needs, lock["info"])
    for wheel in folder.glob("numpy-*.whl") if "numpy" in needs else ():
        drop_tests(wheel)
    write_our_wheel(folder, edited, language)
    for wheel in (extension(KERNEL_EXTENSION) / "static" / "pypi").glob("*.whl"):
        if parse_wheel_filename(wheel.name)[0] in KERNEL:
            saving.write(folder / wheel.name, wheel.read_bytes())

    packages = dict(describe(wheel, listed) for wheel in sorted(folder.glob("*.whl")))
    packages[OURS] |= {"imports": ["dcode"], "depends": ["ipython", "numpy", *WIDGETS]}
    for name in (CHARTS, WORKBOOKS):
        packages |= fetch_optional(folder, source, listed, set(with_needs(listed, [name])) - set(packages))
    if WORKBOOKS in packages:  # only dcode imports this, so no cell would fetch it
        packages[OURS]["depends"].append(WORKBOOKS)
    saving.write(folder / LOCK, json.dumps(lock | {"packages": packages}).encode())
    return set(packages)


def extension(name: str) -> Path:
    """Where one of JupyterLab's extensions is installed."""
    return next(filter(Path.is_dir, (Path(place, name) for place in jupyter_path("labextensions"))))


def with_needs(listed: Packages, names: Iterable[str]) -> list[str]:
    found, waiting = set(), list(names)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found:
            found.add(name)
            waiting += listed[name]["depends"]
    return sorted(found)


def read(source: str, name: str) -> bytes:
    """One file of a Pyodide release, from a folder or a web address."""
    if not source.startswith(("http://", "https://")):
        return (as_path(source) / name).read_bytes()
    # The system's own certificates: a Mac's Python from python.org has none, and a school may add one.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urllib.request.urlopen(f"{source.rstrip('/')}/{name}", timeout=60, context=trust) as reply:
        return bytes(reply.read())


def fetch_runtime(folder: Path, source: str) -> None:
    """Pyodide itself, from the release, or failing that through npm."""
    try:
        files = {name: read(source, name) for name in RUNTIME}
    except (OSError, HTTPException) as error:
        npm = shutil.which("npm")
        if not npm:
            cause = causes.cause(str(error))
            advice = "Check the address." if cause is causes.UNKNOWN else cause.advice
            raise BadInput(
                f"Pyodide {PYODIDE_VERSION} could not be fetched from {source} ({error}). "
                f"{advice} Or install Node.js, so that npm can fetch it."
            ) from error
        files = runtime_from_npm(npm)
    for name, content in files.items():
        saving.write(folder / name, content)


def runtime_from_npm(npm: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        run("Fetching Pyodide", [npm, "pack", f"pyodide@{PYODIDE_VERSION}"], cwd=Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            return {name: file.read() for name in RUNTIME if (file := archive.extractfile(f"package/{name}"))}


def fetch_wheels(folder: Path, needs: list[str], info: dict[str, str]) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"]
    browser = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", f"--python-version={info['python']}"]
    run("Fetching the packages", [*pip, *browser, "--pre", *needs])


def fetch_optional(folder: Path, source: str, listed: Packages, names: set[str]) -> Packages:
    """All of these packages from the release, or none if any is missing or is not the file that it lists."""
    entries = {name: listed[name] for name in sorted(names)}
    try:
        wheels = {name: read(source, entry["file_name"]) for name, entry in entries.items()}
    except (OSError, HTTPException):
        return {}
    if any(hashlib.sha256(wheels[name]).hexdigest() != entry["sha256"] for name, entry in entries.items()):
        return {}
    for name, entry in entries.items():
        saving.write(folder / entry["file_name"], wheels[name])
    return entries


def drop_tests(wheel: Path) -> None:
    """A package's own tests, type stubs and C libraries, which are two fifths of PyPI's numpy."""
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(packed := io.BytesIO(), "w") as less:
        for file in whole.infolist():
            if "/tests/" not in file.filename and not file.filename.endswith((".pyi", ".a", ".h")):
                less.writestr(file, whole.read(file))
    saving.write(wheel, packed.getvalue())


def describe(wheel: Path, listed: Packages) -> tuple[str, dict[str, Any]]:
    """A wheel's entry in the lock file."""
    name, number, _, _ = parse_wheel_filename(wheel.name)
    usual = {"name": name, "imports": [], "depends": [], "install_dir": "site", "package_type": "package"}
    file = {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    return name, usual | listed.get(name, {}) | file | {"version": str(number), "unvendored_tests": False}


def write_our_wheel(folder: Path, edited: Mapping[str, bytes] | None = None, language: str = ENGLISH) -> None:
    """Pack the installed library. The name changes with the contents, so no browser keeps a stale one."""
    files = {
        f"dcode/{path.relative_to(PACKAGE).as_posix()}": path
        for path in PACKAGE.rglob("*")
        if not set(path.relative_to(PACKAGE).parts) & set(NOT_FOR_BROWSERS)
        and not any(map(path.match, FOR_TRANSLATORS))
    }
    data = bundled("data")
    files |= {f"dcode/data/{path.relative_to(data).as_posix()}": path for path in data.rglob("*")}
    contents = {name: path.read_bytes() for name, path in sorted(files.items()) if path.is_file()}
    contents |= {f"dcode/{name}": content for name, content in (edited or {}).items()}
    contents["dcode/startup.py"] = STARTUP.format(language=language).encode()
    contents[f"dcode/data/{saved_charts.FILE}"] = json.dumps(dict(saved_charts.our_charts())).encode()
    number = f"{version(OURS)}+h{hashlib.sha256(b''.join(contents.values())).hexdigest()[:8]}"
    about = f"dcode_lessons-{number}.dist-info"
    contents[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: {OURS}\nVersion: {number}\n".encode()
    contents[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    contents[f"{about}/RECORD"] = b""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as wheel:
        for name, content in contents.items():
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    # Some web hosts read a + in an address as a space, so the file has a build tag in its place.
    saving.write(folder / f"dcode_lessons-{number.replace('+', '-0')}-py3-none-any.whl", packed.getvalue())


def run(what: str, command: list[str], *, cwd: Path | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        said = done.stdout + done.stderr
        cause = causes.cause(said)
        advice = NO_BROWSER_BUILD if cause is causes.NO_WHEEL else cause.advice
        last_words = "\n".join(said.splitlines()[-8:])
        raise BadInput(f"{last_words}\n\n{what} failed, and the site was not changed. {advice}")
