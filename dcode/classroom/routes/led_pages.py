"""What a led class adds to the link: the orders that a pupil's page asks for, and the desk's two doors.

Orders come from a file on the teacher's computer, and no address changes them.
"""

import secrets

from jupyter_server.auth.decorator import allow_unauthenticated
from markupsafe import Markup
from tornado.web import HTTPError, authenticated

from dcode import words
from dcode.classroom.routes import pages
from dcode.classroom.routes.visitors import ClassPage, Page
from dcode.files.tries import ON_THE_LINK


class PupilsOrders(Page):
    @authenticated
    def get(self) -> None:
        lesson, screen = self.get_argument("lesson", ""), self.get_argument("screen", "")
        lesson = lesson if lesson in self.session.notebooks else ""
        number = int(screen) if screen.isdecimal() and len(screen) < 5 else 0
        has, language = self.get_argument("has", ""), self.asked_language() or words.ENGLISH
        self.set_header("Cache-Control", "no-store")
        self.finish(self.conductor.for_pupil(self.remembered("seat"), lesson, number, has, language))


class Trying(Page):
    """The teacher joins as a pupil would, without taking a pupil's name."""

    @authenticated
    async def get(self) -> None:
        if not _has_key(self):
            raise HTTPError(404)
        await self.play_as(self.remembered("seat") or secrets.token_hex(8), ON_THE_LINK)


def _has_key(page: Page) -> bool:
    return secrets.compare_digest(page.get_argument("key", "").encode(), page.session.desk_key.encode())


class Projector(ClassPage):
    """It opens to the desk's key alone. That moves to a cookie, since the class can see the address bar."""

    @allow_unauthenticated
    def get(self, part: str | None) -> None:
        if _has_key(self):
            self.remember("projector", "yes")
            self.redirect("/projector")
        elif not self.remembered("projector"):
            raise HTTPError(404)
        elif part:
            self.set_header("Cache-Control", "no-cache")
            self.finish(self.conductor.for_projector())
        else:
            script = Markup(pages.script_html("projector.js", {}))
            self.show("projector.html", script=script, **self.way_in(self.get_argument("address", "")))
