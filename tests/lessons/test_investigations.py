"""What the investigations have in common, and how they get by on a site without matplotlib."""

import ast
import base64
import io
import re
import sys

import nbformat
import pytest
from PIL import Image

from dcode.classroom import notebooks
from dcode.classroom.lessons import course, saved_charts
from dcode.classroom.lessons.saved_charts import MISSING, SAVED, UNSAVED, WithoutMatplotlib
from dcode.classroom.routes import served, site_pages

IMPORT = "import matplotlib.pyplot as plt\n"
CHART = 'plt.plot(sides, shares)\nplt.title("Shares < 1 & falling")\nplt.show()\n'

each = pytest.mark.parametrize(
    "lesson", [one for one in course.lessons() if one.is_investigation], ids=lambda one: one.number
)


def cells(lesson, kind="code"):
    notebook = notebooks.for_pupils(nbformat.read(notebooks.bundled_path(lesson.notebook), 4))
    return [cell for cell in notebook["cells"] if cell.cell_type == kind]


def charts(lesson):
    return [cell for cell in cells(lesson) if "plt." in cell.source]


def names(code, context):
    nodes = ast.walk(ast.parse(code))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


@each
def test_all_the_code_shows_and_can_be_changed(lesson):
    for cell in cells(lesson):
        assert not notebooks.is_folded(cell) and cell.metadata.get("editable", True), cell.source
        assert max(map(len, cell.source.splitlines())) <= 88, cell.source


@each
def test_it_checks_itself_against_the_library_and_ends_with_questions_and_code_to_attack_them(lesson):
    checks = [cell.source for cell in cells(lesson) if re.search(r"^ *assert ", cell.source, re.MULTILINE)]
    assert any(names(code, ast.Load) & {"dcode", "search", "odds", "island"} for code in checks)
    whole = "\n".join(map(notebooks.source, notebooks.bundled_notebook(lesson.notebook)["cells"]))
    assert re.findall("^## (.*)", whole, re.MULTILINE)[-2] == "Open questions"
    assert "print(" in whole.partition("## Open questions")[2]


@each
def test_each_chart_is_small_and_labelled_and_its_title_is_its_alt_text(lesson):
    assert len(charts(lesson)) >= 2
    for cell in charts(lesson):
        (output,) = cell.outputs
        png = base64.b64decode(output.data["image/png"])
        assert len(png) < 40_000 and Image.open(io.BytesIO(png)).width <= 800
        assert "xlabel(" in cell.source and "ylabel(" in cell.source and cell.source.endswith("plt.show()")
        assert len(re.search('<img alt="([^"]*)"', site_pages.cell_html(cell))[1].split()) >= 5
        assert 'alt="&lt;Figure' not in site_pages.cell_html(cell)


@each
def test_the_class_link_says_once_where_the_code_can_be_changed(lesson):
    assert sum(not notebooks.is_fixed(cell) for cell in served.to_serve(lesson)["cells"]) == 1


@pytest.fixture
def run(monkeypatch):
    """Runs a cell as a site without matplotlib would, and gives what it showed and the names that it set."""
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    transform = WithoutMatplotlib({CHART: "UE5H"})

    def run(code):
        shown, given = [], {}
        monkeypatch.setattr("IPython.display.display", lambda data, raw: shown.append(data["text/html"]))
        exec("".join(transform(code.splitlines(keepends=True))), {}, given)
        return "".join(shown), given

    return run


def test_the_import_says_what_is_missing_and_the_rest_of_its_cell_runs(run):
    shown, given = run(f"before = 1\n{IMPORT}after = 2  # for plt.plot\n")
    assert MISSING in shown and given == {"before": 1, "after": 2}
    assert run("later = 3\n") == ("", {"later": 3})


@pytest.mark.parametrize("code", [CHART, CHART.replace("shares)", 'shares, "o")')])
def test_a_chart_is_shown_as_it_was_saved_even_after_a_small_change(run, code):
    run(IMPORT)
    shown, _ = run(code)
    assert (
        SAVED in shown and '<img alt="Shares &lt; 1 &amp; falling" src="data:image/png;base64,UE5H">' in shown
    )


def test_a_new_chart_is_not_passed_off_as_a_saved_one(run):
    shown, _ = run(f"{IMPORT}plt.hist([1, 2])\n")
    assert UNSAVED in shown and "<img" not in shown


def test_where_there_is_matplotlib_no_cell_is_changed():
    transform = WithoutMatplotlib(dict(saved_charts.our_charts()))
    for code in (CHART, IMPORT, CHART):
        assert transform([code]) == [code]
