"""The walkthrough: an explanation on a slider. Every stop is sent at once, so sliding never waits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import traitlets

from dcode.arguments import how_many
from dcode.core.puzzle.card import Card, Die
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.grading import level_for
from dcode.dice.draw.card_aloud import card_aloud
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.dice.draw.case_rows import best_width, case_rows_alt, case_rows_svg
from dcode.dice.draw.pieces import ink_on
from dcode.dice.walkthrough.badges import badge
from dcode.dice.walkthrough.step_picture import known_svg, step_picture, step_title
from dcode.errors import BadInput
from dcode.files.challenges import Target, as_card
from dcode.language import naming
from dcode.language.explanation import Candidates, Explanation, Step, explain
from dcode.phrases import SIGN
from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg
from dcode.ui.kit.export import FileName, save_picture
from dcode.words import all_of, colour_name, numeral, say, say_count, to_say

START = to_say("No die is placed yet. Each step gives one reason.")
DETAILS = to_say("Labels")
CASES_ROOM = (500, 160)  # under the words of a step
ENDINGS = {
    "one": to_say("Check everything"),
    "none": to_say("No solution"),
    "several": to_say("More than one solution"),
}


class Walkthrough(Widget):
    """`projector` starts in big type; `predict` holds each answer back until it is asked for.

    On level 1 the squares' labels and the count of placements wait until they are asked for too.
    """

    script = "dice/walkthrough/walkthrough.js"
    label = to_say("Walkthrough")
    script_words: ClassVar = {
        "step": to_say("Step"),
        "back": to_say("Step back"),
        "next": to_say("Next step"),
        "show": to_say("Show"),
        "predict": to_say("What comes next?"),
        "map": to_say("Map"),
        "projector": to_say("Big type"),
        "possible": to_say("What is still possible"),
        "can_be": to_say("{place} can be: {values}."),
        "nothing": to_say("{place} can be: nothing."),
        "ruled_out": to_say("Just ruled out: {values}."),
    }
    translated = True

    maps: "traitlets.List[str]" = traitlets.List().tag(
        sync=True
    )  # for the start and each step, once asked for

    def __init__(self, card: Target, *, projector: bool = False, predict: bool = False) -> None:
        self._first = self.explanation = explain(as_card(card))
        self._modes = {"projector": bool(projector), "predict": bool(predict)}
        self._asked, self._round = False, 0
        super().__init__(state=self._view())

    def show(self, card: Target) -> None:
        self.explanation = explain(as_card(card))
        self._round += 1
        with self.hold_sync():
            self.maps, self.state = [], self._view()

    def retell(self) -> None:
        """A script that is showing the map asks for it again."""
        same, self.explanation = self._first is self.explanation, explain(self.explanation.card)
        self._first = self.explanation if same else explain(self._first.card)
        self.maps, self.state = [], self._view()

    @gesture
    def detail(self, wanted: bool) -> None:
        self._asked = bool(wanted)
        self.state = self._view()

    @gesture
    def draw_maps(self, width: float) -> None:
        from dcode.dice.map.map_picture import survivors_map

        card, fitted = self.explanation.card, min(1000, max(320, round(width)))
        changes = [(self.explanation.start, None), *((step.after, step.before) for step in self.explanation)]
        self.maps = [survivors_map(card, after, before, width=fitted).svg for after, before in changes]

    def still(self) -> svg.Bundle:
        # The later steps keep their secret.
        number = 0 if self._modes["predict"] else min(1, len(self._first))
        return _picture(self._first, number, say("Press Start to move the slider."))

    def columns(self) -> dict[str, list[int | str]]:
        """A row for each step."""
        return self.explanation.columns()

    def save(self, file: FileName, step: int | None = None) -> Path:
        """Save one step as an .svg, .png or .pdf file: the first, unless you say. Step 0 is the start."""
        last = len(self.explanation)
        if (number := min(1, last) if step is None else how_many(step, "The step")) > last:
            raise BadInput(
                say(
                    "There is no step {number}: they run from 0, the start, to {last}.",
                    number=number,
                    last=last,
                )
            )
        return save_picture(_picture(self.explanation, number)["image/svg+xml"], file)

    def _view(self) -> dict[str, Any]:
        card, layout = self.explanation.card, lay_out(self.explanation.card)
        labels = self._asked or not _is_level_1(card)
        return {
            **self._modes,
            "round": self._round,
            "detailed": labels,
            "detail_switch": say(DETAILS) if _is_level_1(card) else "",
            "stops": _stops(self.explanation, labels),
            "squares": {square: _called(card, square, labels) for square in card.squares},
            "aloud": card_aloud(card),
            "aspect": layout.width / layout.height,
            "numbers": list(card.numbers),
            "colours": {
                colour: [svg.DICE[colour], ink_on(colour), colour_name(colour)] for colour in card.colours
            },
            "signs": [SIGN[sign] for sign in card.faces],
            "circles": [naming.circle_name(card, index) for index in range(card.circles)],
        }


def _picture(explanation: Explanation, number: int, footnote: str = "") -> svg.Bundle:
    alt, labels = (
        say("A walkthrough. {card}", card=card_alt(explanation.card)),
        not _is_level_1(explanation.card),
    )
    if number:
        step = explanation[number - 1]
        told = say("Step {number}: {reason}", number=number, reason=step.text)
        alt += f" {told} {case_rows_alt(step.cases)}".rstrip()
    return svg.still(step_picture(explanation, number, alt, labels=labels, footnote=footnote), alt)


def _is_level_1(card: Card) -> bool:
    """By its dice alone, since a card with several solutions has no grade."""
    return level_for(len(card.squares), depth=0) == 1


def _called(card: Card, square: str, labels: bool) -> str:
    """What the steps call a square, and its label too if that is on the card."""
    name = naming.square_name(card, square)
    return f"{name} · {square}" if labels and name != square else name


def _stops(explanation: Explanation, labels: bool) -> list[dict[str, Any]]:
    """The start, each step, and the ending; with several solutions, an ending for each of two."""
    card, start, steps = explanation.card, explanation.start, explanation.steps
    stops = [_stop(card, say("The start"), [say(START)], start, start, labels)]
    stops += [
        _step(card, step, step_title(number, len(steps)), labels) for number, step in enumerate(steps, 1)
    ]
    last = steps[-1].after if steps else start
    title = say("Cut short") if explanation.cut_short else say(ENDINGS[explanation.outcome])
    ending = _stop(card, title, [explanation.ending], last, last, labels)
    if not explanation.solutions:
        return [*stops, ending | {"tone": "bad", "lit": list(steps[-1].uses) if steps else []}]
    for number, board in enumerate(explanation.solutions, 1):
        shown: dict[str, Any] = {
            "svg": card_svg(card, board, marks=judge(card, board), labels=labels),
            "tone": "good",
        }
        if explanation.outcome == "several":
            dice = say("Solution {number}: {dice}.", number=number, dice=naming.board_text(card, board))
            sentences = [
                explanation.ending,
                dice if labels else say("The card shows solution {number}.", number=number),
            ]
            shown |= {"sentences": sentences, "badge": say("solution {number}", number=number), "tone": "tip"}
        stops.append(ending | shown | {"checks": list(explanation.checks)})
    return stops


def _step(card: Card, step: Step, title: str, labels: bool) -> dict[str, Any]:
    cited = [naming.statement_name(card, card.statements[index]) for index in step.uses] or [
        say("the colours")
    ]
    return _stop(card, title, [step.why, step.what], step.before, step.after, labels) | {
        "badge": badge(step.technique),
        "lit": list(step.uses),
        "question": say("Look at {clues}. What can you work out?", clues=all_of(cited)),
        "cases": case_rows_svg(step.cases, width=best_width(step.cases, CASES_ROOM)),
    }


def _stop(
    card: Card, title: str, sentences: Sequence[str], before: Candidates, after: Candidates, labels: bool
) -> dict[str, Any]:
    def fates(options: Sequence[object], had: Sequence[object], has: Sequence[object]) -> list[str]:
        return ["left" if option in has else "struck" if option in had else "gone" for option in options]

    return {
        "title": title,
        "sentences": list(filter(None, sentences)),
        "svg": known_svg(card, after, range(len(card.statements)), labels=labels),
        "lit": [],
        "remaining": numeral(after.remaining),
        # The script fills the gap, since it draws the number bigger.
        "tally": say_count("{ways} placement left", "{ways} placements left", after.remaining, ways="{ways}"),
        "squares": {
            square: {
                colour: fates(
                    [Die(colour, n) for n in card.numbers], before.squares[square], after.squares[square]
                )
                for colour in card.colours
            }
            for square in card.squares
        },
        "circles": [fates(card.faces, *pair) for pair in zip(before.circles, after.circles, strict=True)],
    }
