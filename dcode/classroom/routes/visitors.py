"""What every page of the class link knows of its visitor, and the pages of lessons."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import segno
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, authenticated

from dcode import words
from dcode.classroom.leading.conductor import Conductor
from dcode.classroom.lessons import course
from dcode.classroom.notebooks import Notebook
from dcode.classroom.routes import live_lesson, pages
from dcode.classroom.routes.kernels import LessonKernel
from dcode.classroom.routes.seats import Seats
from dcode.files.last_pupil import LONG_GAP
from dcode.words import say

if TYPE_CHECKING:
    from dcode.classroom.routes.class_server import ClassServer

CODE_DIGITS = 12
PICK_LASTS = 5 * 60  # seconds for which a language that was picked waits for a name


def new_code() -> str:
    """Digits suit the youngest and a tablet's keypad. Twelve give a million million codes."""
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


@dataclass(frozen=True)
class Session:
    """One run of the server. `today` is the notebook that the link leads to, if any."""

    code: str
    addresses: tuple[str, ...]
    places: int
    notebooks: frozenset[str]
    today: str | None
    desk_key: str
    adapters: tuple[str, ...] = ()  # what the computer calls each address

    @property
    def spaced_code(self) -> str:
        return " ".join(re.findall("....", self.code))

    @property
    def link(self) -> str:
        return self.link_at(self.addresses[0])

    def link_at(self, address: str) -> str:
        return f"http://{address}/?token={self.code}"


def question(page: str, way_back: str) -> str:
    return page if way_back == "/" else f"{page}?{urlencode({'next': way_back})}"


class Page(JupyterHandler):
    @property
    def session(self) -> Session:
        session: Session = self.settings["dcode"]
        return session

    @property
    def seats(self) -> Seats:
        seats: Seats = self.settings["kernel_manager"]
        return seats

    @property
    def conductor(self) -> Conductor:
        return self.server.conductor

    @property
    def server(self) -> "ClassServer":
        server: ClassServer = self.settings["dcode_server"]
        return server

    def cookie_for(self, key: str) -> str:
        """A browser shares cookies among ports, and each port may be another class."""
        return f"dcode-{key}-{self.session.addresses[0].rpartition(':')[2]}"

    def remembered(self, key: str) -> str:
        return (self.get_signed_cookie(self.cookie_for(key)) or b"").decode()

    def remember(self, key: str, value: str) -> None:
        self.set_signed_cookie(self.cookie_for(key), value, expires_days=None, httponly=True, samesite="Lax")

    @property
    def language(self) -> str:
        """That of this page."""
        return self.pupils_language()

    def pupils_language(self) -> str:
        return self.conductor.languages.of(self.remembered("name"), self.conductor.roster)

    def asked_language(self) -> str:
        return code if (code := self.get_argument("language", "")) in words.codes() else ""

    def picked_language(self) -> str:
        """The choice of someone who has yet to say who they are."""
        picked = self.get_signed_cookie(self.cookie_for("language"), max_age_days=PICK_LASTS / 86400)
        return code if (code := (picked or b"").decode()) in words.codes() else ""

    def question_first(self) -> str:
        """The page that must ask who this is, if the name that we have cannot be trusted."""
        name, seat = self.remembered("name"), self.remembered("seat")
        if not (name and seat and self.conductor.admits(seat, name)):
            return "/name"
        return "/still" if self.remembered("doubt") or self.seats.in_doubt(seat) else ""

    def knows_pupil(self) -> bool:
        """If not, the visitor is sent off to be asked."""
        if page := self.question_first():
            self.redirect(question(page, self.request.path))
        return not page

    def may_see(self, notebook: str) -> bool:
        """If the teacher holds the class somewhere else, the visitor is sent there."""
        if elsewhere := self.conductor.sent_to(notebook):
            self.redirect(elsewhere)
        return not elsewhere

    def way_in(self, wanted: str) -> dict[str, object]:
        """What way_in.html needs, for the `wanted` one of this computer's addresses."""
        self.server.stir(on_the_projector=True)
        session = self.session
        address = wanted if wanted in session.addresses else session.addresses[0]
        qr = segno.make_qr(session.link_at(address)).svg_data_uri(light="white", omitsize=True)
        others = [one for one in zip(session.addresses, session.adapters, strict=False) if one[0] != address]
        code, here = session.spaced_code, self.request.path
        return {"address": address, "others": others, "code": code, "qr": qr, "here": here}

    def pupil(self) -> dict[str, object]:
        """What the bar at the top of a page needs."""
        name, language = self.remembered("name"), self.pupils_language()
        return {"name": name, "language": language, "page": self.request.path, "gap": LONG_GAP}

    def way_back(self) -> str:
        """The page that the pupil was on their way to. Only our own will do."""
        wanted = self.get_argument("next", "")
        ours = ("/lessons/", *(f"/lessons/{notebook}" for notebook in self.session.notebooks))
        return wanted if wanted in ours else "/"

    async def play_as(self, seat: str, name: str) -> None:
        self.conductor.presence.enter(seat, name)  # before any wait, in which another might take it
        if name != self.remembered("name"):
            await self.seats.close_lesson(seat)
        self.remember("name", name)
        self.welcome(seat, name)

    def welcome(self, seat: str, name: str) -> None:
        """The pupil has said who they are. A language that they picked is theirs, and not the tablet's."""
        if name and (picked := self.picked_language()):
            self.conductor.languages.choose(name, picked)
        self.clear_cookie(self.cookie_for("language"))
        self.remember("seat", seat)
        self.remember("doubt", "")
        self.seats.note_use(seat)
        self.redirect(self.way_back())

    def show(self, template: str, **values: object) -> None:
        self.set_header("Cache-Control", "no-store")
        with words.speaking(self.language):
            html = pages.render(template, xsrf=Markup(self.xsrf_form_html()), **values)
        self.finish(html)

    def write_error(self, status_code: int, **_: Any) -> None:
        with words.speaking(self.language):
            html = pages.render("lost.html", status=status_code)
        self.finish(html)


class ClassPage(Page):
    """For the whole class to see, so it tells them how to join in the class's language."""

    @property
    def language(self) -> str:
        return self.conductor.languages.usual


class Lost(Page):
    def get(self) -> None:
        raise HTTPError(404)


class Door(Page):
    @authenticated
    def get(self) -> None:
        self.server.stir()
        if self.knows_pupil():
            self.redirect(f"/lessons/{self.conductor.held or self.conductor.today}")


class Front(Page):
    @authenticated
    def get(self) -> None:
        if not (self.knows_pupil() and self.may_see("")):
            return
        self.seats.note_use(self.remembered("seat"))
        self.show(
            "front.html",
            pupil=self.pupil(),
            script=lambda: live_lesson.script("link_front.js"),
            today=self.conductor.today,
            first=self.conductor.today or course.lessons()[0].notebook,
            link=lambda lesson: lesson.notebook,
            remark=lambda lesson: say("Best in JupyterLab: it has code to change") if lesson.typing else "",
        )


class Screen(ClassPage):
    """For the projector. It shows only what a visitor already knows."""

    @authenticated
    def get(self) -> None:
        self.show("screen.html", **self.way_in(self.get_argument("address", "")))


class LessonPage(Page):
    @authenticated
    async def get(self, notebook: str) -> None:
        name, seat, seats = self.remembered("name"), self.remembered("seat"), self.seats
        if notebook not in self.session.notebooks:
            raise HTTPError(404)
        if not (self.knows_pupil() and self.may_see(notebook)):
            return
        if not await seats.take(seat, self.session.places):
            self.set_status(503)
            self.show("full.html", places=self.session.places)
        else:
            try:
                with seats.spares.standing_back(), suppress(StreamClosedError):  # the pupil may not wait
                    await self.open(notebook, await seats.kernel_for(seat), name)
            finally:
                seats.give_up(seat)

    async def open(self, notebook: str, kernel: LessonKernel, name: str) -> None:
        self.set_header("Cache-Control", "no-store")
        connect = partial(kernel.give_to, self.for_kernel(name, notebook))
        try:
            async for html in self.server.live_pages.html(self.dressed(notebook), kernel.kernel_id, connect):
                self.write(html)
                await self.flush()
        except Exception:
            # A kernel that was closed, as by a second tap, is no fault. An unfinished page tries again.
            if await kernel.is_alive():
                raise

    def for_kernel(self, name: str, notebook: str) -> dict[str, str]:
        """The kernel reads the pupil's own choice of language, unless the lesson has `only` one."""
        only = words.ENGLISH if live_lesson.is_english_only(notebook) else ""
        language = only or self.conductor.languages.fallback(name, self.conductor.roster)
        return {"name": name, "level": str(self.conductor.level_of(name)), "language": language, "only": only}

    def dressed(self, name: str) -> Notebook:
        notebook, usual = live_lesson.read(Path(self.server.root_dir, name)), self.conductor.languages.usual
        with words.speaking(words.ENGLISH if live_lesson.is_english_only(name) else self.language):
            return live_lesson.dressed(name, notebook, usual, self.pupil(), Markup(self.xsrf_form_html()))
