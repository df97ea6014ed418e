"""PDF through typst. Everything reaches a template as JSON, so users' text can only ever be text."""

import io
import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dcode.errors import BadInput
from dcode.ui.kit.typesetter import fonts, typst_for
from dcode.words import current

TEMPLATES = Path(__file__).parent / "templates"
SIZES = {"a4": "a4", "letter": "us-letter"}
CARDS_AT_A_TIME = 96  # fills whole pages, whether they take 4 cards or 12
TYPST_REMEMBERS = 11
CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "HALFWIDTH", "FULLWIDTH", "BOPOMOFO")


@dataclass(frozen=True)
class Paper:
    """What we print on. For the photocopier there is no colour and no dark ground."""

    size: str = "a4"
    photocopy: bool = False

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise BadInput(f"The paper can be a4 or letter, not {self.size}.")


def typeset(template: str, data: Mapping[str, Any], paper: Paper) -> bytes:
    """The PDF that templates/TEMPLATE.typ makes of the data."""
    return _compile(template, {**data, "paper": SIZES[paper.size], "photocopy": paper.photocopy})


def typeset_in_parts(template: str, parts: Iterable[Mapping[str, Any]], paper: Paper) -> bytes:
    """One PDF of any length. Typst needs megabytes for each page, so it is given a part at a time."""
    from pypdf import PdfReader, PdfWriter

    whole = PdfWriter()
    for part in parts:
        pdf = PdfReader(io.BytesIO(typeset(template, {**part, "pages_before": len(whole.pages)}, paper)))
        whole.append(pdf)
        whole.add_metadata(pdf.metadata or {})
        # Typst keeps what it has worked out until some more documents have gone by without it.
        for _ in range(TYPST_REMEMBERS):
            typst_for().compile(b"", font_paths=fonts())
    whole.write(joined := io.BytesIO())
    return joined.getvalue()


def check_fonts(names: Iterable[str]) -> None:
    """Refuse a name that would print as empty boxes, and say which font it needs."""
    first_with = {letter: name for name in reversed(list(names)) for letter in name if not letter.isascii()}
    letters = sorted(letter for letter in first_with if unicodedata.category(letter)[0] in "LNSP")
    if not letters or _prints(letters):
        return
    needed: dict[str, str] = {}
    for letter in letters:
        if _font_for(letter) not in needed and not _prints([letter]):
            needed[_font_for(letter)] = first_with[letter]
    raise BadInput(
        "\n".join(f"No font here can print {name}. Install {font}." for font, name in needed.items())
    )


def _prints(letters: list[str]) -> bool:
    """Only for PDF/A does typst object to a missing letter. Otherwise it prints a box and says nothing."""
    try:
        _compile("letters", {"letters": letters, "paper": "a4", "photocopy": True}, pdf_standards=["a-2b"])
    except typst_for().TypstError:
        return False
    return True


def _font_for(letter: str) -> str:
    script = unicodedata.name(letter, "LATIN").split()[0].split("-")[0]
    if script in CJK:
        return "Noto Sans CJK (on Debian or Ubuntu, fonts-noto-cjk)"
    if unicodedata.category(letter) == "So":
        return "Noto Color Emoji (on Debian or Ubuntu, fonts-noto-color-emoji)"
    family = "Noto Sans" if script in ("LATIN", "GREEK", "CYRILLIC") else f"Noto Sans {script.title()}"
    return f"{family} (on Debian or Ubuntu, fonts-noto-core)"


def _compile(template: str, data: Mapping[str, Any], **options: Any) -> bytes:
    pdf: bytes = typst_for().compile(
        TEMPLATES / f"{template}.typ",
        font_paths=fonts(),
        sys_inputs={"data": json.dumps({**data, "language": current()})},
        **options,
    )
    return pdf
