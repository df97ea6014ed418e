import ast
import builtins
import symtable
from collections import defaultdict

import pytest

from dcode.classroom import notebooks
from dcode.classroom.building.borrowing import borrowed_cells, on_offer
from dcode.classroom.lessons import course
from dcode.classroom.lessons.outline import outline_of

NUMBERS = [lesson.number for lesson in course.lessons()]


def code_of(cells):
    return "\n".join(notebooks.source(cell) for cell in cells if cell["cell_type"] == "code")


def globals_read(table):
    """As Python's compiler sees it, which shares nothing with the code under test."""
    here = {one.get_name() for one in table.get_symbols() if one.is_referenced() and one.is_global()}
    return here.union(*map(globals_read, table.get_children()))


def names(statement):
    """Those that it reads, and those that it sets."""
    code = ast.unparse(statement)
    table = symtable.symtable(code, "cell", "exec")
    return globals_read(table), {one.get_name() for one in table.get_symbols() if one.is_local()}


def undefined(code):
    known, missing = set(dir(builtins)), set()
    for statement in ast.parse(code).body:
        read, given = names(statement)
        missing |= read - known - given
        known |= given
    return missing


@pytest.mark.parametrize("number", NUMBERS)
def test_every_screen_stands_alone(number):
    assert len(on_offer(number)) == len(outline_of(number)) - (number == "00")  # less the map
    for screen in on_offer(number):
        cells = borrowed_cells(number, screen.number)
        assert undefined(code_of(cells)) == set(), screen.heading
        text = "\n".join(map(notebooks.source, cells))
        assert text.startswith("## ") and cells[0]["metadata"] == {"slideshow": {"slide_type": "slide"}}
        assert not [
            gone for gone in ("who()", "Who is playing", "**Start**", ".ipynb", "Ages ") if gone in text
        ]


def test_what_comes_along_is_only_what_is_needed():
    assert undefined(code_of(outline_of("00")[5].cells)) == {"dcode", "card"}
    assert notebooks.source(borrowed_cells("00", 6)[1]).splitlines() == [
        "# From lesson 00",
        "import dcode",
        'card = "A1 ? B1 = 3; A1 is blue; blue = 5; signs + -"',
    ]


def test_no_screen_changes_a_name_that_anothers_function_reads_later():
    """A chart calls its function long after every cell has run, whichever lessons they came from."""
    values, read_later = defaultdict(set), set()
    for number in NUMBERS:
        for statement in ast.parse(code_of(cell for one in outline_of(number) for cell in one.cells)).body:
            read, given = names(statement)
            if isinstance(statement, ast.FunctionDef):
                read_later |= read
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                for name in given:
                    values[name].add(ast.unparse(statement))
    assert "box" in read_later and not [name for name in read_later if len(values[name]) > 1]
    assert not [name for name in ("dcode", "island", "lesson") if values[name]]  # the form's cells use these
