"""Imports point one way, and the core stays small and quiet."""

import ast
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "dcode"
FACES = {"__init__", "search", "island", "odds", "lesson", "teacher"}
LAYERS = [
    {"errors"},
    {"arguments"},
    {"puzzle", "treasure"},
    {"draw", "files"},
    {"widgets"},
    {"classroom"},
    FACES,
    {"cli"},
    {"__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
# A card draws itself when a notebook asks for its picture.
EXCEPTION = ("puzzle/card.py", "dcode.dice.draw.card_picture")


def imports():
    """(file, its part of the package, module imported) for every import, even inside a function."""
    for path in sorted(PACKAGE.rglob("*.py")):
        file = path.relative_to(PACKAGE).as_posix()
        part = file.split("/")[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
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
        assert target == part or HEIGHT[target] < HEIGHT[part] or (file, name) == EXCEPTION, (
            f"{file} imports {name}"
        )


def test_the_core_needs_only_numpy():
    used = {name.split(".")[0] for _, part, name in imports() if part in ("puzzle", "treasure")}
    assert used - sys.stdlib_module_names <= {"dcode", "numpy"}


def test_nothing_that_a_browser_cannot_run():
    used = {name.split(".")[0] for _, part, name in imports() if part not in ("cli", "classroom")}
    assert not used & {"threading", "multiprocessing", "concurrent", "subprocess"}


def test_importing_dcode_loads_no_widget_or_chart_library():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import dcode, sys; print(*sys.modules)"], text=True
    )
    assert not {"anywidget", "ipywidgets", "IPython", "matplotlib", "typst"} & set(loaded.split())
