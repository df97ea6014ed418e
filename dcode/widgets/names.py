"""The name picker: who is playing on this computer."""

from dcode.draw.svg import Bundle, notice
from dcode.errors import BadInput
from dcode.files import progress, records, saving
from dcode.widgets.base import Widget, gesture


class NamePicker(Widget):
    """Pupils pick or type a name, on trust. Every widget in the notebook then saves under it."""

    script = "names.js"
    label = "Who is playing?"

    def __init__(self) -> None:
        super().__init__()
        progress.watch(self.refresh)
        self.refresh()

    def still(self) -> Bundle:
        return notice(self.label, "When the lesson is running, pick your name here to save your work.")

    @gesture
    def refresh(self) -> None:
        self.state = {
            "name": progress.pupil(),
            "names": progress.names(),
            "fixed": bool(progress.fixed_name()),
            "shared": progress.is_shared(),
            "longest": records.MAX_NAME,
            "in_browser": saving.IN_BROWSER,
            "notice": progress.current().notice if progress.pupil() else "",
        }

    @gesture
    def choose(self, name: str) -> None:
        if not records.tidy_name(str(name)):
            raise BadInput("Type your name, or your team's name.")
        progress.choose(str(name))

    @gesture
    def leave(self) -> None:
        progress.choose("")

    @gesture
    def download(self) -> None:
        name, text = progress.download()
        self.state = {**self.state, "file": {"name": name, "text": text}}
