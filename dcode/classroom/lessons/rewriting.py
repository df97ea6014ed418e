"""An answer in the pupil's language, rewritten in the digits and signs that the English reader knows.

That is what is marked and saved, so a file means the same whoever opens it. As in English, only words that
are known to be harmless are passed over, and a number that could be read in two ways is not read at all.
"""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from dcode import words
from dcode.classroom.lessons.numerals import POINT, numeral, tidy
from dcode.language.number_words import POINT_WORD, NumberWords, number_words

_GROUPED = rf"(?<![\d.,{POINT}])[1-9]\d{{0,2}}(?: \d{{3}})+(?!\d)"
_GROUPED_DECIMALS = rf"(?<=[.,{POINT}])(?:\d{{3}} )+\d{{1,3}}(?!\d)"
_TWO_WAYS = r"[1-9]\d{0,2}[.,]\d{3}"
_SQUARE = r"[a-d][1-4]\b"
_LONGEST_PHRASE = 6  # words


class Unread(Exception):
    """The answer has this word, which is not known. With no word, it does not hang together."""

    def __init__(self, word: str = "") -> None:
        self.word = word


class TwoWays(Unread):
    """The `word` is a number such as 1.296, whose mark may be for thousands or for decimals."""


class RunTogether(Unread):
    """It is not clear where one number of a list ends."""


class Wanted(NamedTuple):
    """What a question asks for, which decides what a comma or a space can mean."""

    question: str = ""
    whole: bool = True
    several: Sequence[int | Fraction] = ()  # the right numbers, if there is a list of them


class _Token(NamedTuple):
    kind: str  # count, scale, part, sign, harmless, unit, figures or unknown
    text: str


def plain(typed: str) -> str:
    """Tidy text with no accents. A dot over a digit stays, since it says that the digit recurs."""
    return tidy(re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", typed)))


def rewritten(typed: str, wanted: Wanted) -> str:
    """`veinticuatro maneras` is `24`, and `0,25` is `0.25`. Raises `Unread` if there is any doubt."""
    known = number_words()
    typed = typed.replace(POINT, " × ")  # outside Britain, a raised dot multiplies
    text = re.sub(r"¡(.*?)!+|(?<=[a-z]) ?!+|[¿«»\"]", lambda found: f" {found[1] or ''} ", plain(typed))
    text = re.sub(r"\(([a-z ]+)\)|(?<=[a-z])'", lambda found: f" {found[1] or ''} ", text)
    text = _list_in_figures(text, wanted) if wanted.several else _in_figures(text, wanted)
    tokens = _without_talk(list(_tokens(text, known, _counted(wanted.question, known))))
    for token in tokens:
        if token.kind in ("unknown", "harmless", "unit"):
            raise Unread(_as_typed(token.text, typed) if token.kind == "unknown" else "")
    if wanted.several and not re.search("[,;-]", typed) and any(_may_be_two(one, known) for one in tokens):
        raise RunTogether
    text = _joined(_in_digits(tokens, known, in_list=bool(wanted.several)))
    if not wanted.several and re.search(r"\d \d{3}", text):  # "2 cent" is not 2 100
        raise Unread
    return text


def _in_figures(text: str, wanted: Wanted) -> str:
    text = re.sub(f"{_GROUPED_DECIMALS}|{_GROUPED}", _closed_up, text)
    return _with_points(text, decimals=not wanted.whole and "/" not in text)


def _list_in_figures(text: str, wanted: Wanted) -> str:
    if any(not -1000 < number < 1000 for number in wanted.several) and re.search(_GROUPED, text):
        if re.search(r";|, ", text):
            text = re.sub(_GROUPED, _closed_up, text)
        elif len(re.findall(r"\d+(?:[.,/]\d+)?", text)) != len(wanted.several):
            raise RunTogether
    if wanted.whole:  # 2,3,4 is a list, and so is 2,3; but 2,5 may be one number of `2,5 and 3`
        runs = re.findall(r"\d+(?:,\d+)*", re.sub(_SQUARE, "", text))
        if len(runs) > 1 and any(run.count(",") == 1 for run in runs):
            raise RunTogether
        text = re.sub(r",(?=\d)", ", ", text)
    elif re.search(r"\d,\d+,\d", text):
        raise RunTogether
    return _with_points(text, decimals=not wanted.whole)


def _closed_up(found: re.Match[str]) -> str:
    return found[0].replace(" ", "")


def _with_points(text: str, *, decimals: bool) -> str:
    """If `decimals` are to be expected, 1,296 has them wherever the comma is the language's own mark."""

    def one(found: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", found[0])
        if re.fullmatch(_TWO_WAYS, found[0]):
            if not (decimals and words.marks()[1] in found[0]):
                raise TwoWays(found[0])
            return _decimal(digits[:-3], digits[-3:])
        # Any other has one meaning, in whichever country's way it is written.
        if not (readings := numeral(re.sub(r"^(\d*),(?=\d+$)", r"\1.", found[0]))):
            raise Unread
        places = readings[0].places or 0
        return _decimal(digits[:-places], digits[-places:]) if places else digits

    return re.sub(rf"(?:(?<![\w)])[.,])?\d+(?:[.,'{POINT}]\d+)*", one, text)


def _decimal(whole: str, part: str) -> str:
    """The English reader would take 1.296 either way, but never a raised point."""
    text = f"{whole or 0}.{part}"
    return text.replace(".", POINT) if re.fullmatch(_TWO_WAYS, text) else text


def _counted(question: str, known: NumberWords) -> set[str]:
    """What the question counts is harmless. A teacher's own question may be in English."""
    patterns = filter(None, (known.counted, r"how many (?:more |different )?(?!times)([a-z]+)"))
    return {word for pattern in patterns for word in re.findall(pattern, words.folded(question))}


def _tokens(text: str, known: NumberWords, counted: set[str]) -> Iterator[_Token]:
    """The longest phrase wins, so that `por ciento` is not "times a hundred"."""
    kinds: dict[str, Container[str]] = {
        "unit": counted - {*known.signs},
        "count": known.counts,
        "scale": known.scales,
        "part": known.parts,
        "sign": known.signs,
        "harmless": known.harmless | {*words.typed_colours()},
    }
    pieces = re.findall(rf"{_SQUARE}|[^\W\d]+|[^\sa-z]+", text)
    while pieces:
        for size in range(min(_LONGEST_PHRASE, len(pieces)), 0, -1):
            phrase = " ".join(pieces[:size])
            kind = next((kind for kind, phrases in kinds.items() if phrase in phrases), "")
            ends = not any(re.search(r"\d", piece) or piece in known.counts for piece in pieces[size:])
            if phrase in known.units and (ends or not kind):
                kind = "unit"
            if kind:
                break
        else:
            kind = "unknown" if phrase.isalpha() and phrase != "x" else "figures"
        del pieces[:size]
        yield _Token(kind, known.signs[phrase] if kind == "sign" else phrase)


def _without_talk(tokens: list[_Token]) -> list[_Token]:
    last = ""
    while tokens and (tokens[0].kind == "harmless" or tokens[0].text in ("=", ":", ",", "≈", "~")):
        last = tokens.pop(0).text
    while tokens and (tokens[-1].kind in ("harmless", "unit") or tokens[-1].text in ("=", ",", ".", "?")):
        if tokens.pop().kind != "figures" and tokens[-1:] == [_Token("sign", "/")]:
            tokens.pop()  # the "of" in "5/6 of the cards"
    # In "rojo - 6" the sign may be a dash, or a taking away.
    if not tokens or (last not in ("", "=", ":", "≈", "~") and tokens[0].text[0] in "+-"):
        raise Unread
    if {tokens[0].text, tokens[-1].text} & {"and", "or"}:  # unfinished
        raise Unread
    return tokens


def _as_typed(word: str, typed: str) -> str:
    spelt = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", typed).lower())
    return next((one for one in spelt if plain(one) == word), word)[:20]


def _may_be_two(token: _Token, known: NumberWords) -> bool:
    """`dix huit` may be 10 and 8."""
    first, *rest = token.text.split()
    return token.kind == "count" and bool(rest) and first in known.counts


def _in_digits(tokens: list[_Token], known: NumberWords, *, in_list: bool) -> Iterator[str]:
    while tokens:
        kind, text = tokens[0]
        after = tokens[1] if len(tokens) > 1 else _Token("", "")
        if text in known.articles and (after.kind == "count" or after.text[:1].isdecimal()):
            if in_list and after.kind == "count":  # "un deux" may be a 2, or 1 and 2
                raise RunTogether
            tokens.pop(0)
        elif kind in ("count", "scale") or (text.isdecimal() and after.kind in ("part", "scale")):
            yield _number(tokens, known)
        elif kind == "part":
            if text not in known.halves:
                raise Unread
            yield f"1/{known.parts[tokens.pop(0).text]}"
        else:
            yield tokens.pop(0).text


def _number(tokens: list[_Token], known: NumberWords) -> str:
    """Takes one whole number, or one fraction, off the front of the tokens."""
    total, biggest = 0, 10**9
    many = _count(tokens, known)
    while tokens and tokens[0].kind == "scale":
        scale = known.scales[tokens.pop(0).text]
        if scale >= biggest or (many is not None and not 0 < many < 1000) or (not many and scale > 1000):
            raise Unread
        total, biggest = total + (many or 1) * scale, scale
        many = _count(tokens, known)
    if total and (many or 0) >= 1000:
        raise Unread
    total += many or 0
    return f"{total}/{known.parts[tokens.pop(0).text]}" if tokens and tokens[0].kind == "part" else str(total)


def _count(tokens: list[_Token], known: NumberWords) -> int | None:
    if tokens and tokens[0].kind == "count":
        return known.counts[tokens.pop(0).text]
    return int(tokens.pop(0).text) if tokens and tokens[0].text.isdecimal() else None


def _joined(pieces: Iterator[str]) -> str:
    text = re.sub(
        rf"(?<![\d.{POINT}])(?:(\d+) )?{POINT_WORD}((?: \d+)+)(?![\d.{POINT}])",
        lambda found: _decimal(found[1] or "", found[2].replace(" ", "")),
        " ".join(pieces),
    )
    if POINT_WORD in text:
        raise Unread
    return re.sub(r" ?/ ?", "/", re.sub(r" (?=[,;%])|(?<=^-) |(?<![.…])[,.?]$", "", text))
