"""What the teacher has said about a folder of work: whom to leave out, and who is no longer stuck."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dcode.classroom.desk.statuses import Effort
from dcode.errors import BadInput
from dcode.files import own, progress


@dataclass
class TeachersMarks:
    folder: Path
    left_out: list[str] = field(default_factory=list)  # names
    cleared: dict[str, Effort] = field(default_factory=dict)  # by a Stuck's id: what had been done by then

    @staticmethod
    def on(folder: Path) -> "TeachersMarks":
        note = own.read(progress.home(), note_name(folder))
        with suppress(LookupError, TypeError, ValueError, AttributeError, OverflowError):
            cleared = {id: (int(a), int(b), int(c)) for id, (a, b, c) in note["cleared"].items()}
            return TeachersMarks(folder, [str(name) for name in note["left_out"]], cleared)
        return TeachersMarks(folder)

    def save(self) -> None:
        note = {"left_out": self.left_out, "cleared": self.cleared}
        own.write(progress.home(), note_name(self.folder), note, private=True)
        if TeachersMarks.on(self.folder) != self:
            raise BadInput(f"That could not be saved in {progress.home()}. Is the disk full?")


def note_name(folder: Path) -> str:
    return progress.screen_key("class-marks", str(folder.resolve())).replace(" ", "-")
