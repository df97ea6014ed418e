"""JupyterLab, set up for children: one lesson on the page, and one button to start it."""

import shutil
import sys
from pathlib import Path

SETTINGS = Path(__file__).with_name("jupyter")


def configure(folder: Path) -> dict[str, str]:
    """Write our Jupyter settings into `folder`, and return the environment variables that select them.

    The user's own Jupyter settings are neither read nor changed, so they cannot turn the token off.
    """
    config = folder / ".jupyter"
    shutil.copytree(SETTINGS, config, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_PREFER_ENV_PATH": "1"}


def command(folder: Path) -> list[str]:
    """The command that serves `folder` to this computer alone."""
    return [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.ip=127.0.0.1",
        "--ServerApp.allow_root=True",
    ]
