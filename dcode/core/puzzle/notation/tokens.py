"""Loosely typed text becomes tidy tokens, and a mistake becomes a message that points at it."""

import re
from itertools import combinations, islice

from dcode.core.puzzle.notation.faces import MARKS, SIGN_SPELLINGS, faces_after_word
from dcode.core.puzzle.notation.mends import advice_at, advice_on
from dcode.core.puzzle.notation.own_words import with_own_examples
from dcode.core.puzzle.statements import COLOURS, KEYWORDS, RELATIONS, SIGNS, Signs
from dcode.errors import BadInput

SQUARES = frozenset(column + row for column in "ABCD" for row in "1234")
LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
# A list of signs is one token, because its marks are read by rules of their own.
SIGN_LISTS = {str(Signs(faces)): Signs(faces) for size in range(5) for faces in combinations(SIGNS, size)}
SPELLINGS: dict[str, str] = {
    **{token: token for token in (*COLOURS, *KEYWORDS, *SIGN_LISTS, *RELATIONS, *SQUARES, *"?().;")},
    **{square.lower(): square for square in SQUARES},
    **SIGN_SPELLINGS,
    **dict.fromkeys("◯○", "?"),
    **dict.fromkeys(LINE_BREAKS, ";"),
    **dict.fromkeys(["≠", "<>", "=/="], "!="),
    **dict.fromkeys(["≤", "⩽", "≦", "=<"], "<="),
    **dict.fromkeys(["≥", "⩾", "≧", "=>"], ">="),
    **dict.fromkeys(["use:", "usea", "use:a", "usethe"], "use"),
    **{"no:": "no", "==": "="},
}
SPACE = rf"[^\S{LINE_BREAKS}]"
GAP = f"{SPACE}*"
TOKEN = re.compile(
    rf" ?([A-Da-d]{GAP}[0-9]+|[0-9]+|[;?]|[<>!=]{GAP}=|[<=]{GAP}>|={GAP}(?:<|/{GAP}=)"
    rf"|(?ai:{'|'.join(COLOURS)})"
    rf"|(?ai:use)(?:{GAP}:)?(?:{SPACE}+(?ai:a|the)(?={SPACE}+[0-9]))?|(?ai:no)(?:{GAP}:)?"
    rf"|(?ai:signs)(?:{GAP}=)?(?:(?:{SPACE}|[\ufeff\u200b,&]|(?ai:and))*[{MARKS}])*"
    rf"|(?ai:{'|'.join(KEYWORDS)})|[^\s\ufeff\u200b]|[{LINE_BREAKS}])"
)

Token = str | int


class CardError(BadInput):
    """A card's text cannot be read. `problem` says why; `start` and `end` say where in `text`."""

    def __init__(self, problem: str, text: str = "", start: int = 0, end: int = 0) -> None:
        self.problem, self.text, self.start, self.end = with_own_examples(problem), text, start, end
        super().__init__(self.problem)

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
        else:
            tokens.append(_loose(piece, text, len(tokens)))
    return [*tokens, ";"]


def span(text: str, index: int) -> tuple[int, int]:
    """Where a token lies in the text."""
    match = next(islice(TOKEN.finditer(text), index, None), None)
    return match.span(1) if match else (len(text), len(text))


def mistake(problem: str, text: str, start: int, end: int) -> CardError:
    """The error for a place where reading stopped, with better advice if the slip is a well-known one."""
    first = max(text.rfind(mark, 0, start) for mark in f";{LINE_BREAKS}") + 1
    statement = re.split(f"[;{LINE_BREAKS}]", text[first:])[0]
    return CardError(advice_at(statement, start - first) or problem, text, start, end)


def _loose(piece: str, text: str, index: int) -> str:
    if piece[:5].lower() == "signs":
        try:
            return str(Signs(faces_after_word(piece[5:])))
        except BadInput as error:
            raise CardError(str(error), text, *span(text, index)) from None
    if (tidy := "".join(piece.lower().split())) in SPELLINGS:
        return SPELLINGS[tidy]
    at = span(text, index)[0]
    words = re.finditer(rf"\b[^\W\d_xX]{GAP}[0-9]+|[A-Da-d]{GAP}[0-9]+|[^\W\d_]+|.", text, re.DOTALL)
    word = next(word for word in words if word.end() > at)
    raise mistake(advice_on(word[0]), text, *word.span())
