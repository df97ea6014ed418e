"""The class view as a widget. The browser asks it to look again every few seconds."""

import base64
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dcode.classroom.desk import exports, own_choices
from dcode.classroom.desk.attendance import TEACHERS
from dcode.classroom.desk.desk import DeskWidget
from dcode.classroom.desk.findings import Finding
from dcode.classroom.desk.hand_ins import Receipt, in_words, take_in
from dcode.classroom.desk.report import Report, Stuck, gather
from dcode.classroom.desk.set_work import CARDS, GivenLesson
from dcode.classroom.desk.statuses import SIGNS, WAY_SIGNS
from dcode.classroom.desk.teachers_marks import TeachersMarks
from dcode.classroom.leading import roster
from dcode.errors import BadInput
from dcode.files import own, progress
from dcode.files.records import same_name
from dcode.files.text import as_path
from dcode.phrases import counted
from dcode.ui.base import gesture

# Each sign's class in the style sheet.
LOOKS = {sign: name.replace(" ", "-") for name, sign in (SIGNS | WAY_SIGNS).items()}


class ClassView(DeskWidget):
    """Who is stuck, the commonest slips, what to teach next, a grid of the work, and the open answers."""

    script = "classroom/desk/class_view.js"
    label = "The class"

    def __init__(self, folder: str | os.PathLike[str] | None = None, *, hide_names: bool = False) -> None:
        super().__init__()
        self._folder = progress.home() if folder is None else as_path(folder)
        self._hide = bool(hide_names)
        # What the teacher chose here before. A reload at the projector must not bring the names back.
        self._key = progress.screen_key("class-view", str(self._folder.absolute())).replace(" ", "-")
        chosen, given = own.read(progress.home(), self._key), self._folder
        self._hide |= chosen.get("hide") is True
        self._group = str(chosen.get("group", ""))
        self._class = chosen.get("class")  # the name of a kept list, or None for everyone
        self._everything = False
        self._notebook: tuple[str, GivenLesson] | None = None  # the teacher's own that is on show, if any
        self._groups: list[str] = []
        self._stuck: dict[str, Stuck] = {}
        self._receipts: list[Receipt] = []
        self._question = ""  # the open one whose answers are being read
        try:
            self._folder = as_path(chosen.get("folder", given))
            self.refresh()
        except BadInput as error:  # such as a memory stick that has been taken out
            self._folder = given
            self.refresh()
            self.problem = str(error)

    @gesture
    def refresh(self) -> None:
        report = self._gather(self._folder)
        self._stuck = {one.id: one for stuck in report.sticking.values() for one in stuck}
        (heading, nothing, stuck), *sections = exports.sections(report)
        screens = {
            c.title: f" (screen {c.short})"
            for c in report.columns
            if c.kind == "exercise" and c.short[0].isdigit()
        }
        things = [
            (f.what + screens.get(f.what, ""), [(one.id, one.pupil) for one in report.sticking[f.what]])
            for f in stuck
        ]
        classes = list(roster.kept(progress.home()))
        self.state = {
            "folder": str(self._folder),
            "hide": self._hide,
            "classes": classes,
            "class": self._class if self._class in classes else None,
            "unlisted": _unlisted(report.headcount.unlisted),
            "headline": exports.headline(report),
            "empty": not report.rows,
            "stuck": {"heading": heading, "nothing": nothing, "things": things},
            "sections": [(title, none, _shown(found)) for title, none, found in sections],
            "guesses": [(finding.what, finding.detail) for finding in report.guesses],
            "extras": [(title, none, _shown(found)) for title, none, found in exports.extras(report)],
            **self._grid(report),
            "writing": self._writing(report),
            "leaving": self._leaving(report),
            "handed_in": in_words(self._receipts, hide_names=self._hide),
            "problems": report.problems,
        }

    @gesture
    def look_in(self, folder: str) -> None:
        chosen = as_path(folder.strip().strip('"')) if folder.strip() else progress.home()
        self._gather(chosen)
        self._folder = chosen
        self._changed()

    @gesture
    def hide(self, names: bool) -> None:
        self._hide = bool(names)
        self._changed()

    @gesture
    def show(self, group: str) -> None:
        self._group, self._notebook = group, None
        self._changed()

    @gesture
    def show_notebook(self, file: str) -> None:
        self._notebook = file, own_choices.work_set_by(file)
        self.refresh()

    @gesture
    def choose_class(self, name: str | None) -> None:
        self._class = name
        self._changed()

    @gesture
    def clear(self, id: str) -> None:
        """The pupil is listed again only if they get stuck afresh."""
        self.refresh()
        if id in self._stuck:
            with self._marking() as marks:
                marks.cleared[id] = self._stuck[id].effort

    @gesture
    def leave_out(self, name: str) -> None:
        with self._marking() as marks:
            marks.left_out.append(str(name))

    @gesture
    def put_back(self, name: str) -> None:
        with self._marking() as marks:
            marks.left_out = [other for other in marks.left_out if same_name(other) != same_name(name)]

    @gesture
    def show_everything(self, on: bool) -> None:
        self._everything = bool(on)
        self.refresh()

    @gesture
    def hand_in(self, files: list[Any], more: bool = False) -> None:
        """Each file is its name and its base64, or None if it could not be sent. Many come as `more`."""
        self._gather(self._folder)  # a memory stick that has gone must not be made again as a folder
        self._receipts = self._receipts if more else []
        for name, data in files:
            self._receipts.append(
                take_in(self._folder, name, None if data is None else base64.b64decode(data))
            )
        self.refresh()

    @gesture
    def dismiss(self) -> None:
        self._receipts = []
        self.refresh()

    @gesture
    def read(self, question: str) -> None:
        self._question = str(question)
        self.refresh()

    @gesture
    def export(self, semicolons: bool = False) -> None:
        self._offer("class-report.csv", exports.as_csv(self._gather(self._folder), semicolons=semicolons))

    def _grid(self, report: Report) -> dict[str, Any]:
        wanted = self._group, report.latest, *report.groups
        group = next((one for one in wanted if one in report.groups), "")
        if self._notebook is None:  # whose report knows of no other lesson
            self._groups = report.groups
        columns = report.columns_of.get(group, [])
        is_lesson = group in report.begun
        among = [row for row in report.rows if not is_lesson or row.name in report.begun[group]]
        rows = [(row.name, "".join(report.sign(row, column) for column in columns)) for row in among]
        signs = {sign: status for status, sign in SIGNS.items()}
        used = {sign for _, work in rows for sign in work}
        if group == CARDS:  # a tick is only for work that does not say how it was solved
            signs = exports.WAYS_KEY | {sign: status for sign, status in signs.items() if sign in used}
        else:
            signs = {sign: words for sign, words in (exports.WAYS_KEY | signs).items() if sign in used}
        return {
            "groups": self._groups,
            "notebooks": list(own_choices.notebooks_here().items()),
            "notebook": self._notebook and self._notebook[0],
            "group": group,
            "cards": group == CARDS,
            "columns": [(column.short, column.title, column.heading) for column in columns],
            "rows": rows,
            "done": [report.done(row, group) for row in among] if is_lesson else None,
            "not_begun": report.not_begun(group) if report.rows else list(report.headcount.people),
            "signs": signs,
            "looks": LOOKS,
        }

    def _leaving(self, report: Report) -> dict[str, Any]:
        left_out = [] if self._hide else report.headcount.left_out
        names = [row.name for row in report.rows if row.name not in left_out and TEACHERS not in row.name]
        return {
            "words": exports.left_out(report),
            "everything": self._everything,
            "hidden": self._hide,
            "names": [] if self._hide else names,
            "left_out": left_out,
        }

    def _writing(self, report: Report) -> dict[str, Any]:
        answers = {one.key: one.answers for one in report.open_answers}
        if self._question not in answers:
            self._question = next(iter(answers), "")
        return {
            "questions": [(one.key, one.title) for one in report.open_answers],
            "chosen": self._question,
            "answers": list(answers.get(self._question, {}).items()),
            "words": {"heading": exports.OPEN_ANSWERS, "question": "Question"},
        }

    @contextmanager
    def _marking(self) -> Iterator[TeachersMarks]:
        marks = TeachersMarks.on(self._folder)  # afresh, since the desk may be open twice
        yield marks
        marks.save()
        self.refresh()

    def _changed(self) -> None:
        chosen = {"folder": str(self._folder.absolute()), "hide": self._hide, "group": self._group}
        own.write(progress.home(), self._key, chosen | {"class": self._class})
        self.refresh()

    def _gather(self, folder: Path) -> Report:
        return gather(
            None if folder == progress.home() else folder,
            hide_names=self._hide,
            lesson=self._notebook[1] if self._notebook else None,
            class_name=self._class,
            everything=self._everything,
        )


def _unlisted(rows: int) -> str:
    return f"Not shown: {counted(rows, 'name')} not on this class's list." if rows else ""


def _shown(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [
        {"what": f.what, "detail": f.detail, "count": len(f.pupils), "who": exports.who(f)} for f in findings
    ]
