import pytest

from dcode.classroom.lessons import copies, course, saved_charts
from dcode.classroom.notebooks import bundled_notebook


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pupils")
    copies.write_copy(folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)
def test_the_pupils_copy_runs_with_only_what_the_site_has(folder, lesson, run_notebook):
    absent = ["typst", "pypdf", "python_calamine", "matplotlib"]
    done = run_notebook(lesson.notebook, folder, absent, saved_charts=lesson.is_investigation)
    assert done.returncode == 0, done.stderr
    if lesson.is_investigation:
        code = [cell["source"] for cell in bundled_notebook(lesson.notebook)["cells"] if "outputs" in cell]
        assert done.stdout.count(saved_charts.SAVED) == str(code).count("plt.show()") > 0
        assert done.stdout.count(saved_charts.MISSING) == 1
