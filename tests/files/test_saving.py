"""Every write is whole or absent."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from dcode.files import saving

posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such limits, modes or links for everyone.")


@pytest.fixture
def file(tmp_path):
    (folder := tmp_path / "Year 4 – élèves").mkdir()
    (folder / "earlier.pdf").write_bytes(b"earlier")
    return folder / "earlier.pdf"


def files_beside(file):
    return [path for path in file.parent.rglob("*") if path.is_file() and path.suffix != ".lock"]


def replace(path, data):
    with saving.locked(path):
        saving.replace(path, data)


either_way = pytest.mark.parametrize("save", [saving.write, replace])


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


def with_little_room(code, *arguments):
    """Run code in a process whose files the system cuts short at 20 bytes."""
    limit = "import resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))\n"
    command = [sys.executable, "-B", "-c", limit + code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_write_leaves_nothing_but_the_file(file):
    longest = file.with_name("n" * 100 if os.name == "nt" else "n" * 255)
    for path in (file, longest):
        saving.write(path, b"new")
        assert path.read_bytes() == b"new"
    assert set(file.parent.iterdir()) == {file, longest}


@posix
@pytest.mark.parametrize(
    "call", ["saving.write(p, b'x' * 99)", "with saving.locked(p): saving.replace(p, b'x' * 99)"]
)
def test_a_short_write_keeps_the_earlier_file_and_no_draft(file, call):
    code = f"from dcode.files import saving; import pathlib; p = pathlib.Path(sys.argv[1])\n{call}"
    assert "File too large" in with_little_room(code, file).stderr
    assert file.read_bytes() == b"earlier" and files_beside(file) == [file]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("earlier", [True, False])
@pytest.mark.parametrize("command", ["pack --cards 1 -o", "print dice -o", "report FOLDER --csv"])
def test_a_command_on_a_full_disk_says_so_and_changes_nothing(command, earlier, tmp_path):
    from dcode.cli import main

    (folder := tmp_path / "out").mkdir()
    (work := tmp_path / "work").mkdir()
    (work / "sample.json").write_bytes((Path(__file__).parents[1] / "samples/progress-1.json").read_bytes())
    output = folder / ("class.csv" if "csv" in command else "class.pdf")
    arguments = [str(work) if word == "FOLDER" else word for word in command.split()] + [str(output)]
    if earlier:
        assert main(arguments) == 0
    before = {path: path.read_bytes() for path in folder.iterdir()}
    done = with_little_room("from dcode.cli import main; sys.exit(main())", *arguments)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    assert done.returncode == 2 and "disk is full" in done.stderr and "Wrote" not in done.stdout


@either_way
@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EIO])
def test_an_error_that_comes_only_at_the_sync_is_a_failure(file, save, number, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(number))
    with pytest.raises(OSError) as raised:
        save(file, b"new")
    assert raised.value.errno == number
    assert file.read_bytes() == b"earlier" and files_beside(file) == [file]


@posix
@either_way
@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_that_can_neither_lock_nor_sync_still_saves(file, save, number, monkeypatch):
    monkeypatch.setattr("fcntl.flock", failing(number))
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    save(file, b"new")
    assert file.read_bytes() == b"new"


def test_a_writer_that_never_finishes_is_neither_joined_nor_awaited_for_ever(file, monkeypatch):
    monkeypatch.setattr(saving, "LONGEST_WAIT", 0.05)
    with saving.locked(file), pytest.raises(OSError, match="still saving"):
        replace(file, b"new")
    assert file.read_bytes() == b"earlier"


@posix
@either_way
def test_permissions_are_kept(file, save):
    file.chmod(0o640)
    save(file, b"new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


def test_a_read_only_file_is_refused_by_its_own_name(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode would stop root
    with pytest.raises(PermissionError) as raised:
        saving.write(file, b"new")
    assert raised.value.filename == str(file) and file.read_bytes() == b"earlier"


@posix
def test_a_link_is_followed(file, tmp_path):
    (link := tmp_path / "link.pdf").symlink_to(file)
    saving.write(link, b"new")
    assert link.is_symlink() and file.read_bytes() == b"new"


def test_a_folder_is_not_written_over(file):
    with pytest.raises(OSError):
        saving.write(file.parent, b"new")
    assert file.read_bytes() == b"earlier"


@pytest.fixture
def scanner(monkeypatch):
    """Holds every file for some seconds, on a clock that only sleeping moves. Returns the pauses."""

    def hold_for(seconds):
        pauses, rename = [], Path.replace
        monkeypatch.setattr(saving.time, "sleep", pauses.append)
        monkeypatch.setattr(
            Path,
            "replace",
            lambda *paths: (failing(errno.EACCES) if sum(pauses) < seconds else rename)(*paths),
        )
        return pauses

    return hold_for


@either_way
def test_saving_outlasts_a_virus_scanner(file, save, scanner):
    pauses = scanner(3)
    save(file, b"new")
    assert file.read_bytes() == b"new" and pauses == sorted(pauses) and pauses[0] < 0.05


@either_way
def test_a_file_that_stays_busy_is_given_up_cleanly(file, save, scanner):
    scanner(10)
    with pytest.raises(PermissionError):
        save(file, b"new")
    assert file.read_bytes() == b"earlier" and files_beside(file) == [file]


@either_way
def test_a_browser_neither_sleeps_nor_needs_filelock(file, save, scanner, monkeypatch):
    monkeypatch.setattr(saving, "IN_BROWSER", True)
    monkeypatch.setitem(sys.modules, "filelock", None)
    save(file, b"new")
    pauses = scanner(1)
    with pytest.raises(PermissionError):
        save(file, b"newer")
    assert not pauses and file.read_bytes() == b"new" and list(file.parent.iterdir()) == [file]
