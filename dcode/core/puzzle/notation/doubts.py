"""Text that reads as a card, but could as well mean another. It is refused, with both readings."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dcode.words import say, to_say

# One quick look spares nearly every card the slower patterns.
SUSPECT = re.compile(
    r"""[-+!·:/–—] (?:
        (?<=·) | -                          # a raised dot, or a sign and then a minus
        | (?<=\S.)\s                        # a mark that hugs what is before it, as punctuation does
        | (?<=[-–—])(?<!\S[^\S\n\r].)\s     # a dash that may start a line
    )""",
    re.VERBOSE,
)
LINE_START = r"(?:^|(?<=\r))[^\S\n\r]*"
SAME = r"[^;\n\r]"  # within one statement
COLON = to_say("This `:` could end a statement, or divide. Write `;` to end the statement, or `/` to divide.")
DOUBTS = [
    (
        r"(?<=[\w)])(?P<at>!)\s+=",
        to_say(
            "This `!` could be a factorial, which cards do not have, or part of `!=`. "
            "For “is not equal to”, write `!=` with no space inside."
        ),
    ),
    (
        r"(?<![A-Da-d0-9])(?P<at>([0-9]+)·([0-9]+))",
        to_say(
            r"`\1` could be the decimal \2.\3, or \2 times \3. Cards use whole numbers only. "
            r"To multiply, write `\2 * \3`."
        ),
    ),
    (
        r"(?P<at>\+-)\s+([0-9]+)",
        to_say(
            r"`+-` could mean “plus or minus”, which cards do not have, or adding a negative number. "
            r"Write `+ \2`, `- \2` or `+ -\2`."
        ),
    ),
    (
        r"(?P<at>--)\s+([0-9]+)",
        to_say(r"`--` could be one long minus, or taking away a negative number. Write `- \2` or `- -\2`."),
    ),
    (
        rf"{LINE_START}(?P<at>[-–—])\s+([0-9]+)",
        to_say(r"This dash could be a bullet, or a minus. Write `\2` without it, or `-\2` with no space."),
    ),
    (
        # Without its label, a calculation must still have a sign.
        rf"{LINE_START}(?P<at>([0-9]+)([-:/]))[ \t](?!\s*[A-Da-d]\s*[0-9]\s*=)",
        to_say(
            r"`\1` could be the line's number, or the start of some arithmetic. "
            r"Take it out, or write `\2 \3` with a space."
        ),
    ),
    (
        rf"[=<>≠≤≥]{SAME}*?(?<=\S)(?P<at>:)[ \t]{SAME}*[=<>≠≤≥]",
        COLON,
    ),
]


def doubt_in(text: str) -> tuple[str, int, int] | None:
    """The first kind of mark that has two readings: what to say, and where it starts and ends."""
    if SUSPECT.search(text):
        for pattern, words in DOUBTS:
            if match := re.search(pattern, text, re.MULTILINE):
                return match.expand(say(words)), *match.span("at")
    return None


def spaced_colon_in(text: str) -> tuple[str, int, int] | None:
    """Outside English, even a `:` with a space before it may be punctuation."""
    match = re.search(rf"[=<>≠≤≥]{SAME}*?(?P<at>:)\s{SAME}*[=<>≠≤≥]", text)
    return match and (say(COLON), *match.span("at"))


def bracket_doubt(
    terms: Sequence[object], signs: Sequence[str], closes: Sequence[int], result: object
) -> str:
    """Why a calculation's brackets leave its order open, if they do. Each closes after so many signs.

    Whoever types brackets may expect × and ÷ to come first wherever there are none.
    """
    ends = sorted({*closes, len(signs)})
    runs = [range(start, end) for start, end in zip([0, *ends], ends, strict=False)]
    if not any(_order_matters([signs[i] for i in run], bracketed=run.stop in closes) for run in runs):
        return ""
    ours = usual = str(terms[0])
    for done, sign in enumerate(signs):
        ours = f"{f'({ours})' if done else ours} {sign} {terms[done + 1]}"
    for run in runs:
        first = f"({usual})" if run.start else usual
        usual = " ".join(_products_first(first, [(signs[i], str(terms[i + 1])) for i in run]))
    ours, usual = f"{ours} = {result}", f"{usual} = {result}"
    return say(
        "These brackets leave two readings: `{ours}`, left to right, or `{usual}`, "
        "with × and ÷ first. A calculation can only be the first, so type that if you mean it. "
        "For the second, write a clue with colours.",
        ours=ours,
        usual=usual,
    )


def _order_matters(signs: list[str], *, bracketed: bool) -> bool:
    """Two white dice have no order but the game's. Inside brackets, one beside a printed sign may."""
    clashes = {"+*", "+/", "-*", "-/", *(("+?", "-?", "?*", "?/") if bracketed else ())}
    signs = [sign for sign in signs if bracketed or sign != "?"]
    return any(first + later in clashes for first, later in pairwise(signs))


def _products_first(first: str, stages: list[tuple[str, str]]) -> Iterator[str]:
    """A run, with brackets round each product. A `?` is taken as whichever sign would change the order."""
    groups: list[list[str]] = [["", first]]
    after_sum = False
    for sign, term in stages:
        if sign in "*/" or (sign == "?" and after_sum):
            groups[-1] += [sign, term]
        else:
            groups.append([sign, term])
        after_sum |= sign in "+-"
    for sign, *product in groups:
        text = " ".join(product)
        yield f"{sign} {f'({text})' if product[1:] and groups[1:] else text}".strip()
