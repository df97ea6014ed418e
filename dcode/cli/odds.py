"""`dcode odds`: the treasure game's exact odds."""

import argparse
import json
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dcode.cli.shared import Commands

if TYPE_CHECKING:
    from dcode.core.treasure.decks import Decks

TARGET = 8


def add(commands: Commands) -> None:
    parser = commands.add_parser(
        "odds", help="the treasure game's exact odds", description="Print the treasure game's exact odds."
    )
    parser.add_argument("--deck", metavar="FILE", help="a count of your own box, in place of our assumed mix")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with exact fractions")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from dcode.files.deck_file import as_decks

    figures = work_out(as_decks(args.deck))
    print(json.dumps(figures, default=_ratio) if args.json else "\n".join(_for_people(figures)))
    return 0


def work_out(decks: "Decks") -> dict[str, Any]:
    from dcode.core.treasure.decks import HAND
    from dcode.island.model.codes import factor_pairs
    from dcode.odds.model import chests, hands

    sizes = {"hand": HAND, "with_flip": HAND + 1}

    def lone(surprises: bool) -> dict[str, Any] | None:
        hunt = chests.chests_to_win(decks, TARGET, surprises=surprises)
        return {"mean": hunt.mean, "runs_out": hunt.runs_out, "chests": hunt.chests}

    try:
        with_surprises, worth = lone(True), chests.surprise_worth(decks, TARGET)
    except chests.TooBig:
        with_surprises = worth = None
    return {
        "codes": {
            code: {"pairs": factor_pairs(code, decks.digits)}
            | {name: hands.opens(decks, [code], size) for name, size in sizes.items()}
            for code in dict.fromkeys(decks.codes)
        },
        "any_on_show": {name: hands.opens_any(decks, size) for name, size in sizes.items()},
        "key": {name: hands.key_chance(decks, size) for name, size in sizes.items()},
        "digit_worth": hands.digit_worth(decks, None),
        "first_chest": chests.next_chest(decks),
        "stones_only": lone(False),
        "with_surprises": with_surprises,
        "surprise_worth": worth,
        "assumed": decks.assumed,
        "note": decks.note,
    }


def _ratio(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _for_people(figures: dict[str, Any]) -> list[str]:
    from dcode.odds.model.exact import SHORT, in_words

    def chance(value: Fraction) -> str:
        return f"{float(value):6.1%}  {value if value.denominator < SHORT else ''!s:<14}"

    def row(name: str, both: dict[str, Any]) -> str:
        return f"{name:<30}{chance(both['hand'])}{chance(both['with_flip'])}"

    lines = [figures["note"], "", f"{'Code':<6}{'Pairs':<24}{'From a hand of 3':<22}With a turned card"]
    for code, entry in figures["codes"].items():
        lines.append(row(f"{code:>4}  {', '.join(f'{a} × {b}' for a, b in entry['pairs'])}", entry))
    lines += [row("A pair for any code on show", figures["any_on_show"]), row("A key", figures["key"])]
    lines += ["", "Digit held, and its chance of opening a chest on show with one turned card"]
    lines += [f"{digit:>4}  {chance(value)}" for digit, value in figures["digit_worth"].items()]
    lines += ["", f"The mean number of chests that a lone player opens to reach {TARGET} stones"]
    for name, hunt in (
        ("Stones only", figures["stones_only"]),
        ("With surprises", figures["with_surprises"]),
    ):
        lines.append(f"  {name}: {in_words(hunt['mean']) if hunt else 'too many surprises to count exactly'}")
        if hunt and hunt["runs_out"]:
            lines.append(f"    The chests run out first with chance {in_words(hunt['runs_out'])}.")
    worth = figures["surprise_worth"]
    lines += ["", f"{'First chest':<14}{'Chance':<22}{'Chests it saves a lone player' if worth else ''}"]
    for thing, value in figures["first_chest"].items():
        lines.append(f"  {thing:<12}{chance(value)}" + (f"{float(worth[thing]):5.2f}" if worth else ""))
    return [line.rstrip() for line in [*lines, "", figures["note"]]]
