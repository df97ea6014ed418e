"""Fixtures for reading PDFs and for browser tests, which share one Chromium and one JupyterLab."""

import os
import shutil
import subprocess
import warnings

import pytest

from dcode import words
from dcode.files import progress

collect_ignore = ["samples"]  # or nbval would take the old notebooks for lessons


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """A language that one test's pupil has chosen must not reach the next."""
    monkeypatch.delenv("DCODE_LANGUAGE", raising=False)
    words.use("")


@pytest.fixture(autouse=True)
def no_widgets_left_watching():
    """Or each later change of pupil or language would draw them all again."""
    before = set(progress._watchers)
    yield
    for widget in set(progress._watchers) - before:
        progress.unwatch(widget)


@pytest.fixture(params=["es", "fr"])
def language(request, monkeypatch):
    """Runs a test with each other language as the default."""
    monkeypatch.setenv("DCODE_LANGUAGE", request.param)
    return request.param


@pytest.fixture
def pages():
    """The text of each page of a PDF, with every run of spaces made one."""
    if not shutil.which("pdftotext"):
        pytest.skip("Reading a PDF needs pdftotext, from poppler-utils.")

    def pages(pdf):
        text = subprocess.run(
            ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
        ).stdout
        return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]

    return pages


@pytest.fixture(scope="session")
def harness():
    from tools import harness

    return harness


@pytest.fixture(scope="session")
def chromium(harness):
    if not harness.find_chromium():
        problem = "BROWSER TESTS NOT RUN: install Chromium or Chrome, or give its path in DCODE_CHROMIUM."
        if os.environ.get("CI"):
            pytest.fail(problem, pytrace=False)
        warnings.warn(problem, stacklevel=1)
        pytest.skip(problem)
    with harness.Chromium(thrifty=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def lab_server(chromium, harness, tmp_path_factory):
    with harness.Lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def new_page(chromium):
    """Makes blank pages; takes the options of `Chromium.page`."""
    yield chromium.page
    chromium.close_pages()


@pytest.fixture
def lab(lab_server, chromium):
    yield lab_server
    try:
        chromium.close_pages()
    finally:
        lab_server.reset()


@pytest.fixture
def open_cells(lab, chromium, harness):
    """Runs some code cells in JupyterLab and returns the page."""

    def open_cells(*code, run=True, **view):
        return lab.open(chromium.page(**view), harness.cells(*code), run=run)

    return open_cells


@pytest.fixture
def open_lesson(lab, chromium, harness):
    """Runs the pupils' copy of a lesson, such as "01", in JupyterLab and returns the page."""

    def open_lesson(number, *, teacher=False, run=True, trusted=True, **view):
        name, notebook = harness.read_lesson(number, teacher=teacher)
        return lab.open(chromium.page(**view), notebook, name=name, run=run, trusted=trusted)

    return open_lesson


@pytest.fixture
def axe(harness):
    """`axe(page, selector)` fails on any serious or critical fault of accessibility."""
    return harness.check_accessible
