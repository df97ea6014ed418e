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

from dcode.classroom.leading.conductor import Conductor
from dcode.classroom.leading.roster import in_order
from dcode.classroom.lessons import course
from dcode.classroom.routes import pages
from dcode.classroom.routes.seats import Seats
from dcode.errors import BadInput
from dcode.files.last_pupil import LONG_GAP
from dcode.files.records import MAX_NAME, tidy_name
from dcode.ui.shims.voila_server import LivePage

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
        conductor: Conductor = self.settings["dcode_conductor"]
        return conductor

    def cookie_for(self, key: str) -> str:
        """A browser shares cookies among ports, and each port may be another class."""
        return f"dcode-{key}-{self.session.addresses[0].rpartition(':')[2]}"

    def remembered(self, key: str) -> str:
        return (self.get_signed_cookie(self.cookie_for(key)) or b"").decode()

    def remember(self, key: str, value: str) -> None:
        self.set_signed_cookie(self.cookie_for(key), value, expires_days=None, httponly=True, samesite="Lax")

    def knows_pupil(self) -> bool:
        """Whether the name that we have can be trusted. If not, the visitor is sent off to be asked."""
        name, seat = self.remembered("name"), self.remembered("seat")
        if not (name and seat and self.conductor.admits(seat, name)):
            self.redirect(question("/name", self.request.path))
        elif self.remembered("doubt") or self.seats.in_doubt(seat):
            self.redirect(question("/still", self.request.path))
        else:
            return True
        return False

    def may_see(self, notebook: str) -> bool:
        """If the teacher holds the class somewhere else, the visitor is sent there."""
        if elsewhere := self.conductor.sent_to(notebook):
            self.redirect(elsewhere)
        return not elsewhere

    def way_in(self, wanted: str) -> dict[str, object]:
        """What way_in.html needs, for the `wanted` one of this computer's addresses."""
        session = self.session
        address = wanted if wanted in session.addresses else session.addresses[0]
        qr = segno.make_qr(session.link_at(address)).svg_data_uri(light="white", omitsize=True)
        others = [one for one in zip(session.addresses, session.adapters, strict=False) if one[0] != address]
        code, here = session.spaced_code, self.request.path
        return {"address": address, "others": others, "code": code, "qr": qr, "here": here}

    def pupil(self) -> dict[str, object]:
        """What the bar at the top of a page needs."""
        return {"name": self.remembered("name"), "page": self.request.path, "gap": LONG_GAP}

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
        self.welcome(seat)

    def welcome(self, seat: str) -> None:
        """The pupil has said who they are."""
        self.remember("seat", seat)
        self.remember("doubt", "")
        self.seats.note_use(seat)
        self.redirect(self.way_back())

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
        if self.remembered("name"):  # so that Back does not lead to a lesson under that name
            self.remember("doubt", "yes")
        if not self.remembered("seat"):  # now, so that both halves of a double tap come from one seat
            self.remember("seat", secrets.token_hex(8))
        self.ask(problem="")

    @authenticated
    async def post(self) -> None:
        seat = self.remembered("seat") or secrets.token_hex(8)
        try:
            name = "" if self.get_body_argument("leave", "") else self.chosen(seat)
        except BadInput as error:
            self.set_status(400)
            self.ask(problem=str(error))
            return
        await self.play_as(seat, name)

    def chosen(self, seat: str) -> str:
        if self.conductor.roster:
            return self.conductor.claim(seat, self.get_body_arguments("pupil"))
        if not 0 < len(name := tidy_name(self.get_body_argument("name", ""))) <= MAX_NAME:
            raise BadInput(f"Type a name of up to {MAX_NAME} letters.")
        return name

    def ask(self, problem: str) -> None:
        roster, presence, seat = self.conductor.roster, self.conductor.presence, self.remembered("seat")
        if not roster:
            self.show("name.html", problem=problem, longest=MAX_NAME, back=self.way_back())
            return
        self.show(
            "names.html",
            problem=problem,
            back=self.way_back(),
            members=sorted(roster.members, key=lambda one: in_order(one.label)),
            taken=presence.taken(roster, but=seat),
            mine=seat in presence.devices and presence.devices[seat].name,
            pair=bool(self.get_argument("pair", "")),
            ticked=self.get_body_arguments("pupil"),
        )


class Still(Page):
    """Asks whether the last pupil is still there."""

    @authenticated
    def get(self) -> None:
        someone_else = question("/name", self.way_back())
        if name := self.remembered("name"):
            self.remember("doubt", "yes")
            self.show("still.html", name=name, back=self.way_back(), someone_else=someone_else)
        else:
            self.redirect(someone_else)

    @authenticated
    def post(self) -> None:
        name, seat = self.remembered("name"), self.remembered("seat")
        if seat and name and name == self.get_body_argument("name", ""):
            self.welcome(seat)
        else:  # a yes to a question about someone else, from a page left open
            self.redirect(question("/name", self.way_back()))


class Door(Page):
    @authenticated
    def get(self) -> None:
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
            script=Markup(pages.script_html("link_front.js", {})),
            today=self.conductor.today,
            first=self.conductor.today or course.lessons()[0].notebook,
            link=lambda lesson: lesson.notebook,
            remark=lambda lesson: "Best in JupyterLab: it has code to change" if lesson.typing else "",
        )


class Screen(Page):
    """For the projector. It shows only what a visitor already knows."""

    @authenticated
    def get(self) -> None:
        self.show("screen.html", **self.way_in(self.get_argument("address", "")))


class LessonPage(Page, LivePage):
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
            visitor = {"seat": seat, "name": name, "level": str(self.conductor.level_of(name))}
            page = self.live_html(notebook, for_kernel=visitor, for_template={"pupil": self.pupil()})
            try:
                with suppress(StreamClosedError):  # the pupil has gone before the page was ready
                    async for html in page:
                        self.write(html)
                        await self.flush()
            finally:
                seats.give_up(seat)
