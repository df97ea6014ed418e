"""The dice that the alien shows against a claim: those that it and the cited clues concern, and no others."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Board, Card, unknowns
from dcode.core.puzzle.clues import has_cases
from dcode.core.puzzle.reasoning.glyphs import CaseRow, Glyph, case_row
from dcode.core.puzzle.reasoning.notes import Case
from dcode.core.puzzle.statements import Unknown


class Counterexample(NamedTuple):
    case: Case  # all that is shown
    row: CaseRow
    culprit: Any  # what stands where the claim said otherwise: a number, a colour, a whole die or a sign


def counterexample(card: Card, board: Board, using: Sequence[int], claimed: Unknown) -> Counterexample:
    cited = [card.statements[index] for index in using]
    concerned = [*dict.fromkeys([*(u for statement in cited for u in unknowns(card, statement)), claimed])]
    case = {unknown: value for unknown, value in _everything(board).items() if unknown in concerned}
    for square, (colour, number) in board.squares.items():
        # A die that is in view both by its square and by its colour is one die, and is shown whole.
        by_square = {Unknown("number", square), Unknown("colour", square)} & case.keys()
        if by_square and Unknown("shows", colour) in case:
            case |= {Unknown("number", square): number, Unknown("colour", square): colour}

    def glyph(unknown: Unknown) -> Glyph:
        if unknown.kind == "sign":
            return Glyph("sign", case[unknown])
        if unknown.kind == "shows":
            return Glyph("die", case[unknown], unknown.name)
        return Glyph("die", *(case.get(Unknown(kind, unknown.name)) for kind in ("number", "colour")))

    # A clue such as `use 3` has no working to fill in, so its dice stand in a row of their own.
    worked = {u for statement in cited if has_cases(statement) for u in unknowns(card, statement)}
    parts = case_row(cited, case, fits=True).parts
    loose = [
        glyph(u) for u in concerned if u not in worked and not _drawn_already(u, case, concerned, worked)
    ]
    _, shown, colour_shown = glyph(claimed)
    whole = claimed.kind != "shows" and colour_shown and shown
    return Counterexample(
        case,
        CaseRow((*parts, tuple(loose)) if loose else parts, True),
        (colour_shown, shown) if whole else shown or colour_shown,
    )


def _drawn_already(unknown: Unknown, case: Case, concerned: list[Unknown], worked: set[Unknown]) -> bool:
    """Whether the same die is in the picture under another name."""
    if unknown.kind == "shows":
        squares = [u.name for u, value in case.items() if u.kind == "colour" and value == unknown.name]
        return any(Unknown("number", square) in concerned for square in squares)
    by_colour = Unknown("shows", case.get(Unknown("colour", unknown.name))) in worked
    return by_colour or (unknown.kind == "colour" and Unknown("number", unknown.name) in concerned)


def _everything(board: Board) -> Case:
    case: Case = {Unknown("sign", circle): sign for circle, sign in enumerate(board.circles)}
    for square, (colour, number) in board.squares.items():
        case[Unknown("number", square)] = case[Unknown("shows", colour)] = number
        case[Unknown("colour", square)] = colour
    return case
