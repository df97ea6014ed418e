"""A failed installation or download names its cause. Real pip meets servers that these tests start."""

import os
import ssl
import tarfile

import pytest
import trustme

import start
from dcode.classroom.routes import pyodide
from dcode.errors import BadInput
from dcode.files import causes

pytestmark = pytest.mark.usefixtures("plain_pip")


def failure(*arguments):
    with pytest.raises(SystemExit) as raised:
        start.install_with_pip(["--dry-run", "--ignore-installed", *arguments])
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
