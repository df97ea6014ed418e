"""Bytes from a teacher's computer, turned into text. The limits on every file are here too."""

import codecs
import os
import re
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from dcode.errors import BadInput

T = TypeVar("T")

MB = 1024 * 1024
MAX_BYTES = 10 * MB
MAX_UNPACKED = 50 * MB
MAX_ROWS = 20_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Many school systems give out a web page whose name ends in .xls.
WEB_PAGE = r"\A[\s\ufeff]*+(<\?xml|MIME-Version:|<(?=(?s:.*)<t[dh]\b))"


class Upload(NamedTuple):
    """A file that is not on disk: one sent by a browser, or some pasted text."""

    name: str
    data: bytes


Source = str | os.PathLike[str] | Upload


def as_path(name: object) -> Path:
    """The file or folder that someone has named, with `~` for their home."""
    if not isinstance(name, str | os.PathLike):
        raise BadInput(f"Give the name of a file or folder, in quotes, not {name!r}.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own raises for a name such as ~draft)


def fetch(source: Source) -> Upload:
    """The file's name and bytes, if it is within the limit."""
    if not isinstance(source, Upload):
        path = as_path(source)
        try:
            if path.is_dir():
                raise IsADirectoryError(0, "it is a folder, not a file")
            with path.open("rb") as file:
                source = Upload(path.name, file.read(MAX_BYTES + 1))
        except FileNotFoundError:
            raise BadInput(f"There is no file called {path}.") from None
        except (OSError, ValueError) as error:
            raise BadInput(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    if len(source.data) > MAX_BYTES:
        raise BadInput(f"{source.name} is too big: the limit is {MAX_BYTES // MB} MB.")
    return Upload(source.name, bytes(source.data))


def whole_characters(value: T) -> T:
    """Text, or all the text in some JSON, with `?` for half of an emoji, which Jupyter cannot send."""
    mended: Any = value
    if isinstance(value, str):
        mended = value.encode(errors="replace").decode()
    elif isinstance(value, list):
        mended = [whole_characters(item) for item in value]
    elif isinstance(value, dict):
        mended = {whole_characters(key): whole_characters(item) for key, item in value.items()}
    return cast(T, mended)


def too_many_rows(name: str) -> BadInput:
    return BadInput(f"{name} is too long: the limit is {MAX_ROWS:,} rows.")


def encoding_of(data: bytes) -> str:
    """The encoding that an editor or a spreadsheet most likely used."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) > len(start) // 4:  # UTF-16 with no mark: every other byte is zero
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
    return "utf-8"


def decode(file: Upload, encoding: str | None = None) -> str:
    """The file's text, with every line ending in \\n. A byte that a given encoding lacks becomes U+FFFD."""
    try:
        text = file.data.decode(encoding or encoding_of(file.data), "replace" if encoding else "strict")
    except UnicodeError:
        text = "\0?"
    text = text.rstrip("\0\x1a")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadInput(f"{file.name} is not plain text or a table. Save it as .xlsx, .ods or CSV UTF-8.")
    if re.search(WEB_PAGE, text[:100_000], re.IGNORECASE):
        raise BadInput(
            f"{file.name} is a web page (HTML or XML), whatever its name says. "
            "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV UTF-8."
        )
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    return text.replace("\ufeff", "")
