"""The class view as a widget. The browser asks it to look again every few seconds."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dcode.classroom.desk import exports
from dcode.classroom.desk.desk import DeskWidget
from dcode.classroom.desk.findings import Finding
from dcode.classroom.desk.report import Report, gather
from dcode.classroom.desk.set_work import CARDS
from dcode.classroom.desk.statuses import SIGNS, WAY_SIGNS
from dcode.errors import BadInput
from dcode.files import own, progress
from dcode.files.text import as_path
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
        groups = list(dict.fromkeys(column.group for column in report.columns))
        group = self._group if self._group in groups else "".join(groups[:1])
        columns = [column for column in report.columns if column.group == group]
        rows = [(row.name, "".join(report.sign(row, column) for column in columns)) for row in report.rows]
        signs = {sign: status for status, sign in SIGNS.items()}
        if group == CARDS:  # a tick is only for work that does not say how it was solved
            used = {sign for _, work in rows for sign in work}
            signs = exports.WAYS_KEY | {sign: status for sign, status in signs.items() if sign in used}
        self.state = {
            "folder": str(self._folder),
            "hide": self._hide,
            "headline": exports.headline(report),
            "sections": [(title, none, _shown(found)) for title, none, found in exports.sections(report)],
            "guesses": [(finding.what, finding.detail) for finding in report.guesses],
            "extras": [(title, none, _shown(found)) for title, none, found in exports.extras(report)],
            "groups": groups,
            "group": group,
            "cards": group == CARDS,
            "columns": [(column.short, column.title) for column in columns],
            "rows": rows,
            "signs": signs,
            "looks": LOOKS,
            "writing": self._writing(report),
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
        self._group = group
        self._changed()

    @gesture
    def read(self, question: str) -> None:
        self._question = str(question)
        self.refresh()

    @gesture
    def export(self, semicolons: bool = False) -> None:
        self._offer("class-report.csv", exports.as_csv(self._gather(self._folder), semicolons=semicolons))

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

    def _changed(self) -> None:
        chosen = {"folder": str(self._folder.absolute()), "hide": self._hide, "group": self._group}
        own.write(progress.home(), self._key, chosen)
        self.refresh()

    def _gather(self, folder: Path) -> Report:
        return gather(None if folder == progress.home() else folder, hide_names=self._hide)


def _shown(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [
        {"what": f.what, "detail": f.detail, "count": len(f.pupils), "who": exports.who(f)} for f in findings
    ]
