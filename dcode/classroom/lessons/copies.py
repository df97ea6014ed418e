"""One source, two copies: the pupils' and the teacher's, kept up to date without touching an edit."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from dcode.classroom import notebooks
from dcode.classroom.lessons import course
from dcode.classroom.printing import guides
from dcode.errors import BadInput
from dcode.files import saving
from dcode.files.bundled import bundled
from dcode.files.tries import MANIFEST

VERSION = 1
DESK = "teachers-desk.ipynb"
TEACHERS_DATA = ("sample-class.csv",)

Files = dict[str, bytes]


@dataclass
class Changes:
    """What one run did, by file name. `kept` are edited files of which there is a newer version."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def pupils_files() -> Files:
    """The lessons without the teacher's cells, and the cards and decks."""
    lessons = {
        lesson.notebook: notebooks.to_bytes(notebooks.for_pupils(notebooks.bundled_notebook(lesson.notebook)))
        for lesson in course.our_lessons()
    }
    return lessons | {name: data for name, data in _data().items() if Path(name).name not in TEACHERS_DATA}


def teachers_files(folder: Path | None = None) -> Files:
    """The whole lessons, each linked to its guide, with the desk and all the data.

    The guides follow any lesson files that have been edited in `folder`.
    """
    files = {DESK: (bundled("notebooks") / DESK).read_bytes()}
    desk = f"[Your desk](../{DESK})"
    files["guides/index.md"] = f"{desk}\n\n{guides.index_markdown(link='{number}.md')}".encode()
    for lesson in course.lessons_in(folder) if folder else course.our_lessons():
        guide = f"guides/{lesson.number}.md"
        notebook = notebooks.bundled_notebook(lesson.notebook)
        links = f"[Guide and answers]({guide}) · [All guides](guides/index.md) · [Your desk]({DESK})"
        heading = notebooks.markdown(notebooks.TEACHERS_LINKS, f"**Teacher's copy.** {links}")
        notebook["cells"].insert(1, heading)
        ways_back = f"[The lesson](../{lesson.notebook}) · [All guides](index.md) · {desk}"
        lesson_file = f"lessons/{lesson.number}.toml"
        files |= {
            f"data/{lesson_file}": (bundled("data") / lesson_file).read_bytes(),
            lesson.notebook: notebooks.to_bytes(notebook),
            guide: f"{ways_back}\n\n{guides.guide_markdown(lesson)}".encode(),
        }
    return files | _data()


def _data() -> Files:
    found = sorted(path for path in bundled("data").iterdir() if path.is_file())
    return {f"data/{path.name}": path.read_bytes() for path in found if not path.name.startswith(".")}


def is_teachers(folder: Path) -> bool:
    return _read_manifest(folder)[0] == "teacher"


def originals(folder: Path) -> Files:
    """The newest version of each file in a working copy. Any other folder has none."""
    kind = _read_manifest(folder)[0]
    return teachers_files() if kind == "teacher" else pupils_files() if kind else {}


def write_copy(folder: Path, *, teacher: bool = False) -> Changes:
    """Put the pupils' or the teacher's copy in `folder`, or bring it up to date."""
    if folder.resolve() in (bundled("notebooks"), bundled("notebooks").parent):
        raise BadInput(f"{folder} holds dcode's own originals. Choose another folder for a working copy.")
    return update(
        folder, teachers_files(folder) if teacher else pupils_files(), "teacher" if teacher else "pupils"
    )


def update(folder: Path, files: Files, kind: str) -> Changes:
    """Write each file that is missing, or that is out of date and has not been edited."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a folder for the lessons.")
    was, known = _read_manifest(folder)
    if was not in ("", kind):
        holds = "the teacher's copy, with the answers" if was == "teacher" else "the pupils' copy"
        raise BadInput(f"{folder} holds {holds}. Choose another folder, so that the two are never mixed.")
    changes, before = Changes(), dict(known)
    for name, data in files.items():
        path, new = folder / name, {"file": _digest(data), "text": _text_digest(name, data)}
        record = known.get(name, {})
        if not path.exists():
            changes.added.append(name)
        elif record == new:
            continue
        elif _text_digest(name, path.read_bytes()) in (
            new["text"],
            record.get("text"),
            record.get("offered"),
        ):
            changes.updated.append(name)
        else:
            changes.kept.append(name)
            known[name] = record | {"offered": new["text"]}  # what "Restore this lesson" will put there
            continue
        _write(path, data)
        known[name] = new
    if known != before:
        manifest = {"version": VERSION, "copy": kind, "files": known}
        _write(folder / MANIFEST, json.dumps(manifest, indent=1).encode())
    return changes


def _read_manifest(folder: Path) -> tuple[str, dict[str, dict[str, str]]]:
    """Whose copy this is, and what was last written. With no record, any difference counts as an edit."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        newer = manifest["version"] > VERSION
        if not newer and manifest["copy"] in ("pupils", "teacher"):
            return manifest["copy"], {name: dict(entry) for name, entry in manifest["files"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        newer = False
    if newer:
        raise BadInput(
            f"The lessons in {folder} come from a newer dcode. Update dcode, or use another folder."
        )
    return "teacher" if (folder / DESK).exists() else "", {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _text_digest(name: str, data: bytes) -> str:
    """Only what a person can type counts, so a notebook that was run and saved is still untouched."""
    if name.endswith(".ipynb"):
        try:
            typed = [(cell["cell_type"], notebooks.source(cell)) for cell in json.loads(data)["cells"]]
        except (ValueError, LookupError, TypeError, RecursionError):
            return _digest(data)
        data = json.dumps([cell for cell in typed if cell[1].strip()]).encode()
    return _digest(data)


def _write(path: Path, data: bytes) -> None:
    with saving.locked(path):
        saving.replace(path, data)
