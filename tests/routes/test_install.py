"""start.py, and the wheel."""

import os
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import start

ROOT = Path(start.__file__).parent


def test_the_wheel_holds_the_lessons_and_works_away_from_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        packed = set(archive.namelist())
    for folder, inside in (("dcode", ""), ("data", "dcode/"), ("notebooks", "dcode/")):
        files = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file()]
        wanted = [
            path for path in files if not any(part.startswith((".", "__pycache__")) for part in path.parts)
        ]
        assert {inside + path.as_posix() for path in wanted} <= packed

    code = "from dcode import cli, challenge; from dcode.files.bundled import bundled; challenge(96); "
    code += "print(bundled('notebooks')); cli.main(['lessons', 'mine', '--teacher'])"
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env, text=True)
    assert Path(said.splitlines()[0]).samefile(tmp_path / "installed" / "dcode" / "notebooks")
    assert len(list((tmp_path / "mine").glob("*.ipynb"))) == 17


def test_conda_asks_for_the_same_versions_as_pip():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    known = {
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
        "python" + project["requires-python"],
    }
    asked = re.findall(r"- (\S+>=\S+)", (ROOT / "environment.yml").read_text(encoding="utf-8"))
    assert asked and {need.replace("-base", "") for need in asked} <= known


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """start.py in a scratch folder, noting what it would install."""
    targets = []
    (tmp_path / "pyproject.toml").write_text("one")
    for name, value in {"ROOT": tmp_path, "STAMP": tmp_path / "stamp", "PYTHON": tmp_path / "python"}.items():
        monkeypatch.setattr(start, name, value)
    monkeypatch.setattr(start, "make_environment", start.PYTHON.touch)
    monkeypatch.setattr(start, "pip", lambda arguments: targets.append(arguments[-1]))
    monkeypatch.setattr(start, "run", lambda *_, **__: 0)
    return targets


def test_start_installs_only_what_is_missing(installs):
    for arguments in ([], [], ["solve", "1"], ["serve", "--class"], [], ["site", "web"], ["serve"]):
        start.main(arguments)
    assert installs == [".", ".[serve]", ".[serve,site]"]
    (start.ROOT / "pyproject.toml").write_text("two")
    start.main([])
    assert installs[3:] == [".[serve,site]"]


def test_an_installation_that_was_cut_short_is_done_again(installs, monkeypatch):
    with monkeypatch.context() as broken, pytest.raises(SystemExit):
        broken.setattr(start, "pip", lambda _: sys.exit("no network"))
        start.main([])
    start.main([])
    assert installs == ["."]


def test_an_old_python_is_told_what_is_needed(installs, monkeypatch):
    monkeypatch.setattr(start, "OLDEST", (99, 0))
    with pytest.raises(SystemExit, match="needs Python"):
        start.main([])
    assert not installs
