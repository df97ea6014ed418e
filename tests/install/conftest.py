"""Servers of our own for pip and uv to meet."""

import os
import socket
import ssl
import sys
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import start


@pytest.fixture
def plain_pip(monkeypatch, tmp_path):
    """This Python's pip, with none of this computer's settings."""
    for name in list(os.environ):
        if name.upper().startswith("PIP_") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "RETRIES": "1", "NO_CACHE_DIR": "1"}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setattr(start, "own_pip", lambda: [sys.executable, "-m", "pip"])
    monkeypatch.setattr(start, "CACHE", tmp_path / "cache")


@pytest.fixture
def server():
    """Starts a server and returns its address. It gives one status, or what a function makes of a request."""

    def server(answer, authority=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, body = answer(self) if callable(answer) else (answer, b"hello")
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                if self.command != "HEAD":
                    self.wfile.write(body)

            do_CONNECT = do_HEAD = do_GET

        made = running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        if authority:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            made.socket = context.wrap_socket(made.socket, server_side=True)
        threading.Thread(target=made.serve_forever, args=[0.01]).start()
        running.callback(made.shutdown)
        return f"http{'s' * bool(authority)}://127.0.0.1:{made.server_port}"

    with ExitStack() as running:
        yield server


@pytest.fixture
def nobody():
    """An address of ours at which nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
