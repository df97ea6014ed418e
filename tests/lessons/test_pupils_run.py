import pytest

from dcode.classroom.lessons import copies, course


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pupils")
    copies.write_copy(folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.number)
def test_the_pupils_copy_runs_with_only_what_the_site_has(folder, lesson, run_notebook):
    absent = ["typst", "pypdf", "python_calamine", "matplotlib"]
    done = run_notebook(lesson.notebook, folder, absent)
    assert done.returncode == 0, done.stderr
