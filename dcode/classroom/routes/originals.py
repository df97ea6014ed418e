"""The unchanged lessons, which JupyterLab's page fetches for "Restore this lesson"."""

import re
from pathlib import Path

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import web

from dcode.classroom.lessons import copies


class Original(JupyterHandler):
    def initialize(self, files: copies.Files) -> None:
        self.files = files

    @web.authenticated
    def get(self, name: str) -> None:
        if name not in self.files:
            raise web.HTTPError(404)
        self.set_header("Content-Type", "application/json")
        self.finish(self.files[name])


def offer_originals(server: ServerApp, folder: Path) -> str | None:
    """Serve them to whoever is signed in, and return their address. Only a working copy has any."""
    files = copies.originals(folder)
    address = f"{server.base_url}dcode/originals/"
    server.web_app.add_handlers(
        ".*$", [(rf"{re.escape(address)}([\w-]+\.ipynb)", Original, {"files": files})]
    )
    return address if files else None
