"""What lab and serve say when they cannot start."""

import os
import socket
import sys

import pytest

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.routes import lab, served
from dcode.cli import main
from dcode.ui.shims import lab_server
from tools.harness import free_port


@pytest.mark.parametrize("command", ["lab", "serve"])
def test_a_port_in_use_gets_a_clear_message(command, tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        folder = [str(tmp_path)] if command == "lab" else []
        assert main([command, *folder, "--port", str(port), "--no-browser"]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_a_lab_that_starts_while_another_is_starting_gets_another_port(tmp_path, monkeypatch):
    ports = []

    def launch(listener, _):
        ports.append(listener.getsockname()[1])
        if len(ports) == 1:
            lab.open_lab(tmp_path, teacher=False)

    monkeypatch.setattr(lab_server, "launch", launch)
    monkeypatch.setattr(lab, "USUAL_PORT", free_port())
    monkeypatch.setattr(os, "environ", dict(os.environ))
    lab.open_lab(tmp_path, teacher=False)
    assert lab.USUAL_PORT <= ports[0] < ports[1]


@pytest.mark.parametrize(
    "arguments, problem",
    [
        (["--port", "70000"], "from 1 to 65535"),
        (["--lesson", "99"], "no lesson 99"),
        (["--cards", "no-such-file.txt"], "no-such-file.txt"),
    ],
)
def test_a_plan_that_cannot_work_is_refused(arguments, problem, capsys):
    assert main(["serve", "--no-browser", *arguments]) == 2
    assert problem in capsys.readouterr().err


@pytest.mark.parametrize(
    "extra, module, arguments",
    [
        ("serve", "voila", ["serve"]),
        ("site", "jupyterlite_core", ["site", "web", "--pyodide", "."]),
        ("hub", "jupyterhub", ["lab", "mine", "--hub"]),
    ],
)
def test_a_missing_extra_says_how_to_install_it_by_path(
    extra, module, arguments, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, module, None)
    assert main(arguments) == 2
    said = capsys.readouterr().err
    assert f'[{extra}]"' in said and "install dcode" not in said


def test_the_served_folder_has_pupils_copies_and_the_teachers_own_decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["lessons", ".", "--teacher"])
    decks = tmp_path / "data" / "decks.csv"
    decks.write_bytes(decks.read_bytes() + b"\n")
    folder = tmp_path / "served"
    assert served.prepare(folder, "3", None) == "03-challenge-room.ipynb"
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    assert set(files) == {"data/decks.csv", *(lesson.notebook for lesson in course.lessons())}
    assert files["data/decks.csv"].read_bytes() == decks.read_bytes()
    for lesson in course.lessons():
        assert not [cell for cell in served.to_serve(lesson)["cells"] if "teacher" in notebooks.tags(cell)]
