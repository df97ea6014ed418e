"""The walkthrough: an explanation on a slider. Every stop is sent at once, so sliding never waits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import traitlets

from dcode.arguments import how_many
from dcode.core.puzzle.card import Card, Die
from dcode.core.puzzle.checker import judge
from dcode.core.puzzle.grading import level_for
from dcode.dice.draw.card_layout import lay_out
from dcode.dice.draw.card_picture import card_alt, card_svg
from dcode.dice.draw.case_rows import best_width, case_rows_alt, case_rows_svg
from dcode.dice.draw.pieces import ink_on
from dcode.dice.walkthrough.step_picture import known_svg, step_picture
from dcode.errors import BadInput
from dcode.files.challenges import Target, as_card
from dcode.language import naming
from dcode.language.explanation import Candidates, Explanation, Step, explain
from dcode.phrases import SIGN, listed
from dcode.ui.base import Widget, gesture
from dcode.ui.kit import svg
from dcode.ui.kit.export import FileName, save_picture

START = "No die is placed yet. Each step gives one reason."
DETAILS = "Labels"
CASES_ROOM = (500, 160)  # under the words of a step
ENDINGS = {"one": "Check everything", "none": "No solution", "several": "More than one solution"}


class Walkthrough(Widget):
    """`projector` starts in big type; `predict` holds each answer back until it is asked for.

    On level 1 the squares' labels and the count of placements wait until they are asked for too.
    """

    script = "dice/walkthrough/walkthrough.js"
    label = "Walkthrough"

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
        return _picture(self._first, number, "Press Start to move the slider.")

    def columns(self) -> dict[str, list[int | str]]:
        """A row for each step."""
        return self.explanation.columns()

    def save(self, file: FileName, step: int | None = None) -> Path:
        """Save one step as an .svg, .png or .pdf file: the first, unless you say. Step 0 is the start."""
        last = len(self.explanation)
        if (number := min(1, last) if step is None else how_many(step, "The step")) > last:
            raise BadInput(f"There is no step {number}: they run from 0, the start, to {last}.")
        return save_picture(_picture(self.explanation, number)["image/svg+xml"], file)

    def _view(self) -> dict[str, Any]:
        card, layout = self.explanation.card, lay_out(self.explanation.card)
        labels = self._asked or not _is_level_1(card)
        return {
            **self._modes,
            "round": self._round,
            "detailed": labels,
            "detail_switch": DETAILS if _is_level_1(card) else "",
            "stops": _stops(self.explanation, labels),
            "squares": {square: _called(card, square, labels) for square in card.squares},
            "aspect": layout.width / layout.height,
            "numbers": list(card.numbers),
            "colours": {colour: [svg.DICE[colour], ink_on(colour)] for colour in card.colours},
            "signs": [SIGN[sign] for sign in card.faces],
            "circles": [naming.circle_name(card, index) for index in range(card.circles)],
        }


def _picture(explanation: Explanation, number: int, footnote: str = "") -> svg.Bundle:
    alt, labels = f"A walkthrough. {card_alt(explanation.card)}", not _is_level_1(explanation.card)
    if number:
        step = explanation[number - 1]
        alt += f" Step {number}: {step.text} {case_rows_alt(step.cases)}".rstrip()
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
    stops = [_stop(card, "The start", [START], start, start, labels)]
    stops += [
        _step(card, step, f"Step {number} of {len(steps)}", labels) for number, step in enumerate(steps, 1)
    ]
    last = steps[-1].after if steps else start
    title = "Cut short" if explanation.cut_short else ENDINGS[explanation.outcome]
    ending = _stop(card, title, [explanation.ending], last, last, labels)
    if not explanation.solutions:
        return [*stops, ending | {"tone": "bad", "lit": list(steps[-1].uses) if steps else []}]
    for number, board in enumerate(explanation.solutions, 1):
        shown: dict[str, Any] = {
            "svg": card_svg(card, board, marks=judge(card, board), labels=labels),
            "tone": "good",
        }
        if explanation.outcome == "several":
            dice = f"Solution {number}: {naming.board_text(card, board)}."
            sentences = [explanation.ending, dice if labels else f"The card shows solution {number}."]
            shown |= {"sentences": sentences, "badge": f"solution {number}", "tone": "tip"}
        stops.append(ending | shown | {"checks": list(explanation.checks)})
    return stops


def _step(card: Card, step: Step, title: str, labels: bool) -> dict[str, Any]:
    cited = [naming.statement_name(card, card.statements[index]) for index in step.uses] or ["the colours"]
    return _stop(card, title, [step.why, step.what], step.before, step.after, labels) | {
        "badge": step.technique,
        "lit": list(step.uses),
        "question": f"Look at {listed(cited)}. What can you work out?",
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
        "remaining": f"{after.remaining:,}",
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
