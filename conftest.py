"""Keeps every test, and every lesson that nbval runs, away from real progress and Jupyter settings.

It stands here, above both `tests/` and `notebooks/`, because pytest applies it only to what is below it.
"""

import os
import tempfile
from pathlib import Path

import pytest

from dcode.ui.runs.waiting import AT_ONCE

pytest_plugins = ["tests.support.cards", "tests.support.games", "tests.support.workbooks"]


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory(prefix="dcode-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(scratch.cleanup)
    os.environ["DCODE_HOME"] = str(Path(scratch.name, "home"))
    os.environ["JUPYTER_DATA_DIR"] = str(Path(scratch.name, "jupyter"))
    os.environ["IPYTHONDIR"] = str(Path(scratch.name, "ipython"))
    os.environ["DCODE_WARM"] = "0"  # or a link would start kernels for a class that never comes


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty folder for progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DCODE_HOME", str(folder))
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """nbval starts a lesson's kernel now. It has no browser, and must find the results that were saved."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            patch.setenv(AT_ONCE, "1")
        return (yield)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses by marks
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()) or item.path.parent.name == "browser":
            item.add_marker("browser")
        if item.path.suffix == ".ipynb":
            item.add_marker("slow")
    # Playwright keeps an event loop running until the session ends, so the files that need it go last.
    # The longest of them come first, or one worker would be left with the site while the other sat idle.
    last = {item.path: item.path.stat().st_size for item in items if item.get_closest_marker("browser")}
    items.sort(key=lambda item: (item.path in last, -last.get(item.path, 0)))
