"""Old encodings: whether names read as Western European make sense, and what else they could be.

A detector has too little to go on in a list of names, so we only notice doubt, and then ask.
"""

import codecs
import re
import unicodedata

from dcode.errors import BadInput
from dcode.phrases import printable

WESTERN = "cp1252"
OLD = {
    WESTERN: "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
    "mac-roman": "Old Mac",
    "cp850": "MS-DOS",
}
# The letters that one Western language may put in one word.
ALPHABETS = {
    "French": "àâæçéèêëîïôœùûüÿ",
    "Spanish and Catalan": "àáçèéíïñòóúü",
    "Portuguese": "àáâãçéêíóôõúü",
    "Italian": "àèéìòóù",
    "German": "äéöüß",
    "Nordic": "äåæéóöøü",
    "Icelandic": "áæðéíóöúýþ",
    "Estonian": "äõöüšž",
    "names from further east": "áéíóúýšž",
}
# No Western language puts these letters so, but Czech ř, Polish ń and others have their codes.
MISPLACED = re.compile(
    r"""[aeiou]ø | ø[au] | døe | \bpøe | [ao]è | \bè(?!ri|v) | è[aeiouk] | iè\b | [ai]æ\b | ì\w
    | ò[aeiouk] | ù\w | ñ(?![aeiouáéíóú]) | ã(?![oe]|s?\b) | õ\b | zõ | ûs\b | zû | œ(?![uil]) | ê[bdkp]
    | \b[bdfghlr]r?š[hlrt] | \b[ºª]\w | [aeiou]º | èá | èí""",
    re.VERBOSE,
)
MAY_TOUCH_A_WORD = "’‘“”–—…«»´·°•\xa0×÷²€™®©"


def text_encoding(name: str) -> str:
    """The encoding that someone has named, as we spell it."""
    try:
        b"name".decode(name, "replace")
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        found = ""
    if not found or "escape" in found or found in ("punycode", "utf-7"):
        raise BadInput(f"There is no encoding called `{name}`. Try utf-8, {', '.join(OLD)}.")
    return found


def pieces(data: bytes) -> list[bytes]:
    """The first of the cells that are not plain ASCII."""
    cells = re.split(rb'[,;\t\r\n"]', data[:200_000])
    return list(dict.fromkeys(cell.strip()[:200] for cell in cells if not cell.isascii()))[:200]


def in_doubt(data: bytes) -> list[bytes]:
    """The cells that make no sense as Western European."""
    texts = {cell: cell.decode(WESTERN, "replace") for cell in pieces(data)}
    # Turkish ı, ş and ğ come out as Icelandic ý, þ and ð. Real Icelandic has its accents too.
    unlikely = "" if re.search("[áíóúæ]", "".join(texts.values()).lower()) else "ýþð"
    return [
        cell
        for cell, text in texts.items()
        if _is_garbled(text) or any(_is_foreign(word, unlikely) for word in re.findall(r"\w+", text.lower()))
    ]


def readings(data: bytes) -> dict[str, str]:
    """Two of the file's cells as each encoding would have them, leaving out those that make no sense."""
    cells = pieces(data)
    shown = list(dict.fromkeys([*in_doubt(data), *cells]))[:2]
    found: dict[str, str] = {}
    for encoding in OLD:
        sample = ", ".join(cell.decode(encoding, "replace")[:30] for cell in shown)
        if encoding == WESTERN or not any(_is_garbled(cell.decode(encoding, "replace")) for cell in cells):
            found[encoding] = printable(sample)
    return found


def _is_garbled(text: str) -> bool:
    return any(map(_is_stray, f" {text}", text, f"{text[1:]} "))


def _is_stray(before: str, this: str, after: str) -> bool:
    """A symbol or a capital inside a word, or a letter of another script."""
    if this.isascii() or unicodedata.category(this).startswith("M"):
        return False
    if this.isupper() and before.isalpha() and before != "h":  # Irish has Ó hÉalaí
        return before.islower() or after.islower()
    if this.isalpha():
        return this > "\u036f" and bool(re.search("[a-z]", before + after))
    if this in MAY_TOUCH_A_WORD:
        return before.isalpha() and (this in "”–—" and after.islower() or this == "‘" and not after.isalpha())
    return this == "\ufffd" or before.isalpha() or after.isalpha()


def _is_foreign(word: str, unlikely: str) -> bool:
    """Whether no Western language would spell a word so."""
    accented = {letter for letter in word if letter.isalpha() and not letter.isascii()} - {"º", "ª"}
    return bool(
        (len(accented) > 1 and not re.search("[a-z]", word))
        or MISPLACED.search(word)
        or accented & set(unlikely)
        or not any(accented <= set(alphabet) for alphabet in ALPHABETS.values())
    )
