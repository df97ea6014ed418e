"""The site's folder and its browser packages. tests/browser/test_site.py builds the whole site."""

import errno
import hashlib
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from dcode import BadInput
from dcode.classroom.routes import pyodide, site
from dcode.cli import main


def make(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def shown(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != site.MANIFEST}


def test_a_folder_of_someones_files_is_refused_before_any_work(tmp_path, capsys):
    make(tmp_path, essay="mine")
    for folder, problem in ((tmp_path, "already holds other files"), (tmp_path / "essay", "is a file")):
        assert main(["site", str(folder), "--pyodide", str(tmp_path)]) == 2
        assert problem in capsys.readouterr().err
    assert shown(tmp_path) == {"essay": "mine"}


def test_a_new_build_replaces_ours_and_keeps_what_was_added(tmp_path):
    web = tmp_path / "web"
    site.publish(make(tmp_path / "first", index="1", gone="1", changed="1"), web)
    make(web, CNAME="mine", changed="mine")
    site.publish(make(tmp_path / "second", index="2"), web)
    assert shown(web) == {"index": "2", "CNAME": "mine", "changed": "mine"}


def test_an_edited_page_stops_the_build_and_nothing_is_touched(tmp_path):
    web = tmp_path / "web"
    site.publish(make(tmp_path / "first", about="1", index="1"), web)
    make(web, index="mine")
    with pytest.raises(BadInput, match="index has been changed"):
        site.publish(make(tmp_path / "second", about="2", index="2"), web)
    assert shown(web) == {"about": "1", "index": "mine"}


@pytest.mark.parametrize("room", range(5))
@pytest.mark.parametrize("earlier", [False, True])
def test_a_build_cut_short_by_a_full_disk_is_finished_by_the_next(tmp_path, monkeypatch, room, earlier):
    web, writes = tmp_path / "web", iter(range(room))
    if earlier:
        site.publish(make(tmp_path / "first", about="1", gone="1", index="1"), web)

    def fill_up(_):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", fill_up)
        site.publish(make(tmp_path / "second", about="2", brief="2", index="2"), web)
    site.publish(make(tmp_path / "third", about="3", index="3"), web)
    assert shown(web) == {"about": "3", "index": "3"}


def test_a_site_of_version_1_is_rebuilt_and_a_newer_one_is_not(tmp_path):
    web, new = make(tmp_path / "web", index="1"), make(tmp_path / "new", index="2")
    shutil.copyfile(Path(__file__).parents[2] / "samples" / "site-1.json", web / site.MANIFEST)
    site.publish(new, web)
    assert shown(web) == {"index": "2"}
    (web / site.MANIFEST).write_text('{"version": 2}')
    with pytest.raises(BadInput, match="newer dcode"):
        site.publish(new, web)


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A stand-in for a full Pyodide release, whose wheels are empty."""
    monkeypatch.setattr(pyodide, "fetch_wheels", lambda *_: None)
    names = [*pyodide.BASICS, "numpy", "pillow", "matplotlib", "python-calamine"]
    wheels = {name: f"{name.replace('-', '_')}-1.0-py3-none-any.whl" for name in names}
    folder = make(tmp_path / "release", **dict.fromkeys([*wheels.values(), *pyodide.RUNTIME], ""))
    empty = {"version": "1.0", "depends": [], "sha256": hashlib.sha256().hexdigest()}
    packages = {name: empty | {"file_name": file} for name, file in wheels.items()}
    packages["matplotlib"]["depends"] = ["numpy", "Pillow"]
    (folder / pyodide.LOCK).write_text(json.dumps({"info": {}, "packages": packages}))
    return folder


def test_matplotlib_comes_from_a_full_release_but_is_not_loaded_with_our_wheel(tmp_path, release):
    folder = tmp_path / "out"
    assert pyodide.gather(folder, str(release)) >= {"matplotlib", "pillow", "numpy"}
    packages = json.loads((folder / pyodide.LOCK).read_bytes())["packages"]
    assert all((folder / entry["file_name"]).is_file() for entry in packages.values())
    assert not {"matplotlib", "pillow"} & set(packages["dcode-lessons"]["depends"])
    ours = zipfile.ZipFile(folder / packages["dcode-lessons"]["file_name"]).namelist()
    assert "dcode/data/challenges.txt" in ours and not [name for name in ours if name.endswith(".ipynb")]


def test_a_wheel_that_is_not_the_listed_one_is_left_out_with_what_needs_it(tmp_path, release):
    (release / "pillow-1.0-py3-none-any.whl").write_text("cut short")
    assert not pyodide.gather(tmp_path / "out", str(release)) & {"matplotlib", "pillow"}


def test_with_no_release_and_no_npm_the_message_says_what_to_do(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["site", str(tmp_path / "web"), "--pyodide", str(tmp_path)]) == 2
    assert "install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "web").exists()


def test_a_stored_record_of_a_build_cut_short_still_counts(tmp_path):
    web = make(tmp_path / "web", index="2")
    shutil.copyfile(Path(__file__).parents[2] / "samples" / "site-1-begun.json", web / site.MANIFEST)
    site.publish(make(tmp_path / "new", index="3"), web)
    assert shown(web) == {"index": "3"}
