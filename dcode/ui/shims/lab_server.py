"""JupyterLab on a socket that is already open. It has a setting only for the number of a port."""

import socket

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from tornado.httpserver import HTTPServer


def launch(listener: socket.socket, options: list[str]) -> None:
    """Serve until stopped."""

    class LabServer(ServerApp):
        def init_httpserver(self) -> None:
            self._http_server = HTTPServer(
                self.web_app, max_body_size=self.max_body_size, max_buffer_size=self.max_buffer_size
            )
            listener.setblocking(False)
            self.io_loop.add_callback(self._http_server.add_socket, listener)

    LabApp.serverapp_class = LabServer
    port = f"--ServerApp.port={listener.getsockname()[1]}"
    LabApp.launch_instance([*options, port])  # type: ignore[no-untyped-call]
