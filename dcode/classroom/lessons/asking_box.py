"""What every question's widget shares: its words in the pupil's language, its card, and its saved work."""

import os
from typing import Any

from dcode import words
from dcode.classroom.lessons import own_questions, pupils_words
from dcode.classroom.lessons.exercises import Exercise, Guess, Mark
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.files import progress
from dcode.files.challenges import as_card
from dcode.files.records import Work
from dcode.ui.base import Widget
from dcode.ui.kit import svg
from dcode.words import say


class AskingBox(Widget):
    """A question, perhaps with a card and choices, whose answer is kept with the pupil's progress."""

    translated = True
    _typed: str  # as the pupil sees it
    _english = ""  # the same, as it is saved

    def __init__(self, asked: Exercise | Guess, *, labels: bool = True) -> None:
        super().__init__(keep_as=f"question {asked.id}")
        self._asked, self._labels = asked, labels
        self._cards: dict[str, dict[str, Any]] = {}  # by language
        self._restore()
        progress.watch(self._restore)

    def still(self) -> svg.Bundle:
        with words.speaking(self.fixed_language or words.fixed()):
            return self._still(pupils_words.told(self._asked), say(self.label))

    def _still(self, asked: Exercise | Guess, label: str) -> svg.Bundle:
        text = "\n".join([asked.question, *(f"• {choice}" for choice in asked.choices)])
        if asked.card is None:
            return svg.notice(label, text)
        card = as_card(asked.card)
        layout = lay_out(card)
        scale = 240 / layout.width
        question, depth = svg.paragraph(24, 50, text, 350)
        height = max(layout.height * scale, depth + 50) + 24
        alt = f"{label}. {text} {card_alt(card)}"
        parts = (
            svg.rect(1, 1, 638, height - 2, svg.PAPER, 16, stroke=svg.LINE),
            svg.text(24, 31, label, 19, svg.ACCENT, anchor="start", bold=True),
            question,
            svg.at(388, 12, self._card()["picture"], scale=scale),
        )
        return svg.still(svg.picture(640, height, *parts, alt=alt), alt)

    def item(self) -> dict[str, Any] | None:
        asked = self._asked
        item = {"kind": "guess" if isinstance(asked, Guess) else "exercise", "key": asked.id}
        if not own_questions.is_own(asked.id):
            return item
        whole = (
            {"whole": own_questions.as_arguments(asked)} if os.environ.get(own_questions.REHEARSING) else {}
        )
        return item | {"asked": own_questions.for_pupils_file(asked)} | whole

    def mark(self, typed: object) -> Mark:
        """Try an answer, without showing or saving it. The result has a `verdict` and its `feedback`."""
        asked = self._asked
        with words.speaking(self.fixed_language or words.fixed()):
            return asked.mark(typed) if isinstance(asked, Guess) else pupils_words.mark(asked, typed)

    def retell(self) -> None:
        if self._english:
            self._typed = pupils_words.shown(self._asked, self._english)
        self._show(progress.current().notice)

    def _card(self) -> dict[str, Any]:
        """Drawn as on paper, so that nobody takes it for a board and tries to put dice on it."""
        if self._asked.card is None:
            return {"picture": "", "card_aloud": []}
        if (language := words.current()) not in self._cards:
            card = as_card(self._asked.card)
            picture = card_svg(card, light=True, labels=self._labels)
            self._cards[language] = {"picture": picture, "card_aloud": card_aloud(card)}
        return self._cards[language]

    def _typed_in(self, language: str) -> str:
        """A gesture that comes late may have been made in another language."""
        return language if language in words.codes() else words.current()

    def _save(self, **work: Any) -> str:
        """No lesson's file holds a teacher's own question, so its words are saved with the work."""
        asked = self._asked
        if own_questions.is_own(asked.id):
            made = {*progress.current().exercises.get(asked.id, Work()).slips, *work.get("slips", ())}
            work["asked"] = own_questions.for_pupils_file(asked, made)
        return progress.save_exercise(asked.id, **work)

    def _restore(self) -> None:
        saved = progress.current()
        self._resume(saved.exercises.get(self._asked.id, Work()))
        self._show(saved.notice)

    def _resume(self, work: Work) -> None:
        raise NotImplementedError

    def _so_far(self) -> dict[str, Any]:
        raise NotImplementedError

    def _show(self, notice: str) -> None:
        asked = pupils_words.told(self._asked)
        fixed = {"question": asked.question, "choices": list(asked.choices)} | self._card()
        self.state = fixed | self._so_far() | {"pupil": progress.pupil(), "notice": notice}
