"""JupyterLab, set up for children: one lesson on the page, and one button to start it."""

import os
import secrets
from pathlib import Path
from typing import Any

from dcode import words
from dcode.classroom.lessons.copies import DESK, is_teachers, language_of
from dcode.classroom.routes import lab_page
from dcode.classroom.routes.needs import hold_port, require
from dcode.errors import BadInput
from dcode.files import saving
from dcode.ui.shims.lab_template import add_to_page

SETTINGS = Path(__file__).with_name("jupyter")
FIRST_PAGE = "/doc/tree/00-start-here.ipynb"
DESK_PAGE = f"/doc/tree/{DESK}"
USUAL_PORT = 8888


def configure(folder: Path) -> dict[str, str]:
    """Write our Jupyter settings into `folder`, and return the environment variables that select them.

    The user's own Jupyter settings are neither read nor changed, so they cannot turn the token off.
    """
    config = folder / ".jupyter"
    for path in filter(Path.is_file, SETTINGS.rglob("*")):
        copy = config / path.relative_to(SETTINGS)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.is_file() or copy.read_bytes() != path.read_bytes():  # lessons open on a full disk too
            saving.write(copy, path.read_bytes())
    return {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_PREFER_ENV_PATH": "1"}


def _load_jupyter_server_extension(_: object) -> None:
    """Our settings name this module as an extension. There is nothing to do until JupyterLab has loaded."""


async def _start_jupyter_server_extension(server: Any) -> None:
    from dcode.classroom.routes.originals import offer_originals

    folder = Path(server.root_dir)
    ours = lab_page.scripts(
        originals=offer_originals(server, folder),
        teacher=is_teachers(folder),
        language=words.default() or language_of(folder),
        written=language_of(folder),
    )
    add_to_page(server, ours, lab_page.put_first)


def options(folder: Path) -> list[str]:
    """Jupyter's options for serving `folder` to this computer alone."""
    return [f"--ServerApp.root_dir={folder}", "--ServerApp.ip=127.0.0.1", "--ServerApp.allow_root=True"]


def open_lab(folder: Path, *, teacher: bool, port: int | None = None, browser: bool = True) -> None:
    """Run JupyterLab on a working copy until it is stopped."""
    # The port is held from the moment that it is chosen, so no other lab can choose it too.
    with hold_port("127.0.0.1", port, USUAL_PORT) as listener:
        token, page = secrets.token_hex(24), DESK_PAGE if teacher else FIRST_PAGE
        os.environ.update(configure(folder), JUPYTER_TOKEN=token, DCODE_LANGUAGE=language_of(folder))
        print(f"Your lessons are at http://127.0.0.1:{listener.getsockname()[1]}{page}?token={token}")
        print("Keep this window open while you work. Press Ctrl+C here to stop.", flush=True)

        from dcode.ui.shims.lab_server import launch

        launch(
            listener,
            [
                *options(folder),
                "--ServerApp.answer_yes=True",
                "--Application.log_level=ERROR",
                f"--LabApp.default_url={page}",
                *([] if browser else ["--no-browser"]),
            ],
        )


def open_on_hub(folder: Path, *, teacher: bool) -> None:
    """Be one user's server on a JupyterHub, which says where to listen and who may come in."""
    require("hub", "jupyterhub")
    if "JUPYTERHUB_USER" not in os.environ:
        raise BadInput("--hub is for a JupyterHub to use. See hub/jupyterhub_config.py.")
    os.environ.update(configure(folder), JUPYTERHUB_DEFAULT_URL=FIRST_PAGE, JUPYTERHUB_ROOT_DIR=str(folder))
    os.environ["DCODE_LANGUAGE"] = language_of(folder)
    if not teacher:
        os.environ["DCODE_PUPIL"] = os.environ["JUPYTERHUB_USER"]

    from jupyterhub.singleuser import main

    main(["--ServerApp.allow_root=True", "--ServerApp.shutdown_no_activity_timeout=3600"])
