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
from packaging.requirements import Requirement

import start
from tools import check_wheels

ROOT = Path(start.__file__).parent


@pytest.mark.slow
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
    assert len(list((tmp_path / "mine").glob("*.ipynb"))) == 23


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
    monkeypatch.setattr(start, "ROOT", tmp_path)
    for name in ("ENV", "CACHE", "STAMP", "PYTHON"):
        monkeypatch.setattr(start, name, tmp_path / name)
    start.ENV.mkdir()
    monkeypatch.setattr(start, "install_with_uv", lambda *_: "There is no uv.")
    monkeypatch.setattr(start, "make_environment", start.PYTHON.touch)
    monkeypatch.setattr(start, "compile_packages", lambda: None)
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


def test_only_quick_leaves_tests_out_and_ones_own_options_come_last():
    assert "--nbval" in start.pytest_options([]) and "-m" not in start.pytest_options([])
    assert start.pytest_options(["-n", "0", "--quick"])[-4:] == ["-m", "not slow and not browser", "-n", "0"]


def test_an_installation_that_was_cut_short_is_done_again(installs, monkeypatch):
    with monkeypatch.context() as broken, pytest.raises(SystemExit):
        broken.setattr(start, "pip", lambda _: sys.exit("no network"))
        start.main([])
    start.main([])
    assert installs == ["."]


def test_only_an_extra_is_compiled_and_the_cache_stays_only_to_carry_on(installs, monkeypatch):
    asked = []

    def uv(targets):
        asked.append((targets[-1], start.CACHE.exists()))
        start.CACHE.mkdir(exist_ok=True)
        if len(asked) == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(start, "install_with_uv", uv)
    monkeypatch.setattr(start, "compile_packages", lambda: asked.append("compiled"))
    with pytest.raises(KeyboardInterrupt):
        start.main([])
    monkeypatch.setattr(start.threading.Thread, "start", start.threading.Thread.run)
    start.main([])
    start.main(["serve"])
    assert asked == [(".", False), (".", True), (".[serve]", False), "compiled"]
    assert not installs and not start.CACHE.exists() and not any(start.ENV.iterdir())


def test_a_full_disk_is_not_tried_twice(installs, monkeypatch):
    monkeypatch.setattr(
        start, "install_with_uv", lambda *_: "Caused by: No space left on device (os error 28)"
    )
    with pytest.raises(SystemExit, match="disk is full"):
        start.main([])
    assert not installs


def test_wheels_come_first_and_only_their_lack_leads_to_building(installs, monkeypatch):
    flags = []

    def pip(arguments):
        flags.extend(flag for flag in arguments if "binary" in flag)
        return "No matching distribution found for typst" if len(flags) == 1 else None

    monkeypatch.setattr(start, "pip", pip)
    start.main([])
    start.main(["serve"])
    assert flags == ["--only-binary=:all:", "--prefer-binary", "--only-binary=:all:"]


def test_a_folder_that_cannot_be_written_is_the_cause(installs, monkeypatch):
    def refuse():
        raise PermissionError(13, "Permission denied", ".venv")

    monkeypatch.setattr(start, "make_environment", refuse)
    with pytest.raises(SystemExit, match="lack permission"):
        start.main([])


@pytest.mark.parametrize(("build", "prints"), [("win-arm64", False), ("win-amd64", True)])
def test_on_windows_on_arm_an_x64_python_gets_typst(installs, monkeypatch, build, prints):
    monkeypatch.setattr(start.platform, "machine", lambda: "ARM64")
    monkeypatch.setattr(start.sysconfig, "get_platform", lambda: build)
    start.main([])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = Requirement("dcode" + installs[0][1:]).extras
    needs = project["dependencies"] + [n for extra in extras for n in project["optional-dependencies"][extra]]
    there = {"sys_platform": "win32", "platform_machine": "ARM64"}
    given = {need.name for need in map(Requirement, needs) if not need.marker or need.marker.evaluate(there)}
    assert "jupyterlab" in given and ("typst" in given) == prints


def test_the_manual_claims_the_computers_that_are_checked():
    manual = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
    claimed = re.findall(r"^\| (.*?) \| (3\.\d+) to (3\.\d+) \|", manual, re.MULTILINE)
    assert claimed == [(each.name, each.pythons[0], each.pythons[-1]) for each in check_wheels.COMPUTERS]


def test_an_old_python_is_told_what_is_needed(installs, monkeypatch):
    monkeypatch.setattr(start, "OLDEST", (99, 0))
    with pytest.raises(SystemExit, match="needs Python"):
        start.main([])
    assert not installs
