"""uv goes by pip's settings, and pip takes over where it fails. Both are real, and meet our own index."""

import io
import subprocess
import threading
import zipfile

import pytest
import trustme
from uv import find_uv_bin

import start

RELEASES = {"sample": ("1.0", "2.0"), "uv": ("99",), "pip": ("99",)}
FALLBACK = "Using pip"


def wheel(name, version):
    label = f"{name}-{version}.dist-info"
    files = {
        f"our_{name}.py": f"print({version!r})",
        f"{label}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{label}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{label}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{label}/RECORD"])
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, text in files.items():
            archive.writestr(zipfile.ZipInfo(path), text)
    return packed.getvalue()


def index(request):
    name, *release = request.path.strip("/").split("-")
    if release:
        return 200, wheel(name, release[0])
    files = [f"{name}-{version}-py3-none-any.whl" for version in RELEASES[name]]
    return 200, "".join(f'<a href="/{file}">{file}</a>' for file in files).encode()


def from_uv(request):
    return request.headers["User-Agent"].startswith("uv/")


@pytest.fixture(autouse=True)
def folder(plain_pip, tmp_path, monkeypatch, server):
    """An empty environment. Whatever asks for another host than ours meets a proxy that refuses."""
    root = tmp_path / "Año 5"
    for name in ("ENV", "PYTHON"):
        monkeypatch.setattr(start, name, root / getattr(start, name).relative_to(start.ROOT))
    monkeypatch.setattr(start, "ROOT", root)
    monkeypatch.setattr(start, "LONGEST_FOLDER_FOR_UV", len(str(root)))
    monkeypatch.setattr(start, "UV", find_uv_bin())
    monkeypatch.setattr(start, "own_pip", start.any_pip)
    monkeypatch.setenv("HTTPS_PROXY", server(407))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    start.make_environment()
    return root


def sample():
    """Its version, and what installed it."""
    [label] = start.ENV.glob(f"{start.PACKAGES}/sample-*.dist-info")
    version = subprocess.check_output([start.PYTHON, "-B", "-m", "our_sample"], text=True)
    return version.strip(), (label / "INSTALLER").read_text().strip()


@pytest.mark.slow
def test_uv_keeps_to_a_schools_index_certificate_and_constraints(folder, server, monkeypatch, nobody, capsys):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(certificate := folder / "our school.pem")
    (folder / "limits.txt").write_text("sample<2")
    (settings := folder / "pip.ini").write_text(
        f"[install]\nindex-url = {server(index, authority)}\n[download]\nno-index = yes\n"
        f"[global]\nindex-url = {nobody}\nconstraint = limits.txt\nquiet = 1\n"
    )
    (folder / "uv.toml").write_text("offline = true")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(settings))
    for name in ("PIP_CERT", "REQUESTS_CA_BUNDLE"):  # older pips let the second overrule the first
        monkeypatch.setenv(name, str(certificate))
    start.install_packages(["sample"])
    assert sample() == ("1.0", "uv")
    assert "Fetching 2 packages" in capsys.readouterr().out

    start.compile_packages()
    assert any(start.ENV.glob(f"{start.PACKAGES}/__pycache__/our_sample.*"))

    # As Ctrl+C can leave it: its label is there, but not its code, and uv has not yet signed the RECORD.
    [code] = start.ENV.glob(f"{start.PACKAGES}/our_sample.py")
    code.unlink()
    record = code.parent / "sample-1.0.dist-info" / "RECORD"
    record.write_bytes(
        zipfile.ZipFile(io.BytesIO(wheel("sample", "1.0"))).read("sample-1.0.dist-info/RECORD")
    )
    start.forget_half_installed()
    assert sorted(label.name for label in code.parent.glob("*.dist-info")) == [
        "pip-99.dist-info",
        "uv-99.dist-info",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "trouble", ["a filter refuses uv", "a filter never answers uv", "the mirror lacks uv"]
)
def test_pip_takes_over(trouble, server, monkeypatch, capsys):
    finished = threading.Event()

    def school(request):
        if trouble == "the mirror lacks uv":
            return (404, b"") if request.path == "/uv/" else index(request)
        if from_uv(request) and trouble == "a filter never answers uv":
            finished.wait()
        return (403, b"") if from_uv(request) else index(request)

    monkeypatch.setitem(start.UV_MANNERS, "UV_HTTP_TIMEOUT", "1")
    monkeypatch.setenv("PIP_INDEX_URL", server(school))
    try:
        start.install_packages(["sample"])
    finally:
        finished.set()
    assert sample() == ("2.0", "pip") and FALLBACK in capsys.readouterr().out


@pytest.mark.parametrize("name", ["proxy", "no-index", "client-cert", "require-hashes", "yet-to-be-invented"])
def test_a_setting_that_uv_is_not_told_leaves_the_work_to_pip(name, monkeypatch):
    monkeypatch.setattr(start, "pip_settings", lambda: {"timeout": "60", name: "1"})
    monkeypatch.setattr(start, "follow", lambda *_: pytest.fail("Nothing should be fetched."))
    assert "settings" in start.install_with_uv(["sample"])


def test_so_do_a_long_path_and_a_uv_that_may_not_run(folder, monkeypatch):
    monkeypatch.setattr(start, "pip_settings", dict)
    monkeypatch.setattr(start, "pip", lambda *_, **__: None)
    monkeypatch.setattr(start, "UV", folder / "quarantined")
    assert start.install_with_uv(["sample"])
    monkeypatch.setattr(start, "LONGEST_FOLDER_FOR_UV", 5)
    assert "path is long" in start.install_with_uv(["sample"])


def test_lists_are_given_to_uv_in_its_own_way():
    env = start.uv_environment({"find-links": "\nhere\nthere", "extra-index-url": "\none\ntwo"})
    assert (env["UV_FIND_LINKS"], env["UV_INDEX"]) == ("here,there", "one two")
