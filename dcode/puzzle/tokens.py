"""Loosely typed text becomes tidy tokens, and a mistake becomes a message that points at it."""

import re
from difflib import get_close_matches
from itertools import islice

from dcode.errors import BadInput
from dcode.puzzle.statements import COLOURS, RELATIONS, SIGNS

SQUARES = frozenset(column + row for column in "ABCD" for row in "1234")
KEYWORDS = ("use", "no", "is", "signs", "all", "operations")
LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
SPELLINGS = {
    **{token: token for token in (*COLOURS, *KEYWORDS, *SIGNS, *RELATIONS, *SQUARES, *"?().;")},
    **{square.lower(): square for square in SQUARES},
    **dict.fromkeys("xX×·⋅∙✕", "*"),
    **dict.fromkeys("÷:", "/"),
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys("◯○", "?"),
    **dict.fromkeys(LINE_BREAKS, ";"),
    **{"≠": "!=", "<>": "!=", "==": "=", "≤": "<=", "≥": ">="},
}
GAP = r"[ \t\xa0\u202f]*"
TOKEN = re.compile(
    rf"[0-9]+|[A-Da-d]{GAP}[0-9]+|[<>!=]{GAP}=|<{GAP}>|(?ai:{'|'.join(COLOURS + KEYWORDS)})"
    rf"|[^\s\ufeff\u200b]|[{LINE_BREAKS}]"
)

Token = str | int


class CardError(BadInput):
    """A card's text cannot be read. `problem` says why; `start` and `end` say where in `text`."""

    def __init__(self, problem: str, text: str = "", start: int = 0, end: int = 0) -> None:
        self.problem, self.text, self.start, self.end = problem, text, start, end
        super().__init__(problem)

    def __str__(self) -> str:
        if not self.text:
            return self.problem
        text = "".join(c if c.isprintable() else "\n" if c in LINE_BREAKS else " " for c in self.text)
        before = text[: self.start].rpartition("\n")[2][-40:]
        after = text[self.start :].partition("\n")[0][:40]
        return f"{self.problem}\n  {before}{after}\n  {' ' * len(before)}{'^' * self._width(after)}"

    def _width(self, after: str) -> int:
        return max(1, min(self.end - self.start, len(after)))


def tokenise(text: str) -> list[Token]:
    """Numbers become ints, and everything else its one clean spelling. The list ends with `;`."""
    tokens: list[Token] = []
    for piece in TOKEN.findall(text):
        if piece in SPELLINGS:
            tokens.append(SPELLINGS[piece])
        elif piece[0] in "0123456789":
            tokens.append(int(piece))
        elif (tidy := "".join(piece.lower().split())) in SPELLINGS:
            tokens.append(SPELLINGS[tidy])
        else:
            raise _stranger(text, span(text, len(tokens))[0])
    return [*tokens, ";"]


def span(text: str, index: int) -> tuple[int, int]:
    """Where a token lies in the text."""
    match = next(islice(TOKEN.finditer(text), index, None), None)
    return match.span() if match else (len(text), len(text))


def _stranger(text: str, at: int) -> CardError:
    """The error for the word or mark that covers this place."""
    pieces = re.finditer(rf"\b[^\W\d_xX]{GAP}[0-9]+|[A-Da-d]{GAP}[0-9]+|[^\W\d_]+|.", text, re.DOTALL)
    match = next(piece for piece in pieces if piece.end() > at)
    return CardError(_advice(match.group()), text, *match.span())


def _advice(word: str) -> str:
    shown = word if word.isprintable() else ascii(word)[1:-1]
    if word[0].isalpha() and word[-1].isdigit():
        return f"`{shown}` is not a square: squares run from A1 to D4."
    if word.lower() in ("and", ",", "&"):
        return f"`{shown}` does not belong here: put `;` between statements."
    if word in "[]{}":
        return f"`{shown}` does not belong on a card: use round brackets."
    if word in ("_", "o", "O", "□", "#"):
        return f"`{shown}` does not belong on a card: write `?` for a white die."
    if not word.isalpha():
        return f"`{shown}` does not belong on a card. The signs are ? + - * / and = != < > <= >=."
    if word.lower() in "abcd":
        return f"`{shown}` is not a square: a square has a letter and a number, like A1."
    for guess in get_close_matches(word.lower(), COLOURS + KEYWORDS, n=1):
        kind = "a colour" if guess in COLOURS else "a word that cards use"
        return f"`{shown}` is not {kind}: did you mean {guess}?"
    return f"`{shown}` is not a colour or a word that cards use. The colours are red, blue, green and yellow."
