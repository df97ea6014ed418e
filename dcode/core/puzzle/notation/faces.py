"""A typed list of signs, on a card or for the generator. Some marks are both signs and punctuation."""

import re

from dcode.core.puzzle.statements import SIGNS
from dcode.errors import BadInput
from dcode.words import say

SIGN_SPELLINGS = {
    "+": "+",
    **dict.fromkeys("-−–—‐‑", "-"),
    **dict.fromkeys("*xX×·⋅∙✕", "*"),
    **dict.fromkeys("/÷:", "/"),
}
MARKS = re.escape("".join(SIGN_SPELLINGS))
NAMES = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def read_faces(typed: str) -> tuple[str, ...]:
    """`+-`, `× ÷` or `+, - and x`, in the usual order."""
    return _read(typed, "", dash=False)


def faces_after_word(typed: str) -> tuple[str, ...]:
    """The same, for what follows the word `signs`, where `:`, `=` or a dash may lead into the list."""
    typed = re.sub("[\ufeff\u200b]", "", typed)  # spaces of no width
    if re.fullmatch(r"\s+:\s*[*xX×·⋅∙✕]\s*", typed):  # × and ÷ go together, and the French space a colon
        raise _two_readings(":", "/", ("*", "/"), "signs ")
    lead, rest = re.split(r"(?<=[:=])", typed, maxsplit=1) if re.match(r"\s*[:=]", typed) else ("", typed)
    return _read(rest, "signs ", dash=_may_be_dash(rest, lead))


def _read(typed: str, word: str, *, dash: bool) -> tuple[str, ...]:
    text = re.sub(r"\s+", " ", re.sub("(?i)and|&", ",", typed)).strip()
    if stranger := re.search(rf"[^\W\dxX]\w*|[^{MARKS}, ]", text):
        raise BadInput(say("{typed} is not a sign. The signs are + - * /.", typed=repr(stranger[0])))
    marks = [SIGN_SPELLINGS[mark] for mark in text if mark not in ", "]
    faces = tuple(sign for sign in SIGNS if sign in marks)
    if _may_be_separator(text):
        raise _two_readings("/", "/", faces, word)
    if dash and marks.count("-") == 1:
        raise _two_readings(text[0], "-", faces, word)
    return faces


def _may_be_separator(text: str) -> bool:
    """Whether every `/` might only stand between two other signs, as in `+/-`."""
    shape = re.sub("[^/, ]", "s", text)
    if "/" not in shape or "÷" in text or ":" in text:
        return False
    tight = shape.replace(" ", "")
    if re.fullmatch("(s/){2,}", tight):
        return True
    if re.search("(?<!s)/|/(?!s)", tight):
        return False
    # All four signs in another order, unless the spaces set the `/` apart from the rest.
    all_four = len(tight) == len({SIGN_SPELLINGS.get(mark) for mark in text if mark != " "}) == len(SIGNS)
    return not all_four or "," in shape or shape in ("s/s s", "s s/s", "ss / s", "s / ss")


def _may_be_dash(rest: str, lead: str) -> bool:
    """Whether a first `-` looks like punctuation. In `signs - * /`, which is how we print, it does not."""
    match = re.match(r"(?i)(\s*)([-–—‐‑])\s+(?!and|[,&\s])(\S.*)", rest)
    if not match or (lead and match[1]):
        return False
    gap, dash, others = match.groups()
    out_of_order = others[0] == "+" and others.strip() != "+"
    return out_of_order or not gap or dash == "—" or bool(re.search("(?i)and|[,&]", others))


def _two_readings(mark: str, sign: str, faces: tuple[str, ...], word: str) -> BadInput:
    gap = " " if word else ""  # a command line would split at a space
    without, full = word + gap.join(face for face in faces if face != sign), word + gap.join(faces)
    return BadInput(
        say(
            "This `{mark}` could be punctuation, or the sign {sign}. "
            "Write `{without}` to leave {sign} out, or `{full}` to have it too.",
            mark=mark,
            sign=NAMES[sign],
            without=without,
            full=full,
        )
    )
