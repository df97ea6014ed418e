"""Drawings of the treasure, the island and the computer players. Each fills a box of 100 by 100."""

from dcode.ui.kit.svg import GOLD, INK, tag

WHITE, WOOD, DARK_WOOD, RED, SKIN = "#ffffff", "#b8672d", "#7c3f1b", "#e2483d", "#f3bf8e"
LINE = "none"  # a shape with no fill is just its outline

Shape = tuple[str, str]  # an SVG path and its fill


def _oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def _eyes(x: float, y: float, apart: float, size: float = 2) -> Shape:
    return _oval(x - apart, y, size) + _oval(x + apart, y, size), INK


def _sparkle(x: int, y: int, size: int) -> Shape:
    points = ((x + size, y), (x, y + size), (x - size, y), (x, y - size))
    return f"M{x} {y - size}" + "".join(f"Q{x} {y} {a} {b}" for a, b in points), GOLD


def _whiff(x: int, y: int) -> Shape:
    return f"M{x} {y}q-5-5 0-9t0-9", LINE


_CHEST_BODY: list[Shape] = [
    ("M6 46h88v38q0 6-6 6H12q-6 0-6-6z", WOOD),
    ("M6 46h11v44h-5q-6 0-6-6zM94 46H83v44h5q6 0 6-6z", GOLD),
]

SHAPES: dict[str, list[Shape]] = {
    "stone": [
        ("M30 24h40l18 22-38 44-38-44z", "#22b8cf"),
        ("M30 24l5 22H12zM70 24l-5 22h23zM50 24l15 22H35z", "#b5f4fb"),
        ("M35 46h30L50 90z", "#66dcec"),
        _sparkle(13, 18, 10),
        _sparkle(86, 76, 9),
        _sparkle(84, 14, 7),
    ],
    "tomatoes": [
        (_oval(70, 54, 23, 21), "#c9482f"),
        ("M70 38l-11-3 7-3 4-7 4 7 8 3z", "#6b9a37"),
        ("M10 88q-8-3 2-7h52q16 4 6 8t-22 2-20 1-18-4z", "#d9774a"),
        (_oval(39, 62, 30, 26), RED),
        ("M39 42l-8 5v-6l-10-2 11-4 6-9 5 9 12 3-9 3 1 6z", "#6b9a37"),
        (_oval(58, 68, 5, 6) + _oval(19, 68, 3.5) + _oval(81, 55, 4), "#a5b85c"),
        _eyes(38, 59, 8),
        ("M29 74q3-4 6 0t6 0 6 0", LINE),
        _whiff(18, 28),
        _whiff(56, 22),
    ],
    "eggs": [
        ("M70 26c14 0 22 24 22 36a22 21 0 0 1-44 0c0-12 8-36 22-36z", "#f0dcb4"),
        ("M72 27l-4 10 8 5-4 8", LINE),
        (_oval(35, 55, 20, 19), "#b4cf55"),
        ("M9 55l9 8 8-7 9 8 9-8 8 7 9-8c1 22-11 35-26 35S8 77 9 55z", "#fffaf0"),
        _eyes(35, 48, 7),
        _whiff(25, 29),
        _whiff(43, 27),
    ],
    "lobster": [
        ("M38 56l-16 3M39 64l-14 7M62 56l16 3M61 64l14 7M46 30Q44 12 36 6M54 30q2-18 10-24", LINE),
        ("M38 52Q18 52 16 36h8q2 9 15 8zM62 52q20 0 22-16h-8q-2 9-15 8z", RED),
        (
            "M20 40C2 38 2 18 14 9l6 16 9-12c8 10 6 27-9 27z"
            "M80 40c18-2 18-22 6-31l-6 16-9-12c-8 10-6 27 9 27z",
            RED,
        ),
        ("M44 82L34 93q8 4 16 1 8 3 16-1L56 82z", "#f47b5c"),
        ("M39 62h22l-4 22H43z", RED),
        ("M41 74h18", LINE),
        (_oval(50, 49, 15, 19), "#f47b5c"),
        (_oval(43, 35, 6) + _oval(57, 35, 6), WHITE),
        _eyes(50, 36, 6.5, 1.5),
        ("M44 50q6 6 12 0", LINE),
    ],
    "potatoes": [
        ("M16 60q-4-14 11-16 0-14 15-13 8-11 17 0 15-1 15 13 14 2 10 16z", "#fff1c2"),
        ("M41 36l12-4 8 6-12 5z", GOLD),
        ("M28 52q6-5 12-1M58 52q7-4 13 1", LINE),
        ("M37 84h26l3 8H34z", "#3f7fd1"),
        ("M8 59h84c0 17-16 28-42 28S8 76 8 59z", "#6aa9f0"),
        (_oval(30, 70, 3) + _oval(50, 73, 3) + _oval(70, 70, 3), WHITE),
        _whiff(32, 25),
        _whiff(68, 25),
    ],
    "ghost": [
        (
            "M50 8c19 0 28 14 28 32q8-1 12-6 3 14-11 22"
            "l3 36-13-8-9 9-10-9-10 9-9-9-13 8 3-36Q7 48 10 34q4 5 12 6C22 22 31 8 50 8z",
            WHITE,
        ),
        (_oval(40, 37, 3, 5) + _oval(60, 37, 3, 5), INK),
        (_oval(50, 55, 5, 7), "#f29bb5"),
    ],
    "pirate": [
        (_oval(22, 67, 5), GOLD),
        (_oval(50, 58, 27, 29), SKIN),
        ("M23 60q6 12 15 8 12-6 24 0 9 4 15-8 3 30-27 35-30-5-27-35z", "#c9642a"),
        ("M40 74q10 3 20 0-2 9-10 9t-10-9z", WHITE),
        (_oval(61, 55, 6) + _oval(39, 55, 2), INK),
        ("M44 43l32 15", LINE),
        ("M4 42q14-2 20-18Q31 6 50 6t26 18q6 16 20 18-46 8-92 0z", "#3b3f73"),
        ("M38 32l2-3 22 8-2 3zM62 32l-2-3-22 8 2 3z", WHITE),
        (_oval(50, 22, 9), WHITE),
        _eyes(50, 22, 3.5, 0.8),
    ],
    "rum": [
        ("M43 5h14v14H43z", "#d9a566"),
        ("M41 18h18v14q18 6 18 22v32q0 8-8 8H31q-8 0-8-8V54q0-16 18-22z", "#3aa06b"),
        ("M38 15h24v8H38z", "#7ccf9f"),
        ("M23 56h54v26H23z", "#fff1c2"),
        ("M50 61v16M45 65h10M40 71q3 6 10 6t10-6", LINE),
    ],
    "pearl": [
        ("M10 76q14-12 40-12t40 12q-4 16-40 16T10 76z", "#b58cf0"),
        (_oval(50, 50, 29), "#fdf3ff"),
        ("M32 48q1-13 14-16", LINE),
        ("M76 62A29 29 0 0 1 30 71q30 6 46-9z", "#e3d0f7"),
        _sparkle(14, 22, 10),
        _sparkle(86, 24, 8),
    ],
    "shell": [
        ("M32 76h36l4 15H28z", "#f08a6b"),
        ("M38 82L8 54q-6-14 7-20 0-15 17-15 6-10 18-10t18 10q17 0 17 15 13 6 7 20L62 82z", "#ffb199"),
        ("M15 34l10 12M32 19l5 14M50 9v20M68 19l-5 14M85 34L75 46", LINE),
        (_oval(39, 52, 7) + _oval(61, 52, 7), WHITE),
        _eyes(50, 53, 9),
        ("M30 41l17 7M70 41l-17 7M41 71q9-9 18 0", LINE),
    ],
    "key": [
        ("M40 49l9-9 43 43-9 9-6-6-8 8-7-7 8-8-5-5-8 8-7-7 8-8z", GOLD),
        (_oval(31, 31, 23), GOLD),
        (_oval(29, 29, 9), WHITE),
        _sparkle(80, 22, 11),
        _sparkle(18, 78, 8),
    ],
    "palm": [
        ("M22 94q26-14 54 0z", "#e6c77f"),
        ("M42 90q-2-32 8-56l7 2q-7 26-2 54z", WOOD),
        ("M53 30Q22 22 10 52q20-18 43-20 24 2 39 24Q88 22 53 30z", "#2f9e5f"),
        ("M53 31Q40 4 14 18q22 0 39 14Q68 16 90 20 68 0 53 31z", "#5cc878"),
        (_oval(47, 37, 5.5) + _oval(59, 38, 5.5), DARK_WOOD),
    ],
    "gentle": [
        ("M20 64h14v14q-7 6-14 0zM50 64h14v14q-7 6-14 0zM12 60l-9 7h12z", "#9bd67a"),
        (_oval(82, 52, 14, 13), "#9bd67a"),
        ("M9 66q0-40 33-40t33 40z", "#3aa06b"),
        ("M33 40h18l6 12-7 14H34l-7-14zM33 40l-6-10M51 40l6-10M27 52H12M57 52h15", LINE),
        (_oval(85, 48, 1.6), INK),
        ("M83 57q5 3 9-2", LINE),
    ],
    "steady": [
        ("M24 64L10 70M28 72l-11 10M76 64l14 6M72 72l11 10M26 54l-8-12M74 54l8-12", LINE),
        (
            "M18 44C2 42 3 24 12 18l6 13 9-9c6 8 4 22-9 22zM82 44c16-2 15-20 6-26l-6 13-9-9c-6 8-4 22 9 22z",
            RED,
        ),
        (_oval(50, 62, 29, 19), "#f47b5c"),
        (_oval(41, 42, 7) + _oval(59, 42, 7), WHITE),
        _eyes(50, 43, 9),
        ("M40 62q10 9 20 0", LINE),
    ],
    "sharp": [
        ("M38 40q2-14-3-22 18 4 26 20z", "#5b86b8"),
        ("M97 54Q80 34 54 35T20 50L4 34q6 20 0 40l16-14q14 16 38 15t39-21z", "#8fb4de"),
        ("M52 64q-2 12-12 20 16-2 24-16z", "#5b86b8"),
        ("M66 58q12 3 24-1-8 11-18 8z", WHITE),
        ("M73 60l2 4 4-4 3 3M52 47q-2 5 0 9M58 46q-2 5 0 9", LINE),
        (_oval(76, 48, 1.8), INK),
    ],
    "chest": [
        *_CHEST_BODY,
        ("M6 46V34q0-22 22-22h44q22 0 22 22v12z", "#d4833f"),
        ("M17 46V32q0-14 11-20Q6 12 6 34v12zM83 46V32q0-14-11-20 22 0 22 22v12z", GOLD),
        ("M20 24h60", LINE),
    ],
    "open chest": [
        ("M6 46l6-30q2-8 10-8h56q8 0 10 8l6 30z", GOLD),
        ("M16 46l5-29h58l5 29z", DARK_WOOD),
        *_CHEST_BODY,
    ],
}


def thing(name: str, *, photocopy: bool = False) -> str:
    """A drawing as part of a picture. For a photocopier it is black lines on white."""
    ink = "#000" if photocopy else INK
    plain = {LINE: LINE, INK: ink}
    paths = (tag("path", d=d, fill=plain.get(fill, WHITE if photocopy else fill)) for d, fill in SHAPES[name])
    return tag("g", *paths, stroke=ink, stroke_width=2.4, stroke_linejoin="round", stroke_linecap="round")
