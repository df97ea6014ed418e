"""A picture as a file, for slides and worksheets: SVG anywhere, and PNG or PDF where there is typst."""

import os
import re
from pathlib import Path

from dcode.errors import BadInput
from dcode.files import saving
from dcode.ui.kit.typesetter import fonts, typst_for

KINDS = ("svg", "png", "pdf")
PIXELS_PER_INCH = 96 * 3  # three times the size on a screen, so that it is sharp on a projector
# The picture reaches typst as data, so no words in it can be taken for typst's own.
PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.picture), format: "svg")
"""

FileName = str | os.PathLike[str]


def save_picture(picture: str, file: FileName) -> Path:
    """Write an SVG picture as the kind of file that its name ends in, whole or not at all."""
    name = os.fspath(file) if isinstance(file, str | os.PathLike) else None
    kind = Path(name).suffix.lower().removeprefix(".") if isinstance(name, str) and "\0" not in name else ""
    if not name or kind not in KINDS:
        raise BadInput(f'Give a name that ends in .svg, .png or .pdf, such as "chart.svg", not {file!r}.')
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's own raises an error at a name like ~draft.svg
    data = picture.encode() if kind == "svg" else _converted(picture, kind)
    try:
        saving.write(path, data)
    except FileNotFoundError:
        raise BadInput(f"There is no folder {path.parent} to save {path.name} in.") from None
    except OSError as error:
        raise BadInput(f"{path} could not be saved. {error.strerror}.") from None
    return path


def _converted(picture: str, kind: str) -> bytes:
    try:
        typst = typst_for(f"A {kind.upper()} file")
    except BadInput as error:
        raise BadInput(f"{error} A name that ends in .svg works without it.") from None
    picture = re.sub(r">[^<]+<", _without_ligatures, picture)
    data: bytes = typst.compile(
        PAGE, font_paths=fonts(), sys_inputs={"picture": picture}, format=kind, ppi=PIXELS_PER_INCH
    )
    return data


def _without_ligatures(words: re.Match[str]) -> str:
    """typst draws a box for a mark from a second font, such as ◯, if the same words have an fi or an ff."""
    return words[0] if words[0].isascii() else re.sub("f(?=[fil])", "f\N{ZERO WIDTH NON-JOINER}", words[0])
