"""Finding the numbers in a pupil's answer.

Only words known to be harmless are passed over. Any other word leaves the answer unread, because no list
of the words that change a number (tens, grand, squared, not) could ever be complete.
"""

import re
from fractions import Fraction
from math import prod

from dcode.classroom.lessons.numerals import COUNT_WORD, NUMBER_WORD, Reading, in_words, numeral, tidy

_TALK = """a an the it its is are was be there that this they them i we you my think say guess got get make
    makes so then must would will could should can has have show shows equal equals need needs takes of in on
    for about around roughly approximately approx exactly just only still maybe probably definitely rounded
    please thanks yes altogether together overall all total left leave leaves remain remains remaining
    average expected different possible distinct unique full new useful likely needed found removed removes
    open opened turned miss missed work fit goes here now ans red blue green yellow white probability
    missing each hold holds remove correct final believe"""
_THINGS = """answer number result value chance fraction share way solution placement order arrangement
    combination permutation option choice outcome case table die spot pip face sign colour color circle card
    hand set code fact clue statement step turn go try attempt move roll throw draw halving cut game win wait
    player pupil student chest stone pirate ghost pearl shell lobster coin interval alarm box item thing
    piece place row column unit counter block apple orange banana sweet cookie cake egg marble ball book
    pencil sticker cat dog car minute hour day week year metre meter mile gram litre pound dollar euro"""
# Several of these do change a number in the singular: point 5, 5 square.
_PLURALS = """dice people children tries boxes classes guesses branches possibilities points dots squares
    cubes bits rounds seconds degrees ones feet inches pence cm mm km kg"""
_HARMLESS = {*f"{_TALK} {_THINGS} {_PLURALS}".split(), *(thing + "s" for thing in _THINGS.split())}

_SQUARE = r"\b[a-d][1-4]\b"
_PHRASES = (
    r"(?<![a-z])(?:times|[x*]) (?:as (?:many|much|big)|more|bigger|larger|greater)\b|(?<![a-z])times$"
    r"|(?:\bto)? (?:\d|one|two|three) ?(?:d\.? ?p|decimal places?)\b"
    r"|\b(?:equal to|ha(?:s|ve) to|ruled out|or so|false alarms?|per game|(?:total|chance|average) of)\b"
    r"|^(?:[a-z?☐□]|p ?\([a-z ]+\)) ?(?:[=:≈]|is\b|equals\b)"
)
# Harmless only where the question has these words: elsewhere, 5 pairs may be ten.
_IF_ASKED = {
    r"\bpairs?\b|open two": r"\bpairs?\b",
    "how many times": r"^(?:[x*]|times)(?= ?\d)|(?<=\d) ?[x*]$|[- ]fold$",
    "how many more": r"\bmore$",
    "largest|greatest": r"\b(?:max|maximum|largest|at most)\b",
    "fewest|smallest": r"\b(?:min|minimum|fewest|at least)\b",
}
_PRODUCT = r"\d+(?: ?(?:[x*]|times) ?\d+)*"


def readings(typed: str, question: str = "") -> list[Reading]:
    """Every number that the answer could mean, if it is one number among harmless words."""
    return numeral(_core(tidy(typed), question))


def forms(typed: str, question: str) -> list[list[Reading]]:
    """The readings of each part of `6/50 = 3/25 (12%)` or `6 × 4 = 24`. Empty if any part is unread."""
    parts = re.split(r"[=≈]| or | \((?=[^()]+\)$)", _core(tidy(typed), question))
    if len(parts) > 1:
        parts = [_core(part if "(" in part else part.removesuffix(")"), question) for part in parts]
    if not any(map(numeral, parts)):
        return []
    found = [numeral(part) or _working(part) for part in parts]
    return found if all(found) else []


def lists(typed: str, question: str, *, ordered: bool) -> list[tuple[int, ...]]:
    """Every list of whole numbers that the answer could mean: `2 × 9 = 18` gives 2 and 9, or else 18."""
    text = tidy(typed)
    if ordered and re.findall(_SQUARE, text) not in ([], re.findall(_SQUARE, tidy(question))):
        return []  # the names would contradict the order
    text = re.sub(rf"{_SQUARE} ?(?:[=:]|is\b)?", " ", text)
    text = re.sub(rf"{COUNT_WORD}(?:(?:(?<=hundred) and)? {COUNT_WORD})*", _in_digits, _core(text, question))
    facts = rf"{_PRODUCT}(?: ?(?:=|is|makes) ?{_PRODUCT})+"
    for fact in re.findall(facts, text):
        sides = _sides(fact)
        if len({prod(side) for side in sides}) > 1 or max(map(len, sides)) == 1:
            return []
    factors = re.sub(facts, lambda fact: str([side for side in _sides(fact[0]) if len(side) > 1]), text)
    results = re.sub(facts, lambda fact: str(prod(_sides(fact[0])[0])), text)
    return [numbers for numbers in dict.fromkeys(map(_whole_numbers, (factors, results))) if numbers]


def any_numbers(typed: str) -> list[str]:
    """The parts of a list such as `1/2, 0.75 and 2`. Empty unless each is a number."""
    text = re.sub(" ?/ ?", "/", tidy(typed).strip("()[]{}"))
    apart = r" ?[;&] ?|,? and |, "  # where there are any of these, a space may be inside a mixed number
    parts = re.split(apart if re.search(apart, text) else "[ ,]", text)
    return parts if all(map(numeral, parts)) else []


def stray_word(typed: str, question: str) -> str:
    """The first word that may have kept an answer from being read, to show the pupil."""
    text = re.sub(NUMBER_WORD, " ", _core(tidy(typed), question))
    known = _HARMLESS | {"and", "or", "x", "out", "per", "cent"}
    return next((word for word in re.findall(r"\b[a-z]{2,20}\b|!", text) if word not in known), "")


def _core(text: str, question: str) -> str:
    """What is left of tidy text without the harmless words and labels at its two ends."""
    question = question.lower()
    text = re.sub(r"(?<=[a-z])(?:'s\b|!+(?= [a-z]|$))", "", text.strip())
    text = re.sub(r"\(((?:to )?\d ?d[a-z. ]+|[a-z ]+)\)$", r" \1", text)
    for phrases in (_PHRASES, *(words for cue, words in _IF_ASKED.items() if re.search(cue, question))):
        text = re.sub(phrases, " is ", text)
    harmless = _HARMLESS | {
        *re.findall(r"how many (?:more |different )?(?!times)([a-z]+)", question),
        " ",
        '"',
    }
    pieces = re.findall(r"[a-z]+\d*|[,.] |.", re.sub(" +", " ", text))
    pieces = ["card" if re.fullmatch(_SQUARE, piece) else piece for piece in pieces]
    if pieces[-1:] in (["a"], ["in"], ["of"]):
        return text  # unfinished, as in "1 in"
    lead = ""
    while pieces and (pieces[0] in harmless - {"of"} or pieces[0] in ("=", ":", "≈", "~", ", ")):
        lead += pieces.pop(0)
    while pieces and (pieces[-1] in harmless or pieces[-1] in ("?", ",", ".", ", ", ". ")):
        pieces.pop()
    core = "".join(pieces)
    # In "red - 6" the sign may be a dash, or a taking away.
    if re.match(r"[-+]|minus", core) and not re.search(r"(?:^|[=:≈~\"]|is|be|about|roughly)$", lead.strip()):
        return text
    return core


def _working(text: str) -> list[Reading]:
    """The value of a sum with no brackets, such as `6 × 6 - 1`."""
    total = Fraction(0)
    for term in re.split(r"\+|(?=-)", text):
        factors = [numeral(factor.strip()) for factor in re.split("[x*]", term)]
        if not all(factors):
            return []
        total += prod(factor[0].value for factor in factors)
    return [Reading(total, None)]


def _in_digits(words: re.Match[str]) -> str:
    """Number words side by side are one number if they can be (twenty five), and otherwise several."""
    if (number := in_words(words[0])) is not None:
        return str(number)
    each = re.findall(r"\w+ty (?:one|two|three|four|five|six|seven|eight|nine)\b|\w+", words[0])
    return " ".join(word if in_words(word) is None else str(in_words(word)) for word in each)


def _sides(fact: str) -> list[list[int]]:
    return [[int(number) for number in re.findall(r"\d+", side)] for side in re.findall(_PRODUCT, fact)]


def _whole_numbers(text: str) -> tuple[int, ...]:
    words = re.sub(r"\b(?:and|or|then|times|an?)\b|[,;&x*()\[\]{}]", " ", text).split()
    return tuple(map(int, words)) if all(re.fullmatch(r"-?\d+", word) for word in words) else ()
