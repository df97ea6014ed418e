"""No legal card hangs a lesson: the slowest answer to cards that were made to be slow.

`python benchmarks/slow_cards.py SEED` hunts among other cards.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time

from measure import report
from slow_cards_made import hard_cards

import dcode
from dcode import Card, search
from dcode.cli import puzzle as commands
from dcode.cli import search as search_command
from dcode.core.puzzle import solver
from dcode.core.puzzle.reasoning.plans import whole_plan
from dcode.dice.draw.card_layout import _laid_out
from dcode.dice.draw.card_picture import _in_place

EACH = 5  # cards of each kind
TARGET = 2  # seconds


def guess(card: Card) -> dict[str, object]:
    """One die put down with no thought, so usually a mistake."""
    return {"squares": {card.squares[0]: [card.colours[0], 3]}}


def full(card: Card) -> dict[str, object]:
    dice = {square: [colour, 3] for square, colour in zip(card.squares, card.colours, strict=True)}
    return {"squares": dice, "circles": ["/"] * card.circles}


QUESTIONS: dict[str, Callable[[Card], object]] = {
    "dcode solve, which grades too": commands._solved_text,
    "dcode explain": commands._explained_json,
    "dcode search": search_command.for_people,
    "a hint on an empty board": dcode.hint,
    "a hint after a guess": lambda card: dcode.hint(card, guess(card)),
    "check a full board": lambda card: dcode.check(card, full(card)),
    "search.tree": lambda card: search.tree(card).close(),
    "search.tree, reasoning first": lambda card: search.tree(card, method="propagate").close(),
    "search.race": lambda card: search.race(card).close(),
    "search.funnel, with both extremes": lambda card: search.funnel(card, extremes=True).close(),
    "search.worth": lambda card: search.worth(card).close(),
    "search.space": lambda card: search.space(card).close(),
    "open the board": lambda card: dcode.play(card).close(),
    "open the walkthrough": lambda card: dcode.walk(card).close(),
    "open the workshop": lambda card: dcode.workshop(card).close(),
}


def ask(question: Callable[[Card], object], text: str) -> tuple[float, bool]:
    """The processor's seconds, with nothing remembered of the card; and whether the answer was cut short."""
    for memory in (whole_plan, _laid_out, _in_place, solver._long_link, solver._long_calculation):
        memory.cache_clear()
    start = process_time()
    answer = question(Card.parse(text))
    return process_time() - start, "cut short" in str(answer)


def main(seed: int) -> None:
    known = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    cards = [*(("once slow", text) for text in known), *hard_cards(EACH, seed)]
    print(f"The slowest of {len(cards)} cards:")
    for name, question in QUESTIONS.items():
        question(dcode.challenge(96))  # imports, and tables that depend on no card
        answers = [(*ask(question, text), kind) for kind, text in cards]
        seconds, _, kind = max(answers)
        report(f"{name} ({kind})", seconds, "s", under=TARGET)
        if cut := sum(cut for _, cut, _ in answers):
            report("  cut short", cut, "cards")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
