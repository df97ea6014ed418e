"""`dcode solve`, `dcode explain` and `dcode make`."""

import argparse
import sys
from typing import Any

from dcode.cli.shared import Commands, add_language, add_targets, answer_cards, print_card, progress_bar
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import KINDS
from dcode.core.puzzle.generator import batch
from dcode.core.puzzle.grading import Ungraded, grade
from dcode.core.puzzle.recipes import LAYOUTS, Recipe, read_kinds, read_signs
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.language.explanation import explain
from dcode.language.naming import board_text, pretty
from dcode.phrases import listed


def add(commands: Commands) -> None:
    solving = commands.add_parser("solve", help="count and list the solutions of cards")
    add_targets(solving)
    solving.set_defaults(run=lambda args: answer_cards(args, _solved_json, _solved_text))

    explaining = commands.add_parser("explain", help="solve cards one reason at a time")
    add_targets(explaining)
    explaining.add_argument(
        "--counts", action="store_true", help="count the placements left, even on two dice"
    )
    add_language(explaining, "the language of the sentences")
    explaining.set_defaults(run=_explain)

    making = commands.add_parser("make", help="make new cards, each with one solution")
    option, kinds = making.add_argument, ", ".join(KINDS)
    option("--level", type=int, default=1, help="1 to 4 (default 1)")
    option("--count", type=int, default=1, help="how many cards (default 1)")
    option("--seed", help="the same seed gives the same cards")
    option("--layout", choices=LAYOUTS, help="the shape of the calculations")
    option("--signs", default="+-*/", help="the only faces of the white dice, such as +-")
    option("--must-use", default="", metavar="SIGNS", help="signs that each answer has, such as /")
    option("--clues", default="", metavar="KINDS", help=f"kinds that each card has, with commas: {kinds}")
    option("--without", default="", metavar="KINDS", help="kinds of clue that no card has")
    option("--table", type=int, help="a table to practise, from 1 to 12")
    option(
        "--sides",
        type=int,
        default=USUAL_SIDES,
        metavar="N",
        help="of the coloured dice, from 2 to 12 (default 6)",
    )
    option("--json", action="store_true", help="print one JSON object for each card, with its solution")
    making.set_defaults(run=_make)


def _solved_json(card: Card) -> dict[str, Any]:
    result, graded, cut_short = solve(card), None, {}
    try:
        graded = grade(card)
    except Ungraded as error:
        cut_short = {"cut_short": str(error)}
    return {
        "placements": card.placements,
        "count": result.count,
        "solutions": [board.to_json() for board in result.solutions()],
        "spare": [str(clue) for clue in result.spare],
        "level": graded and graded.level,
        "score": graded and graded.score,
        **cut_short,
    }


def _solved_text(card: Card) -> str:
    result = solve(card)
    solutions = result.solutions()
    lines = [f"{result.summary}.".capitalize(), *(f"  {board_text(card, board)}" for board in solutions)]
    if result.count > len(solutions):
        lines.append(f"  ... and {result.count - len(solutions):,} more")
    if result.clash:
        lines.append(f"This cannot be made true: {listed(pretty(card.statements[i]) for i in result.clash)}.")
    if result.spare:
        lines.append(f"Spare, one at a time: {'; '.join(map(pretty, result.spare))}.")
    try:
        if graded := grade(card):
            lines.append(f"Level {graded.level}. Hardest technique: {graded.hardest}.")
    except Ungraded as error:
        lines.append(str(error))
    return "\n".join(lines)


def _explained_json(card: Card) -> dict[str, Any]:
    explanation = explain(card)
    steps = [step.to_json() for step in explanation]
    return {
        "steps": steps,
        "outcome": explanation.outcome,
        "ending": explanation.ending,
        "checks": explanation.checks,
        **({"cut_short": explanation.ending} if explanation.cut_short else {}),
    }


def _explain(args: argparse.Namespace) -> int:
    return answer_cards(
        args, _explained_json, lambda card: "\n".join(explain(card).lines(counts=args.counts))
    )


def _make(args: argparse.Namespace) -> int:
    signs = read_signs(args.signs), read_signs(args.must_use)
    kinds = read_kinds(args.clues), read_kinds(args.without)
    recipe = Recipe(args.level, args.layout, *signs, *kinds, args.table, sides=args.sides)
    made = batch(recipe, args.count, args.seed)
    # Cards that scroll past on a screen show their own progress. Printed bare, they make a file of cards.
    for card in made if sys.stdout.isatty() else progress_bar(made, args.count, "Making cards"):
        print_card(card, _solved_json(card) if args.json else "", gap=False)
    return 0
