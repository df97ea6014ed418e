import json

import pytest

from dcode.classroom.building.builder import LessonBuilder


class Teacher:
    """Uses the form as its script does."""

    def __init__(self, folder):
        self.folder, self.form = folder, LessonBuilder()

    def tries(self, gesture, late=False, **arguments):
        self.form._receive({"gesture": gesture, "arguments": arguments, "late": late})
        return self.form.problem

    def do(self, gesture, **arguments):
        assert self.tries(gesture, **arguments) == ""

    def type(self, **fields):
        for field, text in fields.items():
            self.do("edit", file=self.path.name, screen=self.here["id"], field=field, text=text)

    def add(self, kind, **fields):
        self.do("add", kind=kind)
        self.type(**fields)
        return self.here["id"]

    def reload(self):
        self.form.close()
        self.form = LessonBuilder()

    def by_hand(self, change):
        notebook = self.notebook
        change(notebook)
        self.path.write_text(json.dumps(notebook), encoding="utf-8")

    @property
    def here(self):
        return self.form.state["screens"][self.form.state["place"]]

    @property
    def headings(self):
        return [screen["heading"] for screen in self.form.state["screens"]]

    @property
    def path(self):
        return self.folder / self.form.state["file"]

    @property
    def notebook(self):
        return json.loads(self.path.read_bytes())

    @property
    def sources(self):
        return ["".join(cell["source"]) for cell in self.notebook["cells"]]


@pytest.fixture
def at_desk(tmp_path, monkeypatch):
    """A teacher who has not started a lesson."""
    folder = tmp_path / "Year 4 – élèves"
    folder.mkdir()
    monkeypatch.chdir(folder)
    teacher = Teacher(folder)
    yield teacher
    teacher.form.close()


@pytest.fixture
def teacher(at_desk):
    at_desk.do("start", title="Times tables")
    return at_desk
