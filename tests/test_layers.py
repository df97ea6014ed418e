"""Imports point one way, and the core stays small and quiet."""

import ast
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "dcode"
LAYERS = [
    {"errors"},
    {"arguments", "phrases"},
    {"words"},
    {"core"},
    {"language"},
    {"files"},
    {"ui"},
    {"dice", "island"},
    {"search", "odds"},
    {"classroom"},
    {"__init__", "lesson", "teacher"},
    {"cli"},
    {"__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}


@cache
def trees():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in sorted(PACKAGE.rglob("*.py"))}


def imports():
    """(file, its part of the package, module imported) for every import, even inside a function."""
    for path, tree in trees().items():
        file = path.relative_to(PACKAGE).as_posix()
        part = file.split("/")[0].removesuffix(".py")
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((file, part, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file} has a relative import"
                names = (
                    [f"dcode.{alias.name}" for alias in node.names]
                    if node.module == "dcode"
                    else [node.module]
                )
                yield from ((file, part, name) for name in names)


def test_imports_point_one_way():
    ours = [(file, part, name) for file, part, name in imports() if name.split(".")[0] == "dcode"]
    assert len(ours) > 100
    for file, part, name in ours:
        target = next((piece for piece in name.split(".")[1:2] if piece in HEIGHT), "__init__")
        assert target == part or HEIGHT[target] < HEIGHT[part], f"{file} imports {name}"


def test_the_core_needs_only_numpy():
    used = {name.split(".")[0] for _, part, name in imports() if part in ("core", "language")}
    assert used - sys.stdlib_module_names <= {"dcode", "numpy"}


def test_no_two_modules_or_classes_share_a_name():
    files = [path for path in trees() if path.stem != "__init__"]
    classes = [node.name for tree in trees().values() for node in tree.body if isinstance(node, ast.ClassDef)]
    names = Counter([*(path.name for path in files), *classes])
    assert len(names) > 300 and not [name for name, times in names.items() if times > 1]


def test_the_manual_gives_the_size_of_the_core():
    lines = sum(len(path.read_bytes().splitlines()) for path in (PACKAGE / "core").rglob("*.py"))
    manual = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert f"The core is {round(lines, -2):,} lines" in manual


def test_nothing_that_a_browser_cannot_run():
    used = {name.split(".")[0] for _, part, name in imports() if part not in ("cli", "classroom")}
    assert not used & {"threading", "multiprocessing", "concurrent", "subprocess"}


def test_importing_dcode_loads_no_widget_or_chart_library():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import dcode, sys; print(*sys.modules)"], text=True
    )
    assert not {"anywidget", "ipywidgets", "IPython", "matplotlib", "typst"} & set(loaded.split())
    assert not {"dcode.language.sentences", "dcode.files.tables"} & set(loaded.split())
