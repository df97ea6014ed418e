"""What the commands have in common: cards as targets, output for people or programs, and a progress bar."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, Protocol, TypeVar

from dcode import words
from dcode.core.puzzle.card import Card
from dcode.errors import BadInput
from dcode.files.cards import card_rows
from dcode.files.challenges import as_card
from dcode.files.text import as_path
from dcode.language.naming import title
from dcode.phrases import printable

T = TypeVar("T")
LESSON = "N|FILE.ipynb"


class Commands(Protocol):
    """What `add_subparsers` returns, for which argparse has no public name."""

    def add_parser(self, name: str, **options: Any) -> argparse.ArgumentParser: ...


def lesson(text: str) -> str:
    """A lesson's number, or the whole path of a notebook, by which a class can be resumed from anywhere."""
    from dcode.classroom.lessons.course import is_number

    return text if is_number(text) else str(as_path(text).absolute())


def add_language(parser: argparse.ArgumentParser, what: str = "the pupils' language") -> None:
    """`args.language` is then a code, or None. The command runs in it, or else in DCODE_LANGUAGE's."""
    parser.add_argument(
        "--language",
        type=_language,
        metavar="|".join(words.codes()),
        help=f"{what} (default: DCODE_LANGUAGE, or English)",
    )


def _language(name: str) -> str:
    try:
        return words.language_named(name)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def language_of(args: argparse.Namespace) -> str:
    """What a command runs in. One that has no --language keeps to English."""
    if "language" not in args:
        return words.ENGLISH
    name = args.language or os.environ.get("DCODE_LANGUAGE", "").strip() or words.ENGLISH
    try:
        return words.language_named(name)
    except BadInput as error:
        raise BadInput(f"DCODE_LANGUAGE: {error}") from None


def add_targets(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "targets",
        nargs="+",
        metavar="CARD",
        help="a card's text, the number of one of our 96, or a file of cards",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each card")


def answer_cards(
    args: argparse.Namespace, as_json: Callable[[Card], dict[str, Any]], for_people: Callable[[Card], str]
) -> int:
    """Answer every good card among the targets, report every bad one, and return the exit code."""
    failed = answered = False
    for card in (card for target in args.targets for card in _read(target)):
        if isinstance(card, BadInput):
            print(card, file=sys.stderr)
            failed = True
        else:
            print_card(card, as_json(card) if args.json else for_people(card), gap=answered)
            answered = True
    return 2 if failed else 0


def print_card(card: Card, answer: dict[str, Any] | str, *, gap: bool) -> None:
    """Print a card with its answer: data as a line of JSON, or words under a heading."""
    if isinstance(answer, dict):
        print(json.dumps({"card": str(card), **({"name": title(card)} if card.name else {}), **answer}))
    else:
        name = printable(title(card))
        print("\n" * gap + "\n".join(filter(None, [name, str(card), answer])))


def _read(target: str) -> Iterator[Card | BadInput]:
    # A name with an ending is meant as a file even if it is not there, and deserves that message.
    is_file = os.path.exists(target) or ("=" not in target and re.search(r"\.[a-zA-Z]{3,4}$", target))  # noqa: PTH110
    try:
        yield from card_rows(target) if is_file and not target.isdecimal() else [as_card(target)]
    except BadInput as error:
        yield error


def progress_bar(items: Iterable[T], total: int, label: str) -> Generator[T, None, None]:
    """Pass the items on, showing how far along they are when someone is watching."""
    if not sys.stderr.isatty():
        yield from items
        return
    shown = -1
    try:
        for done, item in enumerate(items, 1):
            if (percent := 100 * done // total) != shown:
                shown = percent
                print(f"\r{label} [{'#' * (percent // 5):20}] {done:,} of {total:,}", end="", file=sys.stderr)
            yield item
    finally:
        print(file=sys.stderr)
