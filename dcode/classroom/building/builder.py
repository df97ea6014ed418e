"""The form that builds a lesson. Each change is saved at once, in the notebook, which is all that is kept."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import traitlets

from dcode.classroom.building import offers
from dcode.classroom.building.built_lessons import BuiltLesson, built_in, changing, create, read_built
from dcode.classroom.building.form_screens import PARTS, FormScreen
from dcode.classroom.building.previews import ScreenPreview
from dcode.classroom.building.quoting import LONGEST, cleaned
from dcode.classroom.building.screen_rows import origin, row_for
from dcode.classroom.building.work_cells import BLANK, CHOICES, MOST_STONES, SLIPS, Fields
from dcode.classroom.desk.desk import DeskWidget
from dcode.classroom.lessons.own_lessons import read_own
from dcode.classroom.printing.paper import Paper
from dcode.classroom.printing.printables import keys_pdf, worksheets_pdf
from dcode.classroom.printing.skills import SKILLS
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.core.treasure.game import MOST_PLAYERS
from dcode.core.treasure.players import COMPUTERS
from dcode.errors import BadInput
from dcode.files import own, progress
from dcode.phrases import counted
from dcode.ui.base import gesture

PLACE = "builder"  # the note of where the teacher was


class LessonBuilder(DeskWidget):
    """A gesture names its screen and says how things should end up, so one that comes twice does no harm."""

    script = "classroom/building/builder.js"
    label = "Build a lesson"

    # Apart from `state`, so that dozens of pictures are not sent again with each word typed.
    offered: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    menus: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._folder = Path.cwd()
        menus = {
            "skills": [[name, skill.title] for name, skill in SKILLS.items()],
            "lessons": offers.our_lessons(),
            "computers": list(COMPUTERS),
            "most": {"seats": MOST_PLAYERS, "stones": MOST_STONES, "letters": LONGEST},
            "rows": {"choices": len(CHOICES), "slips": len(SLIPS)},
        }
        super().__init__(keep_as=progress.screen_key("builder", str(self._folder)), menus=menus)
        place = own.read(self._folder, PLACE)
        self._file, self._chosen, self._title = (
            cleaned(place.get(k, "")) for k in ("file", "screen", "title")
        )
        self._unwritten: dict[tuple[str, str], Fields] = {}  # by file and screen, until a save succeeds
        self._undo: list[tuple[str, int, FormScreen]] = []  # what was done, and where, to which screen
        self._preview: ScreenPreview | None = None
        self._checked: dict[str, Any] | None = None
        try:
            self._draw()
        except BadInput:
            self._file = ""
            self._draw()

    @gesture
    def name(self, text: str) -> None:
        """The title of a lesson that has not been started yet."""
        self._title = "" if self._file else cleaned(text)
        self._remember()
        if not self._file:
            self.state = self.state | {"title": self._title}

    @gesture
    def start(self, title: str) -> None:
        if not self._file:
            self.reopen(create(self._folder, title))

    @gesture
    def reopen(self, file: str) -> None:
        """With no file, go back to the list of lessons."""
        last = read_built(self._folder, file).screens[-1].id if file else ""
        self._file, self._title, self._undo, self._checked = file, "", [], None
        self.choose(last)

    @gesture
    def choose(self, screen: str, preview: bool = False) -> None:
        self._chosen = screen
        self._end_preview()
        if preview:
            lesson = read_built(self._folder, self._file)
            self._preview = ScreenPreview(lesson.screens[lesson.place_of(screen) or 0])
            for slot, widget in self._preview.widgets.items():
                self.hold(slot, widget)
        self._remember()
        self._draw()

    @gesture
    def edit(self, file: str, screen: str, field: str, text: str) -> None:
        if field == "id":
            raise BadInput("A question keeps its id, so that pupils keep their answers.")
        self._unwritten.setdefault((file, screen), {})[field] = cleaned(text)
        # What a browser kept may be for a lesson that has gone since.
        with suppress(*[BadInput] if self.late else []), self._changing(file):
            pass

    @gesture
    def add(self, kind: str) -> None:
        if kind not in ("words", *BLANK):
            raise BadInput("There is no such kind of screen.")
        with self._changing() as lesson:
            new, here = FormScreen.new(kind), lesson.screens[lesson.place_of(self._chosen) or 0]
            if here.fields | {"id": ""} != new.fields | {"id": ""} or here.kind != kind or here.edited:
                self._put_next(lesson, new)

    @gesture
    def browse(
        self, source: str, level: int = 1, skill: str = "mixed", lesson: str = "01", sides: int = USUAL_SIDES
    ) -> None:
        self.offered = {}
        found = {
            "ours": lambda: offers.our_cards(level),
            "shelf": lambda: offers.shelf_cards(self._folder),
            "new": lambda: offers.new_cards(level, skill, sides),
            "screens": lambda: offers.our_screens(lesson),
        }[source]()
        self.offered = {"source": source, "lesson": lesson, "offers": found}

    @gesture
    def pick(self, card: str, how: str, wanted: bool) -> None:
        self._have(FormScreen.new("card", card=card, how=how), wanted)

    @gesture
    def borrow(self, lesson: str, screen: str, wanted: bool) -> None:
        self._have(FormScreen.borrowed(lesson, int(screen)), wanted)

    @gesture
    def move(self, screen: str, to: int) -> None:
        with self._changing() as lesson:
            if (place := lesson.place_of(screen) or 0) >= lesson.fixed:
                lesson.insert(to, lesson.screens.pop(place))

    @gesture
    def remove(self, screen: str) -> None:
        with self._changing() as lesson:
            self._remove(lesson, lesson.place_of(screen) or 0)

    @gesture
    def take_back(self, screen: str) -> None:
        with self._changing() as lesson:
            if (place := lesson.place_of(screen)) is not None and lesson.screens[place].edited:
                self._undo.append(("Wrote over", place, lesson.screens[place].copy()))
                lesson.screens[place].take_back()

    @gesture
    def undo(self, depth: int) -> None:
        if not self._undo or depth != len(self._undo):
            return
        _, place, screen = self._undo[-1]
        with self._changing() as lesson:
            if (there := lesson.place_of(screen.id)) is None:
                lesson.insert(place, screen)
            else:
                lesson.screens[there] = screen
            self._chosen = screen.id
        self._undo.pop()
        self._draw()

    @gesture
    def check(self) -> None:
        """Run the pupils' copy once, as starting a class does."""
        with self._changing() as lesson:
            findings = [(n, *screen.findings()) for n, screen in enumerate(lesson.screens, 1)]
        notes = [f"Screen {n} is not finished, so pupils do not get it." for n, to_do, _ in findings if to_do]
        notes += [f"Screen {n}: {warning}" for n, _, warning in findings if warning]
        screens = len(read_own(self._folder / self._file).screens)
        self._checked = {"words": f"It runs. Pupils get {counted(screens, 'screen')}.", "notes": notes}
        self._draw()

    @gesture
    def download(self, what: str, size: str = "a4", photocopy: bool = False) -> None:
        """`what` is `worksheet` or `key`."""
        make = {"worksheet": worksheets_pdf, "key": keys_pdf}[what]
        path = self._folder / self._file
        self._offer(f"{path.stem}-{what}.pdf", make(Paper(size, photocopy), [read_own(path)]))

    def close(self) -> None:
        if getattr(self, "_preview", None):
            self._end_preview()
        super().close()

    def _have(self, screen: FormScreen, wanted: bool) -> None:
        with self._changing() as lesson:
            places = [place for place, one in enumerate(lesson.screens) if origin(one) == origin(screen)]
            if wanted and not places:
                self._put_next(lesson, screen)
            elif places and not wanted:
                self._remove(lesson, places[-1])

    def _put_next(self, lesson: BuiltLesson, screen: FormScreen) -> None:
        place = lesson.place_of(self._chosen)
        lesson.insert(len(lesson.screens) if place is None else place + 1, screen)
        self._chosen = screen.id

    def _remove(self, lesson: BuiltLesson, place: int) -> None:
        if place >= lesson.fixed:
            self._undo.append(("Removed", place, lesson.screens.pop(place)))
            if lesson.place_of(self._chosen) is None:
                self._chosen = lesson.screens[place - 1].id

    @contextmanager
    def _changing(self, file: str = "") -> Iterator[BuiltLesson]:
        """Words that could not be saved before are saved with this change."""
        file = file or self._file
        waiting = [key for key in self._unwritten if key[0] == file]
        before = self._chosen, [*self._undo]
        try:
            with changing(self._folder, file) as lesson:
                for key in waiting:
                    if (place := lesson.place_of(key[1])) is not None:
                        lesson.screens[place].change(self._unwritten[key])
                yield lesson
        except BadInput:
            self._chosen, self._undo = before
            if waiting and file == self._file:
                self.state = self.state | {"unsaved": True}
            raise
        for key in waiting:
            del self._unwritten[key]
        self._checked = None
        self._end_preview()
        self._remember()
        self._draw(lesson if file == self._file else None)

    def _end_preview(self) -> None:
        if self._preview:
            for slot in self._preview.widgets:
                self.hold(slot, None)
            self._preview.close()
        self._preview = None

    def _remember(self) -> None:
        own.write(self._folder, PLACE, {"file": self._file, "screen": self._chosen, "title": self._title})

    def _draw(self, lesson: BuiltLesson | None = None) -> None:
        if not self._file:
            self.state = {"file": "", "title": self._title, "saved": list(built_in(self._folder).items())}
            return
        lesson = lesson or read_built(self._folder, self._file)
        place = lesson.place_of(self._chosen) or 0
        screen, last = lesson.screens[place], self._undo[-1] if self._undo else None
        self.state = {
            "file": self._file,
            "unsaved": any(file == self._file for file, _ in self._unwritten),
            "title": lesson.title,
            "fixed": lesson.fixed,
            "screens": [row_for(one) for one in lesson.screens],
            "place": place,
            "fields": screen.fields | self._unwritten.get((self._file, screen.id), {}),
            "boxes": [name for part in screen.parts if part not in screen.edited for name in PARTS[part]],
            "edited": screen.edited,
            "picture": offers.picture_of(screen.fields.get("card", "")),
            "undo": last and {"depth": len(self._undo), "words": f"{last[0]} “{last[2].heading}”."},
            "preview": self._preview and self._preview.blocks,
            "checked": self._checked,
        }
