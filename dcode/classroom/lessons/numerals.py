"""One number, as people write it. Each pattern must fit the whole text, so nothing is skipped unseen."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {word: n for n, word in enumerate(_SMALL.split())}
_COUNTS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_COUNTS |= {"nought": 0, "fourty": 40}
_SCALES: dict[str, int] = {"million": 10**6, "thousand": 1000, "hundred": 100}
_PARTS = {word.replace("ty", "tie") + "th": n for word, n in (_COUNTS | _SCALES).items() if n > 3}
_PARTS |= {
    "half": 2,
    "halve": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "eighth": 8,
    "ninth": 9,
    "twelfth": 12,
}

COUNT_WORD = rf"\b(?:{'|'.join(_COUNTS | _SCALES)})\b"
_PART_WORD = rf"\b(?:{'|'.join(_PARTS)})"
NUMBER_WORD = rf"{COUNT_WORD}|{_PART_WORD}s?\b"

# A comma or a full stop may part thousands. A raised dot is only ever a decimal point.
POINT = "·"
_DECIMAL = rf"\d*[.,{POINT}]\d+"
_SIGNS = str.maketrans("−–—‐⁄∕÷’‘“”٫٬٪،؛、。×", f"----///''\"\"{POINT}'%,;,.*")
_RECURS = r"(?:recurring|reoccurring|recuring|repeating|repeated|periodic|rec|r)"
_ABOVE = "[\u0304\u0305\u0307]"  # a bar or a dot


class Reading(NamedTuple):
    """One way to read a typed number. `places` is None for a fraction, which is never a rounding."""

    value: Fraction
    places: int | None
    goes_on: bool = False  # more digits were left out, as in 4.4285…


def tidy(typed: str) -> str:
    """The same text in lower case, with one spelling for each digit and sign."""
    # Spaced out first, or the 1 of 1½ would join the top of the fraction.
    text = re.sub("[¼-¾⅐-⅞]|[²³¹⁰⁴-⁹]+[⁄/][₀-₉]+", r" \g<0> ", typed)
    # Any other small digit is a power or a base, which must not join the number before it.
    text = re.sub("( [²³¹⁰⁴-⁹]+[⁄/][₀-₉]+ )|[²³¹⁰-₎]", lambda small: small[1] or "^", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    text = "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf")
    text = re.sub(rf" (?={_ABOVE})", "", " ".join(text.split()))
    text = re.sub(rf"(?<=[.,{POINT}])(\d[\d ]*?) ?\.{{2,}}", r"\1…", text)
    text = re.sub(rf"\ban?[ -](?={_PART_WORD}\b|{'|'.join(_SCALES)})", "one ", text)
    return re.sub("(?<=[a-z])-(?=[a-z])", " ", text).rstrip(". ")


def numeral(text: str) -> list[Reading]:
    """Every number that tidy text could mean: to some, 1,296 is a little more than one."""
    sign = -1 if re.match("-|minus|negative", text) else 1
    text = re.sub("^(?:[-+]|minus|negative) ?", "", text)
    percent = re.fullmatch(rf"(.+?) ?(?:%|per ?cent)( {_RECURS}|)|% ?(.+)", text)
    scale, shift = (100, 2) if percent else (1, 0)
    return [
        Reading(sign * value / scale, None if places is None else places + shift, goes_on)
        for value, places, goes_on in _unsigned("".join(percent.groups("")) if percent else text)
    ]


def in_words(text: str) -> int | None:
    """The whole number that words such as "two hundred and six" name."""
    for word, scale in _SCALES.items():
        if found := re.fullmatch(rf"(.+?) {word}(?:,? (?:and )?(.+))?", text):
            many, rest = in_words(found[1]), in_words(found[2]) if found[2] else 0
            return (
                many * scale + rest if many and many < scale and rest is not None and rest < scale else None
            )
    tens, _, ones = text.partition(" ")
    if _COUNTS.get(tens, 0) >= 20 and 0 < _COUNTS.get(ones, 0) < 10:
        return _COUNTS[tens] + _COUNTS[ones]
    return _COUNTS.get(text)


def _unsigned(text: str) -> list[Reading]:
    text = _spoken_point(text)
    if found := _decimals(text) or _recurring(text):
        return found
    return [Reading(value, None) for value in _mixed(text) + _fractions(text)]


def _spoken_point(text: str) -> str:
    """Turns "nought point two five" into digits, and leaves whatever follows."""
    digit = "|".join(word for word, n in _COUNTS.items() if n < 10)
    found = re.fullmatch(rf"(?:(.+) )?point((?: (?:{digit}|\d+)\b)+)(.*)", text)
    if not found:
        return text
    whole = in_words(found[1] or "zero")
    part = "".join(str(_COUNTS.get(word, word)) for word in found[2].split())
    return f"{found[1] if whole is None else whole}{POINT}{part}{found[3]}"


def _decimals(text: str) -> list[Reading]:
    if (count := in_words(text)) is not None:
        return [Reading(Fraction(count), 0)]
    found = []
    for point, group in ((f"[.{POINT}]", "[, ']"), (",", "[. ']")):
        grouped = rf"[1-9]\d{{0,2}}({group})\d{{3}}(?:\2\d{{3}})*"
        pattern = rf"({grouped}|\d*)(?:{point}(\d+|(?:\d{{3}} )+\d{{1,3}}))?"
        if text and (number := re.fullmatch(pattern, text)):
            whole, part = (re.sub(r"\D", "", digits or "") for digits in number.group(1, 3))
            # Nobody who writes 5,000 means five.
            if not re.search(",000+$", text) or not part:
                found.append(Reading(Fraction(int(whole + part), 10 ** len(part)), len(part)))
    return list(dict.fromkeys(found))


def _recurring(text: str) -> list[Reading]:
    text = re.sub(r"(?<=\d{3}) (?=\d)", "", text) if re.match(rf"{_DECIMAL} ", text) else text
    text = re.sub(rf"\d{_ABOVE}(?:[\d\u0304\u0305\u0307]*{_ABOVE})?$", r"(\g<0>)", text)
    if marked := re.fullmatch(rf"(\d*)[.,{POINT}](\d*)[(\[]((?:\d{_ABOVE}?)+)[)\]]", text):
        return [_repeating(marked[1], marked[2], re.sub(_ABOVE, "", marked[3]))]
    found = re.fullmatch(rf"(\d*)[.,{POINT}](\d+)(?:…|(…? ?{_RECURS}))", text)
    if not found:
        return []
    whole, part, said_so = found.groups()
    if said_so:  # 0.83 recurring does not say whether the 8 recurs
        return [_repeating(whole, part[:start], part[start:]) for start in range(len(part))]
    again = re.search(r"(\d+?)\1+$", part)
    block = again[1] if again else part[-1]
    so_far = Reading(Fraction(f"{whole}.{part}"), len(part), goes_on=True)
    return [_repeating(whole, part, block), so_far]


def _repeating(whole: str, once: str, block: str) -> Reading:
    shifted = int(f"0{whole}{once}") + Fraction(int(block), 10 ** len(block) - 1)
    return Reading(shifted / 10 ** len(once), None)


def _mixed(text: str) -> list[Fraction]:
    found = re.fullmatch(r"(\d+) (\d{1,2} ?/ ?\d+)", text) or re.fullmatch("(.+) (?:and|&) (.+)", text)
    if not found:
        return []
    wholes = [reading.value for reading in _decimals(found[1]) if not reading.places]
    return [whole + part for whole in wholes for part in _fractions(found[2])]


def _fractions(text: str) -> list[Fraction]:
    over = "/| (?:chances? )?(?:in|out of)(?: every| the)? | over | divided by "
    if ratio := re.fullmatch(rf"(.+?) ?(?:{over}) ?(.+?)(?:(?<=\d)(?:th|rd)s?)?", text):
        return [a.value / b.value for a in _decimals(ratio[1]) for b in _decimals(ratio[2]) if b.value]
    if text in ("half", "quarter"):
        return [Fraction(1, _PARTS[text])]
    named = re.fullmatch(rf"(.+?)(?: ({_TENS.replace(' ', '|')}))? ({_PART_WORD})(s?)", text)
    if not named:
        return []
    tens, ones = _COUNTS.get(named[2], 0), _PARTS[named[3]]
    if tens and (ones > 9 or named[3] in ("half", "halve", "quarter")):
        return []
    # Two ninths is a fraction, but twenty ninth is a place in a queue.
    return [top.value / (tens + ones) for top in _decimals(named[1]) if named[4] or top.value < 20]
