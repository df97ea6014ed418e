"""The link's pages that ask who is there, and in which language."""

import re
import secrets
from urllib.parse import urlencode

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import authenticated

from dcode import words
from dcode.classroom.leading.roster import in_order
from dcode.classroom.routes.visitors import Page, question
from dcode.errors import BadInput
from dcode.files.records import MAX_NAME, tidy_name
from dcode.words import say, to_say

WRONG_CODE = to_say("That is not today's code. Check each number.")


class SignInPage(Page):
    """Nobody knows yet who is here, so a language that is picked waits in the browser for their name."""

    @property
    def language(self) -> str:
        return self.picked_language() or self.conductor.languages.usual

    def picks_language(self) -> bool:
        """Whether this request is the tap on a language. If so, the page is asked for again."""
        if code := self.asked_language():
            self.remember("language", code)
            self.remember("doubt", "yes")
            self.redirect(self.here())
        return bool(code)

    def here(self, **more: str) -> str:
        kept = {"next": self.way_back(), "pair": "1" * bool(self.get_argument("pair", ""))}
        query = urlencode({key: value for key, value in (kept | more).items() if value not in ("", "/")})
        return f"{self.request.path}?{query}".removesuffix("?")

    def show(self, template: str, **values: object) -> None:
        super().show(template, in_language=lambda code: self.here(language=code), **values)


class LanguageChoice(Page):
    """From the bar at the top of a page."""

    @authenticated
    def post(self) -> None:
        name, code = self.remembered("name"), self.asked_language()
        # A page that was left open may be someone else's.
        if code and name == self.get_body_argument("name", "") and not self.question_first():
            self.conductor.languages.choose(name, code)
        self.redirect(self.way_back())


class Join(SignInPage):
    @allow_unauthenticated
    def get(self) -> None:
        if not self.picks_language():
            self.show("join.html", problem="", typed="")

    @allow_unauthenticated
    def post(self) -> None:
        typed = self.get_body_argument("code", "")[:100]
        if secrets.compare_digest(re.sub("[^0-9]", "", typed), self.session.code):
            self.redirect(f"/?token={self.session.code}")
        else:
            self.set_status(401)
            self.show("join.html", problem=WRONG_CODE, typed=typed)


class Name(SignInPage):
    @authenticated
    def get(self) -> None:
        if self.picks_language():
            return
        if self.remembered("name"):  # so that Back does not lead to a lesson under that name
            self.remember("doubt", "yes")
        if not self.remembered("seat"):  # now, so that both halves of a double tap come from one seat
            self.remember("seat", secrets.token_hex(8))
        self.ask(problem="")

    @authenticated
    async def post(self) -> None:
        seat = self.remembered("seat") or secrets.token_hex(8)
        try:
            with words.speaking(self.language):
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
            raise BadInput(say("Type a name of up to {most} letters.", most=MAX_NAME))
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


class Still(SignInPage):
    """Asks whether the last pupil is still there."""

    @property
    def language(self) -> str:
        return self.picked_language() or self.pupils_language()

    @authenticated
    def get(self) -> None:
        if self.picks_language():
            return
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
            self.welcome(seat, name)
        else:  # a yes to a question about someone else, from a page left open
            self.redirect(question("/name", self.way_back()))
