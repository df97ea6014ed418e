"""What lab and serve say when they cannot start."""

import socket
import sys

import pytest

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.routes import needs, served
from dcode.cli import main


@pytest.mark.parametrize("command", ["lab", "serve"])
def test_a_port_in_use_gets_a_clear_message(command, tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        folder = [str(tmp_path)] if command == "lab" else []
        assert main([command, *folder, "--port", str(port), "--no-browser"]) == 2
        assert needs.free_port("127.0.0.1", None, port) > port
    assert f"Port {port} is in use" in capsys.readouterr().err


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
