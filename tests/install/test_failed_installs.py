"""A failed installation or download names its cause. Real pip meets servers that these tests start."""

import os
import socket
import ssl
import sys
import tarfile
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme

import start
from dcode.classroom.routes import pyodide
from dcode.errors import BadInput
from dcode.files import causes


@pytest.fixture(autouse=True)
def plain_pip(monkeypatch):
    """This Python's pip, with none of this computer's settings."""
    for name in list(os.environ):
        if name.upper().startswith("PIP_") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "RETRIES": "1", "NO_CACHE_DIR": "1"}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setattr(start, "PYTHON", Path(sys.executable))


@pytest.fixture
def server():
    """Starts a server that gives one answer to everything, and returns its address."""

    def server(status, authority=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(status)
                self.send_header("Content-Length", "5")
                self.end_headers()
                self.wfile.write(b"hello")

            do_CONNECT = do_GET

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


def failure(*arguments):
    with pytest.raises(SystemExit) as raised:
        start.install_packages(["--dry-run", "--ignore-installed", *arguments])
    return str(raised.value)


@pytest.mark.slow
def test_no_network(nobody):
    assert causes.NO_NETWORK.advice in failure(f"--index-url={nobody}", "hatchling")


@pytest.mark.slow
def test_a_proxy_that_wants_a_password(server, nobody):
    index = nobody.replace("http", "https")
    assert causes.PROXY.advice in failure(f"--proxy={server(407)}", f"--index-url={index}", "hatchling")


@pytest.mark.slow
def test_a_certificate_that_is_not_trusted(server):
    assert causes.CERTIFICATES.advice in failure(f"--index-url={server(200, trustme.CA())}", "hatchling")


@pytest.mark.slow
def test_a_filter_that_refuses(server):
    assert causes.BLOCKED.advice in failure(f"--index-url={server(403)}", "hatchling")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "cause"),
    [("subprocess.run(['missing-gcc'])", causes.NO_COMPILER), ("1 / 0", causes.NO_WHEEL)],
    ids=["no compiler", "another failure"],
)
def test_a_package_with_no_wheel_that_cannot_be_built(tmp_path, build, cause):
    if os.name == "nt" and cause is causes.NO_COMPILER:
        pytest.skip("Windows does not say which program is missing.")
    (source := tmp_path / "sample-1.0").mkdir()
    (source / "pyproject.toml").write_text(
        "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']"
    )
    (source / "backend.py").write_text(f"import subprocess\ndef build_wheel(*_, **__): {build}")
    with tarfile.open(tmp_path / "sample-1.0.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)
    said = failure("--no-index", f"--find-links={tmp_path}", "sample")
    assert cause.advice in said and "internet" not in said


RETRY = "WARNING: Retrying after connection broken by 'ReadTimeoutError'\n"
DEEP = "C:\\Users\\Sample Teacher\\" + "folder\\" * 34 + "file.js"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (f"{RETRY}error: Microsoft Visual C++ 14.0 or greater is required.", causes.NO_COMPILER),
        ("xcrun: error: invalid active developer path", causes.NO_COMPILER),
        ("error: command '/usr/bin/clang' failed with exit code 1", causes.NO_COMPILER),
        ("HINT: this system does not have Windows Long Path support enabled.", causes.LONG_PATH),
        (str(OSError(2, "No such file or directory", DEEP)), causes.LONG_PATH),
        (str(OSError(2, "No such file or directory", DEEP[:259])), causes.UNKNOWN),
        (f"{RETRY}OSError: [Errno 28] No space left on device", causes.FULL_DISK),
        ("[WinError 112] There is not enough space on the disk", causes.FULL_DISK),
        ("[WinError 5] Access is denied: 'C:\\\\Program Files'", causes.NO_PERMISSION),
        ("Failed to establish a new connection: [Errno 13] Permission denied')", causes.NO_NETWORK),
        ("<urlopen error [Errno 8] nodename nor servname provided, or not known>", causes.NO_NETWORK),
        ("npm error code ENOTFOUND", causes.NO_NETWORK),
        ("npm error code SELF_SIGNED_CERT_IN_CHAIN", causes.CERTIFICATES),
        ("Segmentation fault", causes.UNKNOWN),
    ],
)
def test_what_other_computers_say(said, cause, monkeypatch):
    monkeypatch.setattr(start, "pip", lambda _: said)
    assert said in failure() and cause.advice in failure()


@pytest.mark.slow
def test_the_site_names_the_cause_too(server, nobody, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", nobody)
    browser = {"abi_version": "2026_0", "python": "3.14"}
    with pytest.raises(BadInput, match=causes.NO_NETWORK.advice):
        pyodide.fetch_wheels(tmp_path, ["sample"], browser)
    monkeypatch.setenv("PIP_INDEX_URL", server(404))
    with pytest.raises(BadInput, match=pyodide.NO_BROWSER_BUILD):
        pyodide.fetch_wheels(tmp_path, ["sample"], browser)


def test_the_site_trusts_what_the_system_trusts(server, tmp_path, monkeypatch):
    """As on a Mac with python.org's Python, where only the system knows any certificate."""
    address = server(200, authority := trustme.CA())
    monkeypatch.setenv("PATH", "")  # no npm to fall back on
    with pytest.raises(BadInput, match="certificate is not trusted"):
        pyodide.fetch_runtime(tmp_path, address)

    system = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(system)
    monkeypatch.setattr("truststore.SSLContext", lambda _: system)
    pyodide.fetch_runtime(tmp_path, address)
    assert (tmp_path / pyodide.LOCK).read_bytes() == b"hello"
