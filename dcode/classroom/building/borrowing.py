"""A screen of one of our lessons, made to stand alone in another."""

import ast
import copy
import re
from collections.abc import Iterator

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.lessons.outline import LessonScreen, outline_of
from dcode.classroom.notebooks import Cell, folded
from dcode.errors import BadInput

WHO = "lesson.who()"
LINK = re.compile(r"\]\(")
SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.For)


def on_offer(number: str) -> list[LessonScreen]:
    """All of a lesson's screens but the map of the course, which is only links."""
    return [
        screen
        for screen in outline_of(course.lesson(number).number)
        if any(cell["cell_type"] == "code" for cell in screen.cells)
        or not any(LINK.search(notebooks.source(cell)) for cell in screen.cells)
    ]


def borrowed_cells(number: str, screen: int) -> list[Cell]:
    """Copies of the screen's cells, and after its heading a folded cell of all that they need from before."""
    found = next((one for one in on_offer(number) if one.number == screen), None)
    if found is None:
        raise BadInput(f"Lesson {number} has no screen {screen} to borrow.")
    lesson = course.lesson(number)
    earlier = [cell for one in outline_of(lesson.number)[: screen - 1] for cell in one.cells]
    cells = []
    for cell in copy.deepcopy(found.cells):
        for lock in ("deletable", "editable"):
            cell["metadata"].pop(lock, None)
        if cell["cell_type"] == "markdown":
            cell["source"] = _words_alone(notebooks.source(cell), lesson.byline)
        if WHO in notebooks.source(cell):
            earlier.append(cell)
        elif notebooks.source(cell):
            cells.append(cell)
    if needed := _needed(_statements(earlier), _statements(cells)):
        cells.insert(1, folded("\n".join([f"# From lesson {lesson.number}", *needed])))
    return cells


def _words_alone(text: str, byline: str) -> str:
    """Without what speaks of the lesson that it came from: its ages, the Start line, its name box, links."""
    if text.startswith("## Who is playing?"):
        return "## Your turn"
    gone = (f"*{byline}*", notebooks.START_LINE)
    kept = [part for part in text.split("\n\n") if part.strip() not in gone and not LINK.search(part)]
    return re.sub("^# ", "## ", "\n\n".join(kept))


def _statements(cells: list[Cell]) -> list[tuple[ast.stmt, str]]:
    codes = [notebooks.source(cell) for cell in cells if cell["cell_type"] == "code"]
    return [(one, ast.get_source_segment(code, one) or "") for code in codes for one in ast.parse(code).body]


def _needed(earlier: list[tuple[ast.stmt, str]], own: list[tuple[ast.stmt, str]]) -> list[str]:
    """The earlier statements that give a value to a name in use. One that only shows something gives none."""
    wanted: set[str] = set()
    for statement, _ in reversed(own):
        wanted = wanted - set(_bound(statement)) | _used(statement)
    needed: list[str] = []
    for statement, code in reversed(earlier):
        if wanted & (bound := set(_bound(statement))):
            wanted = wanted - bound | _used(statement)
            needed.insert(0, code)
    return needed


def _bound(node: ast.AST) -> Iterator[str]:
    """The names that get a value here, and keep it afterwards."""
    match node:
        case ast.FunctionDef(name=name) | ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            yield name
        case ast.alias(name=name, asname=alias):
            yield alias or name
        case _ if not isinstance(node, SCOPES):
            for child in ast.iter_child_nodes(node):
                yield from _bound(child)


def _used(node: ast.AST) -> set[str]:
    """The names that must have a value already."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    children = list(ast.iter_child_nodes(node))
    used = {name for child in children for name in _used(child)}
    if isinstance(node, SCOPES):
        used -= {name for child in children for name in _bound(child)}
    return used - {node.name} if isinstance(node, ast.FunctionDef) else used
