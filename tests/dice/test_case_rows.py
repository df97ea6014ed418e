import re
from xml.etree import ElementTree

from dcode.core.puzzle.reasoning.glyphs import CaseRow, Glyph
from dcode.dice.draw import pieces
from dcode.dice.draw.case_rows import case_rows_svg

SUM = (
    Glyph("die", 5, "red"),
    Glyph("sign", "-"),
    Glyph("die", 2),
    Glyph("relation", "="),
    Glyph("number", 3),
)
OPEN = (Glyph("die", None, "blue"), Glyph("sign", None), Glyph("die", None), *SUM[3:])
ROWS = [CaseRow((SUM,), True), CaseRow((OPEN,), False)]


def size(picture):
    root = ElementTree.fromstring(picture)
    return float(root.get("width")), float(root.get("height"))


def test_the_cases_are_said_as_well_as_drawn():
    root = ElementTree.fromstring(case_rows_svg(ROWS))
    said = "Fits: red 5 minus 2 equals 3. Struck out: blue a sign a die equals 3."
    assert root.get("aria-label") == said
    assert ["".join(case.itertext()) for case in root] == ["523", "??3?"]


def test_no_cases_make_no_picture():
    assert case_rows_svg([]) == case_rows_svg([CaseRow((), True)]) == ""


def test_a_photocopy_tells_colours_and_failures_without_colour():
    picture = case_rows_svg(ROWS, mono=True)
    assert set(re.findall("#[0-9a-f]{6}", picture)) == {"#000000", "#777777", "#ffffff"}
    assert all(pieces.shape(colour, "#000000") in picture for colour in ("red", "blue"))
    assert picture.index(pieces.mark(True, True)) < picture.index(pieces.mark(False, True))


def test_cases_stand_abreast_where_they_fit_and_a_long_one_takes_two_lines():
    (wide, low), (narrow, high) = (size(case_rows_svg(ROWS, width=width)) for width in (420, 200))
    assert narrow <= 200 < wide <= 420 and high > 2 * low
    folded = size(case_rows_svg([CaseRow((SUM, SUM), True)], width=200))
    assert folded[0] == narrow and folded[1] > low
