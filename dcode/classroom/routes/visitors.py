"""Every page that a visitor to the class link can reach."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, authenticated
from voila.handler import VoilaHandler

from dcode.classroom import course
from dcode.classroom.routes import pages
from dcode.files.records import MAX_NAME, tidy_name

CODE_DIGITS = 12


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

    @property
    def spaced_code(self) -> str:
        return " ".join(re.findall("....", self.code))

    @property
    def link(self) -> str:
        return f"http://{self.addresses[0]}/?token={self.code}"


class Page(JupyterHandler):
    @property
    def session(self) -> Session:
        session: Session = self.settings["dcode"]
        return session

    def remembered(self, key: str) -> str:
        return (self.get_signed_cookie(f"dcode-{key}") or b"").decode()

    def remember(self, key: str, value: str) -> None:
        self.set_signed_cookie(f"dcode-{key}", value, expires_days=None, httponly=True, samesite="Lax")

    def show(self, template: str, **values: object) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(pages.render(template, xsrf=Markup(self.xsrf_form_html()), **values))

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(pages.render("lost.html", status=status_code))


class Lost(Page):
    def get(self) -> None:
        raise HTTPError(404)


class Join(Page):
    @allow_unauthenticated
    def get(self) -> None:
        self.show("join.html", problem="", typed="")

    @allow_unauthenticated
    def post(self) -> None:
        typed = self.get_body_argument("code", "")[:100]
        if secrets.compare_digest(re.sub("[^0-9]", "", typed), self.session.code):
            self.redirect(f"/?token={self.session.code}")
        else:
            self.set_status(401)
            self.show("join.html", problem="That is not today's code. Check each number.", typed=typed)


class Name(Page):
    @authenticated
    def get(self) -> None:
        self.show("name.html", problem="", longest=MAX_NAME)

    @authenticated
    def post(self) -> None:
        name = tidy_name(self.get_body_argument("name", ""))
        if not 0 < len(name) <= MAX_NAME:
            self.set_status(400)
            self.show("name.html", problem=f"Type a name of up to {MAX_NAME} letters.", longest=MAX_NAME)
            return
        self.remember("name", name)
        self.remember("seat", self.remembered("seat") or secrets.token_hex(8))
        self.redirect("/")


class Door(Page):
    @authenticated
    def get(self) -> None:
        self.redirect(f"/lessons/{self.session.today or ''}" if self.remembered("name") else "/name")


class Front(Page):
    @authenticated
    def get(self) -> None:
        if not self.remembered("name"):
            self.redirect("/name")
            return
        self.show(
            "front.html",
            name=self.remembered("name"),
            today=self.session.today,
            first=self.session.today or course.lessons()[0].notebook,
            link=lambda lesson: lesson.notebook,
            remark=lambda lesson: "Best in JupyterLab: it has code to change" if lesson.typing else "",
        )


class Screen(Page):
    """For the projector. It shows only what a visitor already knows."""

    @authenticated
    def get(self) -> None:
        qr = segno.make_qr(self.session.link).svg_data_uri(light="white", omitsize=True)
        self.show("screen.html", addresses=self.session.addresses, code=self.session.spaced_code, qr=qr)


class LessonPage(Page, VoilaHandler):  # type: ignore[misc]
    @authenticated
    async def get(self, notebook: str) -> None:
        name, seat, seats = self.remembered("name"), self.remembered("seat"), self.settings["kernel_manager"]
        if notebook not in self.session.notebooks:
            raise HTTPError(404)
        if not (name and seat):
            self.redirect("/name")
        elif not await seats.take(seat, self.session.places):
            self.set_status(503)
            self.show("full.html", places=self.session.places)
        else:
            self.request.query = urlencode({"seat": seat, "name": name})
            try:
                with suppress(StreamClosedError):  # the pupil has gone before the page was ready
                    async for html in self.get_generator(notebook):
                        self.write(html)
                        await self.flush()
            finally:
                seats.give_up(seat)
