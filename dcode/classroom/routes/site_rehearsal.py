"""Starts a kernel in the site's own Pyodide, under Node.js, and compiles every module that this imports.

So the bytecode is made by the very Python that will run it. site_starter.py runs this as a script.
"""

import marshal
import re
import site
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import NamespaceLoader
from pathlib import Path
from types import CodeType
from typing import Any

FOR_TEACHERS = ("teacher", "__main__", "building", "class_list", "desk", "leading", "printing")
# Python imports these only in the middle of a job: reading a file, say, or unpacking a wheel.
WANTED_LATER = ["encodings.cp437", "encodings.cp1252", "encodings.utf_8_sig", "encodings.utf_16", "zipfile"]
WANTED_LATER += ["gettext", "numpy.random", "xml.parsers.expat"]
# Sources that must be there as files: IPython reads the first, and language/grammar.py looks for the others.
AS_FILES = ("dcode/startup.py", "language/*/*.py")


def ours(package: Path) -> list[Path]:
    """Each file of dcode that a pupil may need."""
    paths = sorted(filter(Path.is_file, package.rglob("*")))
    return [path for path in paths if not {*path.parts, path.stem} & {*FOR_TEACHERS, "__pycache__"}]


def start_a_kernel(package: Path) -> None:
    import_module("dcode.ui.shims.site_startup").before_the_kernel()
    import_module("piplite.piplite")
    shell = import_module("pyodide_kernel").ipython_shell
    shell.kernel._parent_header, shell.send_comm = {}, lambda *_: None
    shell.run_cell("import dcode; dcode.play(1)").raise_error()
    shell.run_cell("1 / 0")
    for name in WANTED_LATER:
        import_module(name)
    for path in ours(package):
        if path.suffix == ".py" and path.stem not in ("__init__", "startup"):
            with suppress(ImportError):  # a few need a package that only a teacher's computer has
                import_module(".".join(path.relative_to(package.parent).with_suffix("").parts))


def moved(code: CodeType, path: str) -> CodeType:
    if code.co_filename == path:
        return code
    inner = tuple(moved(one, path) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_filename=path, co_consts=inner)


def rehearse(package: Path) -> bytes:
    """Each module's path and bytecode, by name; and each other file that is read, by path."""
    opened: set[Path] = set()
    compiled: dict[str, CodeType] = {}

    def listen(event: str, about: tuple[Any, ...]) -> None:
        if event == "open":
            opened.add(Path(str(about[0])))
        elif event == "exec":
            compiled.setdefault(about[0].co_filename, about[0])

    sys.addaudithook(listen)
    start_a_kernel(package)
    modules = {}
    for module in list(sys.modules.values()):
        spec: Any = getattr(module, "__spec__", None)
        if not spec or spec.name.startswith("numpy"):  # few lessons need it, and it is not all Python
            continue
        if str(spec.origin).endswith(".py"):
            code = compiled.get(spec.origin) or spec.loader.get_code(spec.name)
            # The standard library will be unpacked, so its paths will change.
            path = re.sub(r"^/lib/python\d+\.zip", str(package.parent.parent), spec.origin)
            modules[spec.name] = path, marshal.dumps(moved(code, path))
        elif isinstance(spec.loader, NamespaceLoader):  # a folder with no __init__.py
            path = f"{spec.submodule_search_locations[0]}/__init__.py"
            modules[spec.name] = path, marshal.dumps(compile("", path, "exec"))
    read = [path for path in opened if path.is_relative_to(package.parent) and "numpy" not in str(path)]
    wanted = [
        path for path in (*read, *ours(package)) if not path.match("*.py*") or any(map(path.match, AS_FILES))
    ]
    files = {str(path): path.read_bytes() for path in sorted(wanted) if path.is_file()}
    return marshal.dumps((dict(sorted(modules.items())), files), 2)


if __name__ == "__main__":
    Path("/rehearsed").write_bytes(rehearse(Path(site.getsitepackages()[0], "dcode")))
