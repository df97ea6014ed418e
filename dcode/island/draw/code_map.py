"""The code map and the times table, as plain SVG for the screen and for paper."""

from collections.abc import Collection, Iterable
from math import ceil

from dcode.island.model.codes import DIGITS, Pair, code_map
from dcode.ui.kit.svg import FONT, INK, plain, rect, tag
from dcode.words import say, say_as

PAPER = "#fffaf0"
EDGE = "#b9a27a"
RING = "#a8431b"
# A tile is deeper the more ways it opens; the pairs are written on it too, so colour says nothing alone.
TILES = ("#ffffff", "#ffedbf", "#ffd98a")


def code_map_svg(
    digits: Iterable[int] = DIGITS,
    *,
    codes: Collection[int] | None = None,
    marked: Collection[int] = (),
    photocopy: bool = False,
    columns: int = 7,
    alt: str = "",
) -> str:
    """A tile for each code with its factor pairs. The `marked` codes are ringed."""
    pairs = _pairs(digits, codes)
    width, height, gap = 66, 32 + 16 * max(map(len, pairs.values()), default=1), 5
    ink = "#000" if photocopy else INK
    parts = []
    for index, (code, ways) in enumerate(pairs.items()):
        row, column = divmod(index, columns)
        x, y = gap + column * (width + gap), gap + row * (height + gap)
        fill = "#fff" if photocopy else TILES[max(0, min(len(ways), len(TILES)) - 1)]
        if marked and not photocopy:
            fill = TILES[2] if code in marked else TILES[0]
        parts.append(_box(x, y, width, height, fill, code in marked, photocopy))
        parts.append(_text(x + width // 2, y + 24, code, 21, ink, bold=True))
        for line, (a, b) in enumerate(ways):
            parts.append(_text(x + width // 2, y + 41 + 16 * line, f"{a} × {b}", 13, ink))
    size = gap + columns * (width + gap), gap + ceil(len(pairs) / columns) * (height + gap)
    return _svg(*size, alt or say("The code map"), parts, photocopy)


def code_map_words(digits: Iterable[int] = DIGITS, *, codes: Collection[int] | None = None) -> str:
    """The code map for someone who cannot see it."""
    lines = [say("The code map") + "."]
    either = " " + say_as("the end of a list", "or") + " "
    for code, ways in _pairs(digits, codes).items():
        pairs = either.join(say("{a} times {b}", a=a, b=b) for a, b in ways)
        lines.append(
            say("{code}: {pairs}.", code=code, pairs=pairs) if ways else say("{code}: no pair.", code=code)
        )
    return " ".join(lines)


def times_table_svg(*, photocopy: bool = False, blank: bool = False) -> str:
    """The table of products. A `blank` one has only its edges, for a pupil to fill in."""
    size, step, ink = len(DIGITS), 40, "#000" if photocopy else INK
    parts = [_text(24, 30, "×", 18, ink, bold=True)]
    for a in range(1, size + 1):
        parts.append(_text(24 + a * step, 30, a, 18, ink, bold=True))
        parts.append(_text(24, 30 + a * step, a, 18, ink, bold=True))
        for b in range(1, size + 1):
            parts.append(_box(6 + b * step, 6 + a * step, step - 4, step - 4, "#fff", False, photocopy))
            if not blank:
                parts.append(_text(24 + b * step, 29 + a * step, a * b, 15, ink))
    side = 8 + (size + 1) * step
    return _svg(side, side, say("The times table up to {size} times {size}", size=size), parts, photocopy)


def _pairs(digits: Iterable[int], codes: Collection[int] | None) -> dict[int, tuple[Pair, ...]]:
    pairs = code_map(digits)
    return pairs if codes is None else {code: pairs.get(code, ()) for code in sorted(set(codes))}


def _box(x: int, y: int, width: int, height: int, fill: str, ringed: bool, photocopy: bool) -> str:
    stroke = "#000" if photocopy else RING if ringed else EDGE
    return rect(x, y, width, height, fill, 7, stroke=stroke, stroke_width=3.5 if ringed else 1)


def _text(x: int, y: int, words: int | str, size: int, ink: str, *, bold: bool = False) -> str:
    """Words that stand on the line y. The whole picture centres them."""
    return tag("text", plain(words), x=x, y=y, font_size=size, fill=ink, font_weight=700 if bold else None)


def _svg(width: int, height: int, name: str, parts: list[str], photocopy: bool) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{plain(name)}" font-family="{FONT}" '
        f'text-anchor="middle"><rect width="{width}" height="{height}" rx="10" '
        f'fill="{"#fff" if photocopy else PAPER}"/>{"".join(parts)}</svg>'
    )
