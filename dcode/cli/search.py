"""`dcode search`: a card's funnel and its race."""

import argparse
from typing import TYPE_CHECKING, Any

from dcode.cli.shared import Commands, add_targets, answer_cards

if TYPE_CHECKING:
    from dcode.core.puzzle.card import Card

BAR = 4  # characters for each power of ten


def add(commands: Commands) -> None:
    summary = "show how each statement shrinks a card's placements, and race three searches"
    parser = commands.add_parser("search", help=summary, description=summary.capitalize() + ".")
    add_targets(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return answer_cards(args, as_json, for_people)


def as_json(card: "Card") -> dict[str, Any]:
    from dcode.search.model.funnel import Funnel
    from dcode.search.model.race import race

    methods = {method: {"tried": run.tried, "count": run.found} for method, run in race(card).items()}
    return {"funnel": Funnel(card).counts(), "methods": methods}


def for_people(card: "Card") -> str:
    from math import log10

    from dcode.search.model import captions
    from dcode.search.model.funnel import Funnel
    from dcode.search.model.race import race

    def bar(count: int) -> str:
        return "#" * (1 + round(BAR * log10(count))) if count else ""

    stages = ["at the start", *(f"after {statement}" for statement in card.statements)]
    runs = list(race(card).values())
    room = max(30, *(len(bar(run.tried)) for run in runs))

    def line(count: int, label: str) -> str:
        return f"{count:>12,}  {bar(count):<{room}}  {label}"

    return "\n".join(
        [
            "Placements left (log scale)",
            *map(line, Funnel(card).counts(), stages),
            f"Tries (log scale). {captions.UNIT}",
            *(line(run.tried, run.name + captions.thought(run)) for run in runs),
            f"All three find {captions.solutions(runs[0].found)}. {captions.winner(runs)}",
        ]
    )
