"""The one drawing of a card, for the widgets, the saved notebook and print."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.statements import ColouredSquare
from dcode.dice.draw import pieces
from dcode.dice.draw.card_layout import CLUE_HEIGHT, HEADER, Layout, Line, Piece, bounds, lay_out
from dcode.dice.draw.pieces import BLACK, WHITE
from dcode.language.phrasebook import shown
from dcode.language.sentences import spoken
from dcode.phrases import SIGN
from dcode.ui.kit import svg
from dcode.ui.kit.svg import Bundle, at, circle, rect, stroke, tag, text
from dcode.words import current, say, to_say

OURS = to_say("Our own puzzle, not the card in the box")
NUMBERED = to_say("dcode's own card {number}")
FRESH = to_say("A fresh card")  # the name of one that is made like another
FROM_THE_BOX = to_say("Your card from the box")


class _Inks(NamedTuple):
    sky: str
    track: str
    hole: str
    edge: str
    bright: str  # on the sky
    result: str
    panel: str
    dark: str  # on the panel
    outline: str | None = None  # on paper, where pale things need an edge

    @property
    def mono(self) -> bool:
        return self.edge == BLACK


_NIGHT = _Inks(svg.NIGHT, "#2b3375", "#0b0e2b", svg.HAZE, WHITE, svg.GOLD, "#dfe2fa", svg.INK)
_LIGHT = _Inks(WHITE, "#f0f0fc", WHITE, svg.ACCENT, svg.INK, svg.ACCENT, WHITE, svg.INK, "#a9afd6")
_MONO = _Inks(WHITE, WHITE, WHITE, BLACK, BLACK, BLACK, WHITE, BLACK, "#777777")


def card_svg(
    card: Card,
    board: Board | None = None,
    *,
    marks: Sequence[bool | None] | None = None,
    lit: Collection[int] = (),
    light: bool = False,
    mono: bool = False,
    title: str | None = None,
    contents: Mapping[str, str] | None = None,
    alone: bool = False,
    labels: bool = True,
) -> str:
    """A card, with the board's dice on it, a mark for each statement, and the `lit` statements in gold.

    `light` is for writing on, and `mono` for a photocopier.
    `contents` draws anything else on a square ("A1") or a circle ("0"). `labels` are the squares' names.
    `alone` is for a picture that may travel without its lesson: one of our 96 then says whose it is.
    """
    layout, inks = lay_out(card), _MONO if mono else _LIGHT if light else _NIGHT
    on_spots = {**(contents or {}), **_dice(board, mono)}
    parts = [
        _sky(layout, inks),
        _header(card, title, layout, inks, disclaim=alone and bool(card.number)),
        at(*layout.origin, _calculations(card, layout, inks, lit, on_spots, labels), scale=layout.scale),
        _clues(layout, inks, lit),
    ]
    for index, place in layout.marks:
        if marks and (right := marks[index]) is not None:
            parts.append(at(place.x, place.y, pieces.mark(right, mono)))
    return svg.picture(layout.width, layout.height, *parts, alt=card_alt(card, board, alone=alone))


def card_alt(card: Card, board: Board | None = None, *, alone: bool = False) -> str:
    """The card in words, for a screen reader."""
    name = card_name(card) or say("A dice card")
    said = [f"{name}."]
    said += [f"{say(OURS)}."] if alone and card.number else []
    said += [f"{spoken(card, statement).rstrip('.')}." for statement in card.statements]
    if board is not None:
        for square, die in board.squares.items():
            said.append(say("On {square}: {die}.", square=square, die=shown(die)))
        signs = [(number, SIGN[sign]) for number, sign in enumerate(board.circles, 1) if sign]
        said += [say("On circle {number}: {sign}.", number=number, sign=sign) for number, sign in signs]
    return " ".join(said)


def card_name(card: Card) -> str:
    """Our own names for the 96 are translated. Anyone else's stays as it is."""
    if card.name in (FROM_THE_BOX, FRESH):
        return say(card.name)
    ours = card.name == NUMBERED.format(number=card.number)
    return say(NUMBERED, number=card.number) if ours else card.name


def card_bundle(card: Card, board: Board | None = None) -> Bundle:
    """A card that is shown by itself, and so can be copied out as a picture."""
    picture, alt = card_svg(card, board, alone=True), card_alt(card, board, alone=True)
    return {**svg.still(picture, alt), "text/plain": repr(card)}


def _dice(board: Board | None, mono: bool) -> dict[str, str]:
    if board is None:
        return {}
    signs = {str(index): pieces.white_die(sign, mono) for index, sign in enumerate(board.circles) if sign}
    return signs | {square: pieces.die(*die, mono) for square, die in board.squares.items()}


def _sky(layout: Layout, inks: _Inks) -> str:
    edge = inks.edge if inks.outline else "#4a53a8"
    ground = rect(1, 1, layout.width - 2, layout.height - 2, inks.sky, 22, stroke=edge, stroke_width=2)
    if inks.outline:
        return ground
    # Stars keep to the edges, where none can be taken for a decimal point.
    depth = layout.clues_top - HEADER - 10
    across = [layout.width - 7 - n * 7 % 12 if n % 2 else 7 + n * 5 % 12 for n in range(14)]
    stars = "".join(f"M{x:.0f} {HEADER + n * 0.618 % 1 * depth:.0f}h.1" for n, x in enumerate(across))
    return ground + stroke(stars, svg.HAZE, 2.2, opacity=0.6)


def _header(card: Card, title: str | None, layout: Layout, inks: _Inks, *, disclaim: bool) -> str:
    full = title or card_name(card) or say("A message from space")
    room, cut = layout.width - 130, full[:60]
    while svg.text_width(cut, 17) > room:
        cut = cut[:-1]
    cut += "…" * (cut != full)
    parts = [text(58, 22 if disclaim else 29, cut, 17, inks.bright, anchor="start", bold=True)]
    if disclaim:
        parts.append(text(58, 41, say(OURS), 12.5, inks.edge, anchor="start"))
    dish = (
        stroke("M-7 15L-3 6M-12 15H0M-3 3L3-3M4-9A6 6 0 0 1 9-4M5-15A12 12 0 0 1 15-5", inks.result, 2.2),
        tag("path", d="M-12-6A12.7 12.7 0 0 0 6 12Z", fill=inks.edge),
    )
    parts.append(at(32, 29, *dish))
    if not inks.mono:
        planet = (
            stroke("M-12-4C-34 2-20 9 1 5", svg.GOLD, 2.4),
            circle(0, 0, 14, "#f2789f"),
            tag("path", d="M13-5A14 14 0 0 1-9 10.7A19 19 0 0 0 13-5Z", fill="#c9527f"),
            stroke("M-22 4C-14 10 40-2 13-6", svg.GOLD, 2.4),
            stroke("M-40-10h.1M-30 14h.1M24 15h.1M22-17h.1", WHITE, 2.4),
        )
        parts.append(at(layout.width - 42, 29, *planet))
    return "".join(parts)


def _calculations(
    card: Card, layout: Layout, inks: _Inks, lit: Collection[int], on_spots: Mapping[str, str], labels: bool
) -> str:
    tracks = {line.statement: _track(line) for line in layout.calculations}
    parts = [stroke(path, inks.outline, 48) for path in tracks.values()] if inks.outline else []
    parts += [stroke(path, inks.track, 46 if inks.outline else 48) for path in tracks.values()]
    for index in (index for index in tracks if index in lit):
        inner = inks.track if inks.outline else "#41479c"
        parts.append(_glow(index, stroke(tracks[index], inks.result, 56), stroke(tracks[index], inner, 48)))
    for piece in dict.fromkeys(piece for line in layout.calculations for piece in line.pieces):
        content = on_spots.get(piece.value, "")
        if piece.kind == "square":
            painter = layout.painted.get(piece.value)
            clue = None if painter is None else card.statements[painter]
            colour = clue.colour if isinstance(clue, ColouredSquare) else None
            drawn = _square(colour, content, inks) + _tab(piece.value if labels else "", colour, inks)
            if painter is not None and painter in lit:
                drawn = _glow(painter, rect(-44, -44, 88, 88, inks.result, 21)) + drawn
        elif piece.kind == "circle":
            hole = circle(0, 0, 25, inks.hole, stroke=inks.edge, stroke_width=2)
            drawn = content if content and inks.mono else hole + content
        else:
            parts.append(
                _in_place(piece, inks.result if piece.kind == "result" else inks.bright, inks, current())
            )
            continue
        parts.append(at(piece.x, piece.y, drawn))
    return "".join(parts)


def _track(line: Line) -> str:
    """The band behind a calculation, which shows the eye where to read."""
    first, last = line.pieces[0], line.pieces[-1]
    wrapped = any(b.x < a.x for a, b in zip(line.pieces, line.pieces[1:], strict=False))
    runs = [list(row) for _, row in groupby(line.pieces, lambda p: p.y)] if wrapped else [[first, last]]
    path = ""
    for start, *_, end in (run * 2 for run in runs):
        level = start.y == end.y
        before, after = (
            max(0, piece.width / 2 - 18) * level * (piece.kind != "square") for piece in (start, end)
        )
        path += f"M{start.x - before:g} {start.y:g}L{end.x + after:g} {end.y:g}"
    return path


def _glow(statement: int, *parts: str) -> str:
    return tag("g", *parts, data_lit=statement)


def _square(colour: str | None, content: str, inks: _Inks) -> str:
    paint = svg.DICE[colour] if colour and not inks.mono else inks.edge
    parts = [rect(-37, -37, 74, 74, inks.hole, 16, stroke=paint, stroke_width=5 if colour else 2)]
    if content:
        parts = [at(0, 0, content, scale=1.18)] if inks.mono else [*parts, content]
    elif colour and inks.outline:
        parts.append(pieces.colour_label(25, colour, 14, inks.dark))
    elif colour:
        parts.append(rect(-37, -37, 74, 74, paint, 16, opacity=0.3))
        parts += [
            at(0, -5, pieces.shape(colour, paint), scale=1.6),
            pieces.colour_label(22, colour, 14, WHITE),
        ]
    return "".join(parts)


def _tab(name: str, colour: str | None, inks: _Inks) -> str:
    """On a square's corner: its name, and its colour's shape, which a die must not hide."""
    if not name and not colour:
        return ""
    edge: str | None
    ground, edge, ink = WHITE, inks.edge, inks.dark
    if colour and not inks.mono:
        ground, edge, ink = svg.DICE[colour], None, pieces.ink_on(colour)
    elif not inks.outline:
        ground, edge = inks.edge, None
    width = 39 if name and colour else 27
    parts = [rect(-45, -45, width, 18, ground, 9, stroke=edge)]
    parts += [text(-31.5, -36, name, 13, ink, bold=True)] if name else []
    parts += [at(-15 if name else -31.5, -36, pieces.shape(colour, ink), scale=0.55)] if colour else []
    return "".join(parts)


@lru_cache(maxsize=4096)  # a walkthrough draws every piece of its card again for each step
def _in_place(piece: Piece, ink: str, inks: _Inks, _language: str) -> str:
    return at(piece.x, piece.y, _printed(piece, ink, inks))


def _printed(piece: Piece, ink: str, inks: _Inks) -> str:
    """A piece that no die goes on."""
    match piece.kind:
        case "sign":
            drawn = pieces.sign(piece.value, ink, 2.8 if piece.value in "()" else 3.6)
            angle = {"across": 0, "diagonal": 45, "down": 90}[piece.direction]
            return tag("g", drawn, transform=f"rotate({angle})") if angle else drawn
        case "word":
            return text(0, -1, piece.value, 17, ink, bold=True)
        case "colour":
            return at(0, 0, pieces.die(piece.value, None, inks.mono), scale=piece.width / pieces.DIE)
        case "die":
            return at(0, 0, pieces.die(None, piece.value, inks.mono), scale=piece.width / pieces.DIE)
        case "face":
            return at(0, 0, pieces.white_die(piece.value, inks.mono), scale=piece.width / pieces.WHITE_DIE)
        case "use" | "no":
            ring = BLACK if inks.mono else svg.GOOD if piece.kind == "use" else svg.BAD
            wash = WHITE if inks.mono else "#d3f5e1" if piece.kind == "use" else WHITE
            # The bar is pale and lies under the number, which must stay easy to read.
            pale = "#9a9a9a" if inks.mono else "#ee8793"
            bar = stroke("M-12.5-12.5L12.5 12.5", pale, 3) if piece.kind == "no" else ""
            disc = circle(0, 0, 18, wash, stroke=ring, stroke_width=3.5)
            return disc + bar + text(0, 0, piece.value, 21 if piece.value[1:] else 25, ink, bold=True)
    return text(0, 0, piece.value, round(min(30, piece.width / len(piece.value) / 0.62), 1), ink, bold=True)


def _clues(layout: Layout, inks: _Inks, lit: Collection[int]) -> str:
    if not layout.clues:
        return ""
    top = layout.clues_top
    if inks.outline:
        parts = [stroke(f"M2 {top:g}H{layout.width - 2:g}", inks.edge, 1.5)]
    else:
        parts = [rect(8, top, layout.width - 16, layout.height - top - 8, inks.panel, 16)]
    for line in layout.clues:
        left, _, right, _ = bounds(line.pieces)
        first, last = line.pieces[0].y, line.pieces[-1].y
        box = (left - 8, first - CLUE_HEIGHT / 2, right - left + 16, last - first + CLUE_HEIGHT)
        parts.append(rect(*box, WHITE, 13, stroke=inks.outline))
        if line.statement in lit:
            wash, ring = (WHITE, BLACK) if inks.mono else ("#fff1c2", "#b97900")
            parts.append(_glow(line.statement, rect(*box, wash, 13, stroke=ring, stroke_width=4)))
        parts += [_in_place(piece, inks.dark, inks, current()) for piece in line.pieces]
    return "".join(parts)
