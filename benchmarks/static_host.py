"""A static web host at the far end of a slow line, which counts what it sends.

Chromium's own throttling is set page by page, so the line is slowed here, where every worker's fetch passes.
"""

import gzip
import hashlib
import mimetypes
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

BYTES_A_SECOND = 10_000_000 / 8  # a pupil's share, when 30 are on a line of 300 Mbit/s
ROUND_TRIP = 0.04
PACKET = 16_000
COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm", ".ico", ".txt", ".webmanifest")


class Host(ThreadingHTTPServer):
    """Serves a folder below /maths/. `sent` has the time, address and size of all that has gone out."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Reply)
        self.url = f"http://127.0.0.1:{self.server_port}/maths/"
        self.files, self.sent, self.free_at, self.turn = {}, [], 0, threading.Lock()
        for path in filter(lambda path: path.is_file(), folder.rglob("*")):
            body = path.read_bytes()
            headers = {
                "Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream",
                "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
                "Cache-Control": "max-age=600",
                "Vary": "Cookie",  # so a new cookie makes a browser check its copies, as a night would
            }
            if path.suffix in COMPRESSED:
                body, headers["Content-Encoding"] = gzip.compress(body, 6), "gzip"
            self.files[f"/maths/{path.relative_to(folder).as_posix()}"] = headers, body
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, address, size):
        """Wait for the line, which all connections share."""
        with self.turn:
            # A sleep that ran a little over must not make the line slower than it should be.
            self.free_at = until = max(self.free_at, time.monotonic() - 0.005) + size / BYTES_A_SECOND
        time.sleep(max(0, until - time.monotonic()))
        self.sent.append((time.monotonic(), address, size))

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Reply(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        address = unquote(urlsplit(self.path).path)
        address += "index.html" * address.endswith("/")
        headers, body = self.server.files.get(address, ({}, b""))
        status = "200 OK" if headers else "404 Not Found"
        if headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = "304 Not Modified", b""
        else:
            headers = headers | {"Content-Length": len(body)}
        lines = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        reply = "\r\n".join(lines).encode() + body
        time.sleep(ROUND_TRIP)
        for start in range(0, len(reply), PACKET):
            packet = reply[start : start + PACKET]
            self.server.carry(address, len(packet))
            self.wfile.write(packet)
