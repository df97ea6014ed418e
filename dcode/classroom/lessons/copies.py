"""One source, two copies: the pupils' and the teacher's, kept up to date without touching an edit."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay, stills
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


class Manifest(NamedTuple):
    copy: str
    language: str
    files: dict[str, dict[str, str]]


def pupils_files() -> Files:
    """The lessons without the teacher's cells, and the cards and decks."""
    lessons = {
        lesson.notebook: notebooks.to_bytes(notebooks.for_pupils(notebooks.bundled_notebook(lesson.notebook)))
        for lesson in course.our_lessons()
    }
    return lessons | {name: data for name, data in _data().items() if Path(name).name not in TEACHERS_DATA}


@words.speaking(words.ENGLISH)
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


def _told(files: Files, language: str) -> dict[str, notebooks.Notebook]:
    """Those of a copy's lessons that change with the language, as yet without their pictures."""
    if language == words.ENGLISH:
        return {}
    names = [one.notebook for one in course.our_lessons() if overlay.is_translated(one)]
    return {name: stills.undrawn(json.loads(files[name]), language) for name in names if name in files}


def in_language(files: Files, language: str, *, pictures: bool = True) -> Files:
    """A copy's files, with the pupils' words and still pictures in `language`."""
    told = _told(files, language)
    if pictures:
        stills.draw(told, language)
    return files | {name: notebooks.to_bytes(notebook) for name, notebook in told.items()}


def is_teachers(folder: Path) -> bool:
    return _read_manifest(folder).copy == "teacher"


def language_of(folder: Path) -> str:
    """What a working copy was last written in."""
    return _read_manifest(folder).language


def originals(folder: Path) -> Files:
    """The newest version of each file in a working copy. Any other folder has none."""
    kind, language, _ = _read_manifest(folder)
    files = teachers_files() if kind == "teacher" else pupils_files() if kind else {}
    return in_language(files, language, pictures=False)  # a restored lesson starts by itself, and draws them


def write_copy(folder: Path, *, teacher: bool = False, language: str | None = None) -> Changes:
    """Put the pupils' or the teacher's copy in `folder`, or bring it up to date. It keeps its language."""
    if folder.resolve() in (bundled("notebooks"), bundled("notebooks").parent):
        raise BadInput(f"{folder} holds dcode's own originals. Choose another folder for a working copy.")
    files = teachers_files(folder) if teacher else pupils_files()
    return update(folder, files, "teacher" if teacher else "pupils", language)


def update(folder: Path, files: Files, kind: str, language: str | None = None) -> Changes:
    """Write each file that is missing, or that is out of date and has not been edited."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a folder for the lessons.")
    was, spoke, known = _read_manifest(folder)
    if was not in ("", kind):
        holds = "the teacher's copy, with the answers" if was == "teacher" else "the pupils' copy"
        raise BadInput(f"{folder} holds {holds}. Choose another folder, so that the two are never mixed.")
    changes, before, language = Changes(), dict(known), language or spoke
    for name, data in in_language(files, language, pictures=False).items():
        # Drawing is slow, so the English pictures stand for those that would be drawn.
        whole = data if data == files[name] else data + files[name] + language.encode()
        path, new = folder / name, {"file": _digest(whole), "text": _text_digest(name, data)}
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
        known[name] = new
    wanted = {name: files[name] for name in (*changes.added, *changes.updated)}
    for name, data in in_language(wanted, language).items():
        _write(folder / name, data)
    if known != before or language != spoke:
        spoken = {} if language == words.ENGLISH else {"language": language}
        manifest = {"version": VERSION, "copy": kind, **spoken, "files": known}
        _write(folder / MANIFEST, json.dumps(manifest, indent=1).encode())
    return changes


def _read_manifest(folder: Path) -> Manifest:
    """Whose copy this is, and what was last written. With no record, any difference counts as an edit."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        newer = manifest["version"] > VERSION
        if not newer and manifest["copy"] in ("pupils", "teacher"):
            language = manifest["language"] if manifest.get("language") in words.codes() else words.ENGLISH
            files = {name: dict(entry) for name, entry in manifest["files"].items()}
            return Manifest(manifest["copy"], language, files)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        newer = False
    if newer:
        raise BadInput(
            f"The lessons in {folder} come from a newer dcode. Update dcode, or use another folder."
        )
    return Manifest("teacher" if (folder / DESK).exists() else "", words.ENGLISH, {})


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
