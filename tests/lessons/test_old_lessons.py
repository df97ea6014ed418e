"""Pupils and teachers keep their copies, so the code of every released notebook must still run.

The samples are the first release's code cells. Never change them.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples"
NOTEBOOKS = sorted((SAMPLES / "notebooks-1").glob("*.ipynb"))


def test_the_samples_are_the_16_lessons_and_the_desk():
    assert [path.name[:2] for path in NOTEBOOKS] == [*(f"{number:02}" for number in range(16)), "te"]


@pytest.mark.slow
@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_released_notebook_runs_and_draws(notebook, run_notebook, tmp_path):
    done = run_notebook(notebook, tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_settings_in_a_released_working_folder_name_code_that_is_there():
    settings = json.loads((SAMPLES / "working-folder-1-settings.json").read_bytes())
    module, _, hook = settings["ContentsManager"]["pre_save_hook"].rpartition(".")
    assert callable(getattr(import_module(module), hook))
    [extension] = [name for name, on in settings["ServerApp"]["jpserver_extensions"].items() if on]
    assert callable(import_module(extension)._load_jupyter_server_extension)
